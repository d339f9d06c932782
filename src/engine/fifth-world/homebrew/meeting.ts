import { fold, matchName } from '../../kernel/spelling';
import { hasEntered, type FifthTable } from '../core/table';
import { whereIs } from '../core/presence';
import { isNameless } from '../knowledge/sheet';

/** "A cousin" or "her aunt" leaves open what the Other is called. */
const description = /^(an?|the|one|some|someone|my|our|her|his|their) /;

function wordsOf(name: string): string {
  return ` ${fold(name).replace(/[,.;:!?()]/g, '')} `;
}

/**
 * Whether the encounter is with this human. A stranger may be an Other who was only described, and the main character
 * meets herself in an Other who could be a part of her (p. 59).
 */
export function isMet(table: FifthTable, name: string): boolean {
  const { main = '', other } = table.encounter ?? {};
  if (!other) return false;
  const { form, card, isCast } = other;
  if (matchName(name, [main])) return !isCast && !card && [undefined, 'feeling', 'spirit'].includes(form);
  if (form !== undefined && form !== 'human') return false;
  if (matchName(name, [other.name])) return true;
  if (isCast || hasEntered(table, name) || whereIs(table, name) !== undefined) return false;
  return isNameless(other.name) || description.test(fold(other.name)) || wordsOf(other.name).includes(wordsOf(name));
}
