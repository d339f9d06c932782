import { die, sidesOf } from '../kernel/dice';
import { choice, line, number, type Move, type MoveOf } from '../kernel/fields';
import { refuse, unknownName, type Path, type Refusal } from '../kernel/problem';
import { quoted, matchName } from '../kernel/spelling';
import { sheetReason } from '../kernel/wording';
import { adjustable, adjustableCharacters, adjustMove } from '../party/adjust';
import { entryOf, needsOnSheet, onSheet } from '../party/sheet-names';
import { sheetOf } from '../party/table';
import { completeIfFull, projectField } from './projects';
import { baseFocus, maxFatigue, type Wanderer, type WandererTable } from './table';
import { approaches, scars, severities } from './terms';

function removable(sheet: Wanderer): string[] {
  const { skills, disciplines, role, setbacks } = sheet;
  const named = [skills, disciplines, role, setbacks].flatMap((entries) => [...entries.keys()]);
  return [...named, ...[...disciplines.values()].flat(), ...sheet.scars];
}

function remove(sheet: Wanderer, typed: string): void {
  const name = matchName(typed, removable(sheet)) ?? typed;
  if ([sheet.skills, sheet.disciplines, sheet.role].some((entries) => entries.delete(name))) return;
  if (sheet.setbacks.delete(name)) return void sheet.projects.delete(name);
  const isKept = (other: string): boolean => other !== name;
  for (const [discipline, gained] of sheet.disciplines) sheet.disciplines.set(discipline, gained.filter(isKept));
  sheet.scars = sheet.scars.filter(isKept);
}

const fields = {
  focus: number('Focus', 0, 99),
  fatigue: number('Marks of fatigue', 0, 99),
  exp: number('EXP'),
  level: number('Level', 0, 999),
  strength: number('Strength', 0, 99),
  poise: number('Poise', 1, 99),
  insight: number('Insight', 0, 99),
  approach: choice('An approach, to set its "die"', approaches),
  skill: line('A skill, old or new, to set its "die"'),
  die: die('The die of that approach or skill', 12),
  discipline: line('A discipline to add'),
  project: projectField('A project, to set its "sections"', ({ projects }: Wanderer) => projects.keys()),
  sections: number('The sections filled of that project', 0, 160),
  'minor-slots': number('Slots for minor setbacks', 0, 9),
  'severe-slots': number('Slots for severe setbacks', 0, 9),
  'fatal-slots': number('Slots for fatal setbacks', 0, 9),
  scarred: choice('A scar to add', scars),
  god: line('The god who is owed'),
  remove: onSheet('A skill, discipline, advancement, expectation, setback or scar to take off', removable),
};
type Changes = Partial<MoveOf<typeof fields>>;

function refusal(table: WandererTable, name: string, changes: Changes): Refusal {
  const sheet = sheetOf(table, name);
  const { focus = 0, fatigue = 0, poise = sheet.poise, strength = sheet.strength, project, remove } = changes;
  const [base, most] = [baseFocus({ ...sheet, poise }), maxFatigue({ ...sheet, strength })];
  if (focus > base) return refuse(`${name}'s base focus is ${base}. Give less, or raise Poise.`, ['focus']);
  if (fatigue > most) return refuse(`${name} has room for ${most} marks. Give fewer.`, ['fatigue']);
  if (!changes.die !== !(changes.approach ?? changes.skill)) return 'Give a "die" with an "approach" or a "skill".';
  if (!project !== (changes.sections === undefined)) return 'Give a "project" together with its "sections".';
  if (remove && !matchName(remove, removable(sheet))) {
    return unknownName(`${quoted(remove)} is not on ${name}'s sheet.`, remove, removable(sheet), ['remove']);
  }
  return needsOnSheet(name, 'project', project, sheet.projects.keys());
}

function apply(table: WandererTable, name: string, changes: Changes): void {
  const sheet = sheetOf(table, name);
  const { approach, skill, die = 'd4', discipline, scarred, sections = 0 } = changes;
  for (const key of ['focus', 'fatigue', 'exp', 'level', 'strength', 'poise', 'insight'] as const) {
    sheet[key] = changes[key] ?? sheet[key];
  }
  for (const level of severities) sheet.slots[level] = changes[`${level}-slots`] ?? sheet.slots[level];
  sheet.god = changes.god ?? sheet.god;
  if (changes.remove) remove(sheet, changes.remove);
  if (approach) sheet.approaches[approach] = sidesOf(die);
  if (skill) sheet.skills.set(matchName(skill, sheet.skills.keys()) ?? skill, sidesOf(die));
  if (discipline && !entryOf(sheet.disciplines, discipline)) sheet.disciplines.set(discipline, []);
  if (scarred && !sheet.scars.includes(scarred)) sheet.scars.push(scarred);
  const project = entryOf(sheet.projects, changes.project);
  if (project) completeIfFull(table, name, project[0], Object.assign(project[1], { sections }));
  sheet.extraSkills = Math.max(sheet.extraSkills, sheet.skills.size - sheet.insight);
  sheet.disciplineCapacity = Math.max(sheet.disciplineCapacity, sheet.disciplines.size);
  sheet.focus = Math.min(sheet.focus, baseFocus(sheet));
  sheet.fatigue = Math.min(sheet.fatigue, maxFatigue(sheet));
}

export const adjust = adjustMove(
  'What to correct: a wanderer, or "the calendar"',
  ['focus', 'day'],
  [
    adjustableCharacters({ fields, usual: (table, name) => ({ focus: sheetOf(table, name).focus }), refusal, apply }),
    adjustable({
      names: () => ['the calendar'],
      fields: { day: number('The day', 1, 999999) },
      usual: ({ day }: WandererTable) => ({ day }),
      apply: (table, _, { day = table.day }) => void (table.day = day),
    }),
  ],
);

export function fromNowOn([sheet, name, part, key]: Path, value: unknown): Move | undefined {
  if (sheet !== 'characters' || key === undefined) return undefined;
  const adjusted = (changes: Move): Move => ({ adjust: name, ...changes, reason: sheetReason });
  const isRemoved = value === undefined;
  switch (part) {
    case 'approaches':
      return adjusted({ approach: key, die: value ?? 'd4' });
    case 'slots':
      return adjusted({ [`${key}-slots`]: value });
    case 'skills':
      return adjusted(isRemoved ? { remove: key } : { skill: key, die: value });
    case 'disciplines':
      if (isRemoved) return adjusted({ remove: key });
      return Array.isArray(value) && value.length ? undefined : adjusted({ discipline: key });
    case 'possessions':
      return isRemoved ? { drop: name, item: key } : { carry: name, item: key, burden: value };
    case 'setbacks':
      return isRemoved ? adjusted({ remove: key }) : undefined;
    default:
      return undefined;
  }
}
