import { writtenWithoutPrivate } from '../../engine/kernel/private-fields';
import type { Replay, Step } from '../../engine/kernel/replay';
import { valueAt } from '../../engine/kernel/saga';
import { sceneTitleOf } from '../../engine/kernel/scene-title';
import { capitalised, sentence } from '../../engine/kernel/spelling';
import { asMapping } from '../../engine/kernel/read-move';
import { align, moveMatcher } from '../align';
import type { SagaFile } from '../saga-file';
import { ledgerAt } from '../values-at';
import type { ChangeLine } from './changes';
import { changeInWords, differences, inWords } from './values';

/** One game, or the creation, told again. */
export interface Ledger extends Replay {
  /** Each step's move in its one spelling, or as it is written if it cannot be read. */
  moves: unknown[];
  /** The milestones that it reached, and the titles of the bundles that it unlocked. */
  milestones: string[];
  unlocked: string[];
}

export function ledgerOf(file: SagaFile, index: number): Ledger {
  const replay = file.retell(index, { tell: true });
  const game = file.games[index];
  const written = ledgerAt(file, index);
  const { book, table } = replay.position;
  const before = game?.before.table ?? table;
  const unlocked = table.unlocked.filter((id) => !before.unlocked.includes(id));
  return {
    ...replay,
    moves: replay.steps.map((step) => {
      if (step.move) return step.move;
      const raw = writtenWithoutPrivate(book, written[step.index]);
      return asMapping(raw) ?? raw;
    }),
    milestones: table.milestones.filter((title) => !before.milestones.includes(title)),
    unlocked: unlocked.map((id) => book.bundles.find((bundle) => bundle.id === id)?.title ?? id),
  };
}

/** What came of a ledger that outlasts the evening. */
export function headlinesOf({ steps, position, milestones, unlocked }: Ledger): string[] {
  const writers = new Map(position.book.bundles.flatMap(({ headlines }) => Object.entries(headlines ?? {})));
  const told = steps
    .flatMap(({ status, entry, move, events }) =>
      status === 'played' && entry && move ? [{ type: entry.verb, facts: move, says: undefined }, ...events] : [],
    )
    .flatMap(({ type, facts, says }) => {
      const headline = writers.get(type);
      return (headline === undefined ? says : headline && headline(facts, position.table)) || [];
    });
  const isUntold = (title: string): boolean => !told.some((text) => text.includes(title));
  return [
    ...told,
    ...milestones.filter(isUntold).map((title) => `A milestone was reached: ${sentence(title)}`),
    ...unlocked.filter(isUntold).map((title) => `The ${title} bundle was unlocked.`),
  ];
}

/** A step in the game's words, with its teller's. A vetoed one has none. */
export function tell(step: Step, written: unknown): string {
  const { status, narration, entry, move } = step;
  if (status === 'struck') return 'A move that a veto struck.';
  if (status !== 'played') return `A move that the rules refuse (${inWords(written)}).`;
  const title = sceneTitleOf(step);
  const words = Object.entries(move ?? {}).flatMap(([key, value]) =>
    entry?.fields[key]?.control === 'words' && value && !narration.includes(String(value).trim().replace(/\.$/, ''))
      ? `“${String(value)}”`
      : [],
  );
  return [title && `“${title}”:`, narration, ...words].filter(Boolean).join(' ') || sentence(entry?.rule.title ?? '');
}

function edits([was, step]: [Step, Step], [before, after]: unknown[]): ChangeLine[] {
  // The table offers to erase the words of a vetoed move, and they must not come back here.
  if (step.status === 'struck') return was.status === 'struck' ? [] : [{ text: 'A veto struck an earlier move.' }];
  const found = differences(before, after).filter(({ path, before }) => path[0] !== 'id' || before !== undefined);
  if (was.status === 'struck') return [{ text: `No longer vetoed: ${tell(step, after)}`, rewrites: true }];
  if (!found.length) {
    if (was.status !== 'played' || step.status === 'played') return [];
    return [{ text: `No longer legal: ${tell(was, before)}`, rewrites: true }];
  }
  const addsWords = found.every(({ path, before }) => {
    const [key = ''] = path;
    const field = step.entry?.fields[key];
    return !before && (key === 'by' || field?.control === 'words' || field?.isHeading);
  });
  if (addsWords) return [{ text: `Words were added: ${tell(step, after)}` }];
  const what = sentence(capitalised(found.map(changeInWords).join('; ')));
  return [{ text: `Changed: ${step.narration || tell(step, after)} ${what}`, rewrites: true }];
}

export interface LedgerChanges {
  /** What happened to the moves that were already there, or between them. */
  edited: ChangeLine[];
  /** The moves that follow them. */
  appended: ChangeLine[];
  /** How many of those open a scene. */
  scenes: number;
}

export function ledgerChanges(old: Ledger | undefined, ledger: Ledger): LedgerChanges {
  const [oldSteps, oldMoves] = [old?.steps ?? [], old?.moves ?? []];
  const origins = align(oldMoves, ledger.moves, moveMatcher);
  const lastKept = origins.findLastIndex((origin) => origin !== undefined);
  const changes: LedgerChanges = { edited: [], appended: [], scenes: 0 };
  let next = 0;
  const removeUpTo = (end: number): void => {
    for (const [skipped, was] of oldSteps.slice(next, end).entries())
      changes.edited.push({ text: `Removed: ${tell(was, oldMoves[next + skipped])}`, rewrites: true });
    next = end + 1;
  };
  for (const [index, step] of ledger.steps.entries()) {
    const [origin, move] = [origins[index], ledger.moves[index]];
    const was = oldSteps[origin ?? -1];
    if (origin !== undefined && was) {
      removeUpTo(origin);
      changes.edited.push(...edits([was, step], [oldMoves[origin], move]));
    } else if (index < lastKept) {
      changes.edited.push({ text: `Inserted: ${tell(step, move)}`, rewrites: true });
    } else {
      changes.appended.push({ text: tell(step, move) });
      if (step.status === 'played' && step.entry?.rule.opensScene) changes.scenes++;
    }
  }
  removeUpTo(oldSteps.length);
  return changes;
}

export function titleOf(file: SagaFile, index: number): string {
  const title = valueAt(file.games[index]?.raw, 'title');
  const number = `Game ${index + 1}`;
  return typeof title === 'string' && title.trim() && title !== number ? `${number}: ${title}` : number;
}
