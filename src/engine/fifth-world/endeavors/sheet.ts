import { suits, type Suit } from '../../kernel/cards';
import { counted, listed } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { inQuotes } from '../../kernel/wording';
import { needs } from '../book/questions';
import { addFinished, noneFinished, type Finished } from '../core/pursuits';
import type { FifthTable } from '../core/table';
import { emit } from './events';

/** The labor that each scale takes (p. 49). */
export const laborOfScale = { small: 3, medium: 5, large: 7, massive: 9, enormous: 11 } as const;
export type Scale = keyof typeof laborOfScale;
export const scales = Object.keys(laborOfScale) as Scale[];

export type Labor = Record<Suit, number>;

export interface Endeavor {
  name: string;
  scale: Scale;
  labor: Labor;
  done: Labor;
  /** Who started it. */
  who?: string;
}

/** Labor that is described, and marked once nobody can call it too difficult any more. */
export interface Attempt {
  name: string;
  suit: Suit;
  who: string;
  /** The challenges after this action of the encounter, up to `until`, are about it. */
  after: number;
  until?: number;
}

interface Endeavors {
  open: Map<string, Endeavor>;
  finished: Finished<Endeavor>;
  attempt?: Attempt;
}

export const endeavorsOf = slot<Endeavors>('endeavors', () => ({ open: new Map(), finished: noneFinished() }));

export function laborFrom(given: Partial<Record<string, number>> = {}): Labor {
  return Object.fromEntries(suits.map((suit) => [suit, given[suit] ?? 0])) as Labor;
}

export function totalOf(labor: Labor): number {
  return suits.reduce((sum, suit) => sum + labor[suit], 0);
}

/** "2 spiritual and 1 physical". */
export function laborInWords(labor: Partial<Labor>): string {
  return listed(suits.flatMap((suit) => (labor[suit] ? `${labor[suit]} ${needs[suit].life}` : [])));
}

export function laborLeft({ labor, done }: Endeavor, suit: Suit | undefined): number {
  return suit ? labor[suit] - done[suit] : 0;
}

export function divisionRefusal(scale: Scale, labor: Labor): string | undefined {
  const [needed, total] = [laborOfScale[scale], totalOf(labor)];
  if (needed === total) return undefined;
  const way = total < needed ? `Add ${needed - total}` : `Take away ${total - needed}`;
  return `An endeavor of ${scale} scale takes ${needed} labor, and this is ${total}. ${way}, or choose another scale.`;
}

export function doneRefusal(labor: Labor, done: Labor): string | undefined {
  const over = suits.find((suit) => done[suit] > labor[suit]);
  return over && `It takes only ${counted(labor[over], 'labor', 'labor')} in ${over}. Mark no more than that as done.`;
}

export function startEndeavor(table: FifthTable, plan: Omit<Endeavor, 'done'>): void {
  endeavorsOf(table).open.set(plan.name, { ...plan, done: laborFrom() });
  emit(table, 'endeavor-started', { ...plan, labor: { ...plan.labor }, who: plan.who });
}

export function finishIfDone(table: FifthTable, endeavor: Endeavor, who = endeavor.who): void {
  if (suits.some((suit) => laborLeft(endeavor, suit) > 0)) return;
  const { name, scale, labor } = endeavor;
  endeavorsOf(table).open.delete(name);
  addFinished(endeavorsOf(table).finished, endeavor);
  emit(
    table,
    'endeavor-finished',
    { name, scale, labor: { ...labor }, who },
    `The endeavor “${name}” is finished.`,
    `The work on ${inQuotes(name)} is finished.`,
  );
}
