import type { ComponentChildren, JSX } from 'preact';
import type { PartyBoard } from '../../views/party/board';
import { OfferButtons, RulesOf, ShortButtons } from '../offers';
import { useOffers } from '../table-context';
import { useSteadyOffers } from './seats';

interface BoardMovesProps {
  board: PartyBoard;
  /** The verbs that play is waiting for, whenever they are legal. */
  urgent: string[];
  /** The verbs that belong to no one character. */
  usual: string[];
  about: string;
  /** More that play is waiting for. */
  children?: ComponentChildren;
}

/** The referee's moves, on the bottom edge. Those that come and go stand above those that stay. */
export function BoardMoves({ board, urgent, usual, about, children }: BoardMovesProps): JSX.Element {
  const pressing = useOffers(...urgent);
  const others = useSteadyOffers(
    ...(board.isPlaying ? [...usual, 'scene', 'end'] : ['quick-start', 'character', 'game']),
  );
  return (
    <div class={`board-moves ${board.isPlaying ? '' : 'opening'}`}>
      <div class="offers urgent">
        {urgent.map((verb) => (
          <ShortButtons key={verb} offers={pressing.filter((offer) => offer.verb === verb)} plain />
        ))}
        {children}
      </div>
      {others.length > 0 && (
        <div class="offers" role="group" aria-label={about}>
          <OfferButtons offers={others} plain />
          <RulesOf offers={[...pressing, ...others]} about={about} />
        </div>
      )}
    </div>
  );
}
