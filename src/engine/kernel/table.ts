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
 * It is copied at every game, so nothing in it may grow with the number of games.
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

/** Gives a bundle its own part of the table, made when it is first looked at. */
export function slot<State>(id: string, initial: () => State): (table: Table) => State {
  return (table) => {
    if (!table.slots.has(id)) table.slots.set(id, initial());
    return table.slots.get(id) as State;
  };
}

/** Chance that holds for one purpose throughout the current scene. */
export function sceneChance(table: Table, ...purpose: (string | number)[]): Chance {
  return chance(table.seed, table.gameId, table.scenes.at(-1) ?? '', ...purpose);
}

/** A deep copy. It is several times faster than `structuredClone` on values as plain as a table's. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  if (value instanceof Map) {
    const map = new Map();
    for (const [key, item] of value) map.set(key, copy(item));
    return map as Value;
  }
  const twin = { ...value };
  for (const key in twin) if (typeof twin[key] === 'object') twin[key] = copy(twin[key]);
  return twin;
}

/**
 * Makes `next` share with `previous` every part that is equal, so that the tables of a long saga do not each hold the
 * whole family. Neither may be changed afterwards.
 */
export function sharing<Value>(previous: unknown, next: Value): Value {
  if (typeof next !== 'object' || typeof previous !== 'object' || !next || !previous || previous === next) return next;
  let isEqual = Array.isArray(next) === Array.isArray(previous);
  if (next instanceof Map || previous instanceof Map) {
    if (!(next instanceof Map && previous instanceof Map)) return next;
    const keys = previous.keys();
    next.forEach((item, key) => {
      const old = previous.get(key);
      const shared = sharing(old, item);
      if (shared !== item) next.set(key, shared);
      isEqual &&= keys.next().value === key && shared === old;
    });
    return isEqual && next.size === previous.size ? (previous as Value) : next;
  }
  if (Array.isArray(next) && Array.isArray(previous)) {
    for (let index = 0; index < next.length; index++) {
      if (typeof next[index] === 'object') next[index] = sharing(previous[index], next[index]);
      isEqual &&= next[index] === previous[index];
    }
    return isEqual && next.length === previous.length ? (previous as Value) : next;
  }
  const [old, fresh] = [previous as Record<string, unknown>, next as Record<string, unknown>];
  const [oldKeys, oldItems, items] = [Object.keys(old), Object.values(old), Object.values(fresh)];
  let index = 0;
  for (const key in fresh) {
    const item = typeof items[index] === 'object' ? (fresh[key] = sharing(old[key], items[index])) : items[index];
    isEqual &&= oldKeys[index] === key && item === oldItems[index];
    index++;
  }
  return isEqual && index === oldKeys.length ? (previous as Value) : next;
}
