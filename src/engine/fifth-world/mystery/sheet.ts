import type { Colour } from '../../kernel/cards';
import { fold } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { addFinished, noneFinished, type Finished } from '../core/pursuits';
import type { FifthTable } from '../core/table';
import { emit } from './events';

export const cluesNeeded = 3;

export interface Clue {
  text: string;
  color: Colour;
  /** Who gave it. */
  from?: string;
  /** Undefined until it is verified. */
  holds?: boolean;
}

export interface Mystery {
  question: string;
  clues: Clue[];
}

interface Mysteries {
  open: Map<string, Mystery>;
  solved: Finished<{ question: string; answer: string; who?: string }>;
}

export const mysteriesOf = slot<Mysteries>('mystery', () => ({ open: new Map(), solved: noneFinished() }));

export function openQuestions(table: FifthTable): string[] {
  return [...mysteriesOf(table).open.keys()];
}

/** The open mystery with this question, however its case and its question mark are typed. */
export function mysteryOf(table: FifthTable, question: string | undefined): Mystery | undefined {
  const { open } = mysteriesOf(table);
  if (question === undefined || !open.size) return undefined;
  const bare = (text: string): string => fold(text).replace(/[?. ]+$/, '');
  return open.get(question) ?? [...open.values()].find((one) => bare(one.question) === bare(question));
}

/** The clues that count toward the solution. */
export function verifiedClues(table: FifthTable, { clues }: Mystery): number {
  return clues.filter(({ holds }) => holds || (holds === false && table.houseRules['false-clues-count'])).length;
}

export function isReady(table: FifthTable, mystery: Mystery): boolean {
  return verifiedClues(table, mystery) >= cluesNeeded;
}

/** Does nothing if it is open already. */
export function openMystery(table: FifthTable, question: string, who?: string): void {
  if (mysteryOf(table, question)) return;
  mysteriesOf(table).open.set(question, { question, clues: [] });
  emit(table, 'mystery-declared', { question, who });
}

/** Changes a mystery's clues, and tells the table if that opens the way to the solution. */
export function changeClues(table: FifthTable, mystery: Mystery, change: (clues: Clue[]) => void): void {
  const wasReady = isReady(table, mystery);
  change(mystery.clues);
  if (wasReady || !isReady(table, mystery)) return;
  const { question } = mystery;
  emit(table, 'mystery-ready', { question }, `The mystery “${question}” can now be encountered.`);
}

/** Gives an open mystery a clue that is already verified as true. */
export function giveVerifiedClue(table: FifthTable, question: string, text: string): void {
  const mystery = mysteryOf(table, question);
  if (mystery) changeClues(table, mystery, (clues) => clues.push({ text, color: 'red', holds: true }));
}

export function solveMystery(table: FifthTable, question: string, answer: string, who?: string): void {
  mysteriesOf(table).open.delete(question);
  addFinished(mysteriesOf(table).solved, { question, answer, who });
  emit(table, 'mystery-solved', { question, answer, who }, 'The mystery is solved.');
}
