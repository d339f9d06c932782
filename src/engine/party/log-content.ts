import type { Move } from '../kernel/fields';
import { sentence } from '../kernel/spelling';

const longestHeading = 70;

/** A scene may be set in a whole paragraph, and its first sentence is heading enough. */
export function sceneHeading(_: unknown, { scene }: Move): string | undefined {
  const [first = ''] = String(scene ?? '')
    .trim()
    .split(/(?<=[.!?])\s|\n/);
  const words = first.replace(/\.$/, '');
  return words.length > longestHeading
    ? `${words.slice(0, longestHeading).replace(/\s+\S*$/, '')}…`
    : words || undefined;
}

export function sentences(...parts: (string | false | undefined)[]): string[] {
  return parts.flatMap((part) => (part ? sentence(part.trim()) : []));
}
