import { suitOf, suits } from '../../kernel/cards';
import { allBut } from '../../kernel/debts';
import { drawn, suit } from '../../kernel/fields';
import { refuse } from '../../kernel/problem';
import type { Debt } from '../../kernel/rule-set';
import { capitalised, sentence } from '../../kernel/spelling';
import { asKnown, wordings } from '../../kernel/wording';
import { isAlive } from '../core/awareness';
import { whileMainActs } from '../core/challenges';
import { companions, company, companyInWords, companyRefusal, travel } from '../core/moving';
import { nameOfOther } from '../core/other';
import { addFinished, appealSucceeded, beforeTheOther } from '../core/pursuits';
import { atPlace, place, placeName, placesInDeck } from '../core/row';
import { mainCharacter } from '../core/speakers';
import { amend, characterOf, during, encounterOf, move, type FifthTable } from '../core/table';
import { finishTurn } from '../core/turns';
import { howWellKnown } from '../knowledge/sheet';
import { group, preyField } from './declaring';
import { emit } from './events';
import {
  endHunt,
  findPrey,
  huntMet,
  huntOf,
  huntsAt,
  huntsOf,
  knowsPrey,
  markTrail,
  putBack,
  placeOfPrey,
} from './sheet';

const needDrawn = drawn(suit('The need card drawn'));

const seek = move({
  fields: { seek: preyField, drew: needDrawn },
  title: 'Look for the trail',
  who: mainCharacter,
  rule: "While the marker is still on the prey's card, you may draw a need card before you choose the Other. If it has the suit of this place, you pick up her trail here.",
  page: 50,
  group,
  eagerness: 80,
  when: (table) =>
    whileMainActs(table) ??
    beforeTheOther(table) ??
    (suitOf(encounterOf(table).place)
      ? undefined
      : `No trail is found ${atPlace(table, encounterOf(table).place)}: it takes a place with a suit.`),
  candidates: (table) => huntsAt(table, 'sought').map(({ prey }) => ({ seek: prey })),
  label: ({ seek: prey }) => `Look for the trail of ${prey}`,
  draw: (_, __, luck) => ({ drew: luck.pick(suits) }),
  refusal: (table, { seek: prey }) => {
    const hunt = huntOf(table, prey);
    if (hunt?.stage === 'resting')
      return `The hunt for ${prey} is not part of this game. Continue it at the next setup.`;
    if (hunt && hunt.stage !== 'sought')
      return `The trail of ${prey} is found already. Go to ${placeName(table, placeOfPrey(table, hunt) ?? '')}.`;
    if (huntsOf(table).sought.includes(prey))
      return 'That trail was looked for in this encounter. Try again in the next.';
    return undefined;
  },
  apply: (table, { seek: prey, drew }) => {
    const [hunt, { main, place: here }] = [huntOf(table, prey), encounterOf(table)];
    huntsOf(table).sought.push(prey);
    if (!hunt || drew !== suitOf(here)) return;
    markTrail(hunt, here);
    emit(table, 'trail-found', { prey, who: main, place: here });
  },
  narrate: ({ seek: prey, drew }, table) => {
    const { main, place: here } = encounterOf(table);
    return `${main} looks for the trail of ${asKnown(prey)}, draws ${drew}, and ${drew === suitOf(here) ? 'picks it up' : 'finds nothing'}.`;
  },
  tell: ({ seek: prey, drew }, table) => {
    const { main, place: here } = encounterOf(table);
    return drew === suitOf(here)
      ? sentence(`${main} picks up the trail of ${asKnown(prey)}`)
      : wordings(
          `${main} looks for the trail of ${asKnown(prey)}, and finds nothing`,
          `${main} finds no sign of ${asKnown(prey)}`,
        );
  },
});

/** At the marker, the prey is met in her tracks and signs (p. 50). */
export const meetingThePrey = amend({
  to: 'other',
  candidates: (table, others) => [
    ...others,
    ...huntsAt(table, 'tracked').flatMap(({ prey }) =>
      others.some(({ other }) => other === prey) ? [] : { other: prey },
    ),
  ],
  label: (chosen, table) => {
    const hunt = huntOf(table, nameOfOther(table, chosen));
    if (hunt?.stage === 'found') return `Face ${hunt.prey}`;
    return hunt?.stage === 'tracked' ? `Read the tracks of ${hunt.prey}` : undefined;
  },
  refusal: (table, chosen) => {
    const hunt = huntOf(table, nameOfOther(table, chosen));
    if (!hunt || hunt.stage === 'resting') return undefined;
    const at = placeOfPrey(table, hunt);
    if (at === undefined) return `Nobody has found the trail of ${hunt.prey} yet. "seek" it, or choose another Other.`;
    if (at !== encounterOf(table).place)
      return `${capitalised(hunt.prey)} can be met only at ${placeName(table, at)}. Choose another Other.`;
    if (chosen.card === undefined || chosen.card === hunt.card) return undefined;
    return refuse(`${capitalised(hunt.prey)} has a card already. Leave "card" out.`, ['card']);
  },
  apply: (table) => {
    const hunt = huntMet(table, 'tracked');
    if (hunt) Object.assign(encounterOf(table).other ?? {}, { name: hunt.prey, card: hunt.card });
  },
  narrate: (chosen, table) => {
    const hunt = huntOf(table, nameOfOther(table, chosen));
    if (hunt?.stage === 'tracked') return 'Only the tracks and signs are here.';
    const isRash = hunt?.stage === 'found' && !knowsPrey(table, encounterOf(table).main, hunt);
    return isRash ? 'This prey is not yet known well enough. Is it very dangerous to be here?' : undefined;
  },
  tell: (chosen, table) =>
    huntOf(table, nameOfOther(table, chosen))?.stage === 'tracked'
      ? 'As yet there are only tracks and signs.'
      : undefined,
  eagerness: (table, chosen) => (huntOf(table, nameOfOther(table, chosen)) ? 15 : 1),
});

export function trailDebts(table: FifthTable): Debt[] {
  const [{ following }, main] = [huntsOf(table), table.encounter?.main];
  if (!following || !main || !isAlive(characterOf(table, main))) return [];
  const what = `${main} follows the trail of ${following} to a place drawn at random.`;
  return [{ who: [main], what, settledBy: ['follow'], allows: allBut('stay', 'move') }];
}

const follow = move({
  fields: { follow: drawn(place('The place drawn', placesInDeck)), ...company, drew: needDrawn },
  title: 'Follow the trail',
  who: mainCharacter,
  rule: "After a successful appeal to the prey's tracks, draw a place at random and go there, with anyone who wishes to come. Then draw a need card. If it has the suit of that place you find her; if not, the trail leads on from there.",
  page: 50,
  group,
  eagerness: 10,
  when: (table) =>
    during('moving')(table) ??
    (trailDebts(table).length ? undefined : "A trail is followed after a successful appeal to the prey's tracks."),
  draw: (table, _, luck) => ({ follow: luck.pick(placesInDeck(table)), drew: luck.pick(suits) }),
  improvise: (table) => (companions(table).length ? { with: companions(table) } : {}),
  refusal: (table, going) =>
    placesInDeck(table).includes(going.follow)
      ? companyRefusal(table, going)
      : refuse('The trail leads to a place that is not in the row. Draw one from the places deck.', ['follow']),
  apply: (table, going) => {
    const hunt = huntMet(table, 'tracked');
    travel(table, going.follow, going);
    if (hunt) markTrail(hunt, going.follow);
    if (hunt && going.drew === suitOf(going.follow)) findPrey(table, hunt, going.follow, encounterOf(table).main);
    finishTurn(table);
  },
  narrate: (going, table) => {
    const outcome = going.drew === suitOf(going.follow) ? '' : ' The trail leads on.';
    return `${encounterOf(table).main} follows the trail to ${placeName(table, going.follow)}${companyInWords(table, going)}, and draws ${going.drew}.${outcome}`;
  },
  tell: (going, table) =>
    sentence(
      `${encounterOf(table).main} follows the trail to ${placeName(table, going.follow)}${companyInWords(table, going)}`,
    ),
});

const resolve = move({
  fields: { 'resolve-hunt': preyField },
  title: 'Resolve the hunt',
  who: mainCharacter,
  rule: 'In an encounter with the prey herself, someone who knows her may bring the hunt to its end. How does it end? It need not be in death. From anyone who does not know her, she escapes.',
  page: 50,
  group,
  eagerness: 30,
  when: (table) =>
    whileMainActs(table) ??
    (huntMet(table, 'found')
      ? undefined
      : 'A hunt resolves only in an encounter with the prey herself, once she is found.'),
  waitsForDebts: true,
  candidates: (table) => [{ 'resolve-hunt': huntMet(table, 'found')?.prey }],
  label: ({ 'resolve-hunt': prey }) => `Resolve the hunt for ${prey}`,
  refusal: (table, { 'resolve-hunt': prey }) => {
    const [hunt, { main }] = [huntMet(table, 'found'), encounterOf(table)];
    if (hunt?.prey !== prey) return `This encounter is with ${hunt?.prey}. Resolve that hunt.`;
    if (knowsPrey(table, main, hunt)) return undefined;
    const lack = hunt.mustKnowWell ? `${prey} well yet. Learn two things` : `${prey} yet. Learn one thing`;
    return `${main} does not know ${lack} about her in each suit, or she escapes.`;
  },
  apply: (table, { 'resolve-hunt': prey }) => {
    const [hunt, { main: who }] = [huntOf(table, prey), encounterOf(table)];
    if (hunt) endHunt(table, hunt);
    addFinished(huntsOf(table).succeeded, { prey, who });
    const knownWell = howWellKnown(table, who, prey) > 1;
    emit(table, 'hunt-succeeded', { prey, who, knownWell }, 'The hunt has succeeded.', 'The hunt has succeeded.');
  },
  narrate: ({ 'resolve-hunt': prey }, table) =>
    `${encounterOf(table).main} brings the hunt for ${asKnown(prey)} to its end.`,
  tell: ({ 'resolve-hunt': prey }, table) =>
    `${encounterOf(table).main} tries to bring the hunt for ${asKnown(prey)} to its end.`,
});

export function afterEncounter(table: FifthTable): void {
  const { main, place: here } = encounterOf(table);
  const [tracked, found] = [huntMet(table, 'tracked'), huntMet(table, 'found')];
  if (tracked && appealSucceeded(table) && placesInDeck(table).length) {
    huntsOf(table).following = tracked.prey;
  }
  if (found && !knowsPrey(table, main, found)) {
    putBack(table, found);
    table.aside.push(found.card);
    markTrail(found, here);
    const { prey } = found;
    emit(
      table,
      'prey-escaped',
      { prey, who: main },
      `${capitalised(asKnown(prey))} got away, and the hunt goes on.`,
      `${capitalised(asKnown(prey))} got away, and the hunt goes on.`,
    );
  }
}

export const trackingMoves = [resolve, follow, seek];
