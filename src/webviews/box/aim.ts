import type { Intent } from '../../room/protocol';
import type { Play, SeatView, StepRef, StoryLine } from '../../views/view-models';

/** Where the box's words go: into one field of a move, or with no `ref`, on a new line of the story. */
export interface Aim {
  label: string;
  ref?: StepRef;
  key?: string;
  /** The move, as the story tells it. */
  about?: string;
}

export const storyAim: Aim = { label: 'Tell the story' };

/** The point of play when the page opened. A move from before it is not waiting to be told. */
let openedAt: string | undefined;

/** A player is asked for the words of her own moves, and the Other's player for the answers. */
function isAskedOf(seat: SeatView | undefined, line: StoryLine, key: string): boolean {
  if (!seat?.player) return true;
  if (key === 'answer' && line.ref.verb === 'ask' && (seat.other === 'hers' || seat.other === 'taken'))
    return seat.other === 'hers';
  return line.players.includes(seat.player);
}

/** The words that the last move waits for: its answer or a name, or else what happened. */
export function aimOf({ story, timeline }: Play, seat?: SeatView): Aim {
  const now = `${timeline.moment.game} ${timeline.moment.index}`;
  openedAt ??= now;
  const line = story.at(-1);
  if (!line || timeline.isPast) return storyAim;
  const fields = line.words.filter(({ control }) => control === 'words');
  const own = fields.filter(({ key }) => key !== 'text');
  const waiting = (own.length ? own : now === openedAt ? [] : fields).find(
    ({ key, value }) => !value && isAskedOf(seat, line, key),
  );
  return waiting ? { label: waiting.label, ref: line.ref, key: waiting.key, about: line.narration } : storyAim;
}

export function intentFor({ ref, key }: Aim, text: string): Intent {
  return ref && key ? { type: 'amend', ref, key, was: '', text } : { type: 'play', move: { say: text } };
}
