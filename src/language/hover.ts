import type { TSchema } from '@sinclair/typebox';
import type { Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import type { Explanation } from '../engine/kernel/entity';
import { titleAt, type Entry } from '../engine/kernel/rulebook';
import { alternatives, foldWord, sentence } from '../engine/kernel/spelling';
import { explanationOf } from './explanations';
import { parsable } from './broken-lines';
import { entryAt, partsAt, positionAt, replayOf, moveRefOf, type MoveRef } from './saga-parts';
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

function aboutMove(file: SagaFile, entry: Entry, { game, index }: MoveRef): Pick<Explanation, 'title' | 'facts'> {
  const { steps, position } = replayOf(file, game, { until: index + 1, tell: true });
  const step = steps.at(-1);
  const story = [step?.narration, ...(step?.events ?? []).map(({ says }) => says)].filter(Boolean).join(' ');
  const here = step?.status === 'played' ? story : step?.status === 'struck' ? 'A veto struck it.' : 'It is left out.';
  const further = Object.entries(entry.fields).filter(([key, { control }]) => key !== entry.verb && control !== 'none');
  const takes = `It takes ${further.map(([key]) => key).join(', ')}.`;
  return { title: titleAt(position.table, entry), facts: [ruleOf(entry), ...(here ? [`Here: ${here}`] : []), takes] };
}

/** Explains a move, a key, or whatever a name stands for as it was at that line. */
export function hoverAt(saga: SagaFile, offset: number): Hover | undefined {
  const file = parsable(saga);
  const term = termIn(partsAt(file, offset), offset);
  if (!term) return undefined;
  const { start, end, role, path, shape, text } = term;
  const position = positionAt(file, path);
  const ref = moveRefOf(path);
  if (role === 'key') {
    const entry = ref?.rest.length === 1 ? entryAt(position.book, term.within.node) : undefined;
    const isVerb = entry && position.book.spellings.get(foldWord(text)) === entry;
    return ref && isVerb ? { start, end, ...aboutMove(file, entry, ref) } : aboutKey(term);
  }
  // What a move names is not there until that move is made.
  const table = ref && shape?.['x-defines'] ? replayOf(file, ref.game, { until: ref.index + 1 }).position : position;
  const explanation = explanationOf(file, table, shape, text);
  return explanation && { start, end, title: explanation.title, facts: explanation.facts };
}
