import { align, fingerprint, type Matcher } from '../align';
import type { Part } from './outline';
import { eachOf, type Versions } from './pieces';

/** The parts of one version, in order, each by a name that it has in the other versions too. */
export type Named = Map<string, Part>;

/** One part in each version that has it. */
export type Row = Versions<Part | undefined>;

/**
 * Names each version's parts. A comment is known by its words; a new one also by the entry below it, so that where
 * both sides write the same words above different entries, each keeps its own.
 */
export function named(parts: Versions<Part[]>, nameOf: (entry: Part) => string): Versions<Named> {
  const name = (version: Part[], known?: Named): Named => {
    const seen = new Map<string, number>();
    const names = version.map((part) => {
      const own = part.entry ? `entry ${nameOf(part)}` : `comment ${part.text}`;
      seen.set(own, (seen.get(own) ?? 0) + 1);
      return `${seen.get(own)} ${own}`;
    });
    let below = '';
    for (let index = version.length - 1; known && index >= 0; index--) {
      const own = names[index] ?? '';
      if (version[index]?.entry) below = own;
      else if (!known.has(own)) names[index] = `${own} above ${below}`;
    }
    return new Map(version.map((part, index) => [names[index] ?? '', part]));
  };
  const base = name(parts.base);
  return { base, ours: name(parts.ours, base), theirs: name(parts.theirs, base) };
}

function isReordered<Name>(base: Map<Name, unknown>, side: Map<Name, unknown>): boolean {
  const kept = [...base.keys()].filter((name) => side.has(name));
  return [...side.keys()].filter((name) => base.has(name)).some((name, index) => name !== kept[index]);
}

/** Every part that either side has, in one order. Where both add at one place, ours go first unless told otherwise. */
export function rowsOf<Name, Item>(
  versions: Versions<Map<Name, Item>>,
  theirsFirst = false,
): Versions<Item | undefined>[] {
  const { base, ours, theirs } = versions;
  const theyLead = !isReordered(base, ours) && (theirsFirst || isReordered(base, theirs));
  const [leader, follower] = theyLead ? [theirs, ours] : [ours, theirs];

  const runs = new Map<Name | undefined, Name[]>();
  let run: Name[] = [];
  runs.set(undefined, run);
  for (const name of follower.keys()) {
    if (leader.has(name)) runs.set(name, (run = []));
    else run.push(name);
  }
  const order: Name[][] = [];
  let waiting = runs.get(undefined) ?? [];
  for (const name of leader.keys()) {
    const after = runs.get(name);
    if (after) {
      order.push(waiting);
      waiting = after;
    }
    order.push([name]);
  }
  return [...order, waiting].flatMap((names) => names).map((name) => eachOf(versions, (version) => version.get(name)));
}

/** What lies between two items that all three versions of a list have. */
export interface Gap {
  parts: Versions<Part[]>;
  /** The base's item that an item is a version of, as an index. */
  origins: Map<Part, number>;
  /** The item that closes it; none at the end of the list. */
  closing?: Row;
}

export function valuesOf(parts: Part[]): unknown[] {
  return parts.flatMap(({ entry }) => (entry ? [entry.value()] : []));
}

export function gapsOf(parts: Versions<Part[]>, matcher: Matcher): Gap[] {
  const olds = valuesOf(parts.base);
  const origins = new Map<Part, number>();
  const kept = eachOf(parts, (version) => {
    const found = version === parts.base ? [...olds.keys()] : align(olds, valuesOf(version), matcher);
    for (const [index, part] of version.filter(({ entry }) => entry).entries()) {
      const origin = found[index];
      if (origin !== undefined) origins.set(part, origin);
    }
    return new Set(found);
  });
  const isShared = (origin?: number): boolean =>
    origin !== undefined && kept.ours.has(origin) && kept.theirs.has(origin);
  const cut = eachOf(parts, (version) => {
    const [between, shared]: [Part[][], Part[]] = [[[]], []];
    for (const part of version) {
      if (!isShared(origins.get(part))) between.at(-1)?.push(part);
      else between[shared.push(part)] = [];
    }
    return { between, shared };
  });
  return cut.base.between.map((_, index) => ({
    parts: eachOf(cut, ({ between }) => between[index] ?? []),
    origins,
    closing: index < cut.base.shared.length ? eachOf(cut, ({ shared }) => shared[index]) : undefined,
  }));
}

/** Whether the sides tell different stories in a gap: both changed its moves, and neither only went further. */
export function diverges({ parts, origins }: Gap, isAside?: (move: unknown) => boolean): boolean {
  const { base, ours, theirs } = eachOf(parts, (version) => {
    const items = version.filter(({ entry }) => entry && !isAside?.(entry.value()));
    const story = items.map((part) => `${origins.get(part) ?? `+${fingerprint(part.entry?.value())}`}\n`).join('');
    return { story, kept: items.filter((part) => origins.has(part)).length };
  });
  if (ours.story === base.story || theirs.story === base.story) return false;
  return ours.kept !== theirs.kept || !(ours.story.startsWith(theirs.story) || theirs.story.startsWith(ours.story));
}
