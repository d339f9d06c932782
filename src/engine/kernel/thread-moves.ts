import { fieldPath, named, type Entity, type Played } from './entity';
import { line, number, optional, words } from './fields';
import { movesFor, type MoveRule } from './move';
import { fold, onOneLine, sentence } from './spelling';
import { anyTime } from './story-moves';
import type { Table } from './table';
import { asSpeech, wordings } from './wording';

const { move } = movesFor<Table>();

/* The table may not grow with the saga, so it keeps none of these threads. The lore pairs each ending with its beginning. */

const thread = move({
  fields: { thread: words('What is left open') },
  title: 'Open a thread',
  rule: 'Write down something to come back to: a promise, a debt, a question. It stays on the list of threads until it is ticked off.',
  group: anyTime,
  asks: ['thread'],
  eagerness: 0,
  narrate: ({ thread }) => (thread ? `Left open: ${sentence(thread)}` : 'Something is left open.'),
  tell: ({ thread }) => (thread ? ['One thing is left for another day:', 'This is still to be settled:'] : undefined),
});

const tickOff = move({
  fields: {
    'tick-off': line('The thread, by its words', { 'x-refers': 'thread' }),
    began: optional(number('The game in which it began, if two threads have the same words', 0, 100_000)),
  },
  title: 'Tick off a thread',
  rule: 'A promise is kept, an offence mended or a wonder answered, and it leaves the list of open threads.',
  group: anyTime,
  eagerness: 0,
  candidates: () => [],
  narrate: ({ 'tick-off': ticked }) => `Settled: ${sentence(ticked)}`,
  tell: ({ 'tick-off': ticked }) =>
    wordings(`That settles one thing: ${asSpeech(ticked)}`, `One matter is closed: ${asSpeech(ticked)}`),
});

export const threadMoves: MoveRule[] = [thread, tickOff];

/** A thread that only the story keeps. It is open from the move that began it until a `tick-off` names it. */
export function begun(
  table: Table,
  played: Played,
  kind: string,
  name: string,
  relations?: Entity['relations'],
): Entity {
  const ticking = { 'tick-off': onOneLine(name) };
  return {
    ...named(kind, name),
    id: `${table.gameId} ${played.index}`,
    isUnnamed: true,
    open: true,
    isTickable: true,
    wordsAt: fieldPath(table, played, played.entry.verb === kind ? kind : 'text'),
    settledBy: [ticking, { ...ticking, began: table.game }],
    relations,
  };
}

/** A thread's words, however their spacing, case and last stop are typed. */
export function threadWords(text: string): string {
  return fold(text).replace(/[.\s]+$/, '');
}

/** The threads that a move's effects opened. Their words are a bundle's, so the saga has no place to change them. */
export function openedBy(table: Table, played: Played): Entity[] {
  return played.events
    .filter(({ type }) => type === 'thread-opened')
    .map(({ facts }, order) => {
      const entity = begun(table, played, 'thread', String(facts.thread));
      return { ...entity, id: `${entity.id} ${order + 1}`, wordsAt: undefined };
    });
}

/** The folded words of each thread that a move settles, and the game (from 0) in which it began if the move says. */
export function ticksOf({ entry, move, events }: Played): { words: string; began?: number }[] | undefined {
  let ticks: ReturnType<typeof ticksOf>;
  if (entry.verb === 'tick-off') {
    const began = typeof move.began === 'number' ? move.began - 1 : undefined;
    ticks = [{ words: threadWords(String(move['tick-off'])), began }];
  }
  for (const { type, facts, says } of events) {
    if (type !== 'thread-closed') continue;
    const words = threadWords(String(facts.thread));
    // Closing what is not open says nothing, and must not close what the same move goes on to open.
    const isEarly =
      !says && events.some((one) => one.type === 'thread-opened' && threadWords(String(one.facts.thread)) === words);
    if (!isEarly) (ticks ??= []).push({ words });
  }
  return ticks;
}
