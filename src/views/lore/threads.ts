import type { Entity } from '../../engine/kernel/entity';
import type { Move } from '../../engine/kernel/fields';
import type { Lore } from '../../lore/lore';
import { threadWords } from '../../engine/kernel/thread-moves';
import { keyOf } from '../../lore/passages';
import { gameInWords } from './appearances';
import { linkTo, type Link } from './links';

export interface ThreadView extends Link {
  kind: string;
  /** "Game 2: Salt and Tusk". */
  began: string;
  moment?: { game: number; index: number };
  /** The move that ticks it off, unless the rules settle it with one of their own. */
  tick?: Move;
  /** The moves of the rules that may settle it, the plainest first. A plain one may mean a twin. */
  settledBy?: Move[];
}

export function threadView(lore: Lore, thread: Entity): ThreadView {
  const [{ game, index } = { game: -1, index: undefined }] = lore.appearances(keyOf(thread));
  const hasTwin = lore.threads.some(
    (other) => other !== thread && other.isTickable && threadWords(other.name) === threadWords(thread.name),
  );
  return {
    ...linkTo(thread),
    kind: thread.kind,
    settledBy: thread.kind === 'need' ? thread.settledBy : undefined,
    began: gameInWords(lore, game),
    moment: index === undefined ? undefined : { game, index: index + 1 },
    tick: thread.isTickable
      ? { 'tick-off': thread.name.replace(/\s+/g, ' ').trim(), ...(hasTwin && { began: game + 1 }) }
      : undefined,
  };
}
