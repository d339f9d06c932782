import type { JSX } from 'preact';
import type { PartyBoard } from '../../views/party/board';
import { OfferButtons, OfferList } from '../offers';
import { useOffers } from '../table-context';

interface BoardMovesProps {
  board: PartyBoard;
  /** The verbs that play is waiting for, whenever they are legal. */
  urgent: string[];
  /** The verbs that belong to no one character. */
  usual: string[];
  about: string;
}

export function BoardMoves({ board, urgent, usual, about }: BoardMovesProps): JSX.Element {
  const awaited = useOffers(...urgent);
  const others = useOffers(...(board.isPlaying ? ['scene', ...usual, 'end'] : ['quick-start', 'character', 'game']));
  return (
    <>
      {awaited.length > 0 && (
        <div class="offers urgent">
          <OfferButtons offers={awaited} />
        </div>
      )}
      <OfferList offers={others} about={about} />
    </>
  );
}
