import { suitOf } from '../../kernel/cards';
import { mappingOf } from '../../kernel/normalize';
import { refuse } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { byNameShape, cardShape, flagShape, nameShape, sheetShape } from '../../kernel/shapes';
import { personsDeck } from '../book/persons';
import { placesDeck } from '../book/places';
import { on } from '../core/events';
import { carriedOver, correcting, tooEarlyKey } from '../core/pursuits';
import { layPlace, place, unseenPersons } from '../core/row';
import { amend, encounterOf, type FifthTable } from '../core/table';
import { declaringMoves, restHunts } from './declaring';
import { events } from './events';
import { invariants } from './invariants';
import { preyAmendments } from './prey';
import { huntMet, huntOf, huntsOf, knowsPrey, markTrail, preyNames, putBack, setAside, placeOfPrey } from './sheet';
import { afterEncounter, meetingThePrey, trackingMoves, trailDebts } from './tracking';
import { entities } from './entities';

const shape = byNameShape(
  'Hunts that can be continued when this file starts, by the name of the prey',
  nameShape('The prey', { 'x-defines': 'prey', 'x-may-refer': 'character' }),
  sheetShape('A hunt', {
    card: cardShape("The prey's card", personsDeck),
    trail: cardShape('The place where her trail was last found', placesDeck),
    'known-well': flagShape('Only someone who knows her well can end the hunt'),
    ...tooEarlyKey,
  }),
);

const familySheet = carriedOver('hunts', shape, (table, prey, { card, trail, 'known-well': mustKnowWell }) => {
  if (!card || !trail) return 'A hunt needs the "card" of its prey and the place of her "trail".';
  return void huntsOf(table).open.set(prey, { prey, card, stage: 'resting', trail: [trail], mustKnowWell });
});

const correction = correcting({
  kind: 'a hunt',
  names: preyNames,
  fields: { trail: place('Where the trail marker lies', () => placesDeck) },
  current: (table, prey) => {
    const hunt = huntOf(table, prey);
    return hunt?.stage === 'tracked' || hunt?.stage === 'resting' ? { trail: placeOfPrey(table, hunt) } : undefined;
  },
  refusal: (table, _, { trail }) => {
    if (!suitOf(String(trail))) return refuse('Home holds no trail. Choose a place that has a card.', ['trail']);
    return trailDebts(table).length ? 'The trail is about to be followed. Correct it after that.' : undefined;
  },
  apply: (table, prey, move) => {
    const [hunt, trail] = [huntOf(table, prey), String(move.trail)];
    if (!hunt) return;
    if (hunt.stage === 'resting') return void (hunt.trail = [trail]);
    putBack(table, hunt);
    markTrail(hunt, trail);
    layPlace(table, trail);
    setAside(table, hunt.card);
  },
});

/** A late arrival takes her own card, even if it stood for the prey, who then gets another. */
function replaceTakenCards(table: FifthTable): void {
  for (const hunt of huntsOf(table).open.values()) {
    const found = table.persons.find(({ name }) => hunt.stage === 'found' && name === hunt.prey);
    const [spare] = unseenPersons(table);
    if (hunt.stage === 'resting' || found?.card || table.aside.includes(hunt.card) || !spare) continue;
    hunt.card = spare;
    setAside(table, spare);
    if (found) found.card = table.aside.pop();
  }
}

function lure(table: FifthTable, to: unknown): number {
  return [...huntsOf(table).open.values()].some((hunt) => hunt.stage !== 'resting' && placeOfPrey(table, hunt) === to)
    ? 12
    : 1;
}

function isStudying(table: FifthTable): boolean {
  const hunt = huntMet(table, 'tracked') ?? huntMet(table, 'found');
  return hunt !== undefined && !knowsPrey(table, encounterOf(table).main, hunt);
}

/** Hunts worth telling the grandchildren about (pp. 49-51). */
export const hunt: Bundle<FifthTable> = {
  id: 'hunt',
  title: 'Hunt',
  headlines: {
    'prey-found': false,
    'prey-escaped': false,
    'hunt-succeeded': ({ prey }) => `The hunt for ${String(prey)} succeeded.`,
  },
  lockable: true,
  events,
  debts: trailDebts,
  invariants,
  requires: ['knowledge'],
  moves: [...trackingMoves, ...declaringMoves],
  amendments: [
    meetingThePrey,
    ...preyAmendments,
    correction,
    amend({
      to: 'invite',
      refusal: (table, { invite }) =>
        (huntOf(table, String(invite))?.stage ?? 'resting') === 'resting'
          ? undefined
          : `${String(invite)} is hunted, and must be found by her trail. Bring in someone else.`,
    }),
    amend({ to: 'begin', eagerness: (table, { at }) => lure(table, at) }),
    amend({ to: 'move', eagerness: (table, { move }) => lure(table, move) }),
    amend({ to: 'stay', eagerness: (table) => lure(table, table.encounter?.place) ** 2 }),
    amend({ to: 'ask', eagerness: (table, { by }) => (isStudying(table) && by === encounterOf(table).main ? 6 : 1) }),
  ],
  reactions: [
    { on: 'encounter', apply: (table) => void Object.assign(huntsOf(table), { sought: [], following: undefined }) },
    on('encounter-ended', afterEncounter),
    { on: 'arrive', apply: replaceTakenCards },
    on('game-ended', restHunts),
  ],
  ...familySheet,
  startGame: restHunts,
  entities,
  summary: (table) => {
    const { open: hunts, succeeded } = huntsOf(table);
    const sheets = mappingOf(
      [...hunts].map(([prey, one]) => [prey, { card: one.card, stage: one.stage, at: placeOfPrey(table, one) }]),
    );
    return { hunts: { open: sheets, succeeded: succeeded.count } };
  },
};
