import { listed } from '../kernel/spelling';
import { asObject } from '../kernel/wording';

const smallNumbers = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A count as prose has it: "three days", "40 days". */
export function spelledOut(count: number, one = '', many = one && `${one}s`): string {
  return `${smallNumbers[count] ?? count} ${count === 1 ? one : many}`.trim();
}

/** "Ilse sleeps", "Ilse and Oren sleep". The verb is a regular one. */
export function allDo(names: readonly string[], verb: string): string {
  return `${listed(names)} ${verb}${names.length > 1 ? '' : 's'}`;
}

/** "Ilse's crate", also from "A crate". */
export function owned(owner: string, thing: string): string {
  return `${owner}'s ${asObject(thing).replace(/^(?:an?|the|her|his|their|some) (?=\S)/i, '')}`;
}

/** What is done with a possession reads the same in both games. */
export function carrying(who: string, item: string): string[] {
  return [`${who} takes ${asObject(item)} along`, `${who} now has ${asObject(item)}`];
}

export function parting(who: string, item: string, to?: string): string {
  return to ? `${who} hands ${asObject(item)} to ${to}` : `${who} parts with ${asObject(item)}`;
}

/** An attempt that plainly succeeds or fails. `aim` follows "to". */
export function trying(who: string, aim: string, succeeds: boolean): string[] {
  const tries = `${who} tries to ${aim}`;
  return succeeds
    ? [`${who} manages to ${aim}`, `${tries}, and succeeds`, `${who} sets out to ${aim}, and does`]
    : [`${tries}, and fails`, `${tries}, but cannot`, `${tries}, without success`];
}
