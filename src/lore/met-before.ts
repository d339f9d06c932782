import type { SagaFile } from '../document/saga-file';
import type { Entity } from '../engine/kernel/entity';
import { Lore } from './lore';
import type { Stretch } from './stretch';

const strangers = new WeakMap<Stretch, string[]>();
const namesOfPersons = (entities: (Entity | undefined)[]): string[] =>
  entities.flatMap((entity) => (entity?.kind === 'person' && !entity.isUnnamed ? entity.name : []));

/** The names of everyone without a sheet who was met before a move, the newest first. */
export function metBefore(file: SagaFile, game: number, move: number): string[] {
  const { past, latest } = new Lore(file, undefined, Math.min(game, file.games.length - 1));
  const earlier = strangers.get(past) ?? namesOfPersons([...past.entities.values()]).reverse();
  strangers.set(past, earlier);
  const keys = latest.passages.flatMap(({ index = move, about }) =>
    index < move || game >= file.games.length ? about : [],
  );
  return [...namesOfPersons(keys.map((key) => latest.entities.get(key))).reverse(), ...earlier];
}
