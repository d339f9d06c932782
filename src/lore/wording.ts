import type { SagaFile } from '../document/saga-file';
import { textAt } from '../document/values-at';
import type { Entity } from '../engine/kernel/entity';

/** An entity's name or words as the group typed them. Undefined if they are the book's, or made from something else. */
export function wordingOf(
  file: SagaFile,
  { kind, name, card, isUnnamed, wordsAt, settledBy }: Entity,
): string | undefined {
  if (settledBy) return wordsAt && textAt(file, wordsAt);
  if (wordsAt) return name;
  if (isUnnamed) return kind === 'person' ? '' : undefined;
  return kind === 'place' && card ? undefined : name;
}
