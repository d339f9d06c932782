import { debtsOf } from '../engine/kernel/debts';
import { everyFormOf, offersOf, type Offer } from '../engine/kernel/offers';
import type { Position } from '../engine/kernel/rulebook';
import { playerOf } from '../engine/kernel/who';
import type { RuleSetViews } from './rule-set-views';

/** A move that is not possible for the moment, and keeps its place on the table. */
export interface DimmedOffer extends Offer {
  whyNot: string;
  /** How many of the legal moves come before it. */
  after: number;
}

export interface MovesView {
  offers: Offer[];
  dimmed: DimmedOffer[];
  /** The verbs that play is waiting for. */
  awaited: string[];
}

export const noMoves: MovesView = { offers: [], dimmed: [], awaited: [] };

/** What anyone may do now. */
export function movesOf(position: Position, views: RuleSetViews | undefined): MovesView {
  const { book, table } = position;
  const steady = views?.steadyVerbs?.(table) ?? [];
  const forms = [...book.moves.values()].flatMap((entry) =>
    steady.includes(entry.verb) ? everyFormOf(position, entry) : offersOf(position, entry),
  );
  const [offers, dimmed]: [Offer[], DimmedOffer[]] = [[], []];
  for (const { whyNot, ...offer } of forms as ReturnType<typeof everyFormOf>) {
    if (whyNot) dimmed.push({ ...offer, whyNot, after: offers.length });
    else offers.push(offer);
  }
  return { offers, dimmed, awaited: debtsOf(table, book.bundles).flatMap(({ settledBy }) => settledBy) };
}

/** The players who do what happens next. Empty if it falls to everyone. */
export function playersUp({ book, table }: Position, views: RuleSetViews | undefined): string[] {
  const [debt] = debtsOf(table, book.bundles);
  const names = debt?.who ?? views?.whoIsUp?.(table) ?? [book.rules.whereabouts(table).turn ?? []].flat();
  return [...new Set(names.map((name) => playerOf(table, name)))];
}
