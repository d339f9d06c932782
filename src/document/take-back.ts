import { isMapping, type Mapping } from '../engine/kernel/normalize';
import { offers } from '../engine/kernel/offers';
import { refuse, type Path } from '../engine/kernel/problem';
import type { Accepted } from '../engine/kernel/propose';
import type { Step } from '../engine/kernel/replay';
import type { SagaFile } from './saga-file';
import { changeSoundly, lastGameOf, ledgerPath, playStep, type Outcome } from './steps';
import { heldAt } from './values-at';

/*
 * "I don't see it" strikes a move with `veto: last`. Anything else that it takes back is lifted out of its place, and
 * kept on the veto's own line until it is restored or erased.
 */

/** A key that replay passes over, as it does the group's own notes. */
export const struckKey = 'x-struck';

/** A place in the file that was just written to, and the words that it held before. */
export interface Spot {
  at: Path;
  before?: string;
}

/** What the last write said, which the file alone does not always show. Without spots, it cannot be taken back. */
export interface Said {
  spots: Spot[];
  /** It also wrote the last line of the ledger. */
  isMove?: boolean;
}

type Lifted = Spot & { said: unknown };

export function saidBy({ entry, writing }: Accepted): Said {
  const spots = entry.verb === 'quick-start' ? [] : (writing.sheets ?? []).map(({ path }) => ({ at: path }));
  return { spots, isMove: writing.move !== undefined };
}

function lastStep(file: SagaFile, game = lastGameOf(file)): Step | undefined {
  return file.retell(game, { tell: true, snapshots: game < 0 }).steps.at(-1);
}

/** Before the first game, characters come after the moves of creation, unless those are still going on. */
function saidInFile(file: SagaFile, last: Step | undefined): Said {
  const newest = lastGameOf(file) < 0 ? [...file.position.table.characters.keys()].at(-1) : undefined;
  if (newest !== undefined && !offers(file.position).some(({ group }) => group === last?.entry?.rule.group))
    return { spots: [{ at: ['characters', newest] }] };
  const paths = last?.move && last.before && last.entry?.rule.wrote?.(last.move, last.before);
  return { spots: (paths ?? []).map((at) => ({ at })), isMove: true };
}

/** Takes back the last thing said, and leaves one line for it. `veto` is the plain veto that asks for this. */
export function takeBack(file: SagaFile, veto: Accepted, known?: Said): Outcome<{ accepted: Accepted }> {
  const [ledger, last] = [ledgerPath(lastGameOf(file)), lastStep(file)];
  const { spots, isMove } = known ?? saidInFile(file, last);
  const line = isMove ? last : undefined;
  if (line?.entry?.verb === 'veto')
    return refuse("Nothing has been written since the last “I don't see it”, so nothing more is taken back.");
  if (!line && !spots.length)
    return refuse('There is nothing here to take back, so nothing has changed. A sheet is changed on its own page.');
  if (line && !line.entry?.rule.unstrikable) return playStep(file, { ...veto.writing.move, veto: 'last' });

  const lifted = [...spots, ...(line ? [{ at: [...ledger, line.index] }] : [])]
    .map((spot): Lifted => ({ ...spot, said: heldAt(file, spot.at) }))
    .filter(({ said, before }) => said !== undefined || before);
  const move = { ...veto.writing.move, [struckKey]: lifted };
  const outcome = changeSoundly(file, [
    { path: ledger, append: move },
    ...lifted.map(({ at, before }) => ({ path: at, set: before })),
  ]);
  return 'refused' in outcome ? outcome : { ...outcome, accepted: { ...veto, move } };
}

/** What the veto on this line holds. */
export function liftedBy(file: SagaFile, game: number, index: number): Lifted[] {
  const held = heldAt(file, [...ledgerPath(game), index, struckKey]);
  return (Array.isArray(held) ? held : []).filter(isMapping).flatMap(({ at, before, said }: Mapping) => {
    if (!Array.isArray(at) || at.length < 2) return [];
    const isLedger = at[0] === 'games' || at[0] === 'creation';
    const path = at.map(String).map((key) => (isLedger && /^\d+$/.test(key) ? Number(key) : key));
    return { at: path, said, before: typeof before === 'string' ? before : undefined };
  });
}

/** Gives back what the last line took. The veto stays, as one of something that was only said aloud. */
export function restore(file: SagaFile, game: number, index: number): Outcome {
  if (file.unplayable) return refuse(file.unplayable);
  const last = game === lastGameOf(file) ? lastStep(file) : undefined;
  if (last?.index !== index || last.entry?.verb !== 'veto')
    return refuse('Play has gone on since then. Say it again, or use Undo.');
  const ledger = ledgerPath(game);
  const veto = [...ledger, index];
  const lifted = last.move?.veto ? [] : liftedBy(file, game, index);
  const isLine = ({ at }: Lifted): boolean => at.slice(0, -1).join() === ledger.join();
  const spots = lifted.filter((each) => !isLine(each));
  if (spots.some(({ at, before }) => (heldAt(file, at) ?? '') !== (before ?? '')))
    return refuse('Something else has been written in its place, so it stays struck. Its words are still in the text.');
  const kept = Object.entries(Object(heldAt(file, veto)) as Mapping).filter(([key]) => key !== struckKey);
  if (!last.move?.veto && !lifted.length) return { edits: [], file };
  return changeSoundly(file, [
    ...spots.map(({ at, said }) => ({ path: at, set: said })),
    ...lifted.filter(isLine).map(({ said }) => ({ path: ledger, append: said })),
    { path: ledger, append: { ...Object.fromEntries(kept), veto: '' } },
    { path: veto, set: undefined },
  ]);
}
