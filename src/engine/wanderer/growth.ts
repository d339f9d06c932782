import type { TOptional, TSchema } from '@sinclair/typebox';
import { botName } from '../kernel/bot-words';
import { larger } from '../kernel/dice';
import { character, choice, line, offering, onlyIf, optional, plainOptions, type Field } from '../kernel/fields';
import { refuse, type Refused, type Refusal } from '../kernel/problem';
import { matchName, sentence } from '../kernel/spelling';
import { entryOf, needsOnSheet, onSheet, warnOfTypo } from '../party/sheet-names';
import { living, member, needsLiving, needsPresent, present, sheetOf } from '../party/table';
import { asObject } from '../kernel/wording';
import { needsNewProject, projectGroup as group } from './projects';
import { levelCost, move, newProject, roomFor, type Wanderer, type WandererTable } from './table';
import { approaches, month, type Approach } from './terms';

const learnable = ['skill', 'discipline'] as const;
type Learnable = (typeof learnable)[number];
const gains = ['approach', 'skill', 'advancement', 'capacity'] as const;
const ceilings = { approach: 10, skill: 8 };

interface Growth {
  grow: string;
  approach?: Approach;
  skill?: string;
  advancement?: string;
  discipline?: string;
  capacity?: Learnable;
}

function raisable(sheet: Wanderer): { approach: Approach[]; skill: string[] } {
  return {
    approach: approaches.filter((approach) => sheet.approaches[approach] < ceilings.approach),
    skill: [...sheet.skills].filter(([, sides]) => sides < ceilings.skill).map(([skill]) => skill),
  };
}

function growthsOf(table: WandererTable, grow: string): Growth[] {
  const sheet = sheetOf(table, grow);
  if (sheet.exp < levelCost(sheet)) return [];
  const { approach, skill } = raisable(sheet);
  const [discipline] = sheet.disciplines.keys();
  return [
    ...approach.slice(0, 1).map((approach) => ({ grow, approach })),
    ...skill.slice(0, 1).map((skill) => ({ grow, skill })),
    ...(discipline ? [{ grow, advancement: `Advancement of level ${sheet.level + 1}`, discipline }] : []),
    ...learnable.map((capacity) => ({ grow, capacity })),
  ];
}

function gainRefusal(sheet: Wanderer, { grow, approach, skill, advancement, discipline }: Growth): Refusal {
  const topped = (key: 'approach' | 'skill', what: string): Refused =>
    refuse(`A level cannot raise ${what} past d${ceilings[key]}. Choose something else to grow in.`, [key]);
  if (approach && sheet.approaches[approach] >= ceilings.approach) return topped('approach', approach);
  if (skill && (entryOf(sheet.skills, skill)?.[1] ?? 0) >= ceilings.skill) return topped('skill', skill);
  if (advancement && !discipline) return `Say which of ${grow}'s disciplines it comes from.`;
  if (advancement && matchName(advancement, entryOf(sheet.disciplines, discipline)?.[1] ?? [])) {
    return refuse(`${grow} has that advancement already. Choose another.`, ['advancement']);
  }
  return (
    needsOnSheet(grow, 'skill', skill, sheet.skills.keys()) ??
    needsOnSheet(grow, 'discipline', discipline, sheet.disciplines.keys())
  );
}

/** Each form of a move asks only about what it gains. */
function gaining<Schema extends TSchema>(
  key: string,
  field: Field<Schema>,
  among: readonly string[] = gains,
): Field<TOptional<Schema>> {
  return optional(onlyIf(field, (_, move) => key in move || !among.some((other) => other in move)));
}

const raisableSkill = onSheet('The skill that goes up a die size', (sheet: Wanderer) => raisable(sheet).skill);
const ownDiscipline = onSheet('The discipline that it comes from', ({ disciplines }: Wanderer) => disciplines.keys());

const grow = move({
  fields: {
    grow: character('Who gains a level', living),
    approach: gaining('approach', choice('The approach that goes up a die size', approaches)),
    skill: gaining('skill', raisableSkill),
    advancement: gaining('advancement', line('The advancement that is gained')),
    discipline: gaining('advancement', ownDiscipline),
    capacity: gaining('capacity', choice('What there is now room to learn', learnable)),
  },
  title: 'Gain a level',
  rule: 'Spend EXP of the current level plus 8 on one thing: a larger die for an approach (up to d10) or a skill (up to d8), an advancement, or room to learn a new skill or discipline.',
  group,
  asks: ['approach', 'skill', 'advancement', 'discipline'],
  eagerness: 10,
  when: (table) => (table.game ? undefined : 'No game has started yet.'),
  candidates: (table) => living(table).flatMap((name) => growthsOf(table, name)),
  label: (growth) => {
    const gain = growth.approach ? 'a better approach' : growth.skill ? 'a better skill' : 'an advancement';
    return `${growth.grow} gains a level: ${growth.capacity ? `room for a ${growth.capacity}` : gain}`;
  },
  refusal: (table, growth) => {
    const { grow: name } = growth;
    const sheet = sheetOf(table, name);
    const short = `${name} has ${sheet.exp} EXP, and level ${sheet.level + 1} costs ${levelCost(sheet)}. Expectations that are upheld become EXP when a game ends.`;
    const isOneGain = gains.filter((gain) => growth[gain]).length === 1;
    return (
      needsLiving(table, name) ??
      (sheet.exp < levelCost(sheet) ? short : undefined) ??
      (isOneGain
        ? gainRefusal(sheet, growth)
        : 'Give exactly one gain: an approach, a skill, an advancement or room to learn.')
    );
  },
  apply: (table, { grow, approach, skill, advancement, discipline, capacity }) => {
    const sheet = sheetOf(table, grow);
    sheet.exp -= levelCost(sheet);
    sheet.level += 1;
    const known = entryOf(sheet.skills, skill);
    if (approach) sheet.approaches[approach] = larger(sheet.approaches[approach]);
    if (known) sheet.skills.set(known[0], larger(known[1]));
    if (advancement) entryOf(sheet.disciplines, discipline)?.[1].push(advancement);
    if (capacity) sheet[capacity === 'skill' ? 'extraSkills' : 'disciplineCapacity'] += 1;
  },
  narrate: ({ grow, approach, skill, advancement, discipline, capacity }, table) => {
    const sheet = sheetOf(table, grow);
    const sides = approach ? sheet.approaches[approach] : entryOf(sheet.skills, skill)?.[1];
    const other = capacity ? `room to learn a new ${capacity}` : `${advancement}, from ${discipline}`;
    return `${grow} reaches level ${sheet.level + 1}, with ${sides ? `${approach ?? skill} at d${larger(sides)}` : other}.`;
  },
  tell: ({ grow, skill, advancement }) => {
    if (advancement) return sentence(`${grow} has mastered something new: ${advancement}`);
    return skill ? sentence(`${grow} has grown better at ${asObject(skill)}`) : undefined;
  },
});

function knows(sheet: Wanderer, kind: Learnable, subject: string): boolean {
  return matchName(subject, (kind === 'skill' ? sheet.skills : sheet.disciplines).keys()) !== undefined;
}

function lessonRefusal(table: WandererTable, name: string, kind: Learnable, subject: string, teacher: string): Refusal {
  const sheet = sheetOf(table, name);
  if (knows(sheet, kind, subject)) return refuse(`${name} knows ${subject} already. Choose another.`, [kind]);
  if (!roomFor(sheet, kind)) return `${name} has no room for another ${kind}. Spend a level on room for one first.`;
  const fellow = entryOf(table.characters, teacher);
  if (fellow && !knows(fellow[1], kind, subject)) {
    return refuse(`${fellow[0]} does not know ${subject}. Find a teacher or a book that does.`, ['teacher']);
  }
  return (fellow && needsPresent(table, fellow[0])) ?? needsNewProject(table, name, subject, kind);
}

function lessonInWords(who: string, subject: string | undefined, teacher: string): string {
  return sentence(`${who} starts to learn ${asObject(subject ?? '')} from ${asObject(teacher)}`);
}

const learn = move({
  fields: {
    learn: member('Who starts to learn'),
    skill: gaining('skill', line('The new skill'), learnable),
    discipline: gaining('discipline', line('The new discipline'), learnable),
    teacher: offering(
      line('Who or what shows the basics: a companion, a stranger, a book', { 'x-may-refer': 'character' }),
      (table: WandererTable) => plainOptions(present(table)),
    ),
  },
  title: 'Learn something',
  rule: 'With room to learn and something to learn from, start a project. Each month of practice earns one roll, with an edge while the teacher is at hand. A companion can teach what they know. A new skill is a d4.',
  group,
  asks: ['skill', 'discipline', 'teacher'],
  eagerness: 0.5,
  candidates: (table) =>
    present(table).flatMap((learn) =>
      learnable
        .filter((kind) => roomFor(sheetOf(table, learn), kind))
        .map((kind) => ({ learn, [kind]: `A new ${kind}`, teacher: 'An old book' })),
    ),
  label: ({ learn, skill }) => `${learn} starts to learn a ${skill ? 'skill' : 'discipline'}`,
  improvise: (table, { skill }, luck) => {
    const teacher = luck.pick(present(table)) ?? '';
    const taught = luck.pick([...sheetOf(table, teacher).skills.keys()]);
    return skill && taught && luck.roll(2) === 1
      ? { skill: taught, teacher }
      : { [skill ? 'skill' : 'discipline']: botName(luck) };
  },
  refusal: (table, { learn, skill, discipline, teacher }) => {
    const subject = skill ?? discipline;
    if (!subject || (skill && discipline)) return 'Give either a skill or a discipline to learn.';
    return needsPresent(table, learn) ?? lessonRefusal(table, learn, skill ? 'skill' : 'discipline', subject, teacher);
  },
  apply: (table, { learn, skill, discipline = '', teacher }) => {
    warnOfTypo(table, 'teacher', teacher, table.characters.keys());
    sheetOf(table, learn).projects.set(skill ?? discipline, {
      ...newProject(skill ? 'skill' : 'discipline'),
      due: table.day + month,
      teacher: matchName(teacher, table.characters.keys()) ?? teacher,
    });
  },
  narrate: ({ learn, skill, discipline, teacher }) => lessonInWords(learn, skill ?? discipline, teacher),
  tell: ({ learn, skill, discipline, teacher }) => lessonInWords(learn, skill ?? discipline, teacher),
});

export const growthMoves = [grow, learn];
