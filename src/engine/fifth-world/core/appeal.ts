import { colourOf, suits, type Suit } from '../../kernel/cards';
import { choice, drawn, suit } from '../../kernel/fields';
import { refuse } from '../../kernel/problem';
import { wordings } from '../../kernel/wording';
import { aspects, needs, type Aspect } from '../book/questions';
import { challenge } from './actions';
import { lose } from './awareness';
import { isAppealOpen, succeedAppeal, whileMainActs } from './challenges';
import { emit } from './events';
import { othersNeed, othersPronouns } from './other';
import { placesInDeck } from './row';
import { mainCharacter, othersPlayer } from './speakers';
import { duringEncounter, encounterOf, move, type FifthTable } from './table';
import { otherInWords } from './telling';
import { phraseOf } from './wording';

function suitFor(aspect: Aspect): Suit {
  return suits.find((candidate) => needs[candidate].aspect === aspect) ?? 'clubs';
}

function phrase(table: FifthTable, aspect: Aspect): string {
  return `“${phraseOf(table, `appeal-${aspect}`, { their: othersPronouns(table).their })}”`;
}

const appeal = move({
  fields: {
    appeal: choice("The guess at the Other's need", aspects),
    drew: drawn(suit("The Other's need, turned up")),
  },
  title: 'Appeal to the Other',
  who: mainCharacter,
  rule: "Guess the Other's need and say how you speak to it. The right suit wins her over. The right colour does too, for one moment of awareness. Anything else brings a setback. An encounter has one appeal at most.",
  page: 40,
  group: 'Appeal',
  // Players read the Other's need from her answers, so a bot guesses right more often than chance would.
  eagerness: (table, { appeal }) => (suitFor(appeal) === othersNeed(table) ? 2.5 : 0.7),
  when: (table) =>
    whileMainActs(table) ??
    (encounterOf(table).other ? undefined : 'There is no Other to appeal to yet.') ??
    (encounterOf(table).appeal
      ? "The Other's need is already turned up, so this encounter has had its appeal."
      : undefined),
  waitsForDebts: true,
  label: ({ appeal }, table) => phrase(table, appeal),
  draw: (table) => ({ drew: othersNeed(table) }),
  refusal: (table, { drew }) =>
    encounterOf(table).ruledOut.includes(drew)
      ? refuse(
          `The ace of ${drew} lies face up, so it is not ${othersPronouns(table).their} need. Enter the card that was face down.`,
          ['drew'],
        )
      : undefined,
  apply: (table, { appeal, drew }) => {
    const guess = suitFor(appeal);
    encounterOf(table).appeal = { need: drew, outcome: colourOf(guess) === colourOf(drew) ? 'near' : 'missed' };
    if (guess === drew) succeedAppeal(table);
  },
  narrate: ({ appeal, drew }, table) =>
    `${encounterOf(table).main}: ${phrase(table, appeal)} The Other's need is ${needs[drew].life} (${drew}).`,
});

const setbacks: Record<string, { label: string; says: string; tells: string }> = {
  offended: { label: 'Offended: later encounters may be harder', says: 'gives offence', tells: 'gives offence' },
  tasked: { label: 'Tasked: someone demands something', says: 'is given a task', tells: 'is set a task' },
  strained: { label: 'Strained: lose one awareness', says: 'is strained', tells: 'feels the strain' },
  imperiled: { label: 'Imperiled: it becomes dangerous', says: 'is imperiled', tells: 'is in danger' },
  lost: { label: 'Lost: end up at a random place', says: 'gets lost', tells: 'loses the way' },
};

export const bookSetbacks = Object.keys(setbacks);

/** A bundle that adds a setback gives it its label, its effects and its sentences. */
const setback = move({
  fields: {
    setback: choice('What goes wrong', bookSetbacks, {
      'x-extensible': 'setback',
      'x-synonyms': { imperilled: 'imperiled' },
    }),
  },
  title: 'Choose a setback',
  who: othersPlayer,
  rule: "When an appeal fails, the Other's player picks one: someone is offended, someone sets a task, it costs a moment of awareness, it turns dangerous, or the character gets lost.",
  page: 40,
  group: 'Setback',
  eagerness: 5,
  when: (table) =>
    duringEncounter(table) ?? (isAppealOpen(table) ? undefined : 'A setback only follows an appeal that missed.'),
  label: ({ setback }) => setbacks[setback]?.label ?? setback,
  apply: (table, { setback, by }) => {
    const encounter = encounterOf(table);
    const { main, other, place, appeal } = encounter;
    if (appeal) appeal.outcome = 'failed';
    if (setback === 'strained') lose(table, main);
    if (setback === 'imperiled') challenge(table, 'dangerous', by);
    if (setback === 'lost') encounter.lost = placesInDeck(table).length > 0;
    emit(table, 'appeal-failed', { who: main, other: other?.name, place, setback });
  },
  narrate: ({ setback }, table) => {
    const says = setbacks[setback]?.says;
    return says ? `The appeal fails, and ${encounterOf(table).main} ${says}.` : 'The appeal fails.';
  },
  tell: ({ setback, text }, table) => {
    const { main, other } = encounterOf(table);
    const tells = setbacks[setback]?.tells;
    const [whom, cost] = [otherInWords(other), text || !tells ? '' : `, and ${tells}`];
    if (!whom) return `${main} appeals in vain${cost}.`;
    return wordings(`${main} appeals to ${whom} in vain${cost}`, `${main} fails to get through to ${whom}${cost}`);
  },
});

export const appealMoves = [appeal, setback];
