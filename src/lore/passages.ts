import type { GameRecord, Observer, SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import type { Entity, Identity, Played } from '../engine/kernel/entity';
import { entitiesIn } from '../engine/kernel/find-entities';
import type { Field } from '../engine/kernel/fields';
import { isMapping } from '../engine/kernel/normalize';
import { secretRevealed } from '../engine/kernel/private-fields';
import type { Path } from '../engine/kernel/problem';
import type { Position } from '../engine/kernel/rulebook';
import { listAt } from '../engine/kernel/saga';
import { ticksOf } from '../engine/kernel/thread-moves';

/** One place in a saga or its logs: a move, a note, or a paragraph of prose. */
export interface Passage {
  /** From 0; -1 is the creation and the sheets. */
  game: number;
  /** The group's words there. Empty if there are none. */
  text: string;
  /** The keys of the entities that it concerns, whatever its words say. */
  about: string[];
  /** For a move: its place in the ledger, its verb, and the index of the move that opened its scene. */
  index?: number;
  verb?: string;
  scene?: number;
  /** For each thread that it settles: the folded words, and the game in which it began if the move says. */
  ticks?: { words: string; began?: number }[];
  /** For a note: where the saga has it. */
  path?: Path;
  /** For prose: its log, and its line there, from 1. */
  log?: { name: string; line: number };
}

/** What one game, or the creation, adds to the lore. */
export interface GameLore {
  passages: Passage[];
  entities: Map<string, Entity>;
}

export function keyOf({ kind, id }: Identity): string {
  return `${kind}:${id}`;
}

export function pathOf({ game, index, path }: Passage): Path {
  return path ?? [...ledgerPath(game), index ?? 0];
}

/** An entity as two descriptions of it tell it. */
export function merged(earlier: Entity | undefined, later: Entity): Entity {
  if (!earlier) return later;
  const known = earlier.relations ?? [];
  const added = later.relations?.filter(
    (one) => !known.some(({ as, kind, id }) => as === one.as && kind === one.kind && id === one.id),
  );
  const whole: Entity = Object.assign({}, earlier);
  for (const key of Object.keys(later) as (keyof Entity)[])
    if (later[key] !== undefined) (whole as Record<keyof Entity, unknown>)[key] = later[key];
  // What an earlier game's bundle called a place still means it.
  if (earlier.lastingName && later.aliases)
    whole.aliases = [...new Set([...later.aliases, ...(earlier.aliases ?? [])])];
  whole.relations = added?.length ? [...known, ...added] : earlier.relations;
  return whole;
}

/** Prose, or a line that the group made up and that names no entity. */
function holdsWords({ control, schema, options, isHeading }: Field): boolean {
  if (isHeading || schema['x-refers'] || schema['x-defines'] || schema['x-may-refer']) return false;
  return control === 'words' || (control === 'line' && !options && !schema.enum);
}

function wordsIn({ entry, move, events }: Played): string {
  let text = '';
  for (const key in move) {
    const [field, value] = [entry.fields[key], move[key]];
    if (field && typeof value === 'string' && value && holdsWords(field)) text += text ? `\n${value}` : value;
  }
  for (const { type, facts } of events) if (type === secretRevealed) text = `${text}\n${String(facts.words)}`.trim();
  return text;
}

function textsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(Object(value)).flatMap(textsIn);
}

/** Every `notes` key in a part of the saga, but for those in its ledgers. */
export function notesIn(value: unknown, path: Path, game: number): Passage[] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, inner]): Passage[] => {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    if (/^notes$/i.test(key)) return [{ game, text: textsIn(inner).join('\n'), about: [], path: at }];
    return /^(x-|(games|play|creation)$)/.test(key) ? [] : notesIn(inner, at, game);
  });
}

const observed = new WeakMap<object, { game: number; lore: GameLore }>();

/** Reads a game's lore while it is replayed. For the creation, `raw` is the sheets. */
export function loreObserver(game: number, raw: unknown): Observer {
  const ledger = listAt(raw, game < 0 ? 'creation' : 'play');
  const lore: GameLore = { passages: notesIn(raw, game < 0 ? [] : ['games', game], game), entities: new Map() };
  let [scene, met] = [undefined as number | undefined, new Set<string>()];
  const observe = (position: Position, played: Played): void => {
    const { index, entry } = played;
    if (entry.rule.opensScene) [scene, met] = [index, new Set()];
    const raw = ledger[index];
    const notes = isMapping(raw) && raw.notes ? textsIn(raw.notes) : [];
    const text = [wordsIn(played), ...notes].filter(Boolean).join('\n');
    const about: string[] = [];
    for (const entity of entitiesIn(position, played)) {
      const key = keyOf(entity);
      // Without words, a scene mentions each entity once.
      if (!text && met.has(key) && entity.open === undefined && !entity.path && !entity.facts) continue;
      if (!about.includes(key) && (text || !met.has(key) || entity.open !== undefined)) about.push(key);
      met.add(key);
      lore.entities.set(key, merged(lore.entities.get(key), entity));
    }
    const ticks = ticksOf(played);
    if (text || about.length || ticks) lore.passages.push({ game, index, verb: entry.verb, scene, text, about, ticks });
  };
  observed.set(observe, { game, lore });
  return { observe };
}

/** For games that were replayed without one. */
const lateObservers = new WeakMap<object, Observer>();

/** Struck and refused moves are never observed, so nothing of them is in it. */
export function gameLoreOf(file: SagaFile, game: number): GameLore {
  const record: GameRecord | undefined = file.games[game];
  const observer = lateObservers.get(record ?? file.opening) ?? record?.observer;
  const known = observer?.observe && observed.get(observer.observe);
  if (known?.game === game) return known.lore;
  const late = loreObserver(game, record ? record.raw : file.source.sheets);
  file.retell(game, late);
  lateObservers.set(record ?? file.opening, late);
  return gameLoreOf(file, game);
}
