import type { Entity } from '../../engine/kernel/entity';
import { Lore } from '../../lore/lore';
import type { Stretch } from '../../lore/stretch';
import { keyOf, type Passage } from '../../lore/passages';
import { recapOf, shortened } from '../../lore/recap';
import type { LinkedText, Memory } from '../view-models';
import { linked, linkTo } from './links';

/** The fields complete this many names, the latest met. */
const mostNames = 300;

const isStranger = ({ kind }: Entity): boolean => kind === 'person' || kind === 'creature';

/** How it was first described, and the last that was said of a person. */
function linesAbout(lore: Lore, entity: Entity, isEarlier: (passage: Passage) => boolean): LinkedText[] {
  const all = lore.appearances(keyOf(entity));
  const isSaid = (passage: Passage): boolean => passage.text !== '' && isEarlier(passage);
  const verb = entity.kind === 'place' ? 'describe' : 'other';
  const first = all.find((passage) => passage.verb === verb && isSaid(passage)) ?? all.find(isSaid);
  // The last words at a place are about whoever was met there, and stand under her name.
  return [...new Set([first, ...(entity.kind === 'place' ? [] : [all.findLast(isSaid)])])].flatMap((passage) =>
    passage ? [linked(lore, shortened(passage.text, 120))] : [],
  );
}

function knownIn(lore: Lore, scene: number): Memory['known'] {
  const keys = new Set(lore.latest.passages.filter((passage) => passage.scene === scene).flatMap(({ about }) => about));
  const entities = [...keys].flatMap((key) => lore.entity(key) ?? []);
  const isEarlier = ({ game, index = 0 }: Passage): boolean => game < lore.game || index < scene;
  // The last place is where she has gone on to, if the scene is over.
  return [entities.findLast(({ kind }) => kind === 'place'), entities.findLast(isStranger)].flatMap((entity) => {
    const lines = entity ? linesAbout(lore, entity, isEarlier) : [];
    return entity && lines.length ? { subject: linkTo(entity), lines } : [];
  });
}

function namesIn({ entities }: Stretch): string[] {
  return [...entities.values()]
    .filter((entity) => isStranger(entity) && !entity.isUnnamed)
    .slice(-mostNames)
    .map(({ name }) => name)
    .reverse();
}

/** By the entities of the past, with what else it was worked out from. No word of an older game is in it. */
const ofThePast = new WeakMap<object, { previous: unknown; naming: string; memory: Omit<Memory, 'known'> }>();

function pastMemory(lore: Lore): Omit<Memory, 'known'> {
  const [previous, { naming }] = [lore.file.games[lore.game - 1], lore.entries];
  const known = ofThePast.get(lore.past.entities);
  if (known?.naming === naming && known.previous === previous) return known.memory;
  const recap = lore.game > 0 ? recapOf(new Lore(lore.file, [], lore.game - 1)) : undefined;
  const lines = recap?.lines.map(({ setting, text }) => ({ setting, text: linked(lore, text) })) ?? [];
  const memory = {
    names: namesIn(lore.past),
    previously: recap && (lines.length || recap.threads.length) ? { lines, threads: recap.threads } : undefined,
  };
  ofThePast.set(lore.past.entities, { previous, naming, memory });
  return memory;
}

/** `scene` is the index of the move that opened the scene in play. */
export function memoryOf(lore: Lore, scene: number | undefined): Memory {
  const { names, previously } = pastMemory(lore);
  return {
    known: scene === undefined ? [] : knownIn(lore, scene),
    previously,
    names: [...new Set([...namesIn(lore.latest), ...names])].slice(0, mostNames),
  };
}
