import type { JSX } from 'preact';
import type { FifthBoard, SpotView } from '../../views/fifth-world/board';
import type { CharacterFace } from '../../views/fifth-world/faces';
import type { Offer } from '../../views/view-models';
import { CardBack, Tokens } from '../cards';
import { Fitted } from '../fitted';
import { Thing } from '../offers';
import { useOffers, useTable } from '../table-context';
import { Figure, PlaceCard } from './faces';
import { startDrag, useCompany, type Hand } from './hand';
import { useShortNames } from '../short-names';

/** The move that takes the tokens of the encounter's place for the main character, even if it is dimmed. */
export function Heap({ count, main }: { count: number; main?: string }): JSX.Element {
  const { offers, dimmed } = useTable().play;
  const gathering = [...offers, ...dimmed].find(({ verb, move }) => verb === 'meal' || move.gather === main);
  return (
    <Thing offer={main ? gathering : undefined} about={`${count} awareness`}>
      <Tokens count={count} />
    </Thing>
  );
}

export function useTurningUp(): Offer | undefined {
  return useOffers('other').find(({ move }) => 'card' in move);
}

function dragOf(hand: Hand, name: string): ((event: PointerEvent) => void) | undefined {
  return hand.movable.includes(name) ? (event) => startDrag(event, (place) => hand.drop(place, name)) : undefined;
}

function Spot({ spot, board, hand }: { spot: SpotView; board: FifthBoard; hand: Hand }): JSX.Element {
  const { place, name, faceDown, awareness, characters, persons } = spot;
  const shorten = useShortNames();
  const isScene = place === board.encounter?.place;
  const [offer, [company]] = [hand.offerAt(place), useCompany()];
  return (
    <li class={`spot ${isScene ? 'scene' : ''}`} aria-label={name} data-place={place}>
      <div class="above">{faceDown && <CardBack label="A face-down person" />}</div>
      <Thing offer={offer} given={offer?.verb === 'move' ? company : {}}>
        <PlaceCard {...spot} />
      </Thing>
      <Heap count={awareness} main={isScene && board.isScene ? board.turn : undefined} />
      <div class="beneath">
        {characters.map((who) => (
          <span
            key={who}
            class={`pawn ${who === board.turn ? 'turn' : ''} ${hand.movable.includes(who) ? 'movable' : ''}`}
            title={who}
            data-initial={[...who][0]}
            onPointerDown={dragOf(hand, who)}
          >
            <Fitted class="who" text={shorten(who)} />
          </span>
        ))}
        {persons.map((who, index) => (
          <span key={index} class="pawn secondary" title={who}>
            <Fitted class="who" text={who} />
          </span>
        ))}
      </div>
    </li>
  );
}

export function Row({ board, hand }: { board: FifthBoard; hand: Hand }): JSX.Element {
  return (
    <ul class="row" aria-label="The row of places">
      {board.row.map((spot) => (
        <Spot key={spot.place} spot={spot} board={board} hand={hand} />
      ))}
    </ul>
  );
}

/** Everyone's awareness. Someone who may go to a place can be picked up, or dragged there. */
export function Cast({ board: { cast, turn }, hand }: { board: FifthBoard; hand: Hand }): JSX.Element {
  const { seat } = useTable().view;
  const figure = (face: CharacterFace & { where?: string }): JSX.Element => (
    <Figure face={face} isTurn={face.name === (hand.held ?? turn)} note={face.where} />
  );
  return (
    <ul class="cast" aria-label="The cast" tabIndex={seat?.player ? 0 : undefined}>
      {cast.map((face) => (
        <li key={face.name} class={seat?.characters.includes(face.name) ? 'hers' : undefined}>
          {hand.movable.includes(face.name) ? (
            <button
              class="thing movable"
              aria-pressed={face.name === hand.held}
              onClick={() => hand.pick(face.name)}
              onPointerDown={dragOf(hand, face.name)}
            >
              <span class="unseen">Pick up </span>
              {figure(face)}
            </button>
          ) : (
            figure(face)
          )}
        </li>
      ))}
    </ul>
  );
}
