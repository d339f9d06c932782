import { refuse, unknownName, type Refused } from '../../kernel/problem';
import { fold, matchName, quoted } from '../../kernel/spelling';
import { slot, type Table } from '../../kernel/table';
import { threadWords } from '../../kernel/thread-moves';
import type { FifthTable } from '../core/table';
import type { TrackPart } from './format';
import type { Found } from './context';
import { limits } from './limits';
import { loreKindOf, otherCalled } from './owners';

export type Held = number | string | string[];
export type Track = Found<TrackPart>;

/** By the track's key, then by its owner; the family is ''. */
const tracksOf = slot('tracks', () => new Map<string, Map<string, Held>>());

export function kindOf({ holds, steps }: TrackPart): 'number' | 'word' | 'names' | 'steps' {
  return steps?.length ? 'steps' : (holds ?? 'number');
}

/** The nearest thing to `value` that the track can hold. */
function fitted(part: TrackPart, value: unknown): Held {
  const { steps = [], min = 0, max = limits.number } = part;
  switch (kindOf(part)) {
    case 'number':
      return Math.max(min, Math.min(max, Math.trunc(Number(Array.isArray(value) ? value.length : value)) || 0));
    case 'steps':
      return matchName(String(value), steps) ?? steps[0] ?? '';
    case 'word':
      return String(value ?? '');
    case 'names': {
      const names = (Array.isArray(value) ? value : [value ?? '']).map(String).filter(Boolean);
      return [...new Map(names.map((name) => [fold(name), name])).values()].slice(0, limits.names);
    }
  }
}

/** Refuses a value, typed under `key`, that the track cannot hold as it is. */
export function misfit(part: TrackPart, key: string, typed: string): Refused | undefined {
  const { steps = [], min = 0, max = limits.number } = part;
  if (steps.length && !matchName(typed, steps))
    return unknownName(`${quoted(typed)} is not one of its steps.`, typed, new Set(steps), [key]);
  if (kindOf(part) !== 'number' || (/^-?\d+$/.test(typed) && fitted(part, typed) === Number(typed))) return undefined;
  return refuse(`"${key}" takes a whole number from ${min} to ${max}, not ${quoted(typed)}.`, [key]);
}

/** An entity keeps the spelling that its track first had, however its name is typed later. */
export function ownerOn(table: Table, track: Track, typed: string): string {
  const kind = loreKindOf(track.part);
  if (!kind) return typed;
  const name = kind === 'person' ? otherCalled(table as FifthTable, typed) : typed;
  return matchName(name, ownersOn(table, track), threadWords) ?? name;
}

export function heldOn(table: Table, track: Track, owner = ''): Held {
  const { key, part } = track;
  const held = tracksOf(table)
    .get(key)
    ?.get(ownerOn(table, track, owner));
  // A later game's bundle may define the track differently, but a list of names fits any list of names.
  return Array.isArray(held) && kindOf(part) === 'names' ? held : fitted(part, held ?? part.start);
}

export function setTrack(table: Table, track: Track, owner: string, value: unknown): void {
  const { key, part } = track;
  const held = tracksOf(table).get(key) ?? new Map<string, Held>();
  tracksOf(table).set(key, held.set(ownerOn(table, track, owner), fitted(part, value ?? part.start)));
}

export function resetTrack(table: Table, { key }: Track): void {
  tracksOf(table).delete(key);
}

/** Those whose track has ever been changed. */
export function ownersOn(table: Table, { key }: Track): string[] {
  return [...(tracksOf(table).get(key)?.keys() ?? [])];
}

/** Moves a track up or down; for one of names, puts `names` on it or takes them off. */
export function shiftTrack(table: Table, track: Track, owner: string, amount: number, names: string[] = []): void {
  const held = heldOn(table, track, owner);
  const { steps = [] } = track.part;
  if (Array.isArray(held)) {
    const others = held.filter((name) => !matchName(name, names));
    setTrack(table, track, owner, amount > 0 ? [...held, ...names.filter((name) => !matchName(name, held))] : others);
  } else if (typeof held === 'number') {
    setTrack(table, track, owner, held + amount);
  } else if (steps.length) {
    setTrack(table, track, owner, steps.at((steps.indexOf(held) + amount) % steps.length));
  }
}
