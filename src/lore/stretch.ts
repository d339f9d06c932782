import type { SagaFile } from '../document/saga-file';
import type { Entity } from '../engine/kernel/entity';
import type { Position } from '../engine/kernel/rulebook';
import { isSame } from '../engine/kernel/table';
import { threadWords } from '../engine/kernel/thread-moves';
import { Names, plain, wordsIn } from './names';
import { gameLoreOf, merged, type GameLore, type Passage } from './passages';

/** Which of two entities a name means, where both have it. */
const precedence = ['character', 'person', 'place', 'custom'];
const rankOf = ({ kind }: Entity): number => (precedence.includes(kind) ? precedence.indexOf(kind) : precedence.length);

export const byRank = (entities: Iterable<Entity>): Entity[] =>
  [...entities].sort((one, other) => rankOf(one) - rankOf(other));

export function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** A name without its case, accents or article. */
export function bare(name: string): string {
  return wordsIn(plain(name).replace(/^\s*(the|an?)\s+(?=\S)/, '')).join(' ') || name;
}

export function byBareName(entities: Iterable<Entity>): Map<string, Entity[]> {
  const found = new Map<string, Entity[]>();
  for (const entity of entities)
    for (const name of [entity.name, ...(entity.aliases ?? [])]) append(found, bare(name), entity);
  return found;
}

const isTied = ({ about, ticks }: Passage): boolean => about.length > 0 || ticks !== undefined;

/** If games differ from `earlier` in nothing but words, the passage that now stands for each that is tied to an entity. */
function rewordings(earlier: GameLore[], games: GameLore[]): Map<Passage, Passage> | undefined {
  const successors = new Map<Passage, Passage>();
  const isReworded = (game: GameLore, index: number): boolean => {
    const old = earlier[index];
    if (old === game) return true;
    if (!old || !isSame(old.entities, game.entities)) return false;
    const [before, now] = [old.passages.filter(isTied), game.passages.filter(isTied)];
    before.forEach((passage, at) => successors.set(passage, now[at] ?? passage));
    const ties = (passages: Passage[]): unknown => passages.map(({ about, ticks }) => [about, ticks]);
    return isSame(ties(before), ties(now));
  };
  return earlier.length === games.length && games.every(isReworded) ? successors : undefined;
}

/** The lore of some games, as one. */
export class Stretch implements GameLore {
  readonly passages: Passage[];
  /** The same object for as long as only words change. */
  readonly entities = new Map<string, Entity>();
  /** The passages that concern each entity, whatever their words say. */
  readonly concerning = new Map<string, Passage[]>();

  /** The threads that a `tick-off` may name, by their words, the oldest first. */
  private readonly tickable = new Map<string, string[]>();
  /** The threads that it ticks off. */
  private readonly ticked: string[] = [];
  private readonly lookups: { names?: Names; byName?: Map<string, Entity[]> } = {};

  /**
   * It may tick off threads of the stretch `before`, which it leaves as it is. If `earlier` is the same games in other
   * words, it takes over what that one has worked out.
   */
  constructor(
    readonly games: GameLore[],
    private readonly before?: Stretch,
    earlier?: Stretch,
  ) {
    this.passages = ([] as Passage[]).concat(...games.map(({ passages }) => passages));
    const successors = earlier && rewordings(earlier.games, games);
    if (!successors) {
      for (const { passages, entities } of games) {
        for (const [key, entity] of entities) this.entities.set(key, merged(this.entities.get(key), entity));
        for (const passage of passages) this.add(passage);
      }
      return;
    }
    ({ entities: this.entities, tickable: this.tickable, ticked: this.ticked, lookups: this.lookups } = earlier);
    this.concerning = new Map(earlier.concerning);
    for (const key of new Set([...successors.keys()].flatMap(({ about }) => about).concat(this.ticked)))
      this.concerning.set(key, this.concerning.get(key)?.map((passage) => successors.get(passage) ?? passage) ?? []);
  }

  get names(): Names {
    return (this.lookups.names ??= new Names(byRank(this.entities.values())));
  }

  get byName(): Map<string, Entity[]> {
    return (this.lookups.byName ??= byBareName(this.entities.values()));
  }

  private add(passage: Passage): void {
    for (const key of passage.about) {
      const entity = this.entities.get(key);
      if (entity?.isTickable) append(this.tickable, threadWords(entity.name), key);
      append(this.concerning, key, passage);
    }
    for (const { words, began } of passage.ticks ?? []) this.tick(passage, words, began);
  }

  private tick(passage: Passage, words: string, began?: number): void {
    for (const stretch of [this.before, this]) {
      for (const key of stretch?.tickable.get(words) ?? []) {
        const thread = this.entities.get(key) ?? stretch?.entities.get(key);
        if (!thread?.open || (began !== undefined && stretch?.concerning.get(key)?.[0]?.game !== began)) continue;
        this.entities.set(key, { ...thread, open: false });
        this.ticked.push(key);
        return append(this.concerning, key, passage);
      }
    }
  }
}

/** By the position that its last game leaves. A step then reads its own game and no other. */
const pasts = new WeakMap<Position, { replays: object[]; past: Stretch }>();

export function pastOf(file: SagaFile, last: number): Stretch {
  if (last < -1) return new Stretch([]);
  const { position } = file.games[last] ?? file.opening;
  const replays = [file.opening, ...file.games.slice(0, last + 1)];
  const known = pasts.get(position);
  if (known?.replays.length === replays.length && known.replays.every((each, at) => each === replays[at]))
    return known.past;
  const games = replays.map((_, at) => gameLoreOf(file, at - 1));
  const past = new Stretch(games, undefined, known?.past);
  pasts.set(position, { replays, past });
  // Each game that is played would otherwise leave behind an index of all before it. The recap needs the last but one.
  const outgrown = replays.at(-3)?.position;
  if (outgrown && outgrown !== position) pasts.delete(outgrown);
  return past;
}
