import { choice, number } from '../../kernel/fields';
import { mappingOf } from '../../kernel/normalize';
import { unknownName } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import {
  byNameShape,
  cardShape,
  choiceShape,
  flagShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  namingSomeone,
} from '../../kernel/shapes';
import { matchName, quoted, sentence } from '../../kernel/spelling';
import { asObject } from '../../kernel/wording';
import { travelDeck } from '../book/travel';
import { on } from '../core/events';
import { forbidBringing } from '../core/moving';
import { carriedOver, correcting, tooEarlyKey } from '../core/pursuits';
import { fateOf } from '../core/presence';
import { atPlace } from '../core/row';
import { amend, characterOf, type FifthTable, type Place } from '../core/table';
import { paces, type Pace } from './distance';
import { emit, events } from './events';
import { invariants } from './invariants';
import { renameCompanion, seatCompanions, takeOverCompanion } from './party';
import { restingMoves, rewardRest } from './resting';
import { loseTheWay, roadAmendments, roadDebts, startDay, travel } from './road';
import { destinationRefusal, settingOutMoves } from './setting-out';
import { destinations, dropJourney, factsOf, freshDecks, journeyOf, journeysOf, journeyTo, placeOf } from './sheet';
import { entities } from './entities';

const cardsLeft = 'How many cards are left in the journey deck, the destination among them';

const shape = byNameShape(
  'Journeys under way when this file starts, by destination',
  nameShape('A destination', { 'x-defines': 'destination' }),
  sheetShape('A journey', {
    party: { ...listShape('Who is on it', nameShape('A character', { 'x-refers': 'character' })), 'x-snippet': '[$]' },
    companions: listShape('Secondary characters who travel along', nameShape('A person', namingSomeone)),
    days: numberShape('How many days it was expected to take', 1, 999),
    pace: choiceShape('Its pace', paces),
    stage: choiceShape('How far it has come; by default, outward', ['outward', 'arrived', 'homeward']),
    cards: numberShape(cardsLeft, 1, 999),
    traveled: numberShape('How many cards have been drawn from the journey deck', 0, 9999),
    discards: listShape('The travel cards that lie discarded', cardShape('A travel card', travelDeck)),
    'days-out': numberShape('The days of the stages behind them; by default, its days once they have arrived'),
    'turned-back': flagShape('They turned for home before they reached any destination'),
    ...tooEarlyKey,
  }),
);

const familySheet = carriedOver('journeys', shape, (table, destination, sheet, { characters = {} }) => {
  const { days, pace = 'steady', stage = 'outward', companions = [] } = sheet;
  const names = Object.keys(characters);
  const party = [...new Set((sheet.party ?? []).map((typed) => matchName(typed, names) ?? typed))];
  if (!days || !party.length) return 'A journey needs its "party" and its "days".';
  const stranger = party.find((name) => !names.includes(name));
  if (stranger) return unknownName(`There is no character called ${quoted(stranger)}.`, stranger, names, ['party']);
  const busy = party.find((name) => journeyOf(table, name));
  const why = busy ? `${busy} is on another journey. List each traveler once.` : destinationRefusal(table, destination);
  if (why) return why;
  const decks = { ...freshDecks(days, pace), discards: [...new Set(sheet.discards)] };
  const hasArrived = stage === 'arrived' || (stage === 'homeward' && !sheet['turned-back']);
  const daysOut = sheet['days-out'] ?? (hasArrived ? days : 0);
  const reached = hasArrived || (daysOut > 0 && !sheet['turned-back']);
  const cards = stage === 'arrived' ? 0 : (sheet.cards ?? decks.cards);
  const progress = { cards, traveled: sheet.traveled ?? Math.max(0, decks.cards - cards), reached, daysOut };
  return void journeysOf(table).underWay.push({ destination, stage, party, companions, ...decks, ...progress });
});

const correction = correcting({
  kind: 'a journey',
  names: destinations,
  fields: { cards: number(cardsLeft, 1, 999), pace: choice('The pace from here on', paces) },
  current: (table, to) => ({ cards: journeyTo(table, to)?.cards || 1 }),
  refusal: (table, to) =>
    journeyTo(table, to)?.stage === 'arrived'
      ? `The party is at ${to}, and has no journey deck. Start the next "journey".`
      : undefined,
  apply: (table, to, { cards, pace }) => {
    const found = journeyTo(table, to);
    if (found) Object.assign(found, { cards: cards ?? found.cards, pace: (pace as Pace | undefined) ?? found.pace });
  },
});

/** A traveler takes her seat wherever her party is. */
function rejoin(table: FifthTable, name: unknown): void {
  const found = journeyOf(table, String(name));
  if (found) characterOf(table, String(name)).at = placeOf(found);
}

/** A traveler who sits a game out is still on the road, and so cannot turn up anywhere else. */
function needsNotAway(table: FifthTable, typed: unknown, here: Place | undefined): string | undefined {
  const found = journeyOf(table, matchName(String(typed), table.characters.keys()));
  if (!found || placeOf(found) === here || fateOf(table, String(typed))) return undefined;
  return `${String(typed)} is ${atPlace(table, placeOf(found))}. Choose someone else.`;
}

const stayingAway = [
  ...['other', 'aid'].map((to) =>
    amend({ to, forbids: (table, move) => needsNotAway(table, move[to], table.encounter?.place) }),
  ),
  ...['hunt', 'resume-hunt', 'invite'].map((to) =>
    amend({ to, forbids: (table, move) => needsNotAway(table, move[to], undefined) }),
  ),
  ...forbidBringing((table, name) => needsNotAway(table, name, undefined)),
];

function mourn(table: FifthTable, { who }: { who: string }): void {
  const found = journeyOf(table, who);
  if (!found) return;
  found.party = found.party.filter((name) => name !== who);
  if (found.party.length) return;
  dropJourney(table, found);
  emit(
    table,
    'journey-abandoned',
    factsOf(found),
    `Nobody comes back from the journey to ${found.destination}.`,
    sentence(`Nobody comes back from the journey to ${asObject(found.destination)}`),
  );
}

/** Travel beyond the family's land (pp. 51-55). */
export const journey: Bundle<FifthTable> = {
  id: 'journey',
  title: 'Journey',
  headlines: { rested: false, 'reminded-of-home': false, 'journey-delayed': false },
  lockable: true,
  events,
  debts: roadDebts,
  invariants,
  moves: [travel, ...restingMoves, ...settingOutMoves],
  amendments: [
    ...roadAmendments,
    correction,
    ...stayingAway,
    amend({
      to: 'arrive',
      apply: (table, { arrive }) => {
        takeOverCompanion(table, String(arrive));
        rejoin(table, arrive);
      },
      narrate: ({ arrive }, table) => {
        const found = journeyOf(table, String(arrive));
        return found && `The story finds ${String(arrive)} with the party, ${atPlace(table, placeOf(found))}.`;
      },
    }),
  ],
  reactions: [
    { on: 'encounter', apply: startDay },
    on('appeal-succeeded', rewardRest),
    on('appeal-failed', loseTheWay),
    on('turn-ended', (table: FifthTable) => void (journeysOf(table).day = undefined)),
    on('died', mourn),
    { on: 'learn', apply: renameCompanion },
  ],
  ...familySheet,
  startGame: (table) => {
    seatCompanions(table);
    table.cast.forEach((name) => rejoin(table, name));
  },
  entities,
  summary: (table) => {
    const { underWay, returned } = journeysOf(table);
    const sheets = underWay.map(
      ({ destination, stage, party, companions, days, pace, cards, traveled, discards }): [string, unknown] => [
        destination,
        { stage, party, companions, days, pace, cards, traveled, discards },
      ],
    );
    return { journeys: { open: mappingOf(sheets), returned: returned.count } };
  },
};
