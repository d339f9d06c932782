import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { MapPage, MapPlace, Pin } from '../../views/lore/map';
import { inTurn } from '../port';
import { useTable } from '../table-context';
import { LoreLink } from './links';
import { followDrag, PanAndZoom } from './pan-and-zoom';
import { PictureDrop, usePicture } from './picture';
import './pictures.css';

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Each bends a little, so that it does not hide behind a place that lies between its ends. */
function Paths({ paths, span }: Pick<MapPage, 'paths' | 'span'>): JSX.Element {
  return (
    <svg viewBox={`0 0 ${span} ${span}`} preserveAspectRatio="none" aria-hidden="true">
      {paths.map(({ from, to, times }, index) => {
        const [x, y] = [to.across - from.across, to.down - from.down];
        const curve = `M${from.across} ${from.down}q${x / 2 - y / 8} ${y / 2 + x / 8} ${x} ${y}`;
        return <path key={index} d={curve} stroke-width={Math.min(5, 1 + times)} />;
      })}
    </svg>
  );
}

export function MapOfPlaces({ picture, span, places, paths, more }: MapPage): JSX.Element {
  const { view, request } = useTable();
  const { url, isBlank, onError } = usePicture(picture.file);
  const sheet = useRef<HTMLDivElement>(null);
  const [aspect, setAspect] = useState(1.5);
  const [chosen, setChosen] = useState<MapPlace>();
  /** A pin that is on its way, and not yet in the saga. */
  const [held, setHeld] = useState<{ key: string; pin: Pin }>();
  const canPin = Boolean(picture.file) && !view.readOnly;

  const within = (value: number): number => Math.round(Math.max(0, Math.min(span, value)));
  const pinAt = ({ clientX, clientY }: PointerEvent): Pin => {
    const { left, top, width, height } = sheet.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return { across: within((span * (clientX - left)) / width), down: within((span * (clientY - top)) / height) };
  };
  const save = ({ path }: MapPlace, pin?: Pin): Promise<void> =>
    inTurn(async () => {
      setChosen(undefined);
      await request({ type: 'edit', edits: [{ path, value: pin }] });
      setHeld((now) => (now?.pin === pin ? undefined : now));
    });
  const choose = (place: MapPlace, { detail }: MouseEvent): void => {
    if (detail) return setChosen(chosen?.key === place.key ? undefined : place);
    // The keyboard cannot point, so its pin starts in the middle and takes the focus.
    const pin = place.pin ?? { across: span / 2, down: span / 2 };
    setHeld({ key: place.key, pin });
    void save(place, pin);
    setTimeout(() => document.getElementById(`pin ${place.key}`)?.focus());
  };
  const marker = (place: MapPlace, pin: Pin): JSX.Element => {
    const { key, name } = place;
    const drag = (press: PointerEvent): void => {
      let last = pin;
      const move = (to: PointerEvent): void => setHeld({ key, pin: (last = pinAt(to)) });
      followDrag(press, move, (dragged) => dragged && save(place, last));
    };
    const nudge = (event: KeyboardEvent): void => {
      if (event.key === 'Delete' || event.key === 'Backspace') void save(place);
      const [arrow, step] = [arrows[event.key], event.shiftKey ? 1 : 10];
      if (!arrow) return;
      event.preventDefault();
      setHeld({ key, pin: { across: within(pin.across + arrow[0] * step), down: within(pin.down + arrow[1] * step) } });
    };
    return (
      <button
        id={`pin ${key}`}
        class="marker"
        aria-label={`The pin of ${name}`}
        title="Drag it, or use the arrow keys. Delete takes it off."
        onPointerDown={drag}
        onKeyDown={nudge}
        onKeyUp={(event) => arrows[event.key] && save(place, pin)}
      />
    );
  };

  return (
    <PictureDrop slot={picture} class="map">
      {(buttons) => (
        <>
          <PanAndZoom onPick={(press) => chosen && save(chosen, pinAt(press))}>
            <div
              ref={sheet}
              class={`map-sheet ${picture.file ? 'pictured' : ''} ${chosen ? 'aiming' : ''}`}
              style={{ '--aspect': aspect }}
            >
              {url && (
                <img
                  src={url}
                  alt="Your picture of the land"
                  draggable={false}
                  onError={onError}
                  onLoad={({ currentTarget: image }) => setAspect(image.naturalWidth / image.naturalHeight)}
                />
              )}
              <Paths paths={paths} span={span} />
              {places.map((place) => {
                const pin = held?.key === place.key ? held.pin : place.pin;
                const share = (value: number): string => `${(100 * value) / span}%`;
                return (
                  pin && (
                    <div key={place.key} class="map-place" style={{ left: share(pin.across), top: share(pin.down) }}>
                      {canPin ? marker(place, pin) : <span class="marker" />}
                      <LoreLink to={place} />
                    </div>
                  )
                );
              })}
            </div>
          </PanAndZoom>
          <div class="map-key">
            {buttons}
            <p class="hint" role="status">
              {isBlank && `${picture.file} cannot be shown. `}
              {chosen && `Click the picture where ${chosen.name} is. `}
              {!places.length && 'The places that you come to will be here. '}
              {!picture.file && 'Lines are the paths that you have walked. Add a picture to pin places on it. '}
              {more > 0 && `The lore has ${more} more.`}
            </p>
            {canPin && (
              <ul>
                {places.map((place) => (
                  <li key={place.key}>
                    <LoreLink to={place} />
                    <button
                      aria-label={`${place.pin ? 'Move' : 'Pin'} ${place.name}`}
                      aria-pressed={chosen?.key === place.key}
                      onClick={(event) => choose(place, event)}
                    >
                      {place.pin ? 'Move' : 'Pin'}
                    </button>
                  </li>
                ))}
              </ul>
            )}
          </div>
        </>
      )}
    </PictureDrop>
  );
}
