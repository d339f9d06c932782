import type { Step } from './replay';
import { onOneLine } from './spelling';

/** What the group has called the scene that a step opens, on one line. */
export function sceneTitleOf({ status, entry, move }: Step): string | undefined {
  const title = status !== 'struck' && entry?.rule.opensScene ? move?.title : undefined;
  return (typeof title === 'string' && onOneLine(title)) || undefined;
}
