import type { TSchema } from '@sinclair/typebox';
import { named, someone, type Entity, type Played } from './entity';
import { isInPlay, type Position } from './rulebook';
import type { Table } from './table';

/** Kinds that a bundle describes itself, or that are parts of the rules and not of the story. */
const undeclared = new Set([
  'card',
  'place',
  'player',
  'milestone',
  'track',
  'task',
  'path',
  'table',
  'move',
  'bundle',
  'crisis',
]);

function namedByField(table: Table, schema: TSchema, value: unknown): Entity[] {
  const shape: TSchema = schema.items ?? schema['x-keys'] ?? schema;
  const kind: string | undefined = shape['x-defines'] ?? shape['x-refers'] ?? (shape['x-may-refer'] && 'character');
  if (!kind || undeclared.has(kind)) return [];
  const names = typeof value === 'string' ? [value] : Array.isArray(value) ? value : Object.keys(Object(value));
  return names.flatMap((name) => {
    if (typeof name !== 'string' || !name.trim()) return [];
    const entity = kind === 'character' ? someone(table, name) : named(kind, name);
    return entity.kind === 'person' ? [] : entity;
  });
}

/** Those that a move concerns: whatever its fields name, and whatever a bundle adds. */
export function entitiesIn({ book, table }: Position, played: Played): Entity[] {
  const { entry, move } = played;
  const found: Entity[] = [];
  for (const key in move) {
    const schema = entry.fields[key]?.schema;
    if (schema) found.push(...namedByField(table, schema, move[key]));
  }
  for (const bundle of book.bundles)
    if (bundle.entities && isInPlay(table, bundle)) found.push(...bundle.entities(table, played));
  return found;
}

/** Those that stand on the table or the sheets. */
export function entitiesOn({ book, table }: Position): Entity[] {
  const characters = [...table.characters].map(([name, { player }]): Entity => ({
    ...named('character', name),
    path: ['characters', name],
    relations: player ? [{ ...named('player', player), as: 'played by' }] : [],
  }));
  return [
    ...characters,
    ...book.bundles.flatMap((bundle) => (isInPlay(table, bundle) && bundle.entities?.(table)) || []),
  ];
}
