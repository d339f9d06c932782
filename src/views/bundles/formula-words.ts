import { placeCards } from '../../engine/fifth-world/book/places';
import { find, titleOf, type BundleContext } from '../../engine/fifth-world/homebrew/context';
import { formulaOf, type Formula, type Operator } from '../../engine/fifth-world/homebrew/formula';
import type { FieldPart } from '../../engine/fifth-world/homebrew/shapes';
import { suits } from '../../engine/kernel/cards';

const names = new Map([
  ...Object.entries({
    who: 'whoever acts',
    by: 'whoever pays',
    whom: 'whoever is helped',
    main: 'the main character',
    others: 'any other player',
    other: 'the Other',
    here: 'this place',
    drew: 'the card drawn',
    game: 'the number of the game',
    round: 'the round',
    phase: 'the phase',
    players: 'the number of characters cast',
    cast: 'the cast',
    present: 'everyone present',
    characters: 'the living characters',
    departed: 'the departed',
    places: 'the places in the row',
    'named-places': 'the named places',
    customs: "the family's customs",
    needs: 'the number of unmet needs',
    milestones: 'the milestones reached',
    bundles: 'the bundles unlocked',
    crisis: 'the crisis',
    hunts: 'the prey being hunted',
    'cast.players': 'the players',
    'cast.alive': 'the living cast',
    'crisis.done': 'the tasks done',
    'encounter.other': 'the Other',
    'encounter.form': "the Other's form",
    'encounter.card': "the Other's card",
    'encounter.appeal': "the appeal's outcome",
    'encounter.hunt': 'the stage of the hunt',
    'encounter.days-away': 'the number of days from home',
    'encounter.helpers': 'the helpers',
    'encounter.bystanders': 'the players who have not helped',
    'encounter.feat': 'something both very difficult and very dangerous was done',
    'encounter.very-difficult': 'something very difficult was done',
    'encounter.very-dangerous': 'something very dangerous was done',
  }),
  ...suits.map((suit) => [`needs.${suit}`, `the number of unmet needs of ${suit}`] as const),
]);

/** What follows a dot and says how someone is, not what she has. */
const states = new Map(
  Object.entries({
    alive: 'alive',
    named: 'named',
    living: 'living',
    able: 'able to act',
    marked: 'marked',
    away: 'on a journey',
    met: 'met in this encounter',
    'was-cast': 'one who has been played',
  }),
);
const belongings = new Map(Object.entries({ at: 'place', name: 'true name', scars: 'number of scars' }));
const lists = /^(cast|present|characters|departed|places|named-places|customs|milestones|hunts|encounter\.helpers)$/;

const operators: Record<Operator, string> = {
  ...{ and: 'and', or: 'or', is: 'is', 'is not': 'is not', in: 'is among', 'not in': 'is not among' },
  ...{ '<': 'is less than', '<=': 'is at most', '>': 'is more than', '>=': 'is at least' },
  ...{ '+': 'plus', '-': 'minus', '*': 'times' },
};

const spaced = (id: string): string => id.replaceAll('-', ' ');

/** A field of that id, with those that stand beside it. */
function fieldCalled({ file }: BundleContext, id: string): [FieldPart?, FieldPart[]?] {
  const all = [...Object.values(file.moves ?? {}), ...(file.reactions ?? [])];
  const fields = all.find((part) => Object.hasOwn(part.fields ?? {}, id))?.fields ?? {};
  return Object.hasOwn(fields, id) ? [fields[id], Object.values(fields)] : [];
}

function nameInWords(context: BundleContext, name: string): string {
  const known = names.get(name);
  const dot = name.lastIndexOf('.');
  const last = name.slice(dot + 1);
  const track = find(context, 'tracks', last);
  if (dot >= 0 && !known) {
    const whose = nameInWords(context, name.slice(0, dot));
    if (track) return `${titleOf(track)} (for ${whose})`;
    return states.has(last)
      ? `${whose} is ${states.get(last)}`
      : `the ${belongings.get(last) ?? spaced(last)} of ${whose}`;
  }
  if (track) return titleOf(track);
  const [field, beside = []] = fieldCalled(context, name);
  if (!field) return known ?? placeCards.get(name)?.descriptor ?? spaced(name);
  if (field.kind === 'flag') return `“${field.title ?? spaced(name)}” is ticked`;
  if (['number', 'choice', 'text'].includes(field.kind)) return `the given ${spaced(name)}`;
  const kind = field.kind === 'other' ? 'Other' : (field.of ?? field.kind);
  const hasTwin = beside.some((one) => one !== field && one.kind === field.kind);
  return `the chosen ${kind}${hasTwin ? ` (${field.title ?? spaced(name)})` : ''}`;
}

function phrase(context: BundleContext, formula: Formula, as: 'test' | 'number' | 'word', holds = true): string {
  if (formula.kind === 'invalid') return '';
  if (formula.kind === 'literal') return String(formula.value);
  if (formula.kind === 'not') return phrase(context, formula.of, 'test', !holds);
  if (formula.kind === 'name') {
    const words = nameInWords(context, formula.name);
    const track = find(context, 'tracks', formula.name.split('.').at(-1) ?? '')?.part;
    const isList = lists.test(formula.name) || track?.holds === 'names';
    if (as === 'number' && isList) return `the number of ${words.replace(/^the /, '').replace('everyone', 'those')}`;
    if (as !== 'test') return words;
    if (/ (is|was) /.test(words)) return holds ? words : words.replace(/ (is|was) /, ' $1 not ');
    if (words === 'the Other') return `there is ${holds ? 'an' : 'no'} Other`;
    if (track && !track.holds) return `${words} is ${holds ? 'not ' : ''}0`;
    return `${words} ${isList || track ? `is ${holds ? 'not ' : ''}empty` : holds ? 'applies' : 'does not apply'}`;
  }
  const { operator, left, right } = formula;
  if (!holds) return `it is not so that ${operator === 'or' ? 'either ' : ''}${phrase(context, formula, as)}`;
  const sides = /^(and|or)$/.test(operator) ? 'test' : /^is|in$/.test(operator) ? 'word' : 'number';
  const side = (inner: Formula): string => {
    const within = inner.kind === 'pair' ? inner.operator : '';
    const isSum = /^[+-]$/.test(within) && (operator === '*' || (operator === '-' && inner === right));
    const words = phrase(context, inner, sides);
    return isSum || (operator === 'and' && within === 'or') ? `(${words})` : words;
  };
  return `${side(left)} ${operators[operator]} ${side(right)}`;
}

/** `who.fatigue >= 2` as "Fatigue (for whoever acts) is at least 2". Text that is no formula stands for itself. */
export function inWords(context: BundleContext, text = '', as: 'test' | 'number' | 'word' = 'test'): string {
  return phrase(context, formulaOf(text), as) || text;
}
