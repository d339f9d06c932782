import { lineEndOf } from '../document/lines';
import { pairOf, type Node, type Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import { readCard } from '../engine/kernel/cards';
import { summaryOf } from '../engine/kernel/saga';
import { isMapping, type Mapping } from '../engine/kernel/tidy';
import { glossOf, keyInWords, kindsOf } from './meanings';
import { legible } from './legible';
import { partsOf, replayOf, type SagaPart } from './parts';
import { overlaps, termsOf } from './terms';

export interface Hint {
  offset: number;
  text: string;
  /** What a card is, or what a move did. */
  kind: 'card' | 'change';
}

function changeOf(label: string, before: unknown, after: unknown): string[] {
  return typeof before === 'number' && typeof after === 'number' && before !== after
    ? [`${label}${before} → ${after}`]
    : [];
}

/** A thing's first number is the one it is known by, so that one goes without its key. */
function changesOfThing(before: unknown, after: unknown, depth = 0): string[] {
  if (!isMapping(before) || !isMapping(after)) return changeOf('', before, after);
  const main = depth ? undefined : Object.keys(after).find((key) => typeof after[key] === 'number');
  return Object.entries(after).flatMap(([key, value]) => {
    const words = keyInWords(key);
    if (typeof value === 'boolean') return before[key] === !value ? [value ? words : `no longer ${words}`] : [];
    const changes = changesOfThing(before[key], value, depth + 1);
    return key === main ? changes : changes.map((change) => `${words} ${change}`);
  });
}

/** What differs between two JSON states. A change to every place at once is routine, and would only be noise. */
export function changesBetween(before: Mapping, after: Mapping): string[] {
  const keys = Object.keys(after).toSorted(
    (one, other) => Number(other === 'characters') - Number(one === 'characters'),
  );
  return keys.flatMap((key) => {
    const [was, is] = [before[key], after[key]];
    if (!isMapping(was) || !isMapping(is)) return changeOf(`${keyInWords(key)} `, was, is);
    const changed = Object.keys(is).flatMap((name) => {
      const changes = Object.hasOwn(was, name) ? changesOfThing(was[name], is[name]) : [];
      return changes.length ? `${name} ${changes.join(', ')}` : [];
    });
    return key === 'characters' || changed.length <= 2 ? changed : [];
  });
}

export function ledgerOf({ node, game }: SagaPart): Node[] {
  const list = pairOf(node, game < 0 ? 'creation' : 'play')?.value;
  return list?.kind === 'list' ? list.items : [];
}

function hintsOf(file: SagaFile, part: SagaPart): Hint[] {
  const { steps, position } = replayOf(file, part.game, { snapshots: true });
  const cards = [...termsOf(part)].flatMap(({ role, shape, text, end }): Hint[] => {
    const kind = role !== 'key' && readCard(text) && kindsOf(shape)[0];
    const epithet = kind && glossOf(position, kind, text)?.epithet;
    return epithet
      ? [
          {
            offset: role === 'name' && part.text[end - part.offset] === ':' ? end + 1 : end,
            text: epithet,
            kind: 'card',
          },
        ]
      : [];
  });
  const items = ledgerOf(part);
  const states = [...steps.map(({ before }) => before ?? position.table), position.table].map((table) =>
    summaryOf({ book: position.book, table }),
  );
  const changes = steps.flatMap(({ index, status }, at): Hint[] => {
    const item = items[index];
    const text =
      status === 'struck'
        ? 'struck'
        : status === 'folded'
          ? 'left out'
          : changesBetween(states[at] ?? {}, states[at + 1] ?? {}).join(' · ');
    if (!item || !text) return [];
    const first = item.kind === 'mapping' && !item.flow ? (item.pairs[0]?.value ?? item) : item;
    return [{ offset: part.offset + Math.min(first.end, lineEndOf(part.text, first.start)), text, kind: 'change' }];
  });
  return [...cards, ...changes];
}

/** What each move did and what each card is, for the part of the file that is in view. */
export function hintsIn(saga: SagaFile, span: Span): Hint[] {
  const file = legible(saga);
  return [...partsOf(file, span)]
    .flatMap((part) => hintsOf(file, part))
    .filter(({ offset }) => overlaps({ start: offset, end: offset }, span))
    .sort((one, other) => one.offset - other.offset);
}
