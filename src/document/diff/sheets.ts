import { summaryOf } from '../../engine/kernel/saga';
import { capitalised, sentence } from '../../engine/kernel/spelling';
import { isMapping } from '../../engine/kernel/normalize';
import type { SagaFile } from '../saga-file';
import type { ChangeLine } from './changes';
import { changeInWords, differences, inWords, type Difference } from './values';

/** Who sits where and what things are called can change without touching what happened. */
const labels = ['fifth', 'title', 'date', 'id', 'players', 'player', 'pronouns'];

export function isLabel({ path }: Difference): boolean {
  return labels.includes(path.at(-1) ?? '');
}

/** The sheets are opening values, so to change one that has been played with is to correct the past. */
function correctsThePast(difference: Difference, old: SagaFile): boolean {
  const { path, before, after } = difference;
  const isNewEntry = before === undefined && isMapping(after) && path.length > 1;
  if (isNewEntry || isLabel(difference) || !old.games.length) return false;
  if (path[0] !== 'characters') return true;
  return old.games.some(({ header }) => header.cast?.includes(path[1] ?? ''));
}

function tell(difference: Difference): string {
  const { path, before, after } = difference;
  const [kind = '', name] = path.slice(-2);
  const entry = before === undefined ? after : after === undefined ? before : undefined;
  if (isMapping(entry) && name !== undefined && kind.endsWith('s')) {
    const one = kind.slice(0, -1);
    return before ? `The ${one} ${name} was removed.` : sentence(`New ${one}: ${name} (${inWords(entry)})`);
  }
  const owner = path.at(-2);
  const change = changeInWords({ ...difference, path: path.slice(-1) });
  return sentence(capitalised(owner === undefined ? change : `${owner}: ${change}`));
}

export function sheetChanges(old: SagaFile, file: SagaFile): ChangeLine[] {
  return differences(old.opening.sheets, file.opening.sheets)
    .filter(({ path, before }) => before !== undefined || !['fifth', 'seed'].includes(path.join()))
    .map((difference) => ({
      text: tell(difference),
      ...(correctsThePast(difference, old) && { rewrites: true }),
      ...(difference.before === undefined && isMapping(difference.after) && { headline: true }),
    }));
}

/** How the characters' numbers differ after the last move. */
export function standings(old: SagaFile, file: SagaFile): ChangeLine[] {
  const [before, after] = [old, file].map(({ position }) => summaryOf(position).characters);
  const byName = new Map<string, string[]>();
  for (const { path, ...values } of differences(before, after)) {
    const [name = '', ...keys] = path;
    if (!Object.values(values).every((value) => ['number', 'boolean'].includes(typeof value))) continue;
    const shift = `${keys.join(' ')} ${inWords(values.before)} → ${inWords(values.after)}`;
    byName.set(name, [...(byName.get(name) ?? []), shift]);
  }
  return [...byName].map(([name, shifts]) => ({ text: `${name}: ${shifts.join(', ')}.` }));
}
