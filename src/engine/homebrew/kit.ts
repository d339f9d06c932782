import type { FifthTable } from '../fifth-world/core/table';
import type { Bundle } from '../kernel/rule-set';
import type { Mapping } from '../kernel/tidy';
import type { BundleFile } from './format';

/** A bundle's file, with what it needs to know of the saga that uses it. */
export interface Kit {
  file: BundleFile;
  /** What its verbs, added fields and news start with: `seasons/`, or nothing for the book's own. */
  prefix: string;
  /** Every bundle of the saga that is stated as data, by its id and its former ids. */
  others: ReadonlyMap<string, Kit>;
}

/** A kernel bundle that was made from a file. */
export interface StatedBundle extends Bundle<FifthTable> {
  kit: Kit;
}

export function isStated(bundle: Bundle): bundle is StatedBundle {
  return 'kit' in bundle;
}

/** The kits of these bundles, each knowing the others. */
export function kitsOf(bundles: readonly Bundle[]): Kit[] {
  const others = new Map<string, Kit>();
  const kits = bundles.filter(isStated).map(({ kit }) => ({ ...kit, others }));
  for (const kit of kits) for (const id of kit.file.formerly ?? []) others.set(id, kit);
  for (const kit of kits) others.set(kit.file.id, kit);
  return kits;
}

/** Where a formula is read, or an effect happens. */
export interface Scope {
  kit: Kit;
  table: FifthTable;
  /** The fields of the move, or the facts of the news. */
  facts: Mapping;
  /** How many calls led here. */
  depth?: number;
}

export interface Found<Part> {
  kit: Kit;
  id: string;
  /** `seasons/stores`: the same in every bundle. */
  key: string;
  part: Part;
}

type Section = 'milestones' | 'tracks' | 'tables' | 'moves' | 'crises';
type PartOf<Name extends Section> = NonNullable<BundleFile[Name]>[string];

export function partsOf<Name extends Section>(kit: Kit, section: Name): Found<PartOf<Name>>[] {
  const parts = Object.entries(kit.file[section] ?? {}) as [string, PartOf<Name>][];
  return parts.map(([id, part]) => ({ kit, id, key: `${kit.file.id}/${id}`, part }));
}

type Index = Record<Section, Map<string, Found<unknown>>>;
const indexes = new WeakMap<Kit, Index>();

function indexOf(kit: Kit): Index {
  const known = indexes.get(kit);
  if (known) return known;
  const byId = (section: Section): Index[Section] => {
    const parts = partsOf(kit, section);
    const former = parts.flatMap((found) => (found.part.formerly ?? []).map((id) => [id, found] as const));
    return new Map([...former, ...parts.map((found) => [found.id, found] as const)]);
  };
  const sections = ['milestones', 'tracks', 'tables', 'moves', 'crises'] as const;
  const index = Object.fromEntries(sections.map((section) => [section, byId(section)])) as Index;
  indexes.set(kit, index);
  return index;
}

/** The part that `stores`, or `seasons/stores` from another bundle, means. */
export function find<Name extends Section>(kit: Kit, section: Name, name: string): Found<PartOf<Name>> | undefined {
  const slash = name.indexOf('/');
  const home = slash < 0 ? kit : kit.others.get(name.slice(0, slash));
  return (home && indexOf(home)[section].get(name.slice(slash + 1))) as Found<PartOf<Name>> | undefined;
}

export function verbFor({ kit, id }: Found<unknown>): string {
  return kit.prefix + id;
}

export function formerVerbs({ kit, id, part }: Found<{ formerly?: string[] }>): string[] {
  const prefixes = [kit.prefix, ...(kit.file.formerly ?? []).map((former) => `${former}/`)];
  return prefixes.flatMap((prefix) => [id, ...(part.formerly ?? [])].map((name) => prefix + name)).slice(1);
}

export function titleOf({ id, part }: Found<{ title?: string }>): string {
  return part.title ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

const mentioned = new WeakMap<BundleFile, Set<string>>();

function pairsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'string' ? `${key} ${inner}` : pairsIn(inner),
  );
}

/** Whether a file has this key with this value anywhere, as in `draw: weather`. */
export function mentions(file: BundleFile, key: string, value: string): boolean {
  if (!mentioned.has(file)) mentioned.set(file, new Set(pairsIn(file)));
  return mentioned.get(file)?.has(`${key} ${value}`) ?? false;
}

/** The type of news that `on` means: the bundle's own moves, tables and announcements need no prefix. */
export function newsType(kit: Kit, on: string): string {
  const own = find(kit, 'moves', on) ?? find(kit, 'tables', on);
  if (own) return verbFor(own);
  return mentions(kit.file, 'announce', on) ? kit.prefix + on : on;
}
