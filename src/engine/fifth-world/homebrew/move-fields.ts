import { values } from '../book/questions';
import { custom } from '../core/custom-field';
import { living } from '../core/games';
import { fateOf } from '../core/presence';
import { personCard, place } from '../core/row';
import { valueSynonyms } from '../core/sheets';
import type { FifthTable } from '../core/table';
import { isNameless } from '../knowledge/sheet';
import {
  character,
  choice,
  flag,
  line,
  number,
  optional,
  plainOptions,
  suit,
  words,
  type Field,
  type Move,
} from '../../kernel/fields';
import { unknownName, type Refusal } from '../../kernel/problem';
import { fold, quoted, matchName } from '../../kernel/spelling';
import { asNames, valueOf } from './evaluate';
import type { BundleContext, Scope } from './context';
import { limits } from './limits';
import { atHand, tracked } from './lore-tracks';
import { isPassing } from './owners';
import type { FieldPart } from './shapes';

const kinds: Record<FieldPart['kind'], (help: string, part: FieldPart) => Field> = {
  text: (help) => words(help),
  name: (help) => line(help, { 'x-may-refer': 'character' }),
  number: (help, { min = 0, max = limits.number }) => number(help, min, max),
  flag: (help) => flag(help),
  choice: (help, { options }) => (options?.length ? choice(help, options) : line(help)),
  character: (help) => character(help),
  place: (help) => place(help),
  custom: (help) => custom(help),
  value: (help) => choice(help, values, valueSynonyms),
  suit: (help) => suit(help),
  person: (help) => personCard(help),
  other: (help) => line(help, { 'x-may-refer': 'character' }),
  thread: (help) => line(help, { 'x-refers': 'thread' }),
  entity: (help, { of = 'thing' }) => line(help, { 'x-defines': fold(of) }),
};

/** The Other comes first, as a move in an encounter is most often about her. */
function namesAtHand(table: FifthTable): string[] {
  const other = table.encounter?.other?.name;
  const names = [
    ...(other && !isNameless(other) ? [other] : []),
    ...table.persons.map(({ name }) => name),
    ...living(table),
  ];
  return names.filter((name) => !fateOf(table, name));
}

export function mayBeLeftOut({ optional, kind }: FieldPart): boolean {
  return Boolean(optional) || kind === 'flag' || kind === 'text';
}

export function fieldFrom(context: BundleContext, id: string, part: FieldPart, isOptional: boolean): Field {
  let field = kinds[part.kind](part.title ?? id, part);
  if (part.from !== undefined) {
    const { options: labelled, resolve } = field;
    const listOf = (table: FifthTable, facts: Move): string[] => asNames(valueOf({ context, table, facts }, part.from));
    field = {
      ...field,
      control: 'one',
      options: (table: FifthTable, move) => {
        const labels = labelled?.(table, move) ?? [];
        return listOf(table, move).map((value) => labels.find((one) => one.value === value) ?? { value, label: value });
      },
      resolve: resolve ?? ((table: FifthTable, typed: string) => matchName(typed, listOf(table, {})) ?? typed),
    };
  } else if (part.kind === 'other' || part.kind === 'thread' || part.kind === 'entity') {
    const kind = { other: 'person', thread: 'thread', entity: fold(part.of ?? 'thing') }[part.kind];
    const known = (table: FifthTable): string[] => [
      ...atHand(table, kind),
      ...(kind === 'thread' ? [] : tracked(context, table, kind).filter((name) => !isPassing(name))),
      ...(kind === 'person' ? table.persons.flatMap(({ name }) => (isNameless(name) ? [] : name)) : []),
    ];
    field = {
      ...field,
      options: (table: FifthTable) => plainOptions(new Set(known(table))),
      resolve: (table: FifthTable, typed: string) => matchName(typed, known(table)) ?? typed,
    };
  } else if (part.kind === 'name') {
    field = {
      ...field,
      options: (table: FifthTable) => plainOptions(new Set(namesAtHand(table))),
      resolve: (table, typed: string) => matchName(typed, table.characters.keys()) ?? typed,
    };
  }
  return isOptional ? optional(field) : field;
}

/** A field that an old saga may have under any of these keys. */
export function formerlyCalled(field: Field, keys: string[] = []): Field {
  return keys.length ? { ...field, schema: { ...field.schema, 'x-formerly': keys } } : field;
}

/** What the group typed freely into a move's short fields, and did not pick from a list or from the cast. */
export function typedNames(table: FifthTable, stated: { key: string; field: FieldPart }[], move: Move): string[] {
  return stated.flatMap(({ key, field: { kind, options, from } }) => {
    const typed = move[key];
    const isFree =
      from === undefined && (['name', 'other', 'entity'].includes(kind) || (kind === 'choice' && !options?.length));
    return isFree && typeof typed === 'string' && !table.characters.has(typed) ? typed : [];
  });
}

/** Refuses a value that is not on the list that its field takes it `from`. */
export function offList(scope: Scope, key: string, { from }: FieldPart, value: unknown): Refusal {
  if (from === undefined || value === undefined) return undefined;
  const list = asNames(valueOf(scope, from));
  const typed = String(value);
  return matchName(typed, list)
    ? undefined
    : unknownName(`${quoted(typed)} is not among "${from}".`, typed, list, [key]);
}
