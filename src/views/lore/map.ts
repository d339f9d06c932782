import { mapSpan, type Pin } from '../../engine/kernel/lore-sheets';
import type { Path } from '../../engine/kernel/problem';
import type { Lore } from '../../lore/lore';
import { keyOf } from '../../lore/passages';
import { walksIn } from '../../lore/walks';
import { linkTo, type Link } from './links';
import { layOut } from './map-layout';
import { pictureSlot, type PictureSlot } from './picture-slot';

export type { Pin };

/** So that a message does not grow with the saga. Pinned places are shown however many they are. */
const mostPlaces = 60;

export interface MapPlace extends Link {
  /** On a picture, undefined until it is pinned. */
  pin?: Pin;
  /** Where the saga keeps its pin. */
  path: Path;
}

export interface MapPage {
  kind: 'map';
  picture: PictureSlot;
  /** What a pin's numbers go up to. */
  span: number;
  places: MapPlace[];
  paths: { from: Pin; to: Pin; times: number }[];
  /** How many places were left off. */
  more: number;
}

export function mapOf(lore: Lore): MapPage {
  const { picture, pins = {} } = lore.file.opening.sheets.map ?? {};
  const pinned = new Map(
    Object.entries(pins).map(([name, { across, down }]) => [
      lore.entries.mainOf(lore.keyCalled(name, 'place') ?? ''),
      { name, pin: across === undefined || down === undefined ? undefined : { across, down } },
    ]),
  );
  const walks = walksIn(lore);
  const all = lore.entities.filter(({ kind }) => kind === 'place');
  const ways = (key: string): number => (key === 'place:home' ? Infinity : (walks.get(key)?.size ?? 0));
  const shown = all
    .toReversed()
    .sort((one, other) => ways(keyOf(other)) - ways(keyOf(one)))
    .filter((place, at) => at < mostPlaces || (picture && pinned.has(keyOf(place))));
  const laidOut = picture ? undefined : layOut(shown.map(keyOf), walks);
  const places = shown.map((place): MapPlace => {
    const own = pinned.get(keyOf(place));
    const path = ['map', 'pins', own?.name ?? lore.nameFor(place, 'place')];
    return { ...linkTo(place), path, pin: laidOut ? laidOut.get(keyOf(place)) : own?.pin };
  });
  const paths = places.flatMap(({ key, pin: from }, at) =>
    places.slice(0, at).flatMap(({ key: other, pin: to }) => {
      const times = walks.get(key)?.get(other);
      return from && to && times ? { from, to, times } : [];
    }),
  );
  return {
    kind: 'map',
    picture: pictureSlot(['map'], picture),
    span: mapSpan,
    places: places.sort((one, other) => one.name.localeCompare(other.name)),
    paths,
    more: all.length - shown.length,
  };
}
