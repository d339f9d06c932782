import { lineEndOf } from '../document/lines';
import type { Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import { readCard } from '../engine/kernel/cards';
import { summaryOf } from '../engine/kernel/saga';
import { changesBetween } from './state-changes';
import { epithetOf, kindsOf } from './explanations';
import { parsable } from './broken-lines';
import { ledgerOf, partsOf, replayOf, type SagaPart } from './saga-parts';
import { overlaps, termsOf } from './terms';

export interface Hint {
  offset: number;
  text: string;
  /** What a card is, or what a move did. */
  kind: 'card' | 'change';
}

const skippedLabels: Record<string, string> = { struck: 'struck', folded: 'left out' };

function hintsOf(file: SagaFile, part: SagaPart): Hint[] {
  const { steps, position } = replayOf(file, part.game, { snapshots: true });
  const cards = [...termsOf(part)].flatMap(({ role, shape, text, end }): Hint[] => {
    const kind = role !== 'key' && readCard(text) && kindsOf(shape)[0];
    const epithet = kind && epithetOf(position, kind, text);
    const isBeforeColon = role === 'name' && part.text[end - part.offset] === ':';
    return epithet ? [{ offset: isBeforeColon ? end + 1 : end, text: epithet, kind: 'card' }] : [];
  });
  const items = ledgerOf(part);
  const states = [...steps.map(({ before }) => before ?? position.table), position.table].map((table) =>
    summaryOf({ book: position.book, table }),
  );
  const changes = steps.flatMap(({ index, status }, at): Hint[] => {
    const item = items[index];
    const text = skippedLabels[status] ?? changesBetween(states[at] ?? {}, states[at + 1] ?? {}).join(' · ');
    if (!item || !text) return [];
    const first = item.kind === 'mapping' && !item.flow ? (item.pairs[0]?.value ?? item) : item;
    return [{ offset: part.offset + Math.min(first.end, lineEndOf(part.text, item.start)), text, kind: 'change' }];
  });
  return [...cards, ...changes];
}

/** What each move did and what each card is, for the part of the file that is in view. */
export function hintsIn(saga: SagaFile, span: Span): Hint[] {
  const file = parsable(saga);
  return [...partsOf(file, span)]
    .flatMap((part) => hintsOf(file, part))
    .filter(({ offset }) => overlaps({ start: offset, end: offset }, span))
    .sort((one, other) => one.offset - other.offset);
}
