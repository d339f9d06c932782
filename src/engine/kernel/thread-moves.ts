import { fieldPath, named, type Entity, type Played } from './entity';
import { line, number, optional, words } from './fields';
import { movesFor, type MoveRule } from './move';
import { onOneLine, sentence } from './spelling';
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
