import { botName } from '../kernel/bot-words';
import { flag, line, number, offering, optional, plainOptions, type Move } from '../kernel/fields';
import { refuse, type Refusal } from '../kernel/problem';
import { capitalised, counted, matchName, sentence } from '../kernel/spelling';
import { entryOf, needsOnSheet, onSheet, subjectOf } from '../party/sheet-names';
import { firstOfEach, member, needsPresent, present, sheetOf } from '../party/table';
import { asObject, wordings } from '../kernel/wording';
import { owned } from '../party/wording';
import { withCircumstances } from './attempts';
import { emit } from './events';
import {
  approachField,
  bestApproach,
  botRoll,
  recordRoll,
  drawRoll,
  needsFairRoll,
  needsFocus,
  needsReady,
  rollFields,
  approachRollInWords,
  shortfall,
  stakesOf,
  type Roll,
} from './rolls';
import { move, newProject, type Project, type Wanderer, type WandererTable } from './table';
import { circle, month, sectionsFor, week } from './terms';

export const projectGroup = 'Projects and growth';
const group = projectGroup;

export function projectField(help: string, names?: (sheet: Wanderer) => Iterable<string>): ReturnType<typeof line> {
  const field = onSheet(help, names);
  return { ...field, schema: { ...field.schema, 'x-refers': 'project' } };
}

export function needsNewProject(table: WandererTable, name: string, title: string, key: string): Refusal {
  const { projects, setbacks } = sheetOf(table, name);
  const taken = matchName(title, [...projects.keys(), ...setbacks.keys()]);
  return taken && refuse(`${taken} is already on ${name}'s sheet. Work on it, or choose another name.`, [key]);
}

const undertake = move({
  fields: {
    undertake: member('Whose project it is'),
    project: line('What it is', { 'x-defines': 'project' }),
    steps: optional(number('How many circles it takes; 1 by default', 1, 20)),
  },
  title: 'Start a long-term project',
  rule: 'A simple project is one circle of 8 sections. A larger one has a circle for each of its steps.',
  group,
  asks: ['project', 'steps'],
  eagerness: (table, { undertake }) => (sheetOf(table, undertake).projects.size ? 0 : 0.2),
  candidates: (table) => present(table).map((undertake) => ({ undertake, project: 'A map of the road so far' })),
  label: ({ undertake }) => `${undertake} starts a project`,
  improvise: (_, __, luck) => ({ project: botName(luck), steps: luck.roll(2) }),
  refusal: (table, { undertake, project }) =>
    needsPresent(table, undertake) ?? needsNewProject(table, undertake, project, 'project'),
  apply: (table, { undertake, project, steps = 1 }) =>
    void sheetOf(table, undertake).projects.set(project, { ...newProject(), steps }),
  narrate: ({ undertake, project, steps = 1 }) =>
    sentence(`${undertake} starts a project${steps > 1 ? ` of ${steps} steps` : ''}: ${project}`),
  tell: ({ undertake, project }) =>
    wordings(`${undertake} sets to work on ${asObject(project)}`, `${undertake} takes on a task: ${project}`),
});

type Work = Roll & { progress: string; project: string; for?: string; taught?: boolean };

function projectOf(table: WandererTable, work: Work): [string, Project] {
  const { projects } = sheetOf(table, work.for ?? work.progress);
  return entryOf(projects, work.project) ?? [work.project, newProject()];
}

export function isLesson({ kind }: Project): boolean {
  return kind === 'skill' || kind === 'discipline';
}

/** A teacher who travels with the party is at hand unless the move says otherwise. */
export function hasTeacher(table: WandererTable, project: Project, taught?: boolean): boolean {
  return isLesson(project) && (taught ?? present(table).includes(project.teacher ?? ''));
}

/** Sections past the end of a circle are lost. */
function sectionsWon(table: WandererTable, work: Work): number {
  const [, project] = projectOf(table, work);
  const { impact } = stakesOf(sheetOf(table, work.progress), work, hasTeacher(table, project, work.taught) ? 1 : 0);
  return shortfall(work.rolled) ? 0 : Math.min(sectionsFor[impact], circle - (project.sections % circle));
}

function workInWords(table: WandererTable, work: Work): string {
  if (shortfall(work.rolled)) return 'a miss, and no progress';
  const [won, [, { sections, steps }]] = [sectionsWon(table, work), projectOf(table, work)];
  return `a hit, which fills ${counted(won, 'section')} (${sections + won} of ${steps * circle})`;
}

export function completeIfFull(table: WandererTable, who: string, title: string, project: Project): void {
  if (project.sections < project.steps * circle) return;
  const sheet = sheetOf(table, who);
  sheet.projects.delete(title);
  if (project.kind === 'recovery') sheet.setbacks.delete(title);
  if (project.kind === 'skill') sheet.skills.set(title, 4);
  if (project.kind === 'discipline') sheet.disciplines.set(title, []);
  const deed = isLesson(project) ? 'has learnt' : project.kind === 'recovery' ? 'has recovered from' : 'has completed';
  const says = sentence(`${who} ${deed} ${asObject(title)}`);
  emit(table, 'project-completed', { who, project: title }, says, says);
}

function paceRefusal(table: WandererTable, work: Work): Refusal {
  const [title, project] = projectOf(table, work);
  if (isLesson(project) && work.for && work.for !== work.progress) {
    return refuse(`Only ${work.for} can practise ${title}. A teacher helps by being there.`, ['for']);
  }
  if (table.day >= project.due) return undefined;
  const pace = isLesson(project)
    ? 'Each roll to learn takes a month of practice'
    : 'Recovery is rolled once a day if severe, and once a week if fatal';
  return `${pace}. ${title} can be worked on in ${counted(project.due - table.day, 'day')}: sleep, or let days pass.`;
}

/** Recoveries and lessons are paced by the calendar instead. */
function needsFreeTime(table: WandererTable, work: Work): Refusal {
  const [title, { kind }] = projectOf(table, work);
  if (kind !== 'project' || !sheetOf(table, work.for ?? work.progress).now.worked?.includes(title)) return undefined;
  return `${title} has had its roll for this turn. Work on it again after the world's turn, a night or a new scene.`;
}

function needsLivingTeacher(table: WandererTable, work: Work): Refusal {
  const [, { teacher = '' }] = projectOf(table, work);
  const gone = work.taught && table.characters.get(teacher)?.gone;
  return gone
    ? refuse(`${teacher} is ${gone}, and teaches no more. Practise without a teacher.`, ['taught'])
    : undefined;
}

function ownerOf(table: WandererTable, move: Move): Wanderer | undefined {
  return table.characters.get(String(move.for)) ?? subjectOf(table, move);
}

function workedOn({ progress, project, for: owner = progress }: Work): string {
  return owner === progress ? asObject(project) : owned(owner, project);
}

const { position, shifts, ...workFields } = rollFields;

const progress = move({
  fields: {
    progress: member('Who works'),
    project: offering(projectField('The project, lesson or setback'), (table: WandererTable, move) =>
      plainOptions(ownerOf(table, move)?.projects.keys() ?? []),
    ),
    for: optional(member("Whose it is, if not the worker's")),
    approach: approachField(),
    taught: optional(flag('The teacher is at hand, which is an edge')),
    ...workFields,
  },
  title: 'Work on a project',
  rule: 'In free time, roll an action. A hit fills sections by its impact: futile 0, limited 1, effective 2, decisive 3, critical 5. A project may be worked on once a turn, a severe setback daily, a fatal one weekly, and a lesson once for each month of practice.',
  group,
  asks: ['approach', 'skill'],
  eagerness: 1.5,
  candidates: (table) =>
    present(table).flatMap((progress) => {
      const sheet = sheetOf(table, progress);
      return [...sheet.projects.keys()].map((project) => ({ progress, project, approach: bestApproach(sheet) }));
    }),
  label: ({ progress, project }) => `${progress} works on ${project}`,
  draw: drawRoll,
  improvise: (table, { progress }, luck) => {
    const { position, ...roll } = botRoll(sheetOf(table, progress), luck);
    return roll;
  },
  refusal: (table, work) => {
    const { progress: name, for: owner = name, project } = work;
    const { threat } = sheetOf(table, name).now;
    return (
      needsReady(table, name) ??
      needsPresent(table, owner) ??
      needsOnSheet(owner, 'project', project, sheetOf(table, owner).projects.keys()) ??
      (threat && `${name} is under threat, and projects are for free time. ${name} can react.`) ??
      needsFocus(table, name) ??
      paceRefusal(table, work) ??
      needsFairRoll(table, name, work)
    );
  },
  forbids: (table, work) => needsFreeTime(table, work) ?? needsLivingTeacher(table, work),
  apply: (table, work) => {
    const owner = work.for ?? work.progress;
    const [[title, project], won] = [projectOf(table, work), sectionsWon(table, work)];
    recordRoll(table, work.progress, work, {
      outcome: capitalised(workInWords(table, work)),
      tone: won ? 'good' : 'bad',
    });
    project.sections += won;
    const { now } = sheetOf(table, owner);
    now.worked = [...(now.worked ?? []), title];
    const severity = sheetOf(table, owner).setbacks.get(title);
    if (isLesson(project)) project.due += month;
    else if (severity) project.due = table.day + (severity === 'fatal' ? week : 1);
    completeIfFull(table, owner, title, project);
  },
  narrate: (work, table) => {
    const how = approachRollInWords(sheetOf(table, work.progress), work);
    return `${work.progress} works on ${workedOn(work)} ${how}: ${workInWords(table, work)}.`;
  },
  tell: (work, table) => {
    const [, project] = projectOf(table, work);
    const doing = isLesson(project) ? 'practises' : project.kind === 'recovery' ? 'tends to' : 'works on';
    const ends = sectionsWon(table, work)
      ? ['and makes headway', 'to some effect']
      : ['but gets no further', 'to no effect'];
    return withCircumstances(
      work,
      ends.map((end) => `${work.progress} ${doing} ${workedOn(work)}, ${end}`),
    );
  },
});

function voluntary({ projects }: Wanderer): string[] {
  return [...projects].filter(([, { kind }]) => kind !== 'recovery').map(([title]) => title);
}

const abandon = move({
  fields: { abandon: member('Whose project it is'), project: projectField('Which project or lesson', voluntary) },
  title: 'Give up a project',
  rule: 'Rub out a project or a lesson, with its progress. The room to learn something else comes back.',
  group,
  asks: ['project'],
  eagerness: 0.02,
  candidates: (table) => firstOfEach(table, voluntary).map(([abandon, project]) => ({ abandon, project })),
  label: ({ abandon }) => `${abandon} gives up a project`,
  refusal: (table, { abandon, project }) =>
    needsPresent(table, abandon) ?? needsOnSheet(abandon, 'project', project, voluntary(sheetOf(table, abandon))),
  apply: (table, { abandon, project }) => {
    const { projects } = sheetOf(table, abandon);
    projects.delete(matchName(project, projects.keys()) ?? project);
  },
  narrate: ({ abandon, project }) => sentence(`${abandon} gives up ${asObject(project)}`),
  tell: ({ abandon, project }) => sentence(`${abandon} gives up ${asObject(project)}`),
});

export const projectMoves = [progress, undertake, abandon];
