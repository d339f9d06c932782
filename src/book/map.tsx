import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { counted } from '../engine/kernel/spelling';
import type { Lore } from '../lore/lore';
import { mapOf, type MapPage, type MapPlace } from '../views/lore/map';
import type { Chapter } from './model';
import type { Pictures } from './prose/render';
import { wrapped } from './wrapped';

/** The drawn map is wider than it is high. */
const flattening = 0.68;

function drawnMap({ places, paths }: MapPage): VNode {
  const size = Math.min(21, 85 / Math.sqrt(places.length * 1.5));
  const downs = places.map(({ pin }) => (pin?.down ?? 0) * flattening);
  const [top, bottom] = [Math.min(...downs) - 3 * size, Math.max(...downs) + 5 * size];
  const place = ({ key, name, pin = { across: 0, down: 0 } }: MapPlace): VNode => {
    const [x, y] = [pin.across, Math.round(pin.down * flattening)];
    return (
      <g>
        <circle
          cx={x}
          cy={y}
          r={size / (key === 'place:home' ? 2 : 3)}
          class={key === 'place:home' ? 'home' : 'spot'}
        />
        {wrapped(name, 16, 3).map((line, at) => (
          <text x={x} y={y + size * (1.6 + 1.1 * at)} font-size={size}>
            {line}
          </text>
        ))}
      </g>
    );
  };
  const path = ({ from, to, times }: MapPage['paths'][0]): VNode => {
    const [x, y, toX, toY] = [from.across, from.down * flattening, to.across, to.down * flattening];
    // A bend keeps a long path off the places that lie between its ends.
    const bend = [(x + toX) / 2 + (toY - y) / 6, (y + toY) / 2 - (toX - x) / 6];
    const [start, curve] = [
      [x, y],
      [...bend, toX, toY],
    ].map((numbers) => numbers.map(Math.round).join(' '));
    return <path d={`M${start} Q${curve}`} stroke-width={(Math.min(times, 3) + 2) * size * 0.04} />;
  };
  const acrosses = places.map(({ pin }) => pin?.across ?? 0);
  const [left, right] = [Math.min(...acrosses) - 6 * size, Math.max(...acrosses) + 6 * size];
  const viewBox = [left, top, right - left, bottom - top].map(Math.round).join(' ');
  return (
    <svg xmlns="http://www.w3.org/2000/svg" class="drawn-map" viewBox={viewBox} role="img" aria-label="The map">
      {paths.map(path)}
      {places.map(place)}
    </svg>
  );
}

function pinnedMap(picture: string, { span, places }: MapPage, linkTo: (place: MapPlace) => VNode): VNode {
  const pinned = places.flatMap((place) => (place.pin ? { place, ...place.pin } : []));
  const percent = (value: number): string => `${(100 * value) / span}%`;
  return (
    <>
      <div class="pinned">
        <img src={picture} alt="The map" />
        {pinned.map(({ across, down }, at) => (
          <span class="pin" style={{ left: percent(across), top: percent(down) }}>
            {at + 1}
          </span>
        ))}
      </div>
      {pinned.length > 0 && (
        <ol class="legend">
          {pinned.map(({ place }) => (
            <li>{linkTo(place)}</li>
          ))}
        </ol>
      )}
    </>
  );
}

/** The group's own picture with its pins, or else the places and the paths that were walked between them. */
export function mapChapter(lore: Lore, pictures: Pictures, linkTo: (place: MapPlace) => VNode): Chapter[] {
  const map = mapOf(lore);
  const { file } = map.picture;
  const picture = file && pictures(file);
  if (!picture && (file || map.places.length < 2)) return [];
  const notes = [
    map.paths.length > 0 && 'The dotted lines are paths that were walked.',
    map.more > 0 && `The map leaves off ${counted(map.more, 'place')}.`,
  ].filter(Boolean);
  const body = picture ? (
    pinnedMap(picture, map, linkTo)
  ) : (
    <figure>
      {drawnMap(map)}
      {notes.length > 0 && <figcaption class="ours">{notes.join(' ')}</figcaption>}
    </figure>
  );
  return [{ id: 'map', title: 'The map', body: render(body) }];
}
