import { botName } from '../../kernel/bot-words';
import { line } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { fold, sentence } from '../../kernel/spelling';
import { asObject } from '../../kernel/wording';
import { placesDeck } from '../book/places';
import { emit } from './events';
import { descriptorOf, place, trueNameOf } from './row';
import { move, type FifthTable, type Place } from './table';

export const trueName = line('Its true name', { 'x-defines': 'place' });

export function unnamedPlaces(table: FifthTable): Place[] {
  return placesDeck.filter((card) => !trueNameOf(table, card));
}

export function nameTaken(table: FifthTable, named: Place, name: string, key = 'as'): Refusal {
  const [owner] =
    [...table.family.places].find(([card, known]) => card !== named && fold(known.name ?? '') === fold(name)) ?? [];
  const taken = fold(name) === 'home' ? 'home' : owner;
  return taken && refuse(`That is already the name of ${descriptorOf(table, taken)}. Find another.`, [key]);
}

export function namingRefusal(table: FifthTable, named: Place, name: string): Refusal {
  if (named === 'home') return 'Home has no name to discover. Choose a place that has a card.';
  const known = trueNameOf(table, named);
  if (known)
    return `The family already knows ${descriptorOf(table, named)} as ${known}. Choose a place without a name.`;
  return nameTaken(table, named, name);
}

export function learnName(table: FifthTable, named: Place, name: string): void {
  table.family.places.set(named, { ...table.family.places.get(named), name });
  emit(table, 'place-named', { place: named, name });
}

export function nameLearned(table: FifthTable, named: Place, name: string): string {
  return sentence(`The family learns the true name of ${descriptorOf(table, named)}: ${name}`);
}

export const native = move({
  fields: {
    native: place('The place', unnamedPlaces),
    as: { ...trueName, schema: { ...trueName.schema, description: 'Its name in the language native to your land' } },
  },
  title: 'Write down a native place name',
  rule: "If you know a place's real name in the language indigenous to your area, write it down at any time. It counts as its true name.",
  page: 21,
  group: 'Corrections',
  asks: ['native', 'as'],
  eagerness: 0.004,
  candidates: (table) =>
    unnamedPlaces(table)
      .slice(0, 1)
      .map((card) => ({ native: card, as: `Native name of ${card}` })),
  improvise: (table, _, luck) => ({ native: luck.pick(unnamedPlaces(table)), as: botName(luck) }),
  refusal: (table, { native, as }) => namingRefusal(table, native, as),
  apply: (table, { native, as }) => {
    learnName(table, native, as);
    if (!table.game) (table.creation.native ??= []).push(native);
  },
  narrate: ({ native, as }, table) => sentence(`People have long known ${descriptorOf(table, native)} as ${as}`),
  tell: ({ native, as }, table) => sentence(`People have long known ${descriptorOf(table, native)} as ${asObject(as)}`),
});
