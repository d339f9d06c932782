import { openConflict } from '../document/merge/settle';
import type { Outcome } from '../document/steps';
import { refuse } from '../engine/kernel/problem';
import type { Intent } from './protocol';
import type { Room } from './room';

/** Settles the first conflict, and tells git once the last is settled. */
export async function settle(room: Room, { conflict, choice }: Extract<Intent, { type: 'settle' }>): Promise<Outcome> {
  const { merge } = room.host;
  const outcome = await room.write((file) => {
    const open = openConflict(file, merge?.unmerged);
    const edits = open?.id === conflict && open.settlements.find((each) => each.choice === choice)?.edits;
    return edits
      ? { edits, file: file.edited(edits) }
      : refuse('The file has changed since, so nothing was settled. Look again, and choose.');
  });
  if ('refused' in outcome || outcome.file.unplayable) return outcome;
  return (await merge?.markResolved()) ?? outcome;
}
