import type { Entity } from '../../engine/kernel/entity';
import type { Lore } from '../../lore/lore';
import { keyOf } from '../../lore/passages';
import type { Link, LinkedText, StoryLine } from '../view-models';

export type { Link, LinkedText };

export function linkTo(entity: Entity): Link {
  return { key: keyOf(entity), name: entity.name };
}

export function linked(lore: Lore, text: string): LinkedText {
  let at = 0;
  const pieces = lore.names.in(text).flatMap(({ start, end, key }) => {
    const before = text.slice(at, start);
    at = end;
    return [before, { key, name: text.slice(start, end) }];
  });
  return [...pieces, text.slice(at)].filter(Boolean);
}

/** The last story that was linked with some names. A step changes one line of it, and seldom any name. */
const lastStories = new WeakMap<Lore['names'], Map<string, LinkedText>>();

/** A story with its narration and its quotes cut at their names. */
export function withLinks(lore: Lore, story: StoryLine[]): StoryLine[] {
  const known = lastStories.get(lore.names);
  const lines = new Map<string, LinkedText>();
  const link = (text: string): LinkedText => {
    const pieces = known?.get(text) ?? linked(lore, text);
    lines.set(text, pieces);
    return pieces;
  };
  lastStories.set(lore.names, lines);
  return story.map((line) => {
    const links = [line.narration, ...line.quotes].map(link);
    return links.some((pieces) => pieces.some((piece) => typeof piece !== 'string')) ? { ...line, links } : line;
  });
}
