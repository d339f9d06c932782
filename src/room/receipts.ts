import type { SagaFile } from '../document/saga-file';
import type { Written } from '../document/steps';
import { chance, shortId } from '../engine/kernel/chance';

/** An intent that was saved or, with `expected`, that was about to be. It holds no words, and names nobody. */
export interface Receipt {
  id: string;
  expected?: { start: number; end: number; hash: string };
}

/** Keeps receipts outside the saga, through the end of the process. */
export interface Journal {
  read(): Receipt[];
  append(receipt: Receipt): void;
  replace(receipts: Receipt[]): void;
}

const mostKept = 1000;

const hashOf = (text: string): string => shortId(chance('receipt', text), 10);

/** Knows which intents were saved before the host was started again, so that a resend is still played once. */
export class Receipts {
  private readonly earlier: Set<string>;

  /** The host may have died between saving and noting it. The saga, as it is before any new write, says whether it did. */
  constructor(
    private readonly journal: Journal,
    { source }: SagaFile,
  ) {
    const latest = new Map(journal.read().map(({ id, expected }) => [id, expected]));
    const saved = [...latest]
      .filter(([, expected]) => !expected || hashOf(source.text.slice(expected.start, expected.end)) === expected.hash)
      .map(([id]) => id)
      .slice(-mostKept);
    journal.replace(saved.map((id) => ({ id })));
    this.earlier = new Set(saved);
  }

  wasSavedEarlier(id: string): boolean {
    return this.earlier.has(id);
  }

  /** Is called just before the write. */
  expect(id: string, { edits }: Written): void {
    const [first] = edits.toSorted((one, other) => one.start - other.start);
    if (!first?.text) return;
    const { start, text } = first;
    this.journal.append({ id, expected: { start, end: start + text.length, hash: hashOf(text) } });
  }

  settle(id: string, isSaved: boolean): void {
    // Another's equal words may come to stand in the same place, so a write that failed expects nothing.
    this.journal.append(isSaved ? { id } : { id, expected: { start: 0, end: 0, hash: '' } });
  }
}
