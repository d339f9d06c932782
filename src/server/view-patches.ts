import { compare, type Operation } from 'fast-json-patch';
import type { ToBrowser, ToTable } from '../room/protocol';

type Parts = Record<string, unknown>;

/** Guests share most parts of their views, so each such part is compared once for them all. */
const compared = new WeakMap<object, { before: WeakRef<object>; patch: Operation[] }>();

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function patchOfPart(path: string, before: unknown, after: unknown): Operation[] {
  if (before === after) return [];
  const whole: Operation[] = [after === undefined ? { op: 'remove', path } : { op: 'add', path, value: after }];
  if (!isObject(before) || !isObject(after)) return whole;
  const known = compared.get(after);
  if (known?.before.deref() === before) return known.patch;
  const steps = compare(before, after).map((step) => ({ ...step, path: path + step.path }));
  const patch = steps.length > 8 && JSON.stringify(steps).length > JSON.stringify(after).length ? whole : steps;
  compared.set(after, { before: new WeakRef(before), patch });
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
