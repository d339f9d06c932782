import type { Card } from '../../kernel/cards';
import type { FactsOf } from '../../kernel/events';
import { listed, sentence } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { asObject } from '../../kernel/wording';
import { travelDeck } from '../book/travel';
import { addFinished, noneFinished, type Finished } from '../core/pursuits';
import { inPlay } from '../core/row';
import { characterOf, type FifthTable, type Place } from '../core/table';
import { cardsFor, type Pace } from './distance';
import { emit, type events } from './events';

/** The destination card lies among this many at the bottom of the journey deck. */
export const lastCards = 3;

export interface Journey {
  /** On the way home, the last place that they made for. No two journeys share one, so a party that splits off adds its own name. */
  destination: string;
  stage: 'outward' | 'arrived' | 'homeward';
  party: string[];
  /** The secondary characters whom they brought along. */
  companions: string[];
  days: number;
  pace: Pace;
  /** How many cards are left in the journey deck, the destination among them. Which they are is not decided. */
  cards: number;
  /** How many have been drawn from it. */
  traveled: number;
  /** The last few of those. */
  route: Card[];
  discards: Card[];
  /** The days of the stages behind them, and whether any reached its destination. */
  daysOut: number;
  reached: boolean;
}

/** The card last drawn in this encounter. */
export interface Day {
  card: Card;
  resting: boolean;
  /** The awareness that the party may divide now. */
  gathered: number;
}

interface Journeys {
  underWay: Journey[];
  returned: Finished<{ destination: string; party: string[] }>;
  day?: Day;
}

export const journeysOf = slot<Journeys>('journey', () => ({ underWay: [], returned: noneFinished() }));

export function journeyOf(table: FifthTable, traveler: string | undefined): Journey | undefined {
  return journeysOf(table).underWay.find(({ party }) => party.includes(traveler ?? ''));
}

export function destinations(table: FifthTable): string[] {
  return journeysOf(table).underWay.map(({ destination }) => destination);
}

export function journeyTo(table: FifthTable, destination: string): Journey | undefined {
  return journeysOf(table).underWay.find((journey) => journey.destination === destination);
}

/** The journey of the main character of this encounter. */
export function journeyHere(table: FifthTable): Journey | undefined {
  return journeyOf(table, table.encounter?.main);
}

export function placeOf({ stage, destination }: Journey): Place {
  return { outward: `the road to ${destination}`, arrived: destination, homeward: `the road home from ${destination}` }[
    stage
  ];
}

/** Those of the party who are at the table. The others travel along in the background. */
export function travelers(table: FifthTable, { party }: Journey): string[] {
  return inPlay(table).filter((name) => party.includes(name));
}

export function freshDecks(
  days: number,
  pace: Pace,
): Pick<Journey, 'days' | 'pace' | 'cards' | 'traveled' | 'route' | 'discards'> {
  return { days, pace, cards: cardsFor(days, pace) + lastCards, traveled: 0, route: [], discards: [] };
}

/** What could be drawn. When the deck drawn from is empty, the discards are shuffled back. */
export function unseenCards({ discards, cards }: Journey, resting: boolean): Card[] {
  const unseen = travelDeck.filter((card) => !discards.includes(card));
  return unseen.length > (resting ? Math.max(0, cards - 1) : 0) ? unseen : [...travelDeck];
}

export function discard(journey: Journey, card: Card, resting: boolean): void {
  if (unseenCards(journey, resting).length === travelDeck.length) journey.discards = [];
  journey.discards.push(card);
}

/** Moves the party, with their encounter and whoever is with them on the road. */
export function moveParty(table: FifthTable, journey: Journey, from: Place | undefined, to: Place): void {
  for (const name of travelers(table, journey)) characterOf(table, name).at = to;
  for (const person of table.persons) if (person.at === from) person.at = to;
  if (table.encounter && table.encounter.place === from) table.encounter.place = to;
}

export function factsOf({
  destination,
  days,
  party,
  pace,
  stage,
}: Journey): FactsOf<(typeof events)['journey-started']> {
  return { destination, days, party: [...party], pace, homeward: stage === 'homeward' };
}

export function dropJourney(table: FifthTable, journey: Journey): void {
  journeysOf(table).underWay = journeysOf(table).underWay.filter((other) => other !== journey);
}

/** The destination card is drawn (p. 53). */
export function arrive(table: FifthTable, journey: Journey): void {
  const { destination, party, stage, reached, daysOut } = journey;
  const [from, facts] = [placeOf(journey), factsOf(journey)];
  const who = `${listed(party)} ${party.length === 1 ? 'has' : 'have'}`;
  const twice = (what: string): [says: string, tells: string] => {
    const says = sentence(`${who} ${what} ${asObject(destination)}`);
    return [says, says];
  };
  if (stage === 'outward') {
    Object.assign(journey, { stage: 'arrived', reached: true, cards: 0, daysOut: daysOut + journey.days });
    moveParty(table, journey, from, destination);
    return emit(table, 'journey-arrived', facts, ...twice('reached'));
  }
  moveParty(table, journey, from, 'home');
  dropJourney(table, journey);
  if (!reached) return emit(table, 'journey-abandoned', facts, ...twice('come home without reaching'));
  addFinished(journeysOf(table).returned, { destination, party });
  emit(table, 'journey-returned', { ...facts, daysOut }, ...twice('come home from the journey to'));
}
