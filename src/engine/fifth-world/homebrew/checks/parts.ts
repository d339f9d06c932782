import { asProblem, type Path } from '../../../kernel/problem';
import { alternatives, listed, quoted, matchName } from '../../../kernel/spelling';
import { isMapping } from '../../../kernel/normalize';
import type { CrisisPart, TrackPart } from '../format';
import { find, eventType, partsOf, type BundleContext } from '../context';
import { limits } from '../limits';
import { loreKindOf, ownerWord } from '../owners';
import { effectVerbs, type Effect, type FieldPart } from '../shapes';
import { kindOf, misfit } from '../tracks';
import { cyclesAmong, inWords } from './cycles';
import { error, verbsIn, warning, type BundleProblem, type Vocabulary } from './vocabulary';
import type { Triggers } from './triggers';

const effectLists = ['effects', 'begins', 'succeeds', 'ends'];

/** The effects and the fields of a bundle, wherever they stand. */
function* nested(value: unknown, path: Path = []): Generator<['effect', Path, Effect] | ['field', Path, FieldPart]> {
  if (typeof value !== 'object' || !value || path[0] === 'scenarios') return;
  for (const [key, item] of Object.entries(value)) {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    if (Array.isArray(value) && effectLists.includes(String(path.at(-1)))) yield ['effect', at, item];
    else if (path.length === 3 && path[2] === 'fields' && isMapping(item)) yield ['field', at, item as FieldPart];
    else yield* nested(item, at);
  }
}

function hasNoUsualOwner(track: TrackPart): boolean {
  return loreKindOf(track) !== undefined && track.for !== 'other' && track.for !== 'custom';
}

function effectProblems(context: BundleContext, path: Path, effect: Effect): BundleProblem[] {
  const verbs = Object.keys(effect).filter((key) => Object.hasOwn(effectVerbs, key));
  const [verb, second] = verbs;
  if (!verb) return [error(path, `This effect does nothing. Start it with ${alternatives(Object.keys(effectVerbs))}.`)];
  if (second) {
    const why = `"${verb}" and "${second}" are two effects. Start the second on its own line, with "- ".`;
    return [error([...path, second], why, { inKey: true })];
  }
  const track = find(context, 'tracks', effect.add ?? effect.take ?? effect.set ?? '');
  const stray = (key: string, why: string): BundleProblem[] => [error([...path, key], why, { inKey: true })];
  if (verb === 'move' && effect.to === undefined) return stray(verb, 'Say where she goes, as in "to: home".');
  if (!track)
    return effect.for === undefined || ['add', 'take', 'set'].includes(verb)
      ? []
      : stray('for', `Only a track has a "for". Say who is meant after "${verb}".`);
  const kind = kindOf(track.part);
  if (effect.for === undefined && hasNoUsualOwner(track.part))
    return stray(verb, `Each ${ownerWord(track.part)} has its own "${track.id}". Say whose, with "for".`);
  if (verb === 'set') return effect.amount === undefined ? [] : stray('amount', 'Give the new value with "to".');
  if (effect.to !== undefined) return stray('to', `"${verb}" takes an "amount". Only "set" takes "to".`);
  if (kind === 'word') return stray(verb, `"${track.id}" holds a word, so it can only be "set".`);
  return kind === 'names' && effect.name === undefined
    ? stray(verb, `"${track.id}" holds names. Say which, with "name".`)
    : [];
}

function boundsProblems(path: Path, { min = 0, max = limits.number }: { min?: number; max?: number }): BundleProblem[] {
  return min > max
    ? [error([...path, 'max'], `"max" is less than the least number, ${min}. Raise it, or lower "min".`)]
    : [];
}

function fieldProblems(path: Path, field: FieldPart): BundleProblem[] {
  if (field.kind === 'entity' && field.of === undefined)
    return [error([...path, 'kind'], 'Say what kind of entity, as in "of: boat".')];
  const isEmpty = field.kind === 'choice' && !field.options?.length && field.from === undefined;
  return isEmpty
    ? [error([...path, 'kind'], 'A choice needs its "options", or a list to take them "from".')]
    : boundsProblems(path, field);
}

function trackProblems(path: Path, track: TrackPart): BundleProblem[] {
  const { steps = [], start, min = 0, max = limits.number } = track;
  if (track.for === 'entity' && track.kind === undefined)
    return [error([...path, 'for'], 'Say what kind of entity, as in "kind: boat".')];
  if (track.for !== 'entity' && track.kind !== undefined)
    return [warning([...path, 'kind'], '"kind" is read only with "for: entity".', { inKey: true })];
  const twice = steps.findIndex((step, index) => matchName(step, steps.slice(0, index)));
  if (twice >= 0) return [error([...path, 'steps', twice], 'This step is listed twice. Give each its own name.')];
  if (start === undefined || min > max) return boundsProblems(path, track);
  const refused = misfit(track, 'start', start);
  return refused ? [asProblem(refused, path)] : [];
}

function crisisProblems(path: Path, { suit, if: condition, tasks }: CrisisPart): BundleProblem[] {
  const ids = Object.keys(tasks);
  const forks = (id: string): string[] =>
    ids.filter((fork) => Object.hasOwn(tasks[fork]?.paths ?? {}, tasks[id]?.path ?? ''));
  const problems = cyclesAmong(ids, (id) => [...(tasks[id]?.after ?? []), ...forks(id)]).map((cycle) => {
    const why = `These tasks wait for each other: ${inWords(cycle)}. Remove one step.`;
    return error([...path, 'tasks', cycle[0] ?? '', 'after'], why);
  });
  if (!ids.length) problems.push(error([...path, 'tasks'], 'A crisis needs at least one task.', { inKey: true }));
  if (!suit && condition === undefined)
    problems.push(warning(path, 'Nothing brings this crisis about. Give it a "suit" or an "if".', { inKey: true }));
  for (const [id, task] of Object.entries(tasks)) {
    const [one, second] = ['mystery', 'endeavor', 'hunt', 'journey', 'appeal', 'on'].filter((key) => key in task);
    const why = `A task is done in one way, and this has ${listed([`"${one}"`, `"${second}"`])}. Make it two tasks.`;
    if (second) problems.push(error([...path, 'tasks', id, second], why, { inKey: true }));
  }
  return problems;
}

/** Parts whose keys are each well formed, but do not make sense together. */
export function partProblems(vocabulary: Vocabulary, triggers: Triggers): BundleProblem[] {
  const { context } = vocabulary;
  const verbs = new Set(verbsIn(vocabulary));
  const reactions = (context.file.reactions ?? []).flatMap(({ on, effects, refuse, fields }, index) => {
    const key = refuse ? 'refuse' : fields && 'fields';
    if (!key && !effects?.length)
      return warning(['reactions', index], 'This reaction does nothing. Give it "effects", or "refuse".');
    const why = `"${key}" needs a move, and ${quoted(on)} is none. Put the verb of a move after "on".`;
    return key && !verbs.has(eventType(context, on)) ? warning(['reactions', index, key], why, { inKey: true }) : [];
  });
  const moves = partsOf(context, 'moves').flatMap(({ id, part }) => {
    const isIdle = context.prefix && part.when?.join() === 'called' && !triggers.isCaused(context.prefix + id);
    const costs = Object.keys(part.costs ?? {}).filter(
      (name) => kindOf(find(context, 'tracks', name)?.part ?? {}) !== 'number',
    );
    return [
      ...(isIdle ? [warning(['moves', id, 'when'], `No effect calls for this move. Add "call: ${id}" to one.`)] : []),
      ...costs.map((name) =>
        error(['moves', id, 'costs', name], `"${name}" holds no number, so it cannot be spent.`, { inKey: true }),
      ),
    ];
  });
  const scenarios = (context.file.scenarios ?? []).flatMap(({ play, expect, refuses }, index) =>
    (play ?? expect ?? refuses)?.length
      ? []
      : warning(['scenarios', index], 'This scenario tests nothing. Give it "play" and "expect".'),
  );
  return [
    ...[...nested(context.file)].flatMap(([kind, path, part]) =>
      kind === 'effect' ? effectProblems(context, path, part) : fieldProblems(path, part),
    ),
    ...partsOf(context, 'tracks').flatMap(({ id, part }) => trackProblems(['tracks', id], part)),
    ...partsOf(context, 'crises').flatMap(({ id, part }) => crisisProblems(['crises', id], part)),
    ...[reactions, moves, scenarios].flat(),
  ];
}
