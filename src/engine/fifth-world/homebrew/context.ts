import type { FifthTable } from '../core/table';
import type { Bundle } from '../../kernel/rule-set';
import { capitalised, matchName } from '../../kernel/spelling';
import type { Mapping } from '../../kernel/normalize';
import type { BundleFile, CrisisPart, MilestonePart, MovePart, TablePart } from './format';

/** A bundle's file, with what it needs to know of the saga that uses it. */
export interface BundleContext {
  file: BundleFile;
  /** What its verbs, added fields and events start with: `seasons/`, or nothing for the book's own. */
  prefix: string;
  /** Every bundle of the saga that is stated as data, by its id and its former ids. */
  others: ReadonlyMap<string, BundleContext>;
}

/** A kernel bundle that was made from a file. */
export interface DataBundle extends Bundle<FifthTable> {
  context: BundleContext;
}

export function isDataBundle(bundle: Bundle): bundle is DataBundle {
  return 'context' in bundle;
}

/** A bundle's id, and those that it once had. */
export function idsOf(bundle: Bundle): string[] {
  return [bundle.id, ...((isDataBundle(bundle) && bundle.context.file.formerly) || [])];
}

/** The contexts of these bundles, each knowing the others. */
export const contextsOf = cached((bundles: readonly Bundle[]): BundleContext[] => {
  const others = new Map<string, BundleContext>();
  const contexts = bundles.filter(isDataBundle).map(({ context }) => ({ ...context, others }));
  for (const context of contexts) for (const id of context.file.formerly ?? []) others.set(id, context);
  for (const context of contexts) others.set(context.file.id, context);
  return contexts;
});

/** Where a formula is read, or an effect happens. */
export interface Scope {
  context: BundleContext;
  table: FifthTable;
  /** The fields of the move, or the facts of the event. */
  facts: Mapping;
  /** What a sentence says in place of some of the facts. */
  untold?: Mapping;
  /** How many calls led here. */
  depth?: number;
}

export interface Found<Part> {
  context: BundleContext;
  id: string;
  /** `seasons/stores`: the same in every bundle. */
  key: string;
  part: Part;
}

/** The sections whose parts have ids, each with the word for one part. */
export const singular = { milestones: 'milestone', tracks: 'track', tables: 'table', moves: 'move', crises: 'crisis' };
export type Section = keyof typeof singular;
const sections = Object.keys(singular) as Section[];
type PartOf<Name extends Section> = NonNullable<BundleFile[Name]>[string];

export function partsOf<Name extends Section>(context: BundleContext, section: Name): Found<PartOf<Name>>[] {
  const parts = Object.entries(context.file[section] ?? {}) as [string, PartOf<Name>][];
  return parts.map(([id, part]) => ({ context, id, key: `${context.file.id}/${id}`, part }));
}

export function sectionOf(kind: unknown): Section | undefined {
  return sections.find((section) => singular[section] === kind);
}

/** The parts that a saga plays by a verb. */
export function playablesOf(context: BundleContext): Found<MovePart | TablePart>[] {
  return [...partsOf(context, 'moves'), ...partsOf(context, 'tables')];
}

/** Works a value out once for each key, which must not change afterwards. */
export function cached<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, workOut(key)).get(key) as Value);
}

function byId(parts: Found<{ formerly?: string[] }>[]): Map<string, Found<unknown>> {
  const former = parts.flatMap((found) => (found.part.formerly ?? []).map((id) => [id, found] as const));
  return new Map([...former, ...parts.map((found) => [found.id, found] as const)]);
}

function indexOfSection(context: BundleContext, section: Section): Map<string, Found<unknown>> {
  const index = new Map([...byId(partsOf(context, section))].filter(([id]) => !id.includes('/')));
  for (const [bundle, other] of context.others)
    for (const [id, found] of byId(partsOf(other, section))) index.set(`${bundle}/${id}`, found);
  return index;
}

const indexOf = cached(
  (context: BundleContext) => new Map(sections.map((name) => [name, indexOfSection(context, name)])),
);

/** The part that `stores`, or `seasons/stores` from another bundle, means. */
export function find<Name extends Section>(
  context: BundleContext,
  section: Name,
  name: string,
): Found<PartOf<Name>> | undefined {
  return indexOf(context).get(section)?.get(name) as Found<PartOf<Name>> | undefined;
}

/** A milestone or a crisis, by its title, its id or a former name. */
export function partCalled<T extends Found<MilestonePart | CrisisPart>>(
  all: readonly T[],
  typed: string,
): T | undefined {
  return (
    all.find(({ part }) => matchName(typed, [part.title])) ??
    all.find(({ id, key, part }) => matchName(typed, [id, key, ...(part.formerly ?? [])]))
  );
}

export function verbFor({ context, id }: Found<unknown>): string {
  return context.prefix + id;
}

export function formerVerbs({ context, id, part }: Found<{ formerly?: string[] }>): string[] {
  const prefixes = [context.prefix, ...(context.file.formerly ?? []).map((former) => `${former}/`)];
  return prefixes.flatMap((prefix) => [id, ...(part.formerly ?? [])].map((name) => prefix + name)).slice(1);
}

export function titleOf({ id, part }: Found<{ title?: string }>): string {
  return part.title ?? capitalised(id.replaceAll('-', ' '));
}

function pairsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'string' ? `${key} ${inner}` : pairsIn(inner),
  );
}

const pairsOf = cached((file: BundleFile) => new Set(pairsIn(file)));

/** Whether a file has this key with this value anywhere, as in `draw: weather`. */
export function mentions(file: BundleFile, key: string, value: string): boolean {
  return pairsOf(file).has(`${key} ${value}`);
}

/** The type of event that `on` means: the bundle's own moves, tables and announcements need no prefix. */
export function eventType(context: BundleContext, on: string): string {
  const own = find(context, 'moves', on) ?? find(context, 'tables', on);
  if (own) return verbFor(own);
  return mentions(context.file, 'announce', on) ? context.prefix + on : on;
}
