import type { Entity } from '../../engine/kernel/entity';
import type { Lore } from '../../lore/lore';
import { keyOf } from '../../lore/passages';
import { search } from '../../lore/search';
import { wordingOf } from '../../lore/wording';
import { additionsTo, type Additions } from './additions';
import { appearanceOf, byScene, type Appearance } from './appearances';
import { linkTo, type Link } from './links';
import { threadView, type ThreadView } from './threads';

/** A page holds this many names of a kind, or this many scenes, so that a message does not grow with the saga. */
const [mostNames, mostScenes] = [60, 20];

export interface LoreIndex {
  kind: 'lore-index';
  /** What was searched for. */
  search: string;
  /** `more` is how many were left off. */
  groups: { title: string; links: Link[]; more: number }[];
  threads: ThreadView[];
  moreThreads: number;
  found: Appearance[];
  moreFound: number;
}

export interface LorePage {
  kind: 'lore-page';
  subject: Link;
  /** "Person", "Open need". */
  sort: string;
  card?: string;
  /** Its name or its words as they were typed, if they can be changed here. */
  wording?: { label: string; value: string };
  aliases: string[];
  facts: string[];
  /** A player has no page, and so no `key`. */
  relations: { as: string; name: string; key?: string }[];
  additions: Additions;
  appearances: Appearance[];
  /** How many scenes come before and after those shown. */
  earlier: number;
  later: number;
}

const groupTitles: Record<string, string> = {
  character: 'Characters',
  person: 'People',
  place: 'Places',
  custom: 'Customs',
};

function groupOf({ kind, open }: Entity): string {
  return groupTitles[kind] ?? (open === undefined ? 'Things' : open ? 'Open threads' : 'Settled threads');
}

function indexOf(lore: Lore, typed: string): LoreIndex {
  const found = typed.trim() ? search(lore, typed) : undefined;
  const entities = found?.entities ?? lore.entities.toReversed();
  const groups = [...Object.values(groupTitles), 'Things', 'Settled threads'].flatMap((title) => {
    const own = entities.filter((entity) => groupOf(entity) === title);
    const links = own.slice(0, mostNames).map(linkTo);
    if (!found && !title.endsWith('threads')) links.sort((one, other) => one.name.localeCompare(other.name));
    return own.length ? { title, links, more: own.length - links.length } : [];
  });
  const open = entities.filter(({ open }) => open);
  const passages = found?.passages ?? [];
  return {
    kind: 'lore-index',
    search: typed,
    groups,
    threads: open.slice(0, mostNames).map((thread) => threadView(lore, thread)),
    moreThreads: Math.max(0, open.length - mostNames),
    found: passages.slice(0, mostScenes).map((passage) => appearanceOf(lore, [passage])),
    moreFound: Math.max(0, passages.length - mostScenes),
  };
}

/** What others' relations say of an entity: a parent's page names her children. */
function relationsTo(lore: Lore, key: string): LorePage['relations'] {
  return lore.entities.flatMap((other) =>
    (other.relations ?? [])
      .filter((relation) => lore.entries.mainOf(keyOf(relation)) === key)
      .map(({ as }) => ({ as: inverses[as] ?? 'in', ...linkTo(other) })),
  );
}

const inverses: Record<string, string> = {
  parent: 'child',
  partner: 'partner',
  ancestor: 'remembered in',
  about: 'wondered',
  prey: 'hunted',
  destination: 'reached by',
  'owed by': 'owes',
  'owed to': 'is owed',
};

function pageOf(lore: Lore, entity: Entity, skip: number): LorePage {
  const key = keyOf(entity);
  const wording = wordingOf(lore.file, entity);
  const additions = additionsTo(lore, entity);
  const inFields = new Set(additions.fields.map(({ path }) => path.join('\n')));
  const scenes = byScene(
    lore
      .mentions([entity])
      .get(key)
      ?.filter(({ path }) => !path || !inFields.has(path.join('\n'))) ?? [],
  );
  const end = Math.max(0, scenes.length - skip);
  const start = Math.max(0, end - mostScenes);
  const own = (entity.relations ?? []).map((relation) => {
    const other = lore.entity(keyOf(relation));
    return { as: relation.as, ...(other ? linkTo(other) : { name: relation.name }) };
  });
  const relations = new Map(
    [...own, ...relationsTo(lore, key).slice(-mostNames)].map((relation) => [
      `${relation.as} ${relation.name}`,
      relation,
    ]),
  );
  return {
    kind: 'lore-page',
    subject: linkTo(entity),
    sort: entity.open === undefined ? entity.kind : `${entity.open ? 'open' : 'settled'} ${entity.kind}`,
    card: entity.card,
    wording: wording === undefined ? undefined : { label: entity.settledBy ? 'Words' : 'Name', value: wording },
    aliases: (entity.aliases ?? []).filter((alias) => alias.toLowerCase() !== entity.name.toLowerCase()),
    facts: entity.facts ?? [],
    relations: [...relations.values()],
    additions,
    appearances: scenes.slice(start, end).map((passages) => appearanceOf(lore, passages)),
    earlier: start,
    later: scenes.length - end,
  };
}

/** The page of `subject`, a key or a name, less its `skip` latest scenes; or else the index of all, or of what was searched for. */
export function lorePieceOf(
  lore: Lore,
  { subject, search = '', skip = 0 }: { subject?: string; search?: string; skip?: number },
): LoreIndex | LorePage {
  const entity = subject === undefined ? undefined : (lore.entity(subject) ?? lore.called(subject)[0]);
  return entity ? pageOf(lore, entity, skip) : indexOf(lore, search);
}
