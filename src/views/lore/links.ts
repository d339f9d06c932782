import type { Entity } from '../../engine/kernel/entity';
import type { Lore } from '../../lore/lore';
import { keyOf } from '../../lore/passages';

/** A name that leads to its lore page. */
export interface Link {
  key: string;
  name: string;
}

/** A text, cut at the names in it. */
export type LinkedText = (string | Link)[];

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
