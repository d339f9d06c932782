import type { FifthTable } from '../core/table';
import { verbOf, type Amendment, type MoveRule } from '../../kernel/move';
import type { Move } from '../../kernel/fields';
import type { Problem } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { mappingOf, type Mapping } from '../../kernel/normalize';
import { readAs } from '../../kernel/validate';
import { callsOf } from './calls';
import { correctionsOf } from './corrections';
import { isCurrent } from './crisis-state';
import { bundleShape, type BundleFile } from './format';
import { contextsOf, mentions, partsOf, titleOf, type BundleContext, type DataBundle } from './context';
import { loreOfTracks } from './lore-tracks';
import { moveFrom } from './moves';
import { playsetParts, setbackAmendments } from './playset';
import { amendmentsOf, listQuestions, reactionsOf, resetsOf } from './reactions';
import { settleCrisis, taskReactions } from './tasks';
import { threadRules } from './threads';
import { heldOn, ownersOn } from './tracks';
import { withWording } from './wording';

/** Reads a bundle's values as people type them. What is wrong is left out, with a problem at its path. */
export function readBundle(raw: unknown): { file?: BundleFile; problems: Problem[] } {
  const { value, problems } = readAs(bundleShape, raw);
  return { file: value, problems };
}

/** A table is a move of its own if an effect calls for it, or if nothing draws from it and so anyone may. */
function drawsOf(context: BundleContext): MoveRule[] {
  const isNamed = (key: string, id: string): boolean =>
    mentions(context.file, key, id) ||
    [...context.others.values()].some(({ file }) => mentions(file, key, `${context.file.id}/${id}`));
  return partsOf(context, 'tables').flatMap((found) => {
    const { rows, deck, list, effects, story, ...part } = found.part;
    const isCalled = isNamed('draw', found.id);
    if (!isCalled && isNamed('draws', found.id)) return [];
    const when = isCalled ? { when: ['called' as const] } : { eagerness: 1 };
    return moveFrom({ ...found, part: { ...part, ...when, draws: found.id } }, true);
  });
}

/** A call that nothing could answer, such as a choice among nobody, must not hold up the game. */
function dropIdleCalls(table: FifthTable, moves: Map<string, MoveRule>): void {
  const calls = callsOf(table);
  for (let rule; (rule = calls[0] && moves.get(calls[0].verb)); calls.shift()) {
    if (!rule.when?.(table) && rule.candidates?.(table).length) return;
  }
}

function summaryOf(context: BundleContext, table: FifthTable): Mapping {
  const tracks = partsOf(context, 'tracks').filter(({ part }) => !part.hidden && isCurrent(table, context, part));
  const held = tracks.map((track) => {
    const owners = track.part.for === 'character' ? [...table.characters.keys()] : ownersOn(table, track);
    const each = (): Mapping => mappingOf(owners.map((owner) => [owner, heldOn(table, track, owner)]));
    return [track.key, (track.part.for ?? 'family') === 'family' ? heldOn(table, track) : each()] as const;
  });
  return mappingOf(held);
}

/** These change nothing that a condition could read, and are a good part of any game. */
const onlyWords = new Set(['say', 'prompt', 'thread', 'tick-off', 'describe', 'introduce']);

function interpret(context: BundleContext): DataBundle {
  const { id, name, locked, milestones = {} } = context.file;
  const stated = partsOf(context, 'moves').map((found) => moveFrom(found));
  const moves = [...stated, ...drawsOf(context), ...correctionsOf(context)];
  const byVerb = new Map(moves.map((rule) => [verbOf(rule.fields), rule]));
  const hasCrises = partsOf(context, 'crises').length > 0;
  const hasQuestions = Boolean(context.file.questions?.length);
  const settle = (table: FifthTable): void => {
    if (hasCrises) settleCrisis(context, table);
    dropIdleCalls(table, byVerb);
    if (hasQuestions) listQuestions(context, table);
  };
  const amendments = [...amendmentsOf(context), ...setbackAmendments(context)];
  const wordsAlone = new Set([...onlyWords].filter((verb) => !amendments.some(({ to }) => to === verb)));
  const settleAfter = (table: FifthTable, move: Move): void => {
    if (!wordsAlone.has(verbOf(move))) settle(table);
  };
  const reactions = [
    ...resetsOf(context, false),
    ...reactionsOf(context),
    ...taskReactions(context),
    ...resetsOf(context, true),
  ];
  const threads = threadRules(context);
  const settlingAfter = hasCrises || hasQuestions || moves.length ? [{ to: '*', apply: settleAfter }] : [];
  const settling = [...new Set(reactions.map(({ on }) => on))].map((on) => ({ on, apply: settle }));
  const unlocks = Object.values(milestones).flatMap(({ title, unlocks = [] }) =>
    unlocks.map((to) => [to, title] as const),
  );
  return {
    ...playsetParts(context),
    context,
    id,
    title: name,
    lockable: locked,
    requires: context.file.depends,
    landmarks: {
      milestones: partsOf(context, 'milestones').map(titleOf),
      crises: partsOf(context, 'crises').map(titleOf),
    },
    unlocks: mappingOf(unlocks),
    moves,
    amendments: [...amendments, ...threads.amendments, ...settlingAfter] as Amendment[],
    reactions: [...threads.reactions, ...reactions, ...settling],
    namesThreads: threads.reactions.length > 0,
    ...loreOfTracks(context),
    summary: (table) => summaryOf(context, table),
  };
}

/**
 * The kernel bundle that a file states. Nothing in the file is ever run as code, and a name that means nothing has
 * no effect. Its milestones and crises are played by the game's own bundles, which find them through `context`.
 */
export function bundleFrom(file: BundleFile, prefix = `${file.id}/`): DataBundle {
  const alone = { file, prefix, others: new Map<string, BundleContext>() };
  alone.others.set(file.id, alone);
  return {
    ...interpret(alone),
    among: (bundles) =>
      withWording(interpret(contextsOf(bundles).find((context) => context.file === file) ?? alone), file.wording),
  };
}

/** A stated bundle together with rules in code, which may depend on the other bundles of the saga. */
export function extended(
  stated: DataBundle,
  rules: (context: BundleContext, bundles: readonly Bundle[]) => Partial<Bundle<FifthTable>>,
): DataBundle {
  const among = (bundles: readonly Bundle[]): DataBundle => {
    const own = (stated.among?.(bundles) ?? stated) as DataBundle;
    const more = rules(own.context, bundles);
    return {
      ...own,
      ...more,
      moves: [...(more.moves ?? []), ...own.moves],
      amendments: [...(more.amendments ?? []), ...(own.amendments ?? [])],
      reactions: [...(own.reactions ?? []), ...(more.reactions ?? [])],
      summary: (table) => ({ ...own.summary?.(table), ...more.summary?.(table) }),
    };
  };
  return { ...among([stated]), among };
}
