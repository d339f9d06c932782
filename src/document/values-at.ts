import type { Path } from '../engine/kernel/problem';
import { listAt } from '../engine/kernel/saga';
import { valueOf } from './nodes';
import type { SagaFile } from './saga-file';
import type { Source } from './source';
import { isVacant } from './splice';

/** What the file has at a path. Undefined if it has nothing there, or only an empty place. */
export function heldAt({ source }: SagaFile, path: Path): unknown {
  const found = source.locate(path);
  return found?.rest.length === 0 && !isVacant(found.node) ? valueOf(found.node) : undefined;
}

export function textAt(file: SagaFile, path: Path): string {
  const held = heldAt(file, path);
  return typeof held === 'string' ? held : '';
}

/** The moves as they are written: those of the creation, and then those of each game. */
export function ledgersOf({ sheets, games }: Source): unknown[][] {
  return [listAt(sheets, 'creation'), ...games.map((game) => listAt(game, 'play'))];
}

/** The moves of one game as they are written, or those of the creation for index -1. */
export function ledgerAt({ source, games }: SagaFile, game: number): unknown[] {
  return game < 0 ? listAt(source.sheets, 'creation') : listAt(games[game]?.raw, 'play');
}
