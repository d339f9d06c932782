import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { ledgerAt } from '../document/values-at';
import { readCard } from '../engine/kernel/cards';
import type { Entity } from '../engine/kernel/entity';
import { isMapping } from '../engine/kernel/normalize';
import type { Path } from '../engine/kernel/problem';
import { fold } from '../engine/kernel/spelling';
import type { Game } from './game-log';

/** Where the saga has an entity: on its sheets, or else in the first move that names it, this game's first. */
export function pathOf(file: SagaFile, { path, name, card }: Entity, game?: Game): Path {
  if (path && file.source.locate(path)?.rest.length === 0) return path;
  const names = (move: unknown): boolean =>
    isMapping(move) &&
    Object.values(move).some(
      (value) => typeof value === 'string' && (name === card ? readCard(value) === card : fold(value) === fold(name)),
    );
  for (const at of [...(game && name === card ? [game.at] : []), -1, ...file.games.keys()]) {
    const index = ledgerAt(file, at).findIndex(names);
    if (index >= 0) return [...ledgerPath(at), index];
  }
  return game ? ['games', game.at] : [];
}
