import type { FifthTable } from '../fifth-world/core/table';
import { verbOf, type Amendment, type MoveRule } from '../kernel/move';
import type { Move } from '../kernel/fields';
import type { Problem } from '../kernel/problem';
import type { Bundle } from '../kernel/rule-set';
import { mappingOf, type Mapping } from '../kernel/tidy';
import { readAs } from '../kernel/validate';
import { callsOf } from './calls';
import { correctionsOf } from './corrections';
import { isCurrent } from './crisis-state';
import { bundleShape, type BundleFile } from './format';
import { kitsOf, mentions, partsOf, titleOf, type Kit, type StatedBundle } from './kit';
import { moveFrom } from './moves';
import { amendmentsOf, listQuestions, reactionsOf, resetsOf } from './reactions';
import { settleCrisis, taskReactions } from './tasks';
import { heldOn, ownersOn } from './tracks';

/** Reads a bundle's values as people type them. What is at fault is left out, with a problem at its path. */
export function readBundle(raw: unknown): { file?: BundleFile; problems: Problem[] } {
  const { value, problems } = readAs(bundleShape, raw);
  return { file: value, problems };
}

/** A table is a move of its own if an effect calls for it, or if nothing draws from it and so anyone may. */
function drawsOf(kit: Kit): MoveRule[] {
  const isNamed = (key: string, id: string): boolean =>
    mentions(kit.file, key, id) ||
    [...kit.others.values()].some(({ file }) => mentions(file, key, `${kit.file.id}/${id}`));
  return partsOf(kit, 'tables').flatMap((found) => {
    const { rows, deck, ...part } = found.part;
    const isCalled = isNamed('draw', found.id);
    if (!isCalled && isNamed('draws', found.id)) return [];
    const when = isCalled ? { when: ['called' as const] } : { eagerness: 1 };
    return moveFrom({ ...found, part: { ...part, ...when, draws: found.id } }, true);
  });
}

/** A call that nothing could answer, such as a choice among nobody, must not hold up the game. */
function dropIdleCalls(table: FifthTable, moves: Map<string, MoveRule>): void {
  const calls = callsOf(table);
  for (let rule; (rule = moves.get(calls[0]?.verb ?? '')); calls.shift()) {
    if (!rule.when?.(table) && rule.candidates?.(table).length) return;
  }
}

function summaryOf(kit: Kit, table: FifthTable): Mapping {
  const tracks = partsOf(kit, 'tracks').filter(({ part }) => !part.hidden && isCurrent(table, kit, part));
  const held = tracks.map((track) => {
    const owners = track.part.for === 'character' ? [...table.characters.keys()] : ownersOn(table, track);
    const each = (): Mapping => mappingOf(owners.map((owner) => [owner, heldOn(table, track, owner)]));
    return [track.key, (track.part.for ?? 'family') === 'family' ? heldOn(table, track) : each()] as const;
  });
  return mappingOf(held);
}

/** These change nothing that a condition could read, and are a good part of any game. */
const onlyWords = new Set(['say', 'prompt', 'describe', 'introduce']);

function interpret(kit: Kit): StatedBundle {
  const { id, name, locked, milestones = {} } = kit.file;
  const moves = [...partsOf(kit, 'moves').map((found) => moveFrom(found)), ...drawsOf(kit), ...correctionsOf(kit)];
  const byVerb = new Map(moves.map((rule) => [verbOf(rule.fields), rule]));
  const settle = (table: FifthTable): void => {
    settleCrisis(kit, table);
    dropIdleCalls(table, byVerb);
    listQuestions(kit, table);
  };
  const amendments = amendmentsOf(kit);
  const settleAfter = (table: FifthTable, move: Move): void => {
    const verb = verbOf(move);
    if (!onlyWords.has(verb) || amendments.some(({ to }) => to === verb)) settle(table);
  };
  const reactions = [...resetsOf(kit, false), ...reactionsOf(kit), ...taskReactions(kit), ...resetsOf(kit, true)];
  const settling = [...new Set([...reactions.map(({ on }) => on), 'crisis-changed'])].map((on) => ({
    on,
    apply: settle,
  }));
  const unlocks = Object.values(milestones).flatMap(({ title, unlocks = [] }) =>
    unlocks.map((to) => [to, title] as const),
  );
  return {
    kit,
    id,
    title: name,
    lockable: locked,
    requires: kit.file.depends,
    landmarks: { milestones: partsOf(kit, 'milestones').map(titleOf), crises: partsOf(kit, 'crises').map(titleOf) },
    unlocks: mappingOf(unlocks),
    moves,
    amendments: [...amendments, { to: '*', apply: settleAfter }] as Amendment[],
    reactions: [...reactions, ...settling],
    summary: (table) => summaryOf(kit, table),
  };
}

/**
 * The kernel bundle that a file states. Nothing in the file is ever run as code, and a name that means nothing has
 * no effect. Its milestones and crises are played by the game's own bundles, which find them through `kit`.
 */
export function bundleFrom(file: BundleFile, prefix = `${file.id}/`): StatedBundle {
  const alone = { file, prefix, others: new Map<string, Kit>() };
  alone.others.set(file.id, alone);
  return {
    ...interpret(alone),
    among: (bundles) => interpret(kitsOf(bundles).find((kit) => kit.file === file) ?? alone),
  };
}

/** A stated bundle together with rules in code, which may depend on the other bundles of the saga. */
export function extended(
  stated: StatedBundle,
  rules: (kit: Kit, bundles: readonly Bundle[]) => Partial<Bundle<FifthTable>>,
): StatedBundle {
  const among = (bundles: readonly Bundle[]): StatedBundle => {
    const own = (stated.among?.(bundles) ?? stated) as StatedBundle;
    const more = rules(own.kit, bundles);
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
