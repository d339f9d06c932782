import { emit } from '../core/events';
import type { Amendment } from '../../kernel/move';
import type { Reaction } from '../../kernel/rule-set';
import { capitalised, onOneLine, sentence } from '../../kernel/spelling';
import { slot, type Table } from '../../kernel/table';
import { threadWords } from '../../kernel/thread-moves';
import { asSpeech } from '../../kernel/wording';
import { mentions, type BundleContext } from './context';
import { sitesOf } from './sites';

/** The words of the threads that were opened while a bundle that deals in threads was in use, until they are settled. */
const threadsOf = slot('threads', () => ({
  open: new Map<string, string>(),
  /** The lore hears of moves only, so what the start of a game does waits for its first move. */
  waiting: [] as { words: string; opens: boolean }[],
}));

export function openThreads(table: Table): string[] {
  return [...threadsOf(table).open.values()];
}

/** Opens or settles a thread. One that is open is not opened twice. */
export function setThread(table: Table, typed: string, opens: boolean): void {
  const { open, waiting } = threadsOf(table);
  const [thread, key] = [capitalised(onOneLine(typed)), threadWords(typed)];
  if (!key) return;
  if (table.events.some(({ type }) => type === 'game-started')) return void waiting.push({ words: thread, opens });
  if (!opens) {
    // The lore may have it from before this bundle, so it is told in any case.
    const told = open.delete(key) ? [`Settled: ${sentence(thread)}`, `One matter is closed: ${asSpeech(thread)}`] : [];
    emit(table, 'thread-closed', { thread }, told[0], told[1]);
  } else if (!open.has(key)) {
    open.set(key, thread);
    const tells = `This is still to be settled: ${asSpeech(thread)}`;
    emit(table, 'thread-opened', { thread }, `Left open: ${sentence(thread)}`, tells);
  }
}

/** Keeps the list in step with the threads that the table opens and ticks off by hand. */
export function threadRules({ file, prefix }: BundleContext): { amendments: Amendment[]; reactions: Reaction[] } {
  const dealsInThreads =
    prefix &&
    (mentions(file, 'for', 'thread') ||
      mentions(file, 'kind', 'thread') ||
      sitesOf(file).some(({ key }) => key === 'open-thread' || key === 'close-thread'));
  if (!dealsInThreads) return { amendments: [], reactions: [] };
  const catchUp = (table: Table): void => {
    for (const { words, opens } of threadsOf(table).waiting.splice(0)) setThread(table, words, opens);
  };
  const opened: Reaction['apply'] = (table, { thread }) => {
    if (thread) threadsOf(table).open.set(threadWords(String(thread)), onOneLine(String(thread)));
  };
  return {
    amendments: [{ to: '*', apply: catchUp }],
    reactions: [
      { on: 'thread', apply: opened },
      {
        on: 'tick-off',
        apply: (table, move) => void threadsOf(table).open.delete(threadWords(String(move['tick-off']))),
      },
    ],
  };
}
