import { openConflict } from '../document/merge/settle';
import type { SagaFile } from '../document/saga-file';
import type { Outcome } from '../document/steps';
import { refuse } from '../engine/kernel/problem';
import { conflictView, type ConflictView } from '../views/conflict';
import type { Intent } from './protocol';
import type { Room } from './room';

/** The text that a room has settled on, while git is being told. It must not be taken for one that has lost a side. */
const beingResolved = new WeakMap<Room, string>();

export function conflictIn(room: Room, file: SagaFile): ConflictView | undefined {
  const settled = beingResolved.get(room);
  return settled && settled === file.source.text ? undefined : conflictView(file, room.host.merge?.unmerged);
}

/** Settles the first conflict, and tells git once the last is settled. */
export async function settle(room: Room, { conflict, choice }: Extract<Intent, { type: 'settle' }>): Promise<Outcome> {
  const { merge } = room.host;
  const outcome = await room.write((file) => {
    const open = openConflict(file, merge?.unmerged);
    const edits = open?.id === conflict && open.settlements.find((each) => each.choice === choice)?.edits;
    if (!edits) return refuse('The file has changed since, so nothing was settled. Look again, and choose.');
    const settled = file.edited(edits);
    if (!settled.source.hasConflict) beingResolved.set(room, settled.source.text);
    return { edits, file: settled };
  });
  const failure = 'refused' in outcome || outcome.file.unplayable ? undefined : await merge?.markResolved();
  beingResolved.delete(room);
  return failure ?? outcome;
}
