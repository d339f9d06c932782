import { cardInWords, colourOf, rankOf, type Card } from '../../kernel/cards';
import { allBut } from '../../kernel/debts';
import { card, character, drawn, offering, onlyIf, optional } from '../../kernel/fields';
import { refuse, type Refusal, type Refused } from '../../kernel/problem';
import type { Debt } from '../../kernel/rule-set';
import { capitalised, counted } from '../../kernel/spelling';
import { destinationCard, travelCards, travelDeck } from '../book/travel';
import { gain, needsAwareness, roomOf, spend } from '../core/awareness';
import { needsPresent, placeName, present, spotOf } from '../core/row';
import { mainCharacter } from '../core/speakers';
import { amend, characterOf, duringEncounter, encounterOf, move, type FifthTable } from '../core/table';
import { emit } from './events';
import { group } from './setting-out';
import { arrive, discard, journeyHere, journeysOf, lastCards, unseenCards, type Journey } from './sheet';

/** On the road, cards are drawn until a red one brings the Other (p. 52). */
export function roadDebts(table: FifthTable): Debt[] {
  const [journey, { day }] = [journeyHere(table), journeysOf(table)];
  if (!journey || journey.stage === 'arrived' || (day && colourOf(day.card) === 'red')) return [];
  const { main } = encounterOf(table);
  const then = day?.resting ? 'Then divide the awareness, and travel on or rest again.' : 'Then draw again.';
  const what = day
    ? `${travelCards.get(day.card)?.instruction} ${then}`
    : `${main} travels on and draws from the journey deck, or stops to rest.`;
  return [{ who: [main], what, settledBy: ['travel', 'rest'], allows: allBut('other') }];
}

export function beforeTheDaysCard(table: FifthTable): string | undefined {
  if (duringEncounter(table) || roadDebts(table).length) return duringEncounter(table);
  const journey = journeyHere(table);
  return journey && journey.stage !== 'arrived'
    ? 'The road has brought its encounter. The next card waits for the next turn.'
    : `${encounterOf(table).main} is not on the road.`;
}

export function roadOf(table: FifthTable): Journey {
  const journey = journeyHere(table);
  if (!journey) throw new Error('Nobody here is on a journey.');
  return journey;
}

export function startDay(table: FifthTable): void {
  journeysOf(table).day = undefined;
  if (journeyHere(table)?.stage === 'arrived') encounterOf(table).card = destinationCard;
}

function couldBeDrawn(journey: Journey): Card[] {
  return [
    ...(journey.cards > 1 ? unseenCards(journey, false) : []),
    ...(journey.cards <= lastCards ? [destinationCard] : []),
  ];
}

export function travelCard(
  help: string,
  cards: readonly Card[],
  possible: (journey: Journey) => Card[],
): ReturnType<typeof card> {
  return drawn(
    offering(card(help, cards), (table: FifthTable) => {
      const journey = journeyHere(table);
      return (journey ? possible(journey) : []).map((value) => ({ value, label: cardInWords(value) }));
    }),
  );
}

export function turnUp(table: FifthTable, turned: Card, resting: boolean): void {
  const encounter = encounterOf(table);
  const isBlack = colourOf(turned) === 'black';
  journeysOf(table).day = { card: turned, resting, gathered: resting && isBlack ? Number(rankOf(turned)) : 0 };
  encounter.card = turned;
  encounter.source = spotOf(table, turned)?.place;
  if (encounter.source) {
    const says = `It brings ${placeName(table, turned)} to mind: awareness can be gathered from there.`;
    emit(table, 'reminded-of-home', { who: encounter.main, place: turned }, says);
  }
}

/** Whom the pace touches unless the table says otherwise: the emptiest if it is easy, and the fullest if hard. */
function paceFallsOn(table: FifthTable): string | undefined {
  const { pace } = roadOf(table);
  const claim = (name: string): number => (pace === 'easy' ? roomOf(table, name) : characterOf(table, name).awareness);
  return pace === 'steady' ? undefined : present(table).toSorted((one, other) => claim(other) - claim(one))[0];
}

export function paceRefusal(table: FifthTable, traveler = paceFallsOn(table)): Refusal {
  const { pace } = roadOf(table);
  if (traveler === undefined) return undefined;
  if (pace === 'steady')
    return refuse('A steady pace neither costs nor restores awareness. Leave "traveler" out.', ['traveler']);
  const instead = 'A hard pace costs one for each card: name another "traveler", or "rest".';
  return needsPresent(table, traveler) ?? (pace === 'hard' ? needsAwareness(table, traveler, 1, instead) : undefined);
}

export function discarded(turned: Card, key: string): Refused {
  return refuse(`The ${cardInWords(turned)} is in the discard pile. Enter the card that was drawn.`, [key]);
}

export const travel = move({
  fields: {
    travel: travelCard('The card drawn from the journey deck', [...travelDeck, destinationCard], couldBeDrawn),
    traveler: optional(
      onlyIf(
        character('Who regains awareness at an easy pace, or spends it at a hard one', present),
        (table: FifthTable) => (journeyHere(table)?.pace ?? 'steady') !== 'steady',
      ),
    ),
  },
  title: 'Travel on',
  who: mainCharacter,
  rule: 'On the road, start your encounter by drawing from the journey deck. Follow a black card and draw again. A red card brings the Other, and the ace of hearts is the destination.',
  page: 52,
  group,
  eagerness: 20,
  when: beforeTheDaysCard,
  draw: (table, _, luck) => {
    const journey = roadOf(table);
    const isThere = journey.cards <= lastCards && luck.roll(journey.cards) === 1;
    return { travel: isThere ? destinationCard : luck.pick(unseenCards(journey, false)), traveler: paceFallsOn(table) };
  },
  refusal: (table, { travel: turned, traveler }) => {
    const journey = roadOf(table);
    if (couldBeDrawn(journey).includes(turned)) return paceRefusal(table, traveler);
    if (journey.cards === 1) return refuse('The last card of the journey deck is the destination, AH.', ['travel']);
    if (turned !== destinationCard) return discarded(turned, 'travel');
    const above = counted(journey.cards - lastCards, 'more card');
    return refuse(`The destination lies under at least ${above}. Enter a travel card.`, ['travel']);
  },
  apply: (table, { travel: turned, traveler = paceFallsOn(table) }) => {
    const journey = roadOf(table);
    if (traveler && journey.pace === 'easy') gain(table, traveler, 1);
    if (traveler && journey.pace === 'hard') spend(table, traveler);
    if (turned !== destinationCard) discard(journey, turned, false);
    Object.assign(journey, {
      cards: journey.cards - 1,
      traveled: journey.traveled + 1,
      route: [...journey.route.slice(-39), turned],
    });
    turnUp(table, turned, false);
    if (turned !== destinationCard) return;
    if (journey.stage === 'homeward') encounterOf(table).card = undefined;
    arrive(table, journey);
  },
  narrate: ({ travel: turned, traveler }, table) => {
    const [{ pace, traveled }, who] = [roadOf(table), traveler ?? paceFallsOn(table) ?? ''];
    const toll =
      pace === 'hard'
        ? ` The pace costs ${who} a moment of awareness.`
        : pace === 'easy' && roomOf(table, who)
          ? ` ${who} regains a moment of awareness.`
          : '';
    return `Day ${traveled + 1}, the ${cardInWords(turned)}. ${travelCards.get(turned)?.instruction ?? 'The road ends.'}${toll}`;
  },
});

function broughtByCard(table: FifthTable): string | undefined {
  return travelCards.get(journeysOf(table).day?.card ?? '')?.other;
}

export const roadAmendments = [
  amend({
    to: 'other',
    candidates: (table, others) =>
      broughtByCard(table) ? [{ other: capitalised(broughtByCard(table) ?? '') }, { other: '' }] : others,
  }),
  amend({
    to: 'gather',
    when: (table) =>
      journeyHere(table) && !encounterOf(table).source
        ? 'Away from home, awareness comes from a "rest" as an encounter starts, or from a card that matches a place in the row.'
        : undefined,
  }),
  amend({
    to: 'move',
    when: (table) =>
      journeyHere(table) ? `${encounterOf(table).main} is on a journey, and can only "stay" with it.` : undefined,
  }),
  amend({ to: 'stay', label: (_, table) => journeyHere(table) && 'Stay with the journey' }),
];

/** The road has no random place to end up at, so getting lost on it costs a day. */
export function loseTheWay(table: FifthTable, { setback }: { setback: string }): void {
  const journey = journeyHere(table);
  if (!journey || setback !== 'lost') return;
  encounterOf(table).lost = false;
  if (journey.stage === 'arrived') return;
  journey.cards += 1;
  emit(table, 'journey-delayed', { destination: journey.destination }, 'The journey deck gains a card.');
}
