import type { Static } from '@sinclair/typebox';
import { suits } from '../../kernel/cards';
import type { Mapping } from '../../kernel/normalize';
import { asWarning, unknownName, within, type Path, type Problem } from '../../kernel/problem';
import type { Sheets } from '../../kernel/rule-set';
import { byNameShape, choiceShape, listShape, nameShape, numberShape, sheetShape } from '../../kernel/shapes';
import { alternatives, matchName, quoted } from '../../kernel/spelling';
import { gain } from '../core/awareness';
import { setFate } from '../core/presence';
import { characterOf, type FifthTable } from '../core/table';
import { find, partCalled, type BundleContext } from '../homebrew/context';
import { crisisOf, isCurrent, newlyFaced } from '../homebrew/crisis-state';
import type { CrisisPart } from '../homebrew/format';
import { isMet } from '../homebrew/goals';
import { begunShape, progressFrom } from '../homebrew/opening-progress';
import { taskOnceCalled, activeCrisis, type Crisis } from '../homebrew/tasks';
import { heldOn } from '../homebrew/tracks';
import { marksForCrisis } from './book';
import { generationOf } from './generation';
import { crisesIn, setMarks } from './marks';
import { headStarts, keyOf } from './order';

const task = nameShape('A task, by its id or its title');

const crisisShape = sheetShape('The crisis that the family faces when this file starts', {
  name: nameShape('Which crisis it is', { 'x-refers': 'crisis' }),
  done: listShape('The tasks that are done', task),
  paths: listShape('The paths that were chosen', nameShape('A path, by its id or its title')),
  begun: byNameShape('Tasks that must be done several times, and have been begun', task, begunShape),
  outcome: choiceShape('How it ended, if it has and the twelve years have yet to pass', [
    'overcome',
    'failed',
    'overwhelmed',
  ]),
});

export const familySheet = sheetShape('', {
  generation: numberShape('Which generation this is, counted from 1', 1),
  marks: sheetShape(
    'The suit marks that the saga starts with',
    Object.fromEntries(
      suits.map((suit) => [suit, numberShape(`Needs of ${suit} drawn in this generation`, 0, marksForCrisis)]),
    ),
  ),
  crisis: crisisShape,
});

export const characterSheet = sheetShape('', {
  'custom-is': choiceShape(
    'Just after a generation: her custom may still change, or hearts froze it until the next crisis ends',
    ['changing', 'frozen'],
  ),
});

/** The title of each task, by its id. */
export function taskTitles({ tasks }: CrisisPart): Map<string, string> {
  return new Map(Object.entries(tasks).map(([id, { title }]) => [id, title]));
}

/** The title of each path, by its id. */
export function pathTitles({ tasks }: CrisisPart): Map<string, string> {
  return new Map(Object.values(tasks).flatMap(({ paths = {} }) => Object.entries(paths)));
}

/** The effects of what is done have happened on paper, so none is applied again. */
function face(table: FifthTable, { key, part }: Crisis, sheet: Static<typeof crisisShape>): Problem[] {
  const problems: Problem[] = [];
  const idsOf = (kind: string, titles: Map<string, string>, typed: string, ...path: Path): string[] => {
    const [id] = [...titles].find((names) => matchName(typed, names)) ?? [];
    const meant = id ?? (kind === 'task' ? taskOnceCalled(part, typed) : undefined);
    if (meant !== undefined) return [meant];
    problems.push(asWarning(unknownName(`${part.title} has no ${kind} ${quoted(typed)}.`, typed, titles.keys()), path));
    return [];
  };
  const tasks = taskTitles(part);
  const paths = (sheet.paths ?? []).flatMap((typed, index) => idsOf('path', pathTitles(part), typed, 'paths', index));
  const stated = [
    ...(sheet.done ?? []).map((typed, index) => ({ typed, soFar: { times: Infinity }, path: ['done', index] })),
    ...Object.entries(sheet.begun ?? {}).map(([typed, soFar]) => ({ typed, soFar, path: ['begun', typed] })),
  ];
  const facing = { ...newlyFaced(key, part.title), paths };
  for (const { typed, soFar, path } of stated) {
    const [id = ''] = idsOf('task', tasks, typed, ...path);
    const goal = part.tasks[id];
    if (!goal || facing.done.includes(id)) continue;
    const [progress, ways] = [progressFrom(goal, soFar), Object.entries(goal.paths ?? {})];
    if (isMet(goal, progress) && ways.length && ways.filter(([way]) => paths.includes(way)).length !== 1) {
      const choice = alternatives(ways.map(([, title]) => `"${title}"`));
      problems.push(asWarning(`"${goal.title}" counts as done once one of its paths is chosen: ${choice}.`, path));
      continue;
    }
    facing.progress.set(id, progress);
    facing.deeds += progress.length;
    if (isMet(goal, progress)) facing.done.push(id);
  }
  const chosen = facing.done.flatMap((id) => Object.keys(part.tasks[id]?.paths ?? {}));
  facing.paths = [...new Set(paths)].filter((way) => chosen.includes(way));
  for (const way of paths.filter((one) => !chosen.includes(one)))
    problems.push(
      asWarning(`"${pathTitles(part).get(way)}" counts once the task that leads to it is done.`, ['paths']),
    );
  crisisOf(table).facing = facing;
  return problems;
}

function takeUp(context: BundleContext, table: FifthTable, sheet: Static<typeof crisisShape>): Problem[] {
  const { name, outcome } = sheet;
  if (name === undefined) return Object.keys(sheet).length ? [asWarning('Give the "name" of the crisis.')] : [];
  const all = crisesIn(context);
  const found = partCalled(all, name);
  const titles = all.map(({ part }) => part.title);
  if (!found) return [asWarning(unknownName(`There is no crisis called ${quoted(name)}.`, name, titles), ['name'])];
  if (!table.unlocked.includes('crisis'))
    return [asWarning('A crisis needs the Crisis bundle. Add "crisis" to the family\'s "bundles".', ['name'])];
  if (!outcome) return face(table, found, sheet);
  const { title } = found.part;
  const text = `The family ${outcome === 'overcome' ? 'overcomes' : 'fails against'} ${title}.`;
  crisisOf(table).resolved = { title, outcome, text };
  return [];
}

function namesOn(context: BundleContext, table: FifthTable, id: string): string[] {
  const track = find(context, 'tracks', id);
  return track && isCurrent(table, context, track.part) ? [heldOn(table, track)].flat().map(String) : [];
}

function openHeadStarts(context: BundleContext, table: FifthTable, family: Mapping): void {
  const part = activeCrisis(context, table)?.part;
  if (!part) return;
  for (const kind of ['endeavor', 'hunt', 'journey'] as const) {
    const sheets = (family[`${kind}s`] ?? {}) as Record<string, { 'too-early-for'?: string[] }>;
    for (const [name, { 'too-early-for': typed = [] }] of Object.entries(sheets)) {
      const ids = [...taskTitles(part)].flatMap((names) =>
        typed.some((one) => matchName(one, names)) ? names[0] : [],
      );
      if (ids.length) headStarts(table).set(keyOf(kind, name), ids);
    }
  }
}

export function openCrisis(
  context: BundleContext,
  table: FifthTable,
  { family = {}, characters = {} }: Sheets,
): Problem[] {
  const { generation = 1, marks = {}, crisis = {} } = family as Static<typeof familySheet>;
  generationOf(table).number = generation;
  setMarks(context, table, marks);
  const problems = takeUp(context, table, crisis);
  openHeadStarts(context, table, family);
  for (const id of ['dead', 'slain', 'missing']) {
    for (const name of namesOn(context, table, id))
      if (!matchName(name, Object.keys(characters))) setFate(table, name, id === 'missing' ? id : 'dead');
  }
  return problems.map((problem) => within(['family', 'crisis'], problem));
}

/** Whoever is listed as sick or missing bears it, unless her own sheet says otherwise (pp. 60-61). */
export function welcomeToCrisis(context: BundleContext, table: FifthTable, who: string, raw: Mapping): void {
  const standing = (raw as Static<typeof characterSheet>)['custom-is'];
  if (standing) generationOf(table)[standing].push(who);
  if (!crisisOf(table).facing) return;
  const isListed = (id: string): boolean => matchName(who, namesOn(context, table, id)) !== undefined;
  const sheet = characterOf(table, who);
  if (raw.burdens === undefined && isListed('sick')) sheet.burdens = 1;
  if (raw.withdrawn === undefined && isListed('missing')) sheet.withdrawn = true;
  gain(table, who, 0);
}
