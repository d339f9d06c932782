import { botName } from '../../kernel/bot-words';
import { colourOf, suitOf, suits, type Colour } from '../../kernel/cards';
import { choice, drawn, line, number, optional, reference, suit, words } from '../../kernel/fields';
import { Refused, type Refusal } from '../../kernel/problem';
import { alternatives, counted, quoted, sentence } from '../../kernel/spelling';
import { announce } from '../../kernel/table';
import { needsAwareness, spend } from '../core/awareness';
import { awaited } from '../core/challenges';
import { actor } from '../core/gathering';
import { nameOfOther } from '../core/other';
import { appealSucceeded, doer, freeName, whoActs } from '../core/pursuits';
import { inPlay, needsPresent, present } from '../core/row';
import { actorOf, needsActor } from '../core/speakers';
import { amend, during, duringEncounter, duringGame, encounterOf, move, type FifthTable } from '../core/table';
import { changeClues, cluesNeeded, isReady, mysteriesOf, mysteryOf, openMystery, openQuestions } from './sheet';
import { solveMystery, verifiedClues, type Mystery } from './sheet';

const group = 'Mystery';

function question(help: string): ReturnType<typeof reference> {
  const field = reference('mystery', help, openQuestions);
  return {
    ...field,
    resolve: (table: FifthTable, typed: string) => mysteryOf(table, typed)?.question ?? field.resolve?.(table, typed),
  };
}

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

const declare = move({
  fields: { mystery: line('The question to be answered', { 'x-defines': 'mystery' }) },
  title: 'Declare a mystery',
  rule: 'At any time, write down a question that you want a true answer to. Anyone may then try to solve it.',
  page: 51,
  group,
  asks: ['mystery'],
  eagerness: (table) => (mysteriesOf(table).open.size ? 0.002 : 0.2),
  when: duringGame,
  candidates: (table) => [{ mystery: freeName('A mystery', openQuestions(table)) }],
  improvise: (_, { mystery }, luck) =>
    mystery.startsWith('A mystery') ? { mystery: `Who was ${botName(luck)}?` } : {},
  refusal: (table, { mystery }) =>
    mysteryOf(table, mystery) &&
    new Refused('That mystery is already open. Gather clues for it, or ask another.', ['mystery']),
  apply: (table, { mystery, by }) => openMystery(table, mystery, whoActs(table, by)),
  narrate: ({ mystery }) => `A mystery is declared: “${mystery}”`,
});

/** An Other without a card of her own takes that of the place that implies her. */
function colourOfOther(table: FifthTable): Colour | undefined {
  const { other, place, card } = encounterOf(table);
  const shown = other?.card ?? (other?.isCast ? undefined : suitOf(place) ? place : card);
  return shown === undefined ? undefined : colourOf(shown);
}

function unverified({ clues }: Mystery): number[] {
  return clues.flatMap(({ holds }, index) => (holds === undefined ? index + 1 : []));
}

const clue = move({
  fields: {
    clue: words("What the Other's player states about the mystery"),
    about,
    color: optional(choice("The colour of the Other's card; at home, either", ['red', 'black'])),
  },
  title: 'Gather a clue',
  rule: "After a successful appeal, the Other's player makes one statement about a mystery. Write it down with the colour of the Other's card. For home, or someone it implies, choose the colour.",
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
    const fixed = colourOfOther(table);
    const colors: Colour[] = fixed ? [fixed] : ['red', 'black'];
    return openQuestions(table).flatMap((asked) => colors.map((color) => ({ about: asked, color })));
  },
  label: ({ about: asked, color }) => `Gather a ${color} clue: ${asked}`,
  draw: (table) => ({ about: meant(table, undefined)?.question, color: colourOfOther(table) }),
  refusal: (table, { about: asked, color }) => {
    const fixed = colourOfOther(table);
    if (fixed && color && color !== fixed)
      return new Refused(`The Other's card is ${fixed}, and so is her clue. Leave "color" out.`, ['color']);
    return (
      needsOne(table, asked) ?? (fixed || color ? undefined : 'This Other has no card. Choose a "color": red or black.')
    );
  },
  apply: (table, { clue: text, about: asked, color = colourOfOther(table) ?? 'red' }) => {
    const mystery = meant(table, asked);
    const { main, other } = encounterOf(table);
    mystery?.clues.push({ text, color, from: other?.name });
    announce(table, 'clue-gathered', { question: mystery?.question, text, color, who: main });
  },
  narrate: ({ clue: text, about: asked, color }, table) =>
    `${encounterOf(table).main} gathers a ${color ?? colourOfOther(table)} clue to “${meant(table, asked)?.question}”${text && ` ${sentence(text)}`}`,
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
      return new Refused(`${state} ${left.length ? `Verify clue ${alternatives(left)}.` : 'Gather another.'}`, [
        'verify',
      ]);
    }
    const who = actorOf(table, by);
    if (!inPlay(table).includes(who))
      return new Refused(`${who} is not at the table. Choose ${alternatives(inPlay(table))}.`, ['by']);
    return needsAwareness(table, who, 1, 'Someone else can verify it.');
  },
  apply: (table, { verify: nth, about: asked, by, drew }) => {
    const mystery = meant(table, asked);
    const tested = mystery?.clues[nth - 1];
    if (!mystery || !tested) return;
    const [who, holds] = [actorOf(table, by), colourOf(drew) === tested.color];
    spend(table, who);
    announce(table, 'clue-verified', { question: mystery.question, text: tested.text, holds, who });
    changeClues(table, mystery, () => (tested.holds = holds));
  },
  narrate: ({ verify: nth, about: asked, by, drew }, table) => {
    const mystery = meant(table, asked);
    const holds = colourOf(drew) === mystery?.clues[nth - 1]?.color;
    return `${actorOf(table, by)} tests clue ${nth} to “${mystery?.question}” and draws ${drew}: it is ${holds}.`;
  },
});

function faced(table: FifthTable): Mystery | undefined {
  const mystery = mysteryOf(table, table.encounter?.other?.name);
  return mystery && isReady(table, mystery) ? mystery : undefined;
}

const solve = move({
  fields: { solve: question('The mystery'), by: actor, answer: optional(words('The answer, which becomes the truth')) },
  title: 'Solve a mystery',
  rule: 'With three clues verified as true, choose the mystery itself as the Other. After a successful appeal, spend one moment of awareness to ask its question.',
  page: 51,
  group,
  asks: ['answer'],
  eagerness: 200,
  when: (table) =>
    duringEncounter(table) ??
    (faced(table) ? undefined : 'A mystery is solved in an encounter with it: give its question as the "other".') ??
    (appealSucceeded(table) ? awaited(table) : 'The mystery answers only after a successful appeal.'),
  candidates: (table) => present(table).map((by) => ({ solve: faced(table)?.question, by })),
  label: ({ solve: asked, by }) => `${by} asks: “${asked}”`,
  refusal: (table, { solve: asked, by }) =>
    (asked === faced(table)?.question
      ? undefined
      : `This encounter is with ${quoted(faced(table)?.question ?? '')}. Solve that one.`) ??
    needsActor(table, by) ??
    needsPresent(table, actorOf(table, by)) ??
    needsAwareness(table, actorOf(table, by)),
  apply: (table, { solve: asked, by, answer = '' }) => {
    spend(table, actorOf(table, by));
    solveMystery(table, asked, answer, actorOf(table, by));
  },
  narrate: ({ solve: asked, by }, table) => `${actorOf(table, by)} asks the mystery: “${asked}”`,
});

const abandon = move({
  fields: { 'abandon-mystery': question('The mystery') },
  title: 'Abandon a mystery',
  rule: 'The family lets a question rest, and its clues with it.',
  group,
  eagerness: 0.001,
  when: duringGame,
  label: ({ 'abandon-mystery': asked }) => `Abandon: ${asked}`,
  apply: (table, { 'abandon-mystery': asked }) => {
    mysteriesOf(table).open.delete(asked);
    announce(table, 'mystery-abandoned', { question: asked });
  },
  narrate: ({ 'abandon-mystery': asked }) => `The family lets a mystery rest: “${asked}”`,
});

export const meetingTheMystery = amend({
  to: 'other',
  candidates: (table, others) => [...others, ...openQuestions(table).map((other) => ({ other }))],
  label: (move, table) => mysteryOf(table, nameOfOther(table, move)) && `Meet the mystery: ${String(move.other)}`,
  refusal: (table, move) => {
    const mystery = mysteryOf(table, nameOfOther(table, move));
    if (!mystery || isReady(table, mystery)) return undefined;
    const verified = counted(verifiedClues(table, mystery), 'clue');
    return `That mystery has ${verified} to stand on, and can be met at ${cluesNeeded}. Gather and verify more.`;
  },
  eagerness: (table, move) => (mysteryOf(table, nameOfOther(table, move)) ? 5 : 1),
});

export const mysteryMoves = [solve, clue, verify, declare, abandon];
