import type { TSchema } from '@sinclair/typebox';
import type { SagaFile } from '../document/saga-file';
import { isMapping } from '../engine/kernel/normalize';
import type { Path } from '../engine/kernel/problem';
import { notesIn } from '../lore/passages';

/** Something that the group wrote on a sheet. */
export interface SheetWords {
  path: Path;
  text: string;
  isNote?: boolean;
}

function wordsUnder(shape: TSchema | undefined, value: unknown, path: Path): SheetWords[] {
  if (!shape) return [];
  if (typeof value === 'string') return shape.minLength || shape.enum ? [] : [{ path, text: value }];
  if (Array.isArray(value)) return value.flatMap((item, at) => wordsUnder(shape.items, item, [...path, at]));
  return Object.entries(isMapping(value) ? value : {}).flatMap(([key, inner]) =>
    wordsUnder(shape.properties?.[key] ?? shape.additionalProperties, inner, [...path, key]),
  );
}

/** The words on the family's sheet and the characters', and every note. The group's limits are on neither. */
export function sheetWordsOf({ opening, source }: SagaFile): SheetWords[] {
  const { family, characters } = opening.sheets as Record<string, unknown>;
  const written = wordsUnder(opening.position.book.sheets, { family, characters }, []);
  const notes = notesIn(source.sheets, [], -1).map(({ path = [], text }) => ({ path, text, isNote: true }));
  return [...written, ...notes].filter(({ text }) => text.trim());
}
