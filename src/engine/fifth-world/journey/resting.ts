import { cardInWords, colourOf, rankOf } from '../../kernel/cards';
import { character, shares } from '../../kernel/fields';
import { alternatives } from '../../kernel/spelling';
import { travelCards, travelDeck } from '../book/travel';
import { gain, moments, roomOf } from '../core/awareness';
import { fairShares, sharesInWords, sharesRefusal, totalShared } from '../core/gathering';
import { beforeTheOther } from '../core/pursuits';
import { present } from '../core/row';
import { mainCharacter } from '../core/speakers';
import { during, move, type FifthTable } from '../core/table';
import { emit } from './events';
import { beforeTheDaysCard, discarded, paceRefusal, roadOf, travelCard, turnUp } from './road';
import { group } from './setting-out';
import { discard, journeyHere, journeysOf, unseenCards } from './sheet';

/** At the destination no card has to be drawn, but the party may rest until it has an Other (p. 52). */
function whileAtLeisure(table: FifthTable): string | undefined {
  const { day } = journeysOf(table);
  const hasEncounter = day && colourOf(day.card) === 'red';
  return (
    beforeTheOther(table) ??
    (hasEncounter ? 'This day has brought its encounter. Rest as the next one starts.' : undefined)
  );
}

const rest = move({
  fields: {
    rest: travelCard('The card drawn from the travel deck', travelDeck, (journey) => unseenCards(journey, true)),
  },
  title: 'Stop to rest',
  who: mainCharacter,
  rule: 'Instead of pushing on, or at the destination, draw from the travel deck. Follow a black card, and the party gathers its value in awareness; then travel on or rest again. A red card brings the Other, and its value only after a successful appeal.',
  page: 52,
  group,
  eagerness: (table) =>
    0.2 + (3 * present(table).reduce((sum, name) => sum + roomOf(table, name), 0)) / (present(table).length || 1),
  when: (table) => (journeyHere(table)?.stage === 'arrived' ? whileAtLeisure(table) : beforeTheDaysCard(table)),
  draw: (table, _, luck) => ({ rest: luck.pick(unseenCards(roadOf(table), true)) }),
  refusal: (table, { rest: turned }) => {
    if (journeysOf(table).day?.resting === false && !paceRefusal(table))
      return 'The party has pushed on, and a black card calls for another. "travel" again.';
    return unseenCards(roadOf(table), true).includes(turned) ? undefined : discarded(turned, 'rest');
  },
  apply: (table, { rest: turned }) => {
    discard(roadOf(table), turned, true);
    turnUp(table, turned, true);
  },
  narrate: ({ rest: turned }) => `A day of rest, the ${cardInWords(turned)}. ${travelCards.get(turned)?.instruction}`,
  tell: () => ['The day is given to rest.', 'It is a day of rest.'],
});

export function rewardRest(table: FifthTable): void {
  const { day } = journeysOf(table);
  if (!day?.resting) return;
  day.gathered = Number(rankOf(day.card));
  emit(table, 'rested', { gathered: day.gathered }, `The party may divide ${moments(day.gathered)}.`);
}

function gathered(table: FifthTable): number {
  return journeysOf(table).day?.gathered ?? 0;
}

const divide = move({
  fields: { divide: shares(character('How much awareness each takes. Does everyone agree?', present), 5) },
  title: 'Divide the awareness of a rest',
  rule: "The party divides up to the card's value among themselves, if they all agree on the shares. If they cannot, go on without this move, and nobody gains any.",
  page: 52,
  group,
  asks: ['divide'],
  eagerness: 200,
  when: (table) =>
    during('encounter', 'moving')(table) ?? (gathered(table) ? undefined : 'No rest has brought awareness to divide.'),
  candidates: (table) => [{ divide: fairShares(table, present(table), gathered(table)) }],
  label: (_, table) => `Divide up to ${gathered(table)} awareness`,
  refusal: (table, { divide: split }) => {
    const why = sharesRefusal(table, split, 'divide');
    if (why) return why;
    const total = totalShared(split);
    if (!total) return `Nobody takes anything. Give a share to ${alternatives(present(table))}, or just go on.`;
    return total > gathered(table) ? `This rest brings only ${moments(gathered(table))}. Take less.` : undefined;
  },
  apply: (table, { divide: split }) => {
    for (const [name, share] of Object.entries(split)) gain(table, name, share);
    Object.assign(journeysOf(table).day ?? {}, { gathered: 0 });
  },
  narrate: ({ divide: split }) => `The party rests: ${sharesInWords(split)}.`,
});

export const restingMoves = [rest, divide];
