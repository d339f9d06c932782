import type { Static } from '@sinclair/typebox';
import { listShape, nameShape, numberShape, sheetShape } from '../../kernel/shapes';
import type { Goal, Progress } from './goals';

export const begunShape = sheetShape('How far it has come', {
  times: numberShape('How often it has been done', 0, 999),
  names: listShape('Who or what it was done with, where each counts only once', nameShape('A name')),
});

export type Begun = Static<typeof begunShape>;

/** The marks of a goal that was begun before the file. A time without a name is told apart by its number. */
export function progressFrom({ times: needed = 1 }: Goal, { times = 0, names = [] }: Begun): Progress {
  const length = Math.min(needed, Math.max(times, names.length));
  return Array.from({ length }, (_, index) => names[index] ?? `#${index + 1}`);
}
