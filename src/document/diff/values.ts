import { listed } from '../../engine/kernel/spelling';
import { isMapping, type Mapping } from '../../engine/kernel/normalize';
import { fingerprint } from '../align';

export interface Difference {
  path: string[];
  before: unknown;
  after: unknown;
}

function own(mapping: unknown, key: string): unknown {
  return isMapping(mapping) && Object.hasOwn(mapping, key) ? mapping[key] : undefined;
}

/** A mapping of plain values, such as one character's sheet, is added or removed as a whole. */
function holdsMappings(value: unknown): boolean {
  return isMapping(value) && Object.values(value).some(isMapping);
}

export function differences(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (fingerprint(before) === fingerprint(after)) return [];
  const isWhole = before === undefined || after === undefined;
  if (isWhole ? !holdsMappings(before ?? after) : !isMapping(before) || !isMapping(after))
    return [{ path, before, after }];
  const keys = new Set([before, after].flatMap((version) => Object.keys((version ?? {}) as Mapping)));
  return [...keys].flatMap((key) => differences(own(before, key), own(after, key), [...path, key]));
}

export function inWords(value: unknown): string {
  if (Array.isArray(value)) return listed(value.map(inWords)) || 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!isMapping(value)) return value === undefined || value === '' ? 'none' : String(value);
  const pairs = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return pairs.map(([key, inner]) => (inner === '' ? key : `${key}: ${inWords(inner)}`)).join(', ');
}

function shown(value: unknown): string {
  return typeof value === 'string' ? `“${value}”` : inWords(value);
}

/** "age was 2, and is now 3". */
export function changeInWords({ path, before, after }: Difference): string {
  const what = path.join(' > ');
  if (before === undefined) return `${what} is now ${shown(after)}`;
  if (after === undefined) return `${what} was ${shown(before)}, and is gone`;
  return `${what} was ${shown(before)}, and is now ${shown(after)}`;
}
