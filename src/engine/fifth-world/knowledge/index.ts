import type { Static } from '@sinclair/typebox';
import { suits } from '../../kernel/cards';
import { number } from '../../kernel/fields';
import { mappingOf, type Mapping } from '../../kernel/normalize';
import { asProblem, type Problem } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { byNameShape, listShape, nameShape, numberShape, sheetShape, wordsShape } from '../../kernel/shapes';
import { isAlive } from '../core/awareness';
import { on } from '../core/events';
import { correcting } from '../core/pursuits';
import { actorOf } from '../core/speakers';
import { characterOf, type FifthTable } from '../core/table';
import { benefitMoves, repayHelp, seatGuest } from './benefits';
import { events } from './events';
import { keepingHerCard, takeOverGuest } from './guests';
import { invariants } from './invariants';
import { learn } from './learning';
import { rulingOut } from './meeting';
import { rememberingMoves } from './remembering';
import {
  demandForgetting,
  depthOf,
  inscribe,
  knowledgeOf,
  listPlaceQuestions,
  nameOf,
  properName,
  restingPlaces,
  slotsPerSheet,
  takeSheet,
  writingRefusal,
} from './sheet';
import { teachingMoves } from './teaching';
import { entities } from './entities';

const items = (of: string): ReturnType<typeof listShape<ReturnType<typeof wordsShape>>> =>
  listShape(`Up to two things about her ${of}`, wordsShape('Something that stays true'));
const unwritten = 'How many items of starting knowledge she may still write down';

const character = sheetShape('', {
  knowledge: byNameShape(
    'Her Knowledge sheet: up to twelve people, by name',
    nameShape('A person, or the true name of a place', { 'x-may-refer': 'character place' }),
    sheetShape('What she knows of this person', {
      clubs: items('spirit'),
      hearts: items('heart'),
      diamonds: items('body'),
      spades: items('mind'),
    }),
  ),
  unwritten: { ...numberShape(unwritten, 0, slotsPerSheet), title: 'Starting knowledge left to write down' },
  'to-forget': numberShape('How many items she must still erase, after choosing clubs', 0, slotsPerSheet),
});

function welcome(table: FifthTable, who: string, raw: Mapping): Problem[] {
  const sheet = raw as Static<typeof character>;
  if (!sheet.knowledge && sheet.unwritten === undefined) return [];
  takeSheet(table, who).unwritten = sheet.unwritten ?? 0;
  const refused = Object.entries(sheet.knowledge ?? {}).flatMap(([typed, known]) => {
    const all = suits.flatMap((suit) =>
      (known[suit] ?? []).map((text) => ({ about: properName(table, typed), suit, text })),
    );
    const problems = all.flatMap((item) => {
      const why = writingRefusal(table, who, item);
      if (!why) inscribe(table, who, item);
      return why ? { ...asProblem(why), path: ['knowledge', typed, item.suit] } : [];
    });
    return problems.slice(0, 1);
  });
  demandForgetting(table, who, sheet['to-forget'] ?? 0);
  return refused;
}

function startGame(table: FifthTable): void {
  const { sheets, guests } = knowledgeOf(table);
  guests.clear();
  for (const [who, { people }] of sheets) {
    if (!isAlive(characterOf(table, who)) && !restingPlaces(table, who).length) sheets.delete(who);
    for (const person of people.values()) person.helped = 0;
  }
}

function startEncounter(table: FifthTable): void {
  Object.assign(knowledgeOf(table), { lessons: [], askers: [], learnedByAppeal: false });
  listPlaceQuestions(table);
}

const correction = correcting({
  kind: 'a character',
  names: (table) => [...table.characters.keys()],
  has: (table, name) => table.characters.has(name),
  fields: { unwritten: number(unwritten, 0, slotsPerSheet) },
  current: () => undefined,
  apply: (table, who, move) => void (takeSheet(table, who).unwritten = Number(move.unwritten)),
});

function summary(table: FifthTable): Mapping {
  const sheets = [...knowledgeOf(table).sheets].map(([who, sheet]): [string, Mapping] => {
    const people = [...sheet.people.values()].map((person): [string, Mapping] => [
      nameOf(table, person),
      { ...person.items, known: depthOf(person) > 0, knownWell: depthOf(person) > 1, helped: person.helped },
    ]);
    return [who, { unwritten: sheet.unwritten, toForget: sheet.owed, people: mappingOf(people) }];
  });
  return { knowledge: mappingOf(sheets) };
}

/** Knowing people and places (pp. 46-48). */
export const knowledge: Bundle<FifthTable> = {
  id: 'knowledge',
  title: 'Knowledge',
  headlines: { 'help-repaid': false },
  lockable: true,
  events,
  invariants,
  moves: [learn, ...teachingMoves, ...benefitMoves, ...rememberingMoves],
  amendments: [rulingOut, keepingHerCard, { ...correction, names: undefined }],
  reactions: [
    on('seated', (table: FifthTable, { who }) => void takeSheet(table, who)),
    { on: 'begin', apply: seatGuest },
    { on: 'arrive', apply: takeOverGuest },
    { on: 'encounter', apply: startEncounter },
    {
      on: 'ask',
      apply: (table, { by }) => void knowledgeOf(table).askers.push(actorOf(table, by as string | undefined)),
    },
    on('helped', repayHelp),
  ],
  sheets: { character: character.properties },
  welcome,
  startGame,
  entities,
  summary,
};
