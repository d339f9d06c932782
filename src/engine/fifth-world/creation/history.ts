import { botName } from '../../kernel/bot-words';
import { choice, drawn, line, offering, optional, playersOf, reference, words, type Move } from '../../kernel/fields';
import { refuse } from '../../kernel/problem';
import { namingSomeone } from '../../kernel/shapes';
import { likelyPlayers, playerNames, playersRefusal, reservedName } from '../../kernel/sheet-steps';
import { alternatives, capitalised, fold, matchName, sentence } from '../../kernel/spelling';
import { only } from '../../kernel/who';
import { asObject, inNewParagraph, wordings } from '../../kernel/wording';
import type { Era, Side } from '../book/eras';
import { values } from '../book/questions';
import { nameLearned, nameTaken, trueName, unnamedPlaces } from '../core/naming';
import { descriptorOf, place, trueNameOf } from '../core/row';
import { valueSynonyms } from '../core/sheets';
import { move, type FifthTable, type Place } from '../core/table';
import { erasAt, valuesAt } from '../core/playset';

/*
 * The family's history (pp. 18-25). Customs and places have one home, the family sheet: the moves that make them
 * write them there, and keep in the ledger only what retells the story.
 */

const group = 'The family';
const reach = 3;

export type Stage = 'unbegun' | 'pushing' | 'customs' | 'place' | 'naming' | 'told';

export function eraOf(table: FifthTable): Era | undefined {
  return erasAt(table)[table.creation.era - 1];
}

export function yetToPush(table: FifthTable): string[] {
  return table.players.filter((player) => !table.creation.pushes.some(({ by }) => by === player));
}

export function stageOf(table: FifthTable): Stage {
  const { era, customs, place: waiting } = table.creation;
  if (!eraOf(table)) return era ? 'told' : 'unbegun';
  if (!customs.length && yetToPush(table).length) return 'pushing';
  return customs.length < 2 ? 'customs' : waiting ? 'naming' : 'place';
}

/** The side whose prompt the next custom answers: two of one side, or one of each from the middle three spaces. */
export function promptingSide(table: FifthTable): Side | undefined {
  const { marker, customs } = table.creation;
  const isLeft = Math.abs(marker) > 1 ? marker < 0 : customs.length === 0;
  return isLeft ? eraOf(table)?.left : eraOf(table)?.right;
}

export function nextInCreation(table: FifthTable): string {
  switch (stageOf(table)) {
    case 'pushing':
      return `${yetToPush(table)[0]} pushes the marker or leaves it, and gives a new reason.`;
    case 'customs':
      return `Together, describe the ${table.creation.customs.length ? 'second' : 'first'} custom of this era.`;
    case 'place':
      return 'Draw a place from this era of your history.';
    case 'naming':
      return `Discover the name of ${descriptorOf(table, table.creation.place ?? '')}, or draw again.`;
    default:
      if (table.characters.size) return 'Create and introduce the characters, then start the first game.';
      return table.family.customs.size
        ? 'Each player creates a character.'
        : "Tell your family's history, or take a quick start.";
  }
}

function at(...stages: Stage[]): (table: FifthTable) => string | undefined {
  return (table) => {
    if (table.game) return "The family's history is told before the first game.";
    return stages.includes(stageOf(table)) ? undefined : "The family's history is at another step.";
  };
}

const starts = { urban: -1, neither: 0, rural: 1 };

const settle = move({
  fields: {
    settle: choice('Where you live today', ['urban', 'rural', 'neither']),
    family: optional(line("The family's name")),
    players: optional(playerNames),
  },
  title: "Tell your family's history",
  rule: 'Your family lives where you do, four centuries on. Follow it through four eras. In the first, the marker starts one space to the left in a city, one to the right in the country, and otherwise in the middle.',
  page: 19,
  group,
  asks: ['settle', 'family', 'players'],
  unstrikable: true,
  eagerness: (table) => (table.family.customs.size ? 0 : 1),
  when: at('unbegun'),
  candidates: (table) =>
    table.family.customs.size ? [] : [{ settle: 'neither' as const, players: likelyPlayers(playersOf(table)) }],
  label: () => "Tell your family's history",
  improvise: (_, __, luck) => ({ settle: luck.pick(['urban', 'rural', 'neither'] as const), family: botName(luck) }),
  refusal: (table, { players = playersOf(table) }) => playersRefusal(players),
  writes: ({ family, ...rest }) => ({
    sheets: family ? [{ path: ['family', 'name'], value: family }] : [],
    move: rest,
  }),
  apply: (table, { settle, family, players = playersOf(table) }) => {
    table.players = players;
    table.family.name ||= family ?? '';
    Object.assign(table.creation, { era: 1, marker: starts[settle] });
  },
  narrate: ({ settle }) =>
    `The family's story starts in ${{ urban: 'a city', rural: 'the country', neither: 'neither city nor country' }[settle]}.`,
  tell: ({ settle, family }, table) => {
    const name = table.family.name || family;
    const where = { urban: 'in a city', rural: 'in the country', neither: 'between city and country' }[settle];
    return name
      ? `This is the story of ${asObject(name)}, a family that began ${where}.`
      : `The family began ${where}.`;
  },
});

const steps = { left: -1, hold: 0, right: 1 };

function pushInWords(table: FifthTable, push: keyof typeof steps): string {
  return push === 'hold' ? 'where it is' : `toward ${eraOf(table)?.[push].name}`;
}

const push = move({
  fields: {
    push: choice('Which way the marker goes', ['left', 'hold', 'right'], {
      'x-synonyms': { stay: 'hold', keep: 'hold' },
    }),
    by: optional(reference('player', 'Who pushes; by default, the next in turn', (table) => table.players)),
    reason: optional(words('A reason that nobody has given yet')),
  },
  title: 'Push the marker',
  who: (table, { by = yetToPush(table)[0] }) => only(by),
  rule: 'Each player in turn moves the marker one space or leaves it, and gives a reason of her own from what she knows of your area.',
  page: 19,
  group,
  asks: ['reason'],
  when: at('pushing'),
  candidates: (table) => (['left', 'hold', 'right'] as const).map((push) => ({ push, by: yetToPush(table)[0] })),
  label: ({ push }, table) => `${push === 'hold' ? 'Leave it' : 'Push'} ${pushInWords(table, push)}`,
  refusal: (table, { push, by, reason }) => {
    const { marker, pushes } = table.creation;
    if (by && !yetToPush(table).includes(by))
      return refuse(`${by} has pushed in this era. It is for ${alternatives(yetToPush(table))}.`, ['by']);
    if (Math.abs(marker + steps[push]) > reach)
      return 'The marker is at the end of the spectrum. Leave it there, or push it back.';
    const given = reason && pushes.find((earlier) => fold(earlier.reason) === fold(reason));
    return given ? refuse(`${given.by} gave that reason already. Find a new one.`, ['reason']) : undefined;
  },
  apply: (table, { push, by = yetToPush(table)[0] ?? '', reason = '' }) => {
    table.creation.marker += steps[push];
    table.creation.pushes.push({ by, reason });
  },
  narrate: ({ push, by, reason }, table) =>
    `${by ?? yetToPush(table)[0]} ${push === 'hold' ? 'leaves' : 'pushes'} the marker ${pushInWords(table, push)}${reason ? `: ${sentence(reason)}` : '.'}`,
  tell: (_, table) => (table.creation.pushes.length ? undefined : inNewParagraph(eraOf(table)?.opening ?? '')),
});

const adopt = move({
  fields: {
    adopt: { ...line('A short name for the custom', { 'x-refers': 'custom' }), isNaming: true },
    text: {
      ...optional(words('What the family does')),
      onSheet: ({ adopt, value }: Move) => (value ? undefined : ['family', 'customs', String(adopt), 'text']),
    },
    value: optional(choice<string>('The value that it reflects', values, valueSynonyms)),
    ancestor: optional(line('The ancestor who is honored for it', namingSomeone)),
  },
  title: 'Describe a custom',
  rule: "Each era gives two customs. In the two outer spaces both answer that side's prompt; in the middle three, one answers each. A good custom is something that a person could devote her life to.",
  page: 20,
  group,
  asks: ['adopt', 'text', 'value', 'ancestor'],
  unstrikable: true,
  when: at('customs'),
  candidates: (table) => [
    { adopt: `Custom ${table.family.customs.size + 1}`, value: values[table.family.customs.size % values.length] },
  ],
  label: (_, table) => promptingSide(table)?.prompt ?? '',
  improvise: (table, _, luck) => ({ adopt: botName(luck), value: luck.pick(valuesAt(table)), ancestor: botName(luck) }),
  refusal: (table, { adopt, value, ancestor }) => {
    const known = matchName(adopt, table.family.customs.keys());
    if (known && (value || ancestor || table.creation.customs.includes(known)))
      return `The family already has ${known}. Give this custom another name.`;
    if (!known && !value) return `Choose the value that ${adopt} reflects: ${alternatives(valuesAt(table))}.`;
    return reservedName(adopt, 'adopt');
  },
  writes: ({ adopt, value, ancestor, text, by }, table) => ({
    sheets: value
      ? [{ path: ['family', 'customs', adopt], value: { value, ancestor, era: table.creation.era, text } }]
      : [],
    move: value ? { adopt, by } : { adopt, by, text },
  }),
  wrote: ({ adopt }, { family, creation }) =>
    family.customs.get(adopt)?.era === creation.era ? [['family', 'customs', adopt]] : [],
  apply: (table, { adopt, value, ancestor, text }) => {
    if (value) table.family.customs.set(adopt, { value, ancestor, text, era: table.creation.era, marked: false });
    table.creation.customs.push(matchName(adopt, table.family.customs.keys()) ?? adopt);
  },
  narrate: ({ adopt }, table) =>
    `${promptingSide(table)?.prompt} ${sentence(adopt)} ${table.family.customs.get(adopt)?.text ?? ''}`.trim(),
  tell: ({ adopt }, table) => {
    const ancestor = table.family.customs.get(adopt)?.ancestor;
    const [name, giver] = [asObject(adopt), ancestor && asObject(ancestor)];
    const ways = giver
      ? wordings(
          `From ${giver} the family has the custom of ${name}`,
          `The family owes its custom of ${name} to ${giver}`,
          `${capitalised(giver)} left the family the custom of ${name}`,
          `With ${giver} came the custom of ${name}`,
        )
      : wordings(`From that time comes the custom of ${name}`, `The family also took up ${name}`);
    return ways.map(inNewParagraph);
  },
  retells: ({ adopt }, table) => [table.family.customs.get(adopt)?.text],
});

function undrawn(table: FifthTable): Place[] {
  const fresh = unnamedPlaces(table).filter((card) => !table.creation.drawn.includes(card));
  return fresh.length ? fresh : unnamedPlaces(table);
}

const explore = move({
  fields: { explore: drawn(place('The place drawn', undrawn)) },
  title: 'Draw a place of this era',
  rule: 'Draw a place and find it in the land around you. If no name comes, draw again.',
  page: 20,
  group,
  eagerness: (table) => (table.creation.place ? 0.2 : 1),
  when: at('place', 'naming'),
  label: (_, table) => (table.creation.place ? 'Draw again' : 'Draw a place'),
  draw: (table, _, luck) => ({ explore: luck.pick(undrawn(table)) }),
  refusal: (table, { explore }) => {
    if (explore === 'home') return 'Home is not in the places deck. Draw a card.';
    return table.creation.named.includes(explore)
      ? `The family has named ${descriptorOf(table, explore)} already. Draw another card.`
      : undefined;
  },
  apply: (table, { explore }) => {
    table.creation.place = explore;
    if (!table.creation.drawn.includes(explore)) table.creation.drawn.push(explore);
  },
  narrate: ({ explore }, table) => `The family comes to know ${descriptorOf(table, explore)}.`,
});

/** The native name of the place that waits for its name, which is its true name already (p. 21). */
function nativeName(table: FifthTable): string | undefined {
  const { place: card = '', native } = table.creation;
  return native?.includes(card) ? trueNameOf(table, card) : undefined;
}

const discover = move({
  fields: {
    discover: offering(trueName, (table: FifthTable) => [nativeName(table) ?? []].flat()),
    ancestor: optional(line('The ancestor whose legacy is felt there', namingSomeone)),
  },
  title: 'Name the place of this era',
  rule: 'Ask what stories the place tells, and find the name that holds them all. Then name its ancestor. The marker stays where it is for the next era.',
  page: 21,
  group,
  asks: ['discover', 'ancestor'],
  unstrikable: true,
  when: at('naming'),
  candidates: (table) => [
    { discover: nativeName(table) ?? `The name of ${descriptorOf(table, table.creation.place ?? '')}` },
  ],
  label: (_, table) => `Name ${descriptorOf(table, table.creation.place ?? '')}`,
  improvise: (_, __, luck) => ({ discover: botName(luck), ancestor: botName(luck) }),
  refusal: (table, { discover }) => nameTaken(table, table.creation.place ?? '', discover, 'discover'),
  forbids: (table, { discover }) => {
    const name = nativeName(table);
    return name && fold(name) !== fold(discover)
      ? refuse(`This place has its native name, ${name}. Give that name, and its ancestor.`, ['discover'], name)
      : undefined;
  },
  // A native name stays in its move: on the sheet too, it would be known before that move gave it.
  writes: ({ ancestor, ...rest }, table) => ({
    sheets: Object.entries({ ...(!nativeName(table) && { name: rest.discover }), ...(ancestor && { ancestor }) }).map(
      ([key, value]) => ({
        path: ['family', 'places', table.creation.place ?? '', key],
        value,
      }),
    ),
    move: rest,
  }),
  wrote: (_, { creation }) => ['name', 'ancestor'].map((key) => ['family', 'places', creation.place ?? '', key]),
  apply: (table, { discover, ancestor }) => {
    const { era, place: card = '', named } = table.creation;
    table.family.places.set(card, { name: discover, ...(ancestor && { ancestor }), ...table.family.places.get(card) });
    Object.assign(table.creation, { era: era + 1, pushes: [], customs: [], place: undefined, named: [...named, card] });
  },
  narrate: ({ discover }, table) => nameLearned(table, table.creation.place ?? '', discover),
  tell: ({ discover, ancestor }, table) => {
    const {
      creation: { place: card = '' },
      family,
    } = table;
    const [where, name] = [descriptorOf(table, card), asObject(discover)];
    const honored = family.places.get(card)?.ancestor ?? ancestor;
    const legacy = honored ? `, and remembers ${asObject(honored)} there` : '';
    return wordings(
      `Since those days the family has known ${where} as ${name}${legacy}`,
      `It was then that the family found ${where}. It calls the place ${name}${legacy}`,
    );
  },
});

export const historyMoves = [settle, push, adopt, discover, explore];
