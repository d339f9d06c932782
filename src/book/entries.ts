import type { Entity } from '../engine/kernel/entity';
import type { Path } from '../engine/kernel/problem';
import { fold } from '../engine/kernel/spelling';
import { keyOf, type Passage } from '../lore/passages';
import type { Extent } from './extent';
import type { SheetWords } from './sheet-words';

export type Group = 'customs' | 'characters' | 'others' | 'forebears' | 'places' | 'things';

/** Someone or something that the book has a paragraph on. */
export interface Entry {
  id: string;
  entity: Entity;
  group: Group;
  words: SheetWords[];
  /** As paths from the saga. */
  pictures: string[];
  /** Within the book's games. */
  mentions: Passage[];
  /** Those whose relations name it. */
  namedBy: { as: string; entity: Entity }[];
}

const groups: Record<string, Group> = {
  custom: 'customs',
  character: 'characters',
  person: 'others',
  creature: 'others',
  place: 'places',
};

const pathKey = (path: Path): string => fold(path.join('\n'));

/** Finds whose sheet, or whose entry under `lore`, a path is in. */
function ownerFinder({ lore }: Extent): (path: Path) => string | undefined {
  const sheets = new Map(
    [...lore.standing].flatMap(([key, { path }]) => (path ? [[pathKey(path), key] as const] : [])),
  );
  return (path) => {
    const key =
      path[0] === 'lore'
        ? lore.keyCalled(String(path[1]))
        : (sheets.get(pathKey(path.slice(0, 3))) ?? sheets.get(pathKey(path.slice(0, 2))));
    return key && lore.entries.mainOf(key);
  };
}

/** The entries by their keys, and the words on the sheets that belong to none. */
export function entriesOf(extent: Extent, words: SheetWords[]): { entries: Map<string, Entry>; loose: SheetWords[] } {
  const { lore, games, unborn, hasEnd } = extent;
  const entries = new Map<string, Entry>();
  for (const entity of lore.entities) {
    const key = keyOf(entity);
    const names = lore.entries.groupOf(key).flatMap((each) => lore.entries.namesOf(each));
    const pictures = names.flatMap((name) => lore.entries.written[name]?.picture ?? []);
    const [id, group] = [`lore-${entries.size + 1}`, groups[entity.kind] ?? 'things'];
    entries.set(key, { id, entity, group, words: [], pictures, mentions: [], namedBy: [] });
  }

  const [ownerOf, loose] = [ownerFinder(extent), [] as SheetWords[]];
  for (const each of words.filter(({ isNote }) => hasEnd || !isNote))
    (entries.get(ownerOf(each.path) ?? '')?.words ?? loose).push(each);

  const hasAdditions = ({ words, pictures }: Entry): boolean => words.length + pictures.length > 0;
  for (const [key, entry] of entries) {
    const isNobody = entry.group === 'things' || (entry.group === 'others' && entry.entity.isUnnamed);
    if (unborn.has(key) || (isNobody && !hasAdditions(entry))) entries.delete(key);
  }

  for (const { entity } of entries.values())
    for (const relation of entity.relations ?? [])
      entries.get(lore.entries.mainOf(keyOf(relation)))?.namedBy.push({ as: relation.as, entity });

  const first = games[0]?.at ?? 0;
  const mentions = lore.mentions([...entries.values()].map(({ entity }) => entity));
  for (const [key, entry] of entries) {
    entry.mentions = (mentions.get(key) ?? []).filter(({ game }) => game >= first);
    const wasMet = entry.entity.facts || entry.entity.relations?.length;
    if (entry.group === 'others' && entry.namedBy.length && !wasMet) entry.group = 'forebears';
    const isOfTheFamily = entry.entity.path ?? entry.namedBy.length;
    if (!isOfTheFamily && !entry.mentions.length && !(extent.hasBeginning && hasAdditions(entry))) entries.delete(key);
  }
  return { entries, loose };
}
