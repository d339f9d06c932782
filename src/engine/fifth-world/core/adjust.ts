import type { TSchema } from '@sinclair/typebox';
import { cardInWords } from '../../kernel/cards';
import {
  choice,
  flag,
  line,
  number,
  onlyIf,
  optional,
  plainOptions,
  words,
  type Field,
  type Move,
} from '../../kernel/fields';
import { isMapping } from '../../kernel/normalize';
import { refuse, unknownName, type Refusal, type Refused } from '../../kernel/problem';
import { namingSomeone } from '../../kernel/shapes';
import { listed, matchName, quoted, sentence } from '../../kernel/spelling';
import { asObject, asSubject } from '../../kernel/wording';
import { placeCards } from '../book/places';
import { valueMeanings } from '../book/meanings';
import { stances, values } from '../book/questions';
import { capacityOf, fullCapacity, gain, setScars } from './awareness';
import { characterCard } from './character-card';
import { custom } from './custom-field';
import { nameTaken } from './naming';
import { placeMeant, needsInRow, needsUnseen, placeName, placesInRow, settlePersons, spotOf } from './row';
import { characterOf, move, type FifthTable } from './table';
import { settleTurn } from './turns';

type Subject = 'character' | 'custom' | 'place' | 'game' | 'pursuit';

const adjustable: Record<Subject, string[]> = {
  character: ['awareness', 'scars', 'age', 'card', 'custom', 'stance', 'value', 'player', 'pronouns'],
  custom: ['marked', 'value', 'ancestor', 'practice'],
  place: ['awareness', 'as', 'ancestor'],
  game: ['rounds'],
  pursuit: [],
};
const everyKey = new Set(Object.values(adjustable).flat());

/** A sheet that no game has cast yet leaves its name to a custom, if what is changed cannot be hers. */
function subjectOf(table: FifthTable, adjustment: Move): Subject {
  const name = adjustment.adjust;
  const sheet = table.characters.get(String(name));
  const fitsCustom = ['marked', 'ancestor', 'practice'].some((key) => key in adjustment);
  if (table.family.customs.has(String(name)) && (!sheet || (!sheet.entered && fitsCustom))) return 'custom';
  if (sheet) return 'character';
  if (name === 'home' || placeCards.has(String(name))) return 'place';
  return name === 'game' ? 'game' : 'pursuit';
}

function subjects(table: FifthTable): string[] {
  return [...table.characters.keys(), ...table.family.customs.keys(), 'game'];
}

function findSubject(table: FifthTable, typed: string): string | Refused {
  const found = matchName(typed, subjects(table)) ?? placeMeant(table, typed);
  if (found !== undefined) return found;
  return unknownName(`${quoted(typed)} is no character, custom or place.`, typed, [
    ...subjects(table),
    ...placesInRow(table),
  ]);
}

function currentValue(table: FifthTable, name: string, key: string): unknown {
  const [known, place] = [table.family.customs.get(name), table.family.places.get(name)];
  const sheets: Record<Subject, object | undefined> = {
    character: table.characters.get(name),
    custom: { ...known, practice: known?.text },
    place: { as: place?.name, ancestor: place?.ancestor, awareness: spotOf(table, name)?.awareness },
    game: { rounds: table.rounds },
    pursuit: undefined,
  };
  return (sheets[subjectOf(table, { adjust: name, [key]: true })] as Move | undefined)?.[key];
}

function changeInWords([key, value]: [string, unknown]): string {
  if (typeof value === 'boolean') return `${value ? 'now' : 'no longer'} ${key.replaceAll('-', ' ')}`;
  if (key === 'practice') return `what the family does to “${String(value)}”`;
  const parts = isMapping(value) ? Object.entries(value).map((entry) => entry.join(' ')) : [value].flat().map(String);
  const shown = key === 'card' ? cardInWords(String(value)) : listed(parts) || 'nothing';
  return `${key === 'as' ? 'name' : key.replaceAll('-', ' ')} to ${shown}`;
}

function change<Schema extends TSchema>(key: string, field: Field<Schema>): ReturnType<typeof optional<Schema>> {
  const current = (table: FifthTable, { adjust }: Move): unknown => currentValue(table, String(adjust), key);
  return optional(
    onlyIf({ ...field, current }, (table: FifthTable, { adjust }) =>
      adjustable[subjectOf(table, { adjust, [key]: true })].includes(key),
    ),
  );
}

export function changesOf(adjustment: Move): [string, unknown][] {
  return Object.entries(adjustment).filter(([key]) => !['adjust', 'reason', 'text', 'by'].includes(key));
}

interface Numbers {
  awareness?: number;
  scars?: number;
  card?: string;
}

function characterRefusal(table: FifthTable, name: string, { awareness = 0, scars, card }: Numbers): Refusal {
  const sheet = characterOf(table, name);
  const capacity = capacityOf({ ...sheet, scars: scars ?? sheet.scars });
  if (awareness > capacity)
    return refuse(`${name} can hold ${capacity} at most. Give less, or fewer scars.`, ['awareness']);
  const isPlaying = table.phase !== 'ended' && table.cast.includes(name);
  return card && card !== sheet.card && isPlaying ? needsUnseen(table, card) : undefined;
}

export const adjust = move({
  fields: {
    adjust: {
      ...line('What to correct: a character, a custom, a place or "game"', { 'x-may-refer': 'character custom place' }),
      control: 'one' as const,
      options: (table: FifthTable) => plainOptions([...subjects(table), ...placesInRow(table)]),
      resolve: findSubject,
    },
    awareness: change('awareness', number('Awareness', 0, 999)),
    scars: change('scars', number('Scars', 0, fullCapacity)),
    age: change('age', number('Age, in dots', 0, 10)),
    card: change(
      'card',
      characterCard('Card', ({ adjust }) => adjust),
    ),
    custom: change('custom', custom('Custom')),
    stance: change('stance', choice('Stance', stances)),
    value: change('value', choice('Value', values, { 'x-hints': valueMeanings, 'x-extensible': 'value' })),
    player: change('player', line('Player')),
    pronouns: change('pronouns', line('Pronouns')),
    marked: change('marked', flag('Marked')),
    as: change('as', line('True name', { 'x-defines': 'place' })),
    ancestor: change('ancestor', line('Ancestor', namingSomeone)),
    practice: change('practice', words('What the family does')),
    rounds: change('rounds', number('Rounds in this game', 1, 99)),
    reason: optional(words('Why')),
  },
  title: 'Adjust by hand',
  rule: 'The table has the last word. Set any number to what it should be, and say why. It holds from here on, and shows in the log.',
  group: 'Corrections',
  asks: ['awareness', 'marked', 'rounds', 'reason'],
  eagerness: 0.01,
  when: (table) => (table.game ? undefined : 'Before the first game, change the sheets themselves.'),
  candidates: (table) => [
    ...table.cast.map((name) => ({ adjust: name, awareness: characterOf(table, name).awareness })),
    ...table.row.map(({ place, awareness }) => ({ adjust: place, awareness })),
    ...[...table.family.customs].map(([name, { marked }]) => ({ adjust: name, marked })),
    { adjust: 'game', rounds: table.rounds },
  ],
  label: ({ adjust }, table) => `Adjust ${adjust === 'game' ? 'the game' : placeName(table, adjust)}`,
  refusal: (table, adjustment) => {
    const { adjust: name, awareness, as, rounds } = adjustment;
    const subject = subjectOf(table, adjustment);
    const allowed = name === 'home' ? ['awareness'] : adjustable[subject];
    const advice = allowed.length ? `Give ${listed(allowed.map(quoted), 'or')}.` : 'Leave it out.';
    const changes = changesOf(adjustment);
    const [stray] = changes.find(([key]) => everyKey.has(key) && !allowed.includes(key)) ?? [];
    if (stray) return refuse(`${name} has no "${stray}" to adjust. ${advice}`, [stray]);
    if (!changes.length && subject !== 'pursuit') return `This adjusts nothing. ${advice}`;
    if (subject === 'character') return characterRefusal(table, name, adjustment);
    if (rounds && rounds < table.round)
      return refuse(`This is already round ${table.round}. To stop now, end the game early ("adjourn").`, ['rounds']);
    return (
      (awareness === undefined ? undefined : needsInRow(table, name)) ?? (as ? nameTaken(table, name, as) : undefined)
    );
  },
  apply: (table, adjustment) => {
    const { adjust: name, awareness, scars, as, ancestor, rounds } = adjustment;
    const subject = subjectOf(table, adjustment);
    const own = Object.fromEntries(changesOf(adjustment).filter(([key]) => everyKey.has(key) && key !== 'scars'));
    if (subject === 'character') {
      Object.assign(characterOf(table, name), own);
      if (scars !== undefined) setScars(table, name, scars);
      gain(table, name, 0);
      if (adjustment.card) settlePersons(table);
      settleTurn(table);
    } else if (subject === 'custom') {
      const { practice, ...rest } = own;
      Object.assign(table.family.customs.get(name) ?? {}, rest, practice === undefined ? {} : { text: practice });
    } else if (subject === 'place') {
      if (awareness !== undefined) Object.assign(spotOf(table, name) ?? {}, { awareness });
      const known = table.family.places.get(name);
      if (as || ancestor)
        table.family.places.set(name, { name: as ?? known?.name, ancestor: ancestor ?? known?.ancestor });
    } else if (rounds) {
      table.rounds = rounds;
    }
  },
  narrate: (adjustment, table) => {
    const changes = changesOf(adjustment).map(changeInWords);
    const subject = adjustment.adjust === 'game' ? 'the game' : placeName(table, adjustment.adjust);
    return `The table adjusts ${subject}: ${listed(changes)}.${adjustment.reason ? ` ${adjustment.reason}` : ''}`;
  },
  tell: ({ adjust, as, ancestor, practice }, table) => {
    const subject = placeName(table, adjust);
    return [
      as && sentence(`${asSubject(subject)} comes to be called ${asObject(as)}`),
      ancestor && sentence(`${asSubject(ancestor)} is honored as the ancestor of ${asObject(as ?? subject)}`),
      practice && `This is the custom of ${asObject(subject)}:`,
    ]
      .filter(Boolean)
      .join(' ');
  },
});
