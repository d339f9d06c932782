import type { TString } from '@sinclair/typebox';
import { line, plainOptions, type Field, type Move } from '../kernel/fields';
import { unknownName, type Refusal } from '../kernel/problem';
import { freeName, isOneTypoFrom, matchName, quoted } from '../kernel/spelling';
import { warn, type Table } from '../kernel/table';
import type { Member, PartyTable } from './table';

/** The character that a move is about, even while it is half written. */
export function subjectOf<M extends Member>(table: PartyTable<M>, move: Move): M | undefined {
  const [name] = Object.values(move);
  return table.characters.get(matchName(String(name), table.characters.keys()) ?? '');
}

/** The name of something on the sheet of the move's character. */
export function onSheet<M extends Member>(
  help: string,
  names: (sheet: M) => Iterable<string> = () => [],
): Field<TString> {
  const options = (table: PartyTable<M>, move: Move): ReturnType<typeof plainOptions> => {
    const sheet = subjectOf(table, move);
    return plainOptions(new Set(sheet ? names(sheet) : []));
  };
  return { ...line(help), control: 'one', options };
}

/** Refuses a name under `key` that is not among those on somebody's sheet. */
export function needsOnSheet(owner: string, key: string, typed: string | undefined, names: Iterable<string>): Refusal {
  const all = [...names];
  if (typed === undefined || matchName(typed, all)) return undefined;
  const complaint = `${owner} has no ${key} called ${quoted(typed)}${all.length ? '' : ', nor any other'}.`;
  return unknownName(complaint, typed, all, [key]);
}

/** Where a stranger may be named, a typo in a known name would pass for one. */
export function warnOfTypo(table: Table, key: string, typed: string | undefined, known: Iterable<string>): void {
  const names = [...known];
  if (typed === undefined || matchName(typed, names)) return;
  const meant = names.find((name) => isOneTypoFrom(typed, name) && !/\d$/.test(name));
  if (meant) warn(table, `${quoted(typed)} is taken to be someone new. Did you mean "${meant}"?`, key);
}

export function numberRepeats(names: string[] = []): string[] {
  return names.reduce<string[]>((taken, name) => [...taken, freeName(name, taken)], []);
}

/** The entry that a typed name means, under the name that the sheet gives it. */
export function entryOf<Value>(entries: Map<string, Value>, typed: unknown): [string, Value] | undefined {
  const name = typeof typed === 'string' ? matchName(typed, entries.keys()) : undefined;
  return name === undefined ? undefined : [name, entries.get(name) as Value];
}
