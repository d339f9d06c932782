import { asKnown, wordings } from '../../kernel/wording';
import { archetypeOf } from '../book/persons';
import type { Other } from './table';

/** The Other, once she has been met. One who goes by her card has no name in the story. */
export function otherInWords(other: Other | undefined): string | undefined {
  const isUnnamed = !other || other.name === 'someone' || (other.card && other.name === archetypeOf(other.card));
  return isUnnamed ? undefined : asKnown(other.name);
}

export function helping(who: string, whom: string): string[] {
  return wordings(`${who} helps ${whom}`, `${who} comes to ${whom}'s aid`, `${who} lends ${whom} a hand`);
}
