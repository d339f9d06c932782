import { chance, type Chance } from './chance';

/** What every rule set knows of a character. */
export interface BaseCharacter {
  player?: string;
  pronouns?: string;
}

/** Our sentence in the story edition, or several wordings of it. */
export type Telling = string | string[] | undefined;

/** Something that a move brought about. Bundles react to it, and logs tell it if it `says` anything. */
export interface GameEvent {
  type: string;
  facts: Record<string, unknown>;
  says?: string;
  tells?: Telling;
}

/**
 * The state of play, as far as the kernel knows it; each rule set extends it.
 * It holds only plain objects, arrays and maps, and whatever users name is keyed in a map.
 * No object stands in it twice. Every game keeps a snapshot of it, so nothing in it may grow with the number of games.
 */
export interface Table {
  title: string;
  seed: string;
  /** Counts from 1; 0 before the first game. */
  game: number;
  /** How many games so far went wrong over something that an earlier game decides. */
  gamesAstray: number;
  gameId: string;
  gameTitle: string;
  /** The ids of this game's scenes so far. A scene is an encounter, or what a rule set has in its place. */
  scenes: string[];
  /** How often each verb was played in this scene, so that two draws for one purpose differ. */
  tally: Map<string, number>;
  /** Whether there is a last move that `veto: last` could strike. */
  strikable: boolean;
  /** Those named under `players`. Others are known by their characters. */
  players: string[];
  characters: Map<string, BaseCharacter>;
  cast: string[];
  houseRules: Record<string, unknown>;
  /** The titles of the milestones reached. */
  milestones: string[];
  /** The ids of the bundles unlocked. */
  unlocked: string[];
  /** The words that this game's bundles put in place of the rule set's, by keys such as `phrases/veto`. No rule reads them. */
  wording?: Map<string, string>;
  /** What each bundle keeps for itself. See `slot`. */
  slots: Map<string, unknown>;
  /** Emitted by the move being applied, and not yet reacted to. */
  events: GameEvent[];
}

export function emptyTable(title: string, seed: string): Table {
  return {
    title,
    seed,
    game: 0,
    gamesAstray: 0,
    gameId: '',
    gameTitle: '',
    scenes: [],
    tally: new Map(),
    strikable: false,
    players: [],
    characters: new Map(),
    cast: [],
    houseRules: {},
    milestones: [],
    unlocked: [],
    slots: new Map(),
    events: [],
  };
}

export function emit(table: Table, type: string, facts: GameEvent['facts'] = {}, says?: string, tells?: Telling): void {
  table.events.push({ type, facts, says, ...(tells && { tells }) });
}

/** Lets a move stand, with a warning at its line, or at that of its field `key`. */
export function warn(table: Table, message: string, key?: string): void {
  emit(table, 'warning', { message, ...(key && { key }) });
}

const slotsById = new Map<string, (table: Table) => unknown>();

/** Gives a bundle its own part of the table, made when it is first looked at. */
export function slot<State>(id: string, initial: () => State): (table: Table) => State {
  const stateOn = ({ slots }: Table): State => (slots.get(id) ?? slots.set(id, initial()).get(id)) as State;
  slotsById.set(id, stateOn);
  return stateOn;
}

/** Whether play would go on alike from two tables. A slot that only one has looked at is no difference. */
export function isSameTable(one: Table, other: Table): boolean {
  const isSameSlot = (id: string): boolean => isSame(slotsById.get(id)?.(one), slotsById.get(id)?.(other));
  return (
    isSame({ ...one, slots: undefined }, { ...other, slots: undefined }) &&
    [...one.slots.keys(), ...other.slots.keys()].every(isSameSlot)
  );
}

/** Chance that holds for one purpose throughout the current scene. */
export function sceneChance(table: Table, ...purpose: (string | number)[]): Chance {
  return chance(table.seed, table.gameId, table.scenes.at(-1) ?? '', ...purpose);
}

/** A new array, map or object, with what `each` makes of every item. */
function mapped<Value extends object>(value: Value, each: (item: unknown, key: unknown) => unknown): Value {
  if (Array.isArray(value)) return value.map(each) as Value;
  if (value instanceof Map) {
    const map = new Map();
    value.forEach((item, key) => map.set(key, each(item, key)));
    return map as Value;
  }
  // Spread gives like objects unlike hidden classes, which slows all code that reads them.
  const twin = (Object.hasOwn(value, '__proto__') ? { ...value } : Object.assign({}, value)) as Record<string, unknown>;
  for (const key in twin) if (typeof twin[key] === 'object') twin[key] = each(twin[key], key);
  return twin as Value;
}

/** A deep copy. It is several times faster than `structuredClone` on values as plain as a table's. */
export function copy<Value>(value: Value): Value {
  return typeof value === 'object' && value !== null ? mapped(value, copy) : value;
}

/** Whether two values as plain as a table's are equal, with their keys in the same order. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other))
    return Array.isArray(one) && Array.isArray(other) && areSame(one, other);
  if (one instanceof Map || other instanceof Map) {
    if (!(one instanceof Map && other instanceof Map) || one.size !== other.size) return false;
    return areSame([...one.keys()], [...other.keys()]) && areSame([...one.values()], [...other.values()]);
  }
  return areSame(Object.keys(one), Object.keys(other)) && areSame(Object.values(one), Object.values(other));
}

function areSame(some: unknown[], others: unknown[]): boolean {
  if (some.length !== others.length) return false;
  for (let index = 0; index < some.length; index++) {
    if (some[index] !== others[index] && !isSame(some[index], others[index])) return false;
  }
  return true;
}

/**
 * A copy that shares with an earlier one every part that is equal, so that the tables of a long saga do not each hold
 * the whole family. Neither copy may be changed.
 */
export function snapshot<Value>(value: Value, earlier: unknown): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (earlier instanceof Map) {
    // Maps hold most of a table. Compared after their items are shared, none of these is gone through twice.
    const twin = mapped(value, (item, key) => snapshot(item, earlier.get(key)));
    return isSame(twin, earlier) ? (earlier as Value) : twin;
  }
  if (isSame(value, earlier)) return earlier as Value;
  return mapped(value, (item, key) => snapshot(item, (earlier as Record<string, unknown>)?.[key as string]));
}
