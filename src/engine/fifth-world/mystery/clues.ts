import { colourOf, suitOf, suits, type Colour } from '../../kernel/cards';
import { choice, drawn, number, optional, suit, words } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { alternatives, quoted, sentence } from '../../kernel/spelling';
import { only } from '../../kernel/who';
import { asSpeech, wordings } from '../../kernel/wording';
import { needsAwareness, spend } from '../core/awareness';
import { appealSucceeded, doer } from '../core/pursuits';
import { placeMeant, inPlay } from '../core/row';
import { actorOf } from '../core/speakers';
import { during, encounterOf, move, type FifthTable } from '../core/table';
import { emit } from './events';
import { group, question } from './moves';
import {
  changeClues,
  cluesNeeded,
  isReady,
  mysteriesOf,
  mysteryOf,
  openQuestions,
  verifiedClues,
  type Mystery,
} from './sheet';

const about = optional(question('The mystery; it may be left out while only one is open'));

function meant(table: FifthTable, typed: string | undefined): Mystery | undefined {
  const open = openQuestions(table);
  return mysteryOf(table, typed ?? (open.length === 1 ? open[0] : undefined));
}

function needsOne(table: FifthTable, typed: string | undefined): Refusal {
  if (meant(table, typed)) return undefined;
  return `Say which mystery this is "about": ${alternatives(openQuestions(table).map(quoted))}.`;
}

function whileAnyOpen(table: FifthTable): string | undefined {
  return mysteriesOf(table).open.size ? undefined : 'No mystery is open. Declare one with "mystery".';
}

/** An Other without a card of her own takes that of the place that implies her. */
function colourOfOther(table: FifthTable): Colour | undefined {
  const { other, place, card } = encounterOf(table);
  const shown = other?.card ?? (other?.isCast ? undefined : suitOf(place) ? place : card);
  return shown === undefined ? undefined : colourOf(shown);
}

/** Only the story knows whether home implies an Other without a card, and then either colour will do (p. 51). */
function fixedColour(table: FifthTable): Colour | undefined {
  const { other, place } = encounterOf(table);
  return other?.card || placeMeant(table, other?.name ?? '') === place ? colourOfOther(table) : undefined;
}

function unverified({ clues }: Mystery): number[] {
  return clues.flatMap(({ holds }, index) => (holds === undefined ? index + 1 : []));
}

const clue = move({
  fields: {
    clue: words("What the Other's player states about the mystery"),
    about,
    color: optional(choice("The colour of the Other's card; for home or the family, either", ['red', 'black'])),
  },
  title: 'Gather a clue',
  who: (table) => {
    const { main, other } = encounterOf(table);
    return only(other?.playedBy && [main, other.playedBy]);
  },
  rule: "After a successful appeal, the Other's player makes one statement about a mystery. Write it down with the colour of the Other's card. For home, or someone it implies such as the family, choose the colour.",
  page: 51,
  group,
  asks: ['clue'],
  eagerness: (table, given) => {
    const mystery = meant(table, given.about);
    return mystery && verifiedClues(table, mystery) + unverified(mystery).length / 2 < cluesNeeded ? 40 : 0;
  },
  when: (table) =>
    whileAnyOpen(table) ??
    (appealSucceeded(table) ? undefined : 'A clue comes only from an encounter with a successful appeal.') ??
    (table.tally.has('clue') ? 'This encounter has given its clue.' : undefined),
  candidates: (table) => {
    const fixed = fixedColour(table);
    const colors: Colour[] = fixed ? [fixed] : colourOfOther(table) === 'black' ? ['black', 'red'] : ['red', 'black'];
    return openQuestions(table).flatMap((asked) => colors.map((color) => ({ about: asked, color })));
  },
  label: ({ about: asked, color }, table) =>
    `Gather a ${color} clue${color === (colourOfOther(table) ?? color) ? '' : ', if the Other is of your home'}: ${asked}`,
  draw: (table) => ({ about: meant(table, undefined)?.question, color: colourOfOther(table) }),
  refusal: (table, { about: asked, color }) => {
    const fixed = fixedColour(table);
    if (fixed && color && color !== fixed)
      return refuse(`The Other's card is ${fixed}, and so is her clue. Leave "color" out.`, ['color']);
    return (
      needsOne(table, asked) ??
      (colourOfOther(table) || color ? undefined : 'This Other has no card. Choose a "color": red or black.')
    );
  },
  apply: (table, { clue: text, about: asked, color = colourOfOther(table) ?? 'red' }) => {
    const mystery = meant(table, asked);
    const { main, other } = encounterOf(table);
    mystery?.clues.push({ text, color, from: other?.name });
    emit(table, 'clue-gathered', { question: mystery?.question, text, color, who: main });
  },
  narrate: ({ clue: text, about: asked, color }, table) =>
    `${encounterOf(table).main} gathers a ${color ?? colourOfOther(table)} clue to “${meant(table, asked)?.question}”${text && ` ${sentence(text)}`}`,
  tell: ({ about: asked }, table) => {
    const [{ main }, question] = [encounterOf(table), asSpeech(meant(table, asked)?.question ?? '')];
    return [
      `${main} finds a clue to the question ${question}`,
      `${main} learns something that bears on the question ${question}`,
    ];
  },
});

const verify = move({
  fields: {
    verify: number('The clue, counted from the first', 1, 999),
    about,
    by: doer('Who spends the awareness'),
    drew: drawn(suit('The need card drawn')),
  },
  title: 'Verify a clue',
  rule: "Between encounters, anyone may spend one moment of awareness and draw a need card. If it has the clue's colour the clue is true, and otherwise it is false.",
  page: 51,
  group,
  eagerness: (table, given) => {
    const mystery = meant(table, given.about);
    return mystery && !isReady(table, mystery) ? 15 : 0;
  },
  when: (table) => during('between', 'moving')(table) ?? whileAnyOpen(table),
  candidates: (table) =>
    [...mysteriesOf(table).open.values()].flatMap((mystery) =>
      unverified(mystery).flatMap((nth) => inPlay(table).map((by) => ({ verify: nth, about: mystery.question, by }))),
    ),
  label: ({ verify: nth, by, about: asked }, table) =>
    `${by} verifies clue ${nth}${mysteriesOf(table).open.size > 1 ? `: ${asked}` : ''}`,
  draw: (table, _, luck) => ({ about: meant(table, undefined)?.question, drew: luck.pick(suits) }),
  refusal: (table, { verify: nth, about: asked, by }) => {
    const mystery = meant(table, asked);
    if (!mystery) return needsOne(table, asked);
    const left = unverified(mystery).map(String);
    if (!left.includes(String(nth))) {
      const state = nth > mystery.clues.length ? `There is no clue ${nth}.` : `Clue ${nth} is already verified.`;
      return refuse(`${state} ${left.length ? `Verify clue ${alternatives(left)}.` : 'Gather another.'}`, ['verify']);
    }
    const who = actorOf(table, by);
    if (!inPlay(table).includes(who))
      return refuse(`${who} is not at the table. Choose ${alternatives(inPlay(table))}.`, ['by']);
    return needsAwareness(table, who, 1, 'Someone else can verify it.');
  },
  apply: (table, { verify: nth, about: asked, by, drew }) => {
    const mystery = meant(table, asked);
    const tested = mystery?.clues[nth - 1];
    if (!mystery || !tested) return;
    const [who, holds] = [actorOf(table, by), colourOf(drew) === tested.color];
    spend(table, who);
    emit(table, 'clue-verified', { question: mystery.question, text: tested.text, holds, who });
    changeClues(table, mystery, () => (tested.holds = holds));
  },
  narrate: ({ verify: nth, about: asked, by, drew }, table) => {
    const mystery = meant(table, asked);
    const holds = colourOf(drew) === mystery?.clues[nth - 1]?.color;
    return `${actorOf(table, by)} tests clue ${nth} to “${mystery?.question}” and draws ${drew}: it is ${holds}.`;
  },
  tell: ({ verify: nth, about: asked, by, drew }, table) => {
    const clues = meant(table, asked)?.clues ?? [];
    const [who, clue] = [actorOf(table, by), clues[nth - 1]];
    const holds = colourOf(drew) === clue?.color;
    if (nth === clues.length && table.tally.has('clue'))
      return wordings(
        `${who} puts it to the test, and it proves ${holds}`,
        `${who} looks into it, and finds it ${holds}`,
      );
    const outcome = `${who} puts an earlier clue to the test, and it proves ${holds}`;
    return clue?.text.trim() ? `${outcome}: ${asSpeech(clue.text)}` : `${outcome}.`;
  },
});

export const clueMoves = [clue, verify];
