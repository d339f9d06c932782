import type { TSchema } from '@sinclair/typebox';
import type { Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import type { Explanation } from '../engine/kernel/rule-set';
import type { Entry } from '../engine/kernel/rulebook';
import { alternatives, foldWord, sentence } from '../engine/kernel/spelling';
import { explanationOf, kindsOf } from './meanings';
import { legible } from './legible';
import { entryAt, partsAt, positionAt, replayOf, seatOf, type Seat } from './parts';
import { termIn, type Term } from './terms';

/** All of it is plain text. */
export type Hover = Span & Pick<Explanation, 'title' | 'facts'>;

/** What a schema says about a key. */
export function aboutShape({ description, enum: words, minimum, maximum, 'x-spelling': spelling }: TSchema): string[] {
  const choices = spelling === 'card' ? [] : ((words ?? []) as string[]).filter(Boolean);
  return [
    ...(description ? [sentence(description)] : []),
    ...(choices.length ? [`One of ${alternatives(choices)}.`] : []),
    ...(maximum < 100 ? [`From ${minimum} to ${maximum}.`] : []),
  ];
}

export function aboutKey({ start, end, path, shape }: Term): Hover | undefined {
  return shape && { start, end, title: String(path.at(-1)), facts: aboutShape(shape) };
}

export function ruleOf({ rule }: Entry): string {
  return rule.page ? `${rule.rule} (p. ${rule.page})` : rule.rule;
}

function aboutMove(file: SagaFile, entry: Entry, { game, index }: Seat): Pick<Explanation, 'title' | 'facts'> {
  const step = replayOf(file, game, { until: index + 1, tell: true }).steps.at(-1);
  const told = [step?.narration, ...(step?.events ?? []).map(({ says }) => says)].filter(Boolean).join(' ');
  const here = step?.status === 'played' ? told : step?.status === 'struck' ? 'A veto struck it.' : 'It is left out.';
  const further = Object.keys(entry.fields).filter(
    (key) => key !== entry.verb && entry.fields[key]?.control !== 'none',
  );
  return {
    title: entry.rule.title,
    facts: [ruleOf(entry), ...(here ? [`Here: ${here}`] : []), `It takes ${further.join(', ')}.`],
  };
}

/** Explains a move, a key, or whatever a name stands for as it was at that line. */
export function hoverAt(saga: SagaFile, offset: number): Hover | undefined {
  const file = legible(saga);
  const term = termIn(partsAt(file, offset), offset);
  if (!term) return undefined;
  const { start, end, role, path, shape, text } = term;
  const position = positionAt(file, path);
  const seat = seatOf(path);
  if (role === 'key') {
    const entry = seat?.rest.length === 1 ? entryAt(position.book, term.within.node) : undefined;
    const isVerb = entry && position.book.spellings.get(foldWord(text)) === entry;
    return seat && isVerb ? { start, end, ...aboutMove(file, entry, seat) } : aboutKey(term);
  }
  // What a move names is not there until that move is made.
  const table = seat && shape?.['x-defines'] ? replayOf(file, seat.game, { until: seat.index + 1 }).position : position;
  const [explanation] = kindsOf(shape).flatMap((kind) => explanationOf(table, kind, text) ?? []);
  return explanation && { start, end, title: explanation.title, facts: explanation.facts };
}
