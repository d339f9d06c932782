import type { JSX } from 'preact';
import type { DrifterBoard } from '../../views/drifter/board';
import { CardBack, PlayingCard } from '../cards';
import { Throws } from '../party/dice';
import { BoardMoves } from '../party/board-moves';
import { Seat, useSeat } from '../party/seats';
import { CheckTray } from './check-tray';
import { Creatures } from './creatures';
import { Health } from './health';
import { LiveSheet } from './live-sheet';

function Deck({ left, drawn }: DrifterBoard['deck']): JSX.Element {
  return (
    <div class="fate-deck">
      <CardBack label="The Fate Deck" />
      <span>{left} cards left</span>
      {drawn.length > 0 && (
        <details>
          <summary>{drawn.length} drawn</summary>
          <div class="chips">
            {drawn.map((card) => (
              <PlayingCard key={card} card={card} />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

export function Board(board: DrifterBoard): JSX.Element {
  const { setting, party, throws, deck, creatures } = board;
  const [drifter, open] = useSeat(party);
  return (
    <div class="party-board drifter">
      <section class="felt" aria-label="The scene">
        <div class="setting">
          <h2>{setting}</h2>
          <Deck {...deck} />
        </div>
        <div class="party-seats">
          {party.map((each) => (
            <Seat key={each.name} {...each} isOpen={each === drifter} open={open}>
              <Health {...each} />
              <small>
                Grit {each.grit ? `ud${each.grit.sides}` : 'spent'}
                {each.exhausted && ' · Disadvantage'}
              </small>
            </Seat>
          ))}
        </div>
        <Creatures creatures={creatures} />
        <Throws throws={throws} shown={3} />
        <BoardMoves
          board={board}
          urgent={['joker', 'decide']}
          usual={['meet', 'roll', 'rest', 'shuffle']}
          about="The Fateweaver"
        />
      </section>
      {drifter && (
        <div key={drifter.name} class="mat">
          <CheckTray drifter={drifter} board={board} />
          <LiveSheet drifter={drifter} board={board} />
        </div>
      )}
    </div>
  );
}
