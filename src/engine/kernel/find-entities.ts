import type { TSchema } from '@sinclair/typebox';
import { named, someone, type Entity, type Played } from './entity';
import { isInPlay, type Position } from './rulebook';
import type { Table } from './table';
import type { Field } from './fields';
import { begun, openedBy } from './thread-moves';

/** Kinds that a bundle describes itself, or that are parts of the rules and not of the story. */
const undeclared = new Set(
  'card place player prey destination project thread milestone track task path table move bundle crisis'.split(' '),
);

function namedByField(table: Table, { schema, control }: Field, value: unknown): Entity[] {
  const shape: TSchema = schema.items ?? schema['x-keys'] ?? schema;
  const mayRefer: string | undefined = shape['x-may-refer'];
  const kind: string | undefined = mayRefer ?? shape['x-defines'] ?? shape['x-refers'];
  if (!kind || undeclared.has(kind)) return [];
  const names = typeof value === 'string' ? [value] : Array.isArray(value) ? value : Object.keys(Object(value));
  return names.flatMap((name) => {
    if (typeof name !== 'string' || !name.trim()) return [];
    if (!kind.includes('character') && !mayRefer) return named(kind, name);
    const entity = someone(table, name);
    // Only a short field that can name nothing else is taken to name a stranger.
    return entity.kind === 'character' || (mayRefer === 'character' && control !== 'words') ? entity : [];
  });
}

/** Those that a move concerns: whatever its fields name, and whatever a bundle adds. */
export function entitiesIn({ book, table }: Position, played: Played): Entity[] {
  const { entry, move } = played;
  const found: Entity[] = [];
  for (const key in move) {
    const field = entry.fields[key];
    if (field && entry.verb !== 'adjust') found.push(...namedByField(table, field, move[key]));
  }
  for (const bundle of book.bundles)
    if (bundle.entities && isInPlay(table, bundle)) found.push(...bundle.entities(table, played));
  if (entry.verb === 'thread' && move.thread) found.push(begun(table, played, 'thread', String(move.thread)));
  if (played.events.length) found.push(...openedBy(table, played));
  // The Other may be something that a bundle knows better, such as a mystery.
  const isKnownBetter = ({ kind, id }: Entity): boolean =>
    kind === 'person' && found.some((other) => other.id === id && other.open !== undefined);
  return found.filter((entity) => !isKnownBetter(entity));
}

/** Those that stand on the table or the sheets. */
export function entitiesOn({ book, table }: Position, inFull = false): Entity[] {
  const characters = [...table.characters].map(([name, { player }]) =>
    Object.assign(named('character', name), {
      path: ['characters', name],
      relations: player ? [Object.assign(named('player', player), { as: 'played by' })] : [],
    }),
  );
  return [
    ...characters,
    ...book.bundles.flatMap((bundle) => (isInPlay(table, bundle) && bundle.entities?.(table, undefined, inFull)) || []),
  ];
}
