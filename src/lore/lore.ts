import type { SagaFile } from '../document/saga-file';
import type { Entity } from '../engine/kernel/entity';
import { entitiesOn } from '../engine/kernel/find-entities';
import { isInPlay } from '../engine/kernel/rulebook';
import { isOwnKey } from '../engine/kernel/shapes';
import { Entries } from './entries';
import { Names } from './names';
import { gameLoreOf, keyOf, merged, type Passage } from './passages';
import { append, bare, byBareName, byRank, pastOf, Stretch } from './stretch';

const noProse: readonly Passage[] = [];

/** Everyone and everything in a saga and its logs, up to the end of one game. It is derived, and never stored. */
export class Lore {
  readonly past: Stretch;
  readonly latest: Stretch;
  /** Those on the table and the sheets. */
  readonly standing = new Map<string, Entity>();
  readonly entries: Entries;
  /** What bundles add to the facts of each. */
  private readonly remarks = new Map<string, string[]>();
  private standingByName?: Map<string, Entity[]>;
  private listed?: Entity[];
  private open?: Entity[];
  private matcher?: Names;

  constructor(
    readonly file: SagaFile,
    /** The prose of its logs. */
    readonly prose = noProse,
    readonly game = file.games.length - 1,
    /** What the group has added to its pages. */
    written = file.opening.sheets.lore ?? {},
  ) {
    this.past = pastOf(file, game - 1);
    this.latest = new Stretch([gameLoreOf(file, game)], this.past);
    const stand = (entity: Entity): void => {
      const key = keyOf(entity);
      this.standing.set(key, merged(this.standing.get(key), entity));
    };
    const { position } = file.games[game] ?? file.opening;
    const entities = entitiesOn(position);
    entities.forEach(stand);
    for (const bundle of position.table.wording ? position.book.bundles : []) {
      for (const entity of bundle.reworded?.(position.table) ?? []) if (this.isTold(keyOf(entity))) stand(entity);
    }
    // Parents and ancestors may be known by nothing but a relation.
    for (const { relations = [] } of entities) {
      for (const { kind, id, name } of relations)
        if (kind === 'person' && !this.isTold(keyOf({ kind, id }))) stand({ kind, id, name });
    }
    const { book, table } = position;
    this.entries = new Entries(written, (name) => this.keyCalled(name));
    for (const bundle of book.bundles) {
      for (const { kind, name, fact } of (isInPlay(table, bundle) && bundle.remarks?.(table)) || []) {
        const key = this.keyCalled(name, kind);
        if (key) append(this.remarks, key, fact(this.entries.groupOf(key).length > 1 ? name : undefined));
      }
    }
  }

  /** With whoever is the same as it, and so perhaps under another key. */
  entity(key: string): Entity | undefined {
    return this.entries.asOne(this.entries.groupOf(key).flatMap((each) => this.told(each) ?? []));
  }

  /** What a name under `lore` or `map` means, before any two are made one. It may be a key. */
  alone(name: string, kind?: string): Entity | undefined {
    const indexes = [
      this.past.byName,
      this.latest.byName,
      (this.standingByName ??= byBareName(this.standing.values())),
    ];
    const called = indexes.flatMap((index) => index.get(bare(name)) ?? []);
    const [first] = byRank(called.filter((entity) => !kind || entity.kind === kind));
    return this.told(name) ?? (first && this.told(keyOf(first)));
  }

  keyCalled(name: string, kind?: string): string | undefined {
    const entity = this.alone(name, kind);
    return entity && keyOf(entity);
  }

  /** What to write for an entity under `lore` or `map`: its name, or its key if the name means another. */
  nameFor(entity: Entity, kind?: string): string {
    const name = entity.lastingName ?? entity.name;
    return !isOwnKey(name) && this.keyCalled(name, kind) === keyOf(entity) ? name : keyOf(entity);
  }

  private isTold(key: string): boolean {
    return this.past.entities.has(key) || this.latest.entities.has(key) || this.standing.has(key);
  }

  private told(key: string): Entity | undefined {
    const told = [this.past.entities, this.latest.entities, this.standing].flatMap(
      (entities) => entities.get(key) ?? [],
    );
    const [entity, remarks] = [told.reduce<Entity | undefined>(merged, undefined), this.remarks.get(key)];
    return entity && remarks ? { ...entity, facts: [...(entity.facts ?? []), ...remarks] } : entity;
  }

  /** In the order in which the saga came to them. */
  get entities(): Entity[] {
    const keys = (): Set<string> =>
      new Set([...this.past.entities.keys(), ...this.latest.entities.keys(), ...this.standing.keys()]);
    return (this.listed ??= [...keys()].flatMap((key) => (this.entries.mainOf(key) === key && this.entity(key)) || []));
  }

  get names(): Names {
    return (this.matcher ??= this.past.names.beneath(
      byRank([
        ...this.entries.pages.flatMap((key) => this.entity(key) ?? []),
        ...this.standing.values(),
        ...this.latest.entities.values(),
      ]),
    ));
  }

  /** The threads that are still open. */
  get threads(): Entity[] {
    return (this.open ??= this.entities.filter(({ open }) => open));
  }

  /** Those with this name, ignoring case, accents and an article, and the likeliest first. */
  called(name: string): Entity[] {
    const wanted = bare(name);
    return byRank(
      this.entities.filter((entity) => [entity.name, ...(entity.aliases ?? [])].some((own) => bare(own) === wanted)),
    );
  }

  /** The moves that concern an entity. Unlike `mentions`, it reads no words, and so is cheap enough for every step. */
  appearances(key: string): Passage[] {
    const group = this.entries.groupOf(key);
    const lists = [this.past, this.latest].flatMap(({ concerning }) => group.map((each) => concerning.get(each) ?? []));
    const all = ([] as Passage[]).concat(...lists);
    if (group.length === 1) return all;
    return [...new Set(all)].sort((one, other) => one.game - other.game || (one.index ?? 0) - (other.index ?? 0));
  }

  /** For each of these entities, every passage that concerns or names it, by game. */
  mentions(entities: readonly Entity[]): Map<string, Passage[]> {
    const found = new Map(entities.map((entity) => [keyOf(entity), [] as Passage[]]));
    const sheets = new Map(
      [...found.keys()].flatMap((key) =>
        this.entries
          .groupOf(key)
          .flatMap((each) => [this.told(each)?.path, ...this.entries.namesOf(each).map((name) => ['lore', name])])
          .flatMap((path) => (path ? [[path.join('\n'), key] as const] : [])),
      ),
    );
    // Looking for their names first saves time only if they are few.
    const names = entities.length > 3 ? undefined : new Names(entities);
    for (const passage of [
      ...this.past.passages,
      ...this.latest.passages,
      ...this.prose.filter(({ game }) => game <= this.game),
    ]) {
      const onSheet = sheets.get(passage.path?.slice(0, -1).join('\n') ?? '') ?? [];
      // A name of ours may be only the start of someone else's, which the names of all can tell.
      const mayBeNamed = passage.text && (!names || names.in(passage.text).length);
      const inWords = mayBeNamed ? this.names.in(passage.text).map(({ key }) => key) : [];
      for (const key of new Set([passage.about, onSheet, inWords].flat().map((each) => this.entries.mainOf(each))))
        found.get(key)?.push(passage);
    }
    for (const [key, passages] of found)
      passages.push(...this.appearances(key).filter(({ ticks, about }) => ticks && !about.includes(key)));
    for (const passages of found.values()) passages.sort((one, other) => one.game - other.game);
    return found;
  }
}

const lores = new WeakMap<SagaFile, Lore>();

/** The lore of a whole saga. */
export function loreOf(file: SagaFile, prose = noProse): Lore {
  const known = lores.get(file);
  const lore = known?.prose === prose ? known : new Lore(file, prose);
  lores.set(file, lore);
  return lore;
}
