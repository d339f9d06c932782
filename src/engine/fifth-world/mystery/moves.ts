import { botName } from '../../kernel/bot-words';
import { line, optional, reference, words } from '../../kernel/fields';
import { refuse } from '../../kernel/problem';
import { counted, freeName, quoted } from '../../kernel/spelling';
import { asSpeech } from '../../kernel/wording';
import { needsAwareness, spend } from '../core/awareness';
import { nameOfOther } from '../core/other';
import { appealSucceeded, whoActs } from '../core/pursuits';
import { present } from '../core/row';
import { actor, actorOf, needsActorHere, theActor } from '../core/speakers';
import { amend, duringEncounter, duringGame, move, type FifthTable } from '../core/table';
import { emit } from './events';
import {
  cluesNeeded,
  isReady,
  mysteriesOf,
  mysteryOf,
  openMystery,
  openQuestions,
  solveMystery,
  verifiedClues,
  type Mystery,
} from './sheet';

export const group = 'Mystery';

export function question(help: string): ReturnType<typeof reference> {
  const field = reference('mystery', help, openQuestions);
  return {
    ...field,
    resolve: (table: FifthTable, typed: string) => mysteryOf(table, typed)?.question ?? field.resolve?.(table, typed),
  };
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
    refuse('That mystery is already open. Gather clues for it, or ask another.', ['mystery']),
  apply: (table, { mystery, by }) => openMystery(table, mystery, whoActs(table, by)),
  narrate: ({ mystery }) => `A mystery is declared: “${mystery}”`,
  tell: ({ mystery }) => [
    `A question takes hold of the family: ${asSpeech(mystery)}`,
    `There is a mystery: ${asSpeech(mystery)}`,
  ],
});

function faced(table: FifthTable): Mystery | undefined {
  const mystery = mysteryOf(table, table.encounter?.other?.name);
  return mystery && isReady(table, mystery) ? mystery : undefined;
}

const solve = move({
  fields: { solve: question('The mystery'), by: actor, answer: optional(words('The answer, which becomes the truth')) },
  title: 'Solve a mystery',
  who: theActor,
  rule: 'With three clues verified as true, choose the mystery itself as the Other. After a successful appeal, spend one moment of awareness to ask its question.',
  page: 51,
  group,
  asks: ['answer'],
  eagerness: 200,
  when: (table) =>
    duringEncounter(table) ??
    (faced(table) ? undefined : 'A mystery is solved in an encounter with it: give its question as the "other".') ??
    (appealSucceeded(table) ? undefined : 'The mystery answers only after a successful appeal.'),
  waitsForDebts: true,
  candidates: (table) => present(table).map((by) => ({ solve: faced(table)?.question, by })),
  label: ({ solve: asked, by }) => `${by} asks: “${asked}”`,
  refusal: (table, { solve: asked, by }) =>
    (asked === faced(table)?.question
      ? undefined
      : `This encounter is with ${quoted(faced(table)?.question ?? '')}. Solve that one.`) ??
    needsActorHere(table, by) ??
    needsAwareness(table, actorOf(table, by)),
  apply: (table, { solve: asked, by, answer = '' }) => {
    spend(table, actorOf(table, by));
    solveMystery(table, asked, answer, actorOf(table, by));
  },
  narrate: ({ solve: asked, by }, table) => `${actorOf(table, by)} asks the mystery: “${asked}”`,
  tell: ({ solve: asked, by }, table) => `${actorOf(table, by)} asks at last: ${asSpeech(asked)}`,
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
    emit(table, 'mystery-abandoned', { question: asked });
  },
  narrate: ({ 'abandon-mystery': asked }) => `The family lets a mystery rest: “${asked}”`,
  tell: ({ 'abandon-mystery': asked }) => `The family lets a question rest: ${asSpeech(asked)}`,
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

export const mysteryMoves = [solve, declare, abandon];
