import { flag, line, onlyIf, optional, plainOptions, words } from '../kernel/fields';
import type { Fields, Move, MoveOf } from '../kernel/fields';
import { movesFor, type MoveRule } from '../kernel/move';
import { refuse, unknownName, type Refusal } from '../kernel/problem';
import { alternatives, listed, quoted, matchName } from '../kernel/spelling';
import { sheetOf, type PartyTable } from './table';

const { move } = movesFor<PartyTable>();

type Changes<Declared extends Fields> = Partial<MoveOf<Declared>>;

/** One kind of thing that can be corrected. */
export interface Adjustable<T extends PartyTable = PartyTable, Declared extends Fields = Fields> {
  names(table: T): string[];
  fields: Declared;
  /** The value that the form starts with. */
  usual(table: T, name: string): Changes<Declared>;
  refusal?(table: T, name: string, changes: Changes<Declared>): Refusal;
  apply(table: T, name: string, changes: Changes<Declared>): void;
}

export function adjustable<T extends PartyTable, Declared extends Fields>(kind: Adjustable<T, Declared>): Adjustable {
  return kind as unknown as Adjustable;
}

const personal = {
  alive: flag('Still in the story'),
  player: line('Player'),
  pronouns: line('Pronouns'),
};

/** Characters, with what every game's characters have. */
export function adjustableCharacters<T extends PartyTable, Declared extends Fields>(
  own: Omit<Adjustable<T, Declared>, 'names'>,
): Adjustable {
  return adjustable<T, Declared>({
    ...own,
    names: (table) => [...table.characters.keys()],
    fields: { ...own.fields, ...personal },
    apply: (table, name, changes) => {
      const sheet = sheetOf(table, name);
      const { alive, player = sheet.player, pronouns = sheet.pronouns } = changes as Changes<typeof personal>;
      Object.assign(sheet, { player, pronouns }, alive === undefined ? {} : { gone: alive ? undefined : 'dead' });
      own.apply(table, name, changes);
    },
  });
}

function changeInWords(key: string, value: unknown): string {
  const name = key.replaceAll('-', ' ').replace(/\b(hp|exp)\b/, (short) => short.toUpperCase());
  return typeof value === 'boolean' ? `${value ? 'now' : 'no longer'} ${name}` : `${name} ${String(value)}`;
}

/** `asks` names the keys that `usual` gives. */
export function adjustMove(help: string, asks: string[], kinds: Adjustable[]): MoveRule {
  const subjects = (table: PartyTable): string[] => kinds.flatMap((kind) => kind.names(table));
  // A character who is not in the cast leaves her name to whatever else bears it.
  const kindOf = (table: PartyTable, name: unknown): Adjustable | undefined =>
    kinds.filter((kind) => kind.names(table).includes(String(name))).at(table.cast.includes(String(name)) ? 0 : -1);
  const fields: Fields = {};
  for (const [key, field] of kinds.flatMap((kind) => Object.entries(kind.fields))) {
    fields[key] ??= optional(
      onlyIf(field, (table: PartyTable, { adjust }) => key in (kindOf(table, adjust)?.fields ?? {})),
    );
  }
  const changesOf = (adjustment: Move): Move =>
    Object.fromEntries(Object.entries(adjustment).filter(([key]) => key in fields));

  return move({
    fields: {
      adjust: {
        ...line(help, { 'x-may-refer': 'character' }),
        control: 'one' as const,
        options: (table: PartyTable) => plainOptions(subjects(table)),
        resolve: (table: PartyTable, typed: string) =>
          matchName(typed, subjects(table)) ??
          unknownName(`There is nothing called ${quoted(typed)} to adjust.`, typed, subjects(table)),
      },
      ...(fields as Record<never, never>),
      reason: optional(words('Why')),
    },
    title: 'Adjust by hand',
    rule: 'The table has the last word. Set any number to what it should be, and say why. It holds from here on, and shows in the log.',
    group: 'Corrections',
    asks: [...asks, 'reason'],
    eagerness: 0.06,
    when: (table) => (table.game ? undefined : 'Before the first game, change the sheets themselves.'),
    candidates: (table) =>
      kinds.flatMap((kind) =>
        kind
          .names(table)
          .filter((name) => !table.characters.has(name) || table.cast.includes(name))
          .map((name) => ({ adjust: name, ...kind.usual(table, name) })),
      ),
    label: ({ adjust }) => `Adjust ${adjust}`,
    refusal: (table, adjustment) => {
      const { adjust: name } = adjustment;
      const kind = kindOf(table, name);
      const allowed = Object.keys(kind?.fields ?? {});
      const advice = `Give ${alternatives(allowed.map((key) => `"${key}"`))}.`;
      const changes = changesOf(adjustment);
      const stray = Object.keys(changes).find((key) => !allowed.includes(key));
      if (stray) return refuse(`${name} has no "${stray}" to adjust. ${advice}`, [stray]);
      return Object.keys(changes).length ? kind?.refusal?.(table, name, changes) : `This adjusts nothing. ${advice}`;
    },
    apply: (table, adjustment) =>
      kindOf(table, adjustment.adjust)?.apply(table, adjustment.adjust, changesOf(adjustment)),
    narrate: (adjustment) => {
      const changes = Object.entries(changesOf(adjustment)).map(([key, value]) => changeInWords(key, value));
      return `The table adjusts ${adjustment.adjust}: ${listed(changes)}. ${adjustment.reason ?? ''}`.trim();
    },
  });
}
