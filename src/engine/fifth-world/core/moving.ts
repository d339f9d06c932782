import { readCard } from '../../kernel/cards';
import { type Option, bare, character, drawn, line, many, offering, optional } from '../../kernel/fields';
import type { Amendment } from '../../kernel/move';
import { refuse, refuseAt, type Refusal, type Refused } from '../../kernel/problem';
import { namingSomeone } from '../../kernel/shapes';
import { counted, fold, listed, matchName, sentence } from '../../kernel/spelling';
import { asObject } from '../../kernel/wording';
import { needsMainAlive } from './challenges';
import { personsHere } from './other';
import {
  atPlace,
  findPlace,
  layPlace,
  needsPresent,
  place,
  placeName,
  placesInDeck,
  placesInRow,
  present,
  spotOf,
  trueNameOf,
} from './row';
import { toPlace } from './sending';
import { namedInDeck } from './setup';
import { mainCharacter } from './speakers';
import { amend, characterOf, during, encounterOf, move, type FifthTable, type Person, type Place } from './table';
import { finishTurn } from './turns';
import { personOptions, personInWords, personMeant } from './wording';

const group = 'Stay or move';
const afterEncounter = during('moving');

export function companions(table: FifthTable): string[] {
  return present(table).filter((name) => name !== table.encounter?.main);
}

const namesHere = (table: FifthTable): Option[] =>
  personOptions(
    table,
    personsHere(table).map(({ name }) => name),
  );

/** Who may come along with the main character (p. 42, steps 2 and 3). */
export const company = {
  with: optional(many(character('Who comes along', companions))),
  bring: optional(many(offering(line('Secondary characters brought along', namingSomeone), namesHere))),
};

export interface Company {
  with?: string[];
  bring?: string[];
}

export function personCalled(table: FifthTable, typed: string): Person | undefined {
  const matches = ({ name, card }: Person): boolean =>
    fold(name) === fold(personMeant(table, typed)) || (card !== undefined && card === readCard(typed));
  return personsHere(table).find(matches) ?? table.persons.find(matches);
}

export function companyRefusal(table: FifthTable, { with: others = [], bring = [] }: Company): Refusal {
  const { main, place: here } = encounterOf(table);
  for (const [index, name] of others.entries()) {
    const why =
      name === main || others.indexOf(name) < index
        ? `${name} is already going. List only the others, once each.`
        : needsPresent(table, name);
    if (typeof why === 'string') return refuse(why, ['with', index]);
  }
  if (bring.length > others.length + 1) {
    const most = counted(others.length + 1, 'person');
    return refuse(`Each who moves brings one person at most, so bring ${most} or fewer.`, ['bring']);
  }
  for (const [index, name] of bring.entries()) {
    const at = personCalled(table, name)?.at ?? here;
    const why = matchName(name, table.cast)
      ? `${name} is a player's character, who comes along under "with".`
      : at !== here && `${name} is ${atPlace(table, at)}. Bring someone who is here.`;
    if (why) return refuse(why, ['bring', index]);
  }
  return undefined;
}

/** Forbids both ways of leaving a place to bring along anyone whom `objection` objects to. */
export function forbidBringing(objection: (table: FifthTable, name: string) => Refusal): Amendment[] {
  return ['move', 'follow'].map((to) =>
    amend({
      to,
      forbids: (table, { bring = [] }) =>
        (bring as string[]).map((name, index) => refuseAt(objection(table, name), 'bring', index)).find(Boolean),
    }),
  );
}

/** Takes the main character and her company to a place. One that is drawn now arrives empty. */
export function travel(table: FifthTable, to: Place, { with: others = [], bring = [] }: Company): void {
  layPlace(table, to);
  for (const name of bring) {
    const person = personCalled(table, name);
    if (person) person.at = to;
    else table.persons.push({ name, at: to });
  }
  for (const name of [encounterOf(table).main, ...others]) characterOf(table, name).at = to;
}

export function companyInWords(table: FifthTable, { with: others = [], bring = [] }: Company): string {
  const brought = bring.map((name) => asObject(personInWords(table, name)));
  return others.length + bring.length ? ` with ${listed([...others, ...brought])}` : '';
}

const stay = move({
  fields: { stay: bare('Stays at this place') },
  title: 'Stay here',
  who: mainCharacter,
  rule: 'After her encounter a character may stay where she is. Every place then gains awareness, and the turn passes.',
  page: 42,
  group,
  eagerness: 3,
  when: (table) =>
    afterEncounter(table) ??
    (encounterOf(table).lost ? `${encounterOf(table).main} is lost, and cannot stay.` : undefined),
  label: (_, table) => `Stay ${atPlace(table, encounterOf(table).place)}`,
  apply: finishTurn,
  narrate: (_, table) => `${encounterOf(table).main} stays ${atPlace(table, encounterOf(table).place)}.`,
});

function findDestination(table: FifthTable, typed: string): Place | Refused {
  const found = findPlace(table, typed);
  const isCalled =
    typeof found === 'string' && !readCard(typed) && fold(trueNameOf(table, found) ?? '') === fold(typed);
  return isCalled && table.encounter?.lost
    ? refuse('Someone who is lost cannot call a place by name. Draw one at random.')
    : found;
}

const moveOn = move({
  fields: {
    move: drawn({
      ...place('Where she goes', (table) => [
        ...(table.encounter?.lost ? [] : placesInRow(table)),
        ...placesInDeck(table),
      ]),
      resolve: findDestination,
    }),
    ...company,
  },
  title: 'Move to a place',
  who: mainCharacter,
  rule: 'After her encounter a character may go to a place in the row, call one by its true name, or draw a new one. Others there may follow, and each who moves may bring one secondary character. Every place then gains awareness, and the turn passes.',
  page: 42,
  group,
  eagerness: 6,
  when: (table) => afterEncounter(table) ?? needsMainAlive(table),
  candidates: (table) => {
    const known = encounterOf(table).lost ? [] : [...placesInRow(table), ...namedInDeck(table)];
    return [...known, ...(placesInDeck(table).length ? [''] : [])].map((to) => ({ move: to }));
  },
  label: ({ move: to }, table) =>
    !to
      ? 'Draw a new place'
      : `${spotOf(table, to) ? 'Go to' : 'Call'} ${placeName(table, to)}`.replace(/^Go to home$/, 'Go home'),
  draw: (table, _, luck) => ({ move: luck.pick(placesInDeck(table)) }),
  improvise: (table, _, luck) => {
    const others = companions(table).filter(() => luck.roll(3) > 1);
    const brought = luck.roll(4) === 1 ? luck.pick(personsHere(table)) : undefined;
    return { ...(others.length && { with: others }), ...(brought && { bring: [brought.name] }) };
  },
  refusal: (table, moving) => {
    const { main, place: here, lost } = encounterOf(table);
    if (lost && spotOf(table, moving.move)) return `${main} is lost, and must draw a place that is not in the row.`;
    if (moving.move === here) return `${main} is already ${atPlace(table, here)}. Write "stay" to remain.`;
    return companyRefusal(table, moving);
  },
  apply: (table, moving) => {
    travel(table, moving.move, moving);
    finishTurn(table);
  },
  narrate: (moving, table) =>
    `${encounterOf(table).main} goes ${toPlace(table, moving.move)}${companyInWords(table, moving)}.`,
  tell: (moving, table) => {
    // Her next scene says where she has gone, but not with whom.
    const [{ main }, others] = [encounterOf(table), companyInWords(table, moving)];
    const where = moving.move === 'home' ? 'home' : `on to ${placeName(table, moving.move)}`;
    return others && sentence(`${main} goes ${where}${others}`);
  },
});

export const movingMoves = [stay, moveOn];
