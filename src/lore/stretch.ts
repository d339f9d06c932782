import type { SagaFile } from '../document/saga-file';
import type { Entity } from '../engine/kernel/entity';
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

/** The lore of some games, as one. */
export class Stretch implements GameLore {
  readonly passages: Passage[] = [];
  readonly entities = new Map<string, Entity>();
  /** The passages that concern each entity, whatever their words say. */
  readonly concerning = new Map<string, Passage[]>();

  /** The threads that a `tick-off` may name, by their words, the oldest first. */
  private readonly tickable = new Map<string, string[]>();

  private matcher?: Names;
  private index?: Map<string, Entity[]>;

  /** It may tick off threads of the stretch `before`, which it leaves as it is. */
  constructor(
    games: GameLore[],
    private readonly before?: Stretch,
  ) {
    for (const { passages, entities } of games) {
      for (const [key, entity] of entities) this.entities.set(key, merged(this.entities.get(key), entity));
      for (const passage of passages) this.add(passage);
    }
  }

  get names(): Names {
    return (this.matcher ??= new Names(byRank(this.entities.values())));
  }

  get byName(): Map<string, Entity[]> {
    return (this.index ??= byBareName(this.entities.values()));
  }

  private add(passage: Passage): void {
    this.passages.push(passage);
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
        return append(this.concerning, key, passage);
      }
    }
  }
}

/** By the replay of the last game in it, which stands for all before. A step then reads its own game and no other. */
const pasts = new WeakMap<object, Stretch>();

export function pastOf(file: SagaFile, last: number): Stretch {
  if (last < -1) return new Stretch([]);
  const holder = file.games[last] ?? file.opening;
  const past =
    pasts.get(holder) ?? new Stretch(Array.from({ length: last + 2 }, (_, index) => gameLoreOf(file, index - 1)));
  pasts.set(holder, past);
  return past;
}
