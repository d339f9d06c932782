import type { JSX } from 'preact';
import type { DrifterBoard } from '../../views/drifter/board';
import { PlayingCard } from '../cards';
import { Throws } from '../party/dice';
import { BoardMoves } from '../party/board-moves';
import { Seat, useSeat } from '../party/seats';
import { Setting } from '../party/setting';
import { CheckTray } from './check-tray';
import { Creature, factsOf } from './creatures';
import { Health } from './health';
import { LiveSheet } from './live-sheet';

function Deck({ left, drawn }: DrifterBoard['deck']): JSX.Element {
  return (
    <div class="fate-deck">
      <span>Fate Deck: {left} cards left</span>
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

export function OpenSheet({ board }: { board: DrifterBoard }): JSX.Element | null {
  const [drifter] = useSeat(board.party, board.suggested);
  return drifter ? <LiveSheet drifter={drifter} board={board} /> : null;
}

export function Board(board: DrifterBoard): JSX.Element {
  const { setting, party, throws, deck, creatures, suggested, isPlaying } = board;
  const [seated, open] = useSeat([...party, ...creatures], suggested);
  return (
    <div class="party-board drifter">
      <section class="felt" aria-label="The scene">
        <Setting setting={setting}>
          <Deck {...deck} />
        </Setting>
        <div class="creatures">
          {creatures.map((each) => (
            <button key={each.name} class="party-seat" aria-pressed={each === seated} onClick={() => open(each.name)}>
              <b>{each.name}</b>{' '}
              <small>{[...(each.maxHp ? [`${each.hp}/${each.maxHp} HP`] : []), ...factsOf(each)].join(' · ')}</small>
            </button>
          ))}
        </div>
        <div class="party-seats">
          {party.map((each) => (
            <Seat key={each.name} {...each} isOpen={each === seated} open={open}>
              <Health {...each} />
              <small>
                Grit {each.grit ? `d${each.grit.sides}` : 'spent'}
                {each.exhausted && ', Disadvantage'}
              </small>
            </Seat>
          ))}
        </div>
        <Throws throws={throws} shown={2} />
      </section>
      {seated &&
        isPlaying &&
        ('stats' in seated ? (
          <CheckTray key={seated.name} drifter={seated} board={board} />
        ) : (
          <Creature key={seated.name} {...seated} />
        ))}
      <BoardMoves
        board={board}
        urgent={['joker', 'decide']}
        usual={['meet', 'roll', 'rest', 'shuffle']}
        about="The Fateweaver"
      />
    </div>
  );
}
