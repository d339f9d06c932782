import { asKnown, wordings } from '../../kernel/wording';
import type { Other } from './table';
import { goesByCard } from './wording';

/** A mystery is met under its question. */
export function isQuestion(name: string): boolean {
  return /[?？؟]$/.test(name.trim());
}

/** The Other, once she has been met, unless she has only a card, a question or a long description for a name. */
export function otherInWords(other: Other | undefined): string | undefined {
  const isUnnamed = !other || other.name === 'someone' || goesByCard(other);
  return isUnnamed || isQuestion(other.name) || other.name.split(' ').length > 6 ? undefined : asKnown(other.name);
}

export function helping(who: string, whom: string): string[] {
  return wordings(`${who} helps ${whom}`, `${who} comes to ${whom}'s aid`, `${who} lends ${whom} a hand`);
}
