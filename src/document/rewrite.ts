import type { Path, Result } from '../engine/kernel/problem';
import { isMapping, mappingOf } from '../engine/kernel/normalize';
import { composed, type Edit } from './edits';
import { limits, pastLimit } from './limits';
import { keyIn } from './nodes';
import type { Source } from './source';
import { splice, type Change } from './splice';

function isNothing(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).every((inner) => inner === undefined);
  return value === undefined || value === '';
}

/** Whether a file's values say what was meant. A file has only text, and `close` for `{close: ''}`. */
function says(written: unknown, meant: unknown): boolean {
  if (written === meant || (isNothing(written) && isNothing(meant))) return true;
  if (Array.isArray(meant)) {
    return (
      Array.isArray(written) &&
      written.length === meant.length &&
      meant.every((item, index) => says(written[index], item))
    );
  }
  if (!isMapping(meant)) return written === String(meant);
  const mapping = typeof written === 'string' ? mappingOf([[written, '']]) : written;
  const keys = Object.keys(meant).filter((key) => meant[key] !== undefined);
  return (
    isMapping(mapping) &&
    Object.keys(mapping).length === keys.length &&
    keys.every((key) => says(mapping[key], meant[key]))
  );
}

function changed(value: unknown, [step, ...rest]: Path, change: Change): unknown {
  if (step === undefined) return 'set' in change ? change.set : [...(Array.isArray(value) ? value : []), change.append];
  if (Array.isArray(value) && typeof step === 'number') {
    const item = changed(value[step], rest, change);
    return item === undefined ? value.toSpliced(step, 1) : value.with(step, item);
  }
  const isVerb = typeof value === 'string' && !/^(|~|null)$/i.test(value);
  const mapping = mappingOf<unknown>(isMapping(value) ? Object.entries(value) : isVerb ? [[value, '']] : []);
  const key = keyIn(Object.keys(mapping), step) ?? String(step);
  mapping[key] = changed(mapping[key], rest, change);
  return mapping;
}

export interface Rewritten {
  /** Their offsets all refer to the text as it was. */
  edits: Edit[];
  source: Source;
}

/**
 * Makes changes to a file, and reads the result back. Unless it then holds exactly what it held and the changes,
 * nothing is written: a splice can never garble a saga, however its YAML is laid out.
 */
export function rewrite(original: Source, changes: readonly Change[]): Result<Rewritten> {
  let [source, edits] = [original, [] as Edit[]];
  for (const change of changes) {
    if ('set' in change && change.set === undefined && source.locate(change.path)?.rest.length) continue;
    const edit = splice(source, change);
    const next = edit && source.edited([edit]);
    if (next && next.length > limits.bytes) return { refused: pastLimit.bytes };
    if (!next || next.syntaxErrors.length || !says(next.value, changed(source.value, change.path, change))) {
      const { line } = source.positionAt(source.spanOf(change.path).start);
      return {
        refused: `Fifth cannot write at line ${line + 1} without changing something else. Write that part out as a plain list or mapping, with no anchor or alias, and try again.`,
      };
    }
    [source, edits] = [next, composed(edits, edit)];
  }
  return { edits, source };
}
