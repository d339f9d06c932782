import type { ComponentChildren, VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { readCard } from '../engine/kernel/cards';
import type { Position } from '../engine/kernel/rulebook';
import { valueAt } from '../engine/kernel/saga';
import { capitalised, fold } from '../engine/kernel/spelling';
import { introductionOf } from '../logs/bundle-content';
import type { Game } from '../logs/game-log';
import { cardIcon } from '../logs/preview';
import { keyOf, type Passage } from '../lore/passages';
import type { Entry, Group } from './entries';
import type { Extent } from './extent';
import { gameId, sceneId } from './games';
import type { Chapter, Edition } from './model';
import type { Pictures } from './prose/render';
import type { SheetWords } from './sheet-words';
import { words } from './told';

const relationLabels: Record<string, string> = {
  parent: 'Child of',
  partner: 'Partner of',
  ancestor: 'Its ancestor is',
};
const inverseLabels: Record<string, string> = { parent: 'Parent of', partner: 'Partner of', ancestor: 'Remembered in' };

const headings: Partial<Record<Group, string>> = {
  characters: 'Characters',
  others: 'Others',
  forebears: 'Kin and ancestors',
};

/** More games than this are given by their numbers. */
const mostTitles = 4;

function joined(items: ComponentChildren[]): ComponentChildren[] {
  return items.flatMap((item, at) => (at ? [at === items.length - 1 ? ' and ' : ', ', item] : [item]));
}

/** What some words on a sheet are about, where they do not say so themselves. */
function captionOf({ path, isNote }: SheetWords): string | undefined {
  const [top, second, third, fourth] = path.map(String);
  if (top === 'lore') return undefined;
  if (third === 'knowledge') return `Of ${fourth}:`;
  if (third === 'wonders') return 'We wondered:';
  if (second === 'needs' && !isNote) return 'A need from before the first game:';
  return second === 'mysteries' ? third : undefined;
}

function sheetText(each: SheetWords, caption = captionOf(each)): VNode[] {
  const text = words(each.text, each.isNote ? 'note' : undefined);
  return caption ? [<p class="ours lead">{caption}</p>, ...text] : text;
}

/** Our sentences about a character leave her looks to the group's own words. */
function withoutLooks({ book, table }: Position): Position {
  const sheets = [...table.characters].map(([name, sheet]) => [name, { ...sheet, look: '' }] as const);
  return { book, table: { ...table, characters: new Map(sheets) } };
}

/** Lays out the lore: customs, people, places and notes. */
export class WhosWho {
  private readonly games: Map<number, Game>;
  private readonly position: Position;

  constructor(
    private readonly extent: Extent,
    private readonly entries: Map<string, Entry>,
    private readonly edition: Edition,
    private readonly pictures: Pictures,
  ) {
    this.games = new Map(extent.games.map((game) => [game.at, game]));
    this.position = withoutLooks(extent.position);
  }

  linkTo({ key, name }: { key: string; name: string }): VNode {
    const entry = this.entries.get(this.extent.lore.entries.mainOf(key));
    const text = <bdi>{entry?.entity.name ?? name}</bdi>;
    return entry ? <a href={`#${entry.id}`}>{text}</a> : text;
  }

  private relations({ entity, namedBy }: Entry, introduction: string): ComponentChildren[] {
    const all = [
      ...(entity.relations ?? []).map((other) => ({ label: relationLabels[other.as] ?? capitalised(other.as), other })),
      ...namedBy.map(({ as, entity: other }) => ({ label: inverseLabels[as], other })),
    ];
    const byLabel = new Map<string, Map<string, VNode>>();
    for (const { label, other } of all) {
      const key = keyOf(other);
      if (!label || this.extent.unborn.has(key) || (other.kind === 'custom' && introduction.includes(other.name)))
        continue;
      byLabel.set(label, (byLabel.get(label) ?? new Map()).set(key, this.linkTo({ key, name: other.name })));
    }
    return [...byLabel].map(([label, links]) => [`${label} `, joined([...links.values()]), '.']);
  }

  private about(entry: Entry): ComponentChildren[] {
    const { kind, name, aliases = [], facts = [], path = [] } = entry.entity;
    const introduction = kind === 'character' ? introductionOf(this.position, name) : '';
    const value =
      kind === 'custom' && [...path, 'value'].map(String).reduce(valueAt, this.extent.lore.file.opening.sheets);
    const otherNames = aliases.filter((alias) => fold(alias) !== fold(name)).map((alias) => <bdi>{alias}</bdi>);
    // Those of a character or a custom are the group's words, and those of a thing may be the rules' numbers.
    const ownFacts = kind === 'person' || (entry.group === 'things' && this.edition === 'full') ? facts : [];
    return [
      introduction,
      typeof value === 'string' && `A custom of ${value}.`,
      otherNames.length > 0 && ['Also called ', joined(otherNames), '.'],
      ...ownFacts.filter((fact) => !entry.words.some(({ text }) => text === fact)),
      ...this.relations(entry, introduction),
    ].filter(Boolean);
  }

  /** Each game leads to the first scene there. In a book of one game, only that scene is worth a link. */
  private appearances(mentions: Passage[]): VNode | undefined {
    const firsts = new Map<number, number | undefined>();
    for (const { game, scene } of mentions) if (firsts.get(game) === undefined) firsts.set(game, scene);
    const links = [...firsts].flatMap(([at, scene]) => {
      const game = this.games.get(at);
      const label = firsts.size > mostTitles ? game?.number : <bdi>{game?.title}</bdi>;
      return game ? <a href={`#${scene === undefined ? gameId(at) : sceneId(at, scene)}`}>{label}</a> : [];
    });
    if (!links.length) return undefined;
    return (
      <p class={this.games.size > 1 ? 'appears' : 'appears on-screen'}>
        {firsts.size > mostTitles ? 'In games ' : 'In '}
        {joined(links)}
      </p>
    );
  }

  private entry(entry: Entry): VNode {
    const { name, card: written } = entry.entity;
    const card = this.edition === 'full' && written ? readCard(written) : undefined;
    const about = this.about(entry);
    const Heading = headings[entry.group] ? 'h4' : 'h3';
    return (
      <div class="entry" id={entry.id}>
        <Heading dir="auto">
          {entry.group === 'characters' ? name : capitalised(name)}
          {card && [' ', cardIcon(card)]}
        </Heading>
        {entry.pictures
          .flatMap((path) => this.pictures(path) ?? [])
          .map((src) => (
            <img src={src} alt={name} />
          ))}
        {entry.words.filter(({ isNote }) => !isNote).map((each) => sheetText(each))}
        {about.length > 0 && <p class="ours">{about.map((sentence, at) => [at ? ' ' : '', sentence])}</p>}
        {entry.words.filter(({ isNote }) => isNote).map((each) => sheetText(each))}
        {this.appearances(entry.mentions)}
      </div>
    );
  }

  private list(group: Group): VNode | undefined {
    const own = [...this.entries.values()].filter((entry) => entry.group === group);
    const sortKey = ({ entity }: Entry): string => entity.name.replace(/^(the|an?) /i, '');
    const { compare } = new Intl.Collator('en');
    if (group !== 'customs') own.sort((one, other) => compare(sortKey(one), sortKey(other)));
    const isShort = own.length <= 6 && own.every((entry) => !entry.words.length && !entry.pictures.length);
    return own.length ? (
      <div class={`entries ${group}${isShort ? ' short' : ''}`}>{own.map((entry) => this.entry(entry))}</div>
    ) : undefined;
  }

  private chapter(id: string, title: string, parts: (VNode | VNode[] | undefined)[]): Chapter[] {
    return parts.some(Boolean) ? [{ id, title, body: render(<>{parts}</>) }] : [];
  }

  customs(): Chapter[] {
    return this.chapter('customs', 'Our customs', [this.list('customs')]);
  }

  back(loose: SheetWords[]): Chapter[] {
    const people = Object.entries(headings).map(([group, heading]) => {
      const list = this.list(group as Group);
      return list && [<h3>{heading}</h3>, list];
    });
    const notes = loose.map((each) => sheetText(each, each.path[0] === 'lore' ? String(each.path[1]) : undefined));
    return [
      ...this.chapter('people', 'Who’s who', people),
      ...this.chapter('places', 'Places', [this.list('places')]),
      ...this.chapter('notes', 'Notes', [...notes, this.list('things')]),
    ];
  }
}
