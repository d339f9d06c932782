import type { SagaFile } from '../document/saga-file';
import type { Position } from '../engine/kernel/rulebook';
import { counted, fold } from '../engine/kernel/spelling';
import { gamesOf, type Game } from '../logs/game-log';
import { Lore } from '../lore/lore';
import type { Passage } from '../lore/passages';
import type { Plan } from './model';

/** As much of a saga as one book may tell. */
export interface Extent {
  games: readonly Game[];
  hasBeginning: boolean;
  /** Nothing happens after it. Only then are notes printed, as they have no date. */
  hasEnd: boolean;
  /** The table after its last game, without those who join later. */
  position: Position;
  lore: Lore;
  /** The keys of those who are on the sheets, but join later. */
  unborn: Set<string>;
}

/** Why a saga has no such games, if it has none. */
export function whyNoSuchGames(file: SagaFile, { games }: Plan): string | undefined {
  const count = gamesOf(file).length;
  if (!games || (games.from >= 1 && games.from <= games.to && games.to <= count)) return undefined;
  if (games.from > games.to) return `Game ${games.from} comes after game ${games.to}. Put the earlier one first.`;
  return `There is no game ${games.from < 1 ? games.from : games.to}: this saga has ${counted(count, 'game')}.`;
}

/** The sheets hold everyone from the start, whenever she was made. */
function joiningAfter(all: readonly Game[], last: Game, lore: Lore): Set<string> {
  const castOf = (games: readonly Game[]): Set<string> =>
    new Set(games.flatMap(({ record }) => record.position.table.cast));
  const earlier = castOf(all.filter(({ at }) => at <= last.at));
  const later = [...castOf(all)].filter((name) => !earlier.has(name)).map((name) => `character:${fold(name)}`);
  const parents = [...earlier].flatMap((name) =>
    (lore.entity(`character:${fold(name)}`)?.relations ?? []).flatMap(({ as, id }) =>
      as === 'parent' ? `character:${id}` : [],
    ),
  );
  return new Set(later.filter((key) => !lore.appearances(key).length && !parents.includes(key)));
}

function without({ book, table }: Position, unborn: Set<string>): Position {
  const isKnown = (name: string): boolean => !unborn.has(`character:${fold(name)}`);
  const characters = [...table.characters]
    .filter(([name]) => isKnown(name))
    .map(([name, sheet]) => {
      const { partners } = sheet as { partners?: string[] };
      return [name, { ...sheet, ...(partners && { partners: partners.filter(isKnown) }) }] as const;
    });
  return { book, table: { ...table, characters: new Map(characters) } };
}

export function extentOf(file: SagaFile, plan: Plan, prose: Passage[]): Extent {
  const refusal = whyNoSuchGames(file, plan);
  if (refusal) throw new Error(refusal);
  const all = gamesOf(file);
  const { from = 1, to = all.length } = plan.games ?? {};
  const [games, hasBeginning] = [all.slice(from - 1, to), from === 1];
  const last = games.at(-1);
  if (!last || to === all.length)
    return {
      games,
      hasBeginning,
      hasEnd: true,
      position: file.position,
      lore: new Lore(file, prose),
      unborn: new Set(),
    };

  // Other names, and who turned out to be whom, may have been learnt later.
  const pictures = Object.entries(file.opening.sheets.lore ?? {}).map(([name, { picture }]) => [name, { picture }]);
  const lore = new Lore(file, prose, last.at, Object.fromEntries(pictures));
  const unborn = joiningAfter(all, last, lore);
  return { games, hasBeginning, hasEnd: false, position: without(last.record.position, unborn), lore, unborn };
}
