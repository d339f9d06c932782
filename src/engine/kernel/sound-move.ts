import type { TObject } from '@sinclair/typebox';
import type { Field, Fields, Move } from './fields';
import { isLeftOut, normalize, type Mapping } from './normalize';
import { plainFit } from './plain-fit';
import { isRefused, type Problem } from './problem';
import type { Table } from './table';

/** Reads a move that has nothing wrong with it and spells its keys as we do. For any other, it gives undefined. */
export type SoundMoveReader = (table: Table, raw: Mapping) => Move | undefined;

/** Reads one field's value, or gives undefined. A saga repeats the same short values, so each is read once. */
function valueReader({ schema }: Field, isRequired: boolean): (typed: unknown) => unknown {
  const known = new Map<unknown, unknown>();
  const read = (typed: unknown): unknown => {
    if (!isRequired && isLeftOut(schema, typed)) return undefined;
    const problems: Problem[] = [];
    const value = normalize(schema, typed, [], { problems });
    return !problems.length && plainFit(schema)(value) ? value : undefined;
  };
  return (typed) => {
    if (typeof typed !== 'string' || typed.length > 30) return read(typed);
    let value = known.get(typed);
    if (value !== undefined) return value;
    value = read(typed);
    if (known.size >= 200) known.clear();
    if (typeof value !== 'object') known.set(typed, value);
    return value;
  };
}

export function soundMoveReader(fields: Fields, { required = [] }: TObject): SoundMoveReader {
  const readersOf = (): {
    key: string;
    isRequired: boolean;
    read(typed: unknown): unknown;
    resolve: Field['resolve'];
  }[] =>
    Object.entries(fields).map(([key, field]) => {
      const isRequired = required.includes(key);
      return { key, isRequired, read: valueReader(field, isRequired), resolve: field.resolve };
    });
  let readers: ReturnType<typeof readersOf> | undefined;

  return (table, raw) => {
    const keys = Object.keys(raw);
    const move: Move = {};
    let unread = keys.length;
    for (const { key, isRequired, read, resolve } of (readers ??= readersOf())) {
      if (!unread || !keys.includes(key)) {
        if (isRequired) return undefined;
        continue;
      }
      const value = read(raw[key]);
      if (value === undefined) return undefined;
      const meant = resolve?.(table, value) ?? value;
      if (isRefused(meant)) return undefined;
      move[key] = meant;
      unread--;
    }
    return unread ? undefined : move;
  };
}
