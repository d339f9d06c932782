import type { JSX } from 'preact';
import type { CharacterFace, PlaceFace } from '../../views/fifth-world/faces';
import { PlayingCard, Slots } from '../cards';
import { Fitted } from '../fitted';

/** One line drawing for home, and one for each set of places. */
const drawings: Record<string, string> = {
  home: 'M4 36h52M14 36 30 6l16 30M26 3l4 3 4-3M25 36l5-12 5 12M50 36c-4-3-1-6 0-9 3 3 4 6 0 9',
  Otherworldly:
    'M4 36h52M18 36V18a12 12 0 0 1 24 0v18M30 22c2 0 2-3 0-3-4 0-4 7 0 7 7 0 7-11 0-11M9 12v4M7 14h4M51 8v4M49 10h4',
  Honored:
    'M4 36h52M19 36c-3-8 25-8 22 0M23 30c-3-8 17-8 14 0M26 24c-2-7 10-7 8 0M30 14c-3-3 3-5 0-9M10 36v-6M50 36v-6',
  Sacred:
    'M4 36h52M27 36c2-5 2-10 1-14M33 36c-2-5-2-10-1-14M22 23c-11 0-10-12-3-12 0-10 22-10 22 0 7 0 8 12-3 12zM9 36v-7h4v7M47 36v-7h4v7',
  Melancholy: 'M4 36h52M12 36V14l5 3 3-4v23M26 36V24l4 2 4-3v13M46 36V20m0 7-5-5m5 2 5-6M34 6l-2 5M41 5l-2 5M27 5l-2 5',
  Unquiet: 'M4 36h52M23 36l3-22M37 36l-3-22M22 14h16l-8-8zM25 23l11 9M35 23l-11 9M44 12l3 2 3-2M8 17l3 2 3-2',
  Joyful: 'M4 36c10-12 20-10 28-3 8-8 16-7 24 3zM22 20a8 8 0 1 1 16 0M30 3v4M17 8l3 3M43 8l-3 3M12 18h4M44 18h4',
  Dangerous: 'M4 36 18 10l7 12 7-17 11 21 4-7 9 17zM18 10l-1 14M32 5l2 17-4 6',
  Abundant:
    'M4 36h52M30 36V12M30 26c-9 0-11-5-11-9 7 0 11 3 11 9zM30 20c9 0 11-5 11-9-7 0-11 3-11 9zM12 36v-6m-3-2 3 3 3-3M48 36v-6m-3-2 3 3 3-3',
  Creative: 'M4 36h52M24 36c-9-8-7-16 1-20l-2-5h14l-2 5c8 4 10 12 1 20M20 25l4-3 4 3 4-3 4 3 4-3M47 36l6-19',
  Mysterious: 'M4 36C8 18 18 10 30 10s22 8 26 26zM22 36c0-17 16-17 16 0M51 3a5 5 0 1 0 4 8 5 5 0 0 1-4-8',
  Unforgotten: 'M4 36h52M24 36l2-27 4-4 4 4 2 27M28 16h4M28 21h4M28 26h4M9 36c0-9 9-9 9 0M42 36c0-9 9-9 9 0',
  Storied:
    'M4 36h52M22 36l16-5M38 36l-16-5M30 30c-10-4-3-12 0-19 2 6 10 15 0 19zM10 26a3 3 0 1 0 .1 0M6 36c0-5 8-5 8 0M50 26a3 3 0 1 0 .1 0M46 36c0-5 8-5 8 0',
};

export function Drawing({ set = 'home' }: PlaceFace): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 60 40" aria-hidden="true">
      <path d={drawings[set]} />
    </svg>
  );
}

export function PlaceCard(face: PlaceFace): JSX.Element {
  const { place, name, descriptor } = face;
  return (
    <PlayingCard card={place === 'home' ? undefined : place} size="large">
      <Drawing {...face} />
      <Fitted class={`name ${descriptor ? 'true' : ''}`} text={name} />
      {descriptor && <Fitted class="descriptor" text={descriptor} />}
    </PlayingCard>
  );
}

export function Awareness({ awareness, capacity, scars }: CharacterFace): JSX.Element {
  const label = `${awareness} of ${capacity} awareness, ${scars === 1 ? '1 scar' : `${scars} scars`}`;
  return <Slots filled={awareness} of={capacity} crossed={5 - capacity} label={label} />;
}

export function Figure({ face, isTurn, note }: { face: CharacterFace; isTurn?: boolean; note?: string }): JSX.Element {
  const { name, player, card, archetype, isAlive } = face;
  return (
    <div
      class={`figure ${isTurn ? 'turn' : ''} ${isAlive ? '' : 'gone'}`}
      title={[archetype, player && `played by ${player}`].filter(Boolean).join(', ')}
    >
      <PlayingCard card={card} />
      <div>
        <Fitted class="who" text={name} />
        {isTurn && <span class="unseen">, whose turn it is</span>}
        <Awareness {...face} />
        {(note ?? player) && <Fitted class="player" text={note ?? player ?? ''} />}
      </div>
    </div>
  );
}
