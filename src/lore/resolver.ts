import type { SagaFile } from '../document/saga-file';
import { cardInWords, fullDeck, readCard, readSuit } from '../engine/kernel/cards';
import { cardEntity, type Entity, type Explanation } from '../engine/kernel/entity';
import { entitiesOn } from '../engine/kernel/find-entities';
import type { Position } from '../engine/kernel/rulebook';
import { capitalised, counted, fold, listed, sentence } from '../engine/kernel/spelling';
import { Lore } from './lore';
import { keyOf, merged } from './passages';
import { byRank, type Stretch } from './stretch';

/** What a log's label means. `isByName` unless it went by another name or by a card. */
export interface Meaning {
  subject: Entity;
  isByName: boolean;
  hasKind: boolean;
}

const withoutArticle = (name: string): string => fold(name).replace(/^(the|an?) /, '');

/** Some entities by what they may be called: names before other names, and the likeliest entity first. */
class Spellings {
  readonly exact = new Map<string, Entity[]>();
  readonly loose = new Map<string, Entity[]>();

  constructor(readonly entities: ReadonlyMap<string, Entity>) {
    const ranked = byRank(entities.values());
    for (const entity of ranked) if (!entity.isUnnamed) this.add(entity.name, entity);
    for (const entity of ranked) for (const alias of entity.aliases ?? []) this.add(alias, entity);
    for (const entity of ranked) if (entity.kind === 'place' && entity.card) this.add(entity.card, entity);
  }

  private add(name: string, entity: Entity): void {
    this.exact.set(fold(name), [...(this.exact.get(fold(name)) ?? []), entity]);
    this.loose.set(withoutArticle(name), [...(this.loose.get(withoutArticle(name)) ?? []), entity]);
  }
}

const spelled = new WeakMap<Position | Stretch['entities'], Spellings>();

function spellingsOf(holder: Position | Stretch['entities']): Spellings {
  const spellings = spelled.get(holder) ?? new Spellings('table' in holder ? allOn(holder) : holder);
  spelled.set(holder, spellings);
  return spellings;
}

function allOn(position: Position): Map<string, Entity> {
  const standing = entitiesOn(position, true);
  const cards = fullDeck.map((card) => ({
    ...cardEntity(card),
    explain: () => ({ title: capitalised(cardInWords(card)), facts: [] }),
  }));
  // Parents and ancestors may be known by nothing but a relation.
  const kin = standing.flatMap(({ relations = [], path }) =>
    relations.flatMap(({ kind, id, name }) => (kind === 'person' ? { kind, id, name, path } : [])),
  );
  const all = new Map<string, Entity>();
  for (const entity of [...cards, ...kin, ...standing]) all.set(keyOf(entity), merged(all.get(keyOf(entity)), entity));
  return all;
}

/** A prey is someone, and a destination is somewhere. Any other word of `x-defines` is a kind of entity as it is. */
export function entityKindOf(word: string): string {
  return word === 'prey' ? 'person' : word === 'destination' ? 'place' : word;
}

const isInStory = ({ kind }: Entity): boolean => kind !== 'card' && kind !== 'suit';

const remembered = new WeakMap<SagaFile, Lore>();

/** Says which entity a name means: one on these tables, or else one that the saga remembers. */
export class Resolver {
  private listed?: Entity[];
  private labelled?: string[];

  /** The saga's lore is read only for a name that no table knows. */
  constructor(
    private readonly positions: Position[],
    private readonly file?: SagaFile,
  ) {}

  private get lore(): Lore | undefined {
    const { file } = this;
    if (file && !remembered.has(file)) remembered.set(file, new Lore(file));
    return file && remembered.get(file);
  }

  private *spellings(): Generator<Spellings> {
    for (const position of this.positions) yield spellingsOf(position);
    const { lore } = this;
    for (const stretch of lore ? [lore.latest, lore.past] : []) yield spellingsOf(stretch.entities);
  }

  private find(
    way: 'exact' | 'loose',
    typed: string | undefined,
    fits: (entity: Entity) => boolean,
  ): Entity | undefined {
    if (typed === undefined) return undefined;
    for (const spellings of this.spellings()) {
      const found = spellings[way].get(way === 'exact' ? fold(typed) : withoutArticle(typed))?.find(fits);
      if (found) return found;
    }
    return undefined;
  }

  /** As a field that asks for this kind reads it. Only a place may gain or lose its article. */
  ofKind(kind: string, typed: string): Entity | undefined {
    const fits = (entity: Entity): boolean => entity.kind === kind;
    if (kind === 'card' || kind === 'suit')
      return this.find('exact', (kind === 'card' ? readCard : readSuit)(typed), fits);
    if (kind !== 'place') return this.find('exact', typed, fits);
    return (
      this.find('exact', readCard(typed), fits) ?? this.find('exact', typed, fits) ?? this.find('loose', typed, fits)
    );
  }

  /** Whoever or whatever a free text is the whole name of. */
  inStory(typed: string): Entity | undefined {
    return this.find('exact', typed, isInStory);
  }

  /** By one of the `other-names` under `lore`. */
  private otherwiseCalled(typed: string, fits: (entity: Entity) => boolean): Entity | undefined {
    const [name] =
      Object.entries(this.file?.opening.sheets.lore ?? {}).find(([, entry]) =>
        entry['other-names']?.some((other) => withoutArticle(other) === withoutArticle(typed)),
      ) ?? [];
    return this.find('loose', name, fits);
  }

  /** For a label in a log: a name or a card, perhaps after a kind and a colon. */
  meaningOf(label: string): Meaning | undefined {
    const read = (name: string, kind?: string): Meaning | undefined => {
      const fits = (entity: Entity): boolean => (kind ? entity.kind === kind : entity.kind !== 'suit');
      const subject =
        this.find('exact', name, fits) ??
        this.find('loose', name, fits) ??
        this.find('exact', readCard(name), fits) ??
        this.otherwiseCalled(name, fits);
      const isByName = subject !== undefined && withoutArticle(subject.name) === withoutArticle(name);
      return subject && { subject, isByName, hasKind: kind !== undefined };
    };
    const [, kind, name] = /^(\w+) ?: ?(.+)$/.exec(fold(label)) ?? [];
    return read(label) ?? (name === undefined ? undefined : read(name, kind));
  }

  /** Whether a label means anything. All the logs of a saga share its last table, so that is asked first. */
  knows(label: string): boolean {
    return (new Resolver(this.positions.slice(-1)).meaningOf(label) ?? this.meaningOf(label)) !== undefined;
  }

  /** The shortest label that means it: with its kind only if something else has its name. */
  labelOf(entity: Entity): string {
    const meant = this.meaningOf(entity.name)?.subject;
    return meant && keyOf(meant) === keyOf(entity) ? entity.name : `${entity.kind}: ${entity.name}`;
  }

  /** All that a label can name, each once for each name that it has had. */
  get all(): Entity[] {
    const isMeant = (entity: Entity): boolean =>
      entity.kind !== 'suit' && this.find('exact', entity.name, ({ kind }) => kind === entity.kind) === entity;
    return (this.listed ??= [...this.spellings()].flatMap(({ entities }) => byRank(entities.values()).filter(isMeant)));
  }

  get labels(): string[] {
    return (this.labelled ??= this.all.map((entity) => this.labelOf(entity)));
  }

  /** As the first table that has it tells it, or else as the saga remembers it. */
  explain(entity: Entity): Explanation {
    const key = keyOf(entity);
    const explain = this.positions.map((at) => spellingsOf(at).entities.get(key)?.explain).find(Boolean);
    if (explain) return explain();
    const { name, card, facts = [], relations = [] } = this.lore?.entity(key) ?? entity;
    const roles = [...new Set(relations.map(({ as }) => as))].map((role) => {
      const names = relations.filter(({ as }) => as === role).map((other) => other.name);
      return sentence(`${capitalised(role)}${/ (by|to)$/.test(role) ? '' : ':'} ${listed(names)}`);
    });
    const games = [...new Set(this.lore?.appearances(key).map(({ game }) => game + 1))].filter(Boolean);
    const span = `${counted(games.length, 'game')}, from game ${games[0]} to game ${games.at(-1)}`;
    const seen = games.length ? [`Appears in ${games.length > 1 ? span : `game ${games[0]}`}.`] : [];
    return { title: card ? `${name} (${cardInWords(card)})` : name, facts: [...facts, ...roles, ...seen] };
  }
}

const resolvers = new WeakMap<SagaFile, Map<Position, Resolver>>();

/** For a whole saga. Given the table that one game left, names mean first what they meant then. */
export function resolverOf(file: SagaFile, position = file.position): Resolver {
  const known = resolvers.get(file) ?? new Map<Position, Resolver>();
  const resolver = known.get(position) ?? new Resolver([...new Set([position, file.position])], file);
  resolvers.set(file, known.set(position, resolver));
  return resolver;
}
