import type { JSX } from 'preact';
import type { CharacterFace, PlaceFace } from '../../views/fifth-world/faces';
import { PlayingCard, Slots } from '../cards';
import { Fitted } from '../fitted';
import { useShortNames } from '../short-names';

export function Drawing({ drawing }: PlaceFace): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 60 40" aria-hidden="true">
      <path d={drawing} />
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
  const shorten = useShortNames();
  const { name, player, card, archetype, isAlive } = face;
  return (
    <div
      class={`figure ${isTurn ? 'turn' : ''} ${isAlive ? '' : 'gone'}`}
      title={[name, archetype, player && `played by ${player}`, note].filter(Boolean).join(', ')}
    >
      <PlayingCard card={card} />
      <div>
        <Fitted class="who" text={shorten(name)} />
        {isTurn && <span class="unseen">, whose turn it is</span>}
        <Awareness {...face} />
        {(note ?? player) && <span class="player">{note ?? player}</span>}
      </div>
    </div>
  );
}
