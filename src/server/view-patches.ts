import { compare, type Operation } from 'fast-json-patch';
import { diffIndices } from 'node-diff3';
import type { ToBrowser, ToTable } from '../room/protocol';

type Parts = Record<string, unknown>;

/** Guests share most parts of their views, so each such part is compared once for them all. */
const compared = new WeakMap<object, { path: string; before: WeakRef<object>; patch: Operation[] }>();

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const itemTexts = new WeakMap<unknown[], string[]>();

function textsOf(list: unknown[]): string[] {
  const texts = itemTexts.get(list) ?? list.map((item) => JSON.stringify(item));
  itemTexts.set(list, texts);
  return texts;
}

/** It compares JSON, as that is what the browser has: a key whose value is undefined is not there. */
function patchOfJson(path: string, before: string, after: string): Operation[] {
  if (before === after) return [];
  const [old, value] = [JSON.parse(before), JSON.parse(after)] as unknown[];
  const steps = compare({ part: old }, { part: value }).map((step) => ({
    ...step,
    path: path + step.path.slice('/part'.length),
  }));
  return JSON.stringify(steps).length > after.length ? [{ op: 'replace', path, value }] : steps;
}

/** Items are matched by what they hold, so one that comes or goes does not make all after it differ. */
function patchOfList(path: string, before: unknown[], after: unknown[]): Operation[] {
  return diffIndices(textsOf(before), textsOf(after)).flatMap(({ buffer1Content: gone, buffer2Content, buffer2 }) => {
    const [start] = buffer2;
    const come = buffer2Content.flatMap((text, at): Operation[] => {
      const [place, old] = [`${path}/${start + at}`, gone[at]];
      return old ? patchOfJson(place, old, text) : [{ op: 'add', path: place, value: after[start + at] }];
    });
    const removal: Operation = { op: 'remove', path: `${path}/${start + buffer2Content.length}` };
    return [...come, ...gone.slice(buffer2Content.length).map(() => removal)];
  });
}

function patchOfPart(path: string, before: unknown, after: unknown): Operation[] {
  if (before === after) return [];
  if (!isObject(before) || !isObject(after))
    return [after === undefined ? { op: 'remove', path } : { op: 'add', path, value: after }];
  const known = compared.get(after);
  if (known?.path === path && known.before.deref() === before) return known.patch;
  const patch =
    Array.isArray(before) && Array.isArray(after)
      ? patchOfList(path, before, after)
      : patchOfJson(path, JSON.stringify(before), JSON.stringify(after));
  compared.set(after, { path, before: new WeakRef(before), patch });
  return patch;
}

function patchOf(path: string, before: Parts, after: Parts): Operation[] {
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    key === 'play' && before[key] && after[key]
      ? patchOf('/play', before[key] as Parts, after[key] as Parts)
      : patchOfPart(`${path}/${key}`, before[key], after[key]),
  );
}

/** Turns each view that one socket is sent into a JSON Patch of the one before. */
export function viewPatcher(): (message: ToTable) => ToBrowser {
  let last: Parts = {};
  return (message) => {
    if (message.type !== 'view') return message;
    const patch = patchOf('', last, { ...message.view });
    last = { ...message.view };
    return { type: 'patch', patch, stamp: message.stamp };
  };
}
