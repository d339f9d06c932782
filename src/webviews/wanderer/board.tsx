import type { JSX } from 'preact';
import type { WandererBoard, WandererView } from '../../views/wanderer/board';
import { Slots } from '../cards';
import { Throws } from '../party/dice';
import { BoardMoves } from '../party/board-moves';
import { MovesOf, Seat, useSeat } from '../party/seats';
import { LiveSheet } from './live-sheet';
import { Questions } from './questions';
import { RollTray } from './roll-tray';

function Focus({ focus, baseFocus, poise }: WandererView): JSX.Element {
  return (
    <span>
      <Slots filled={focus} of={baseFocus} crossed={poise - baseFocus} label={`${focus} of ${baseFocus} focus`} />{' '}
      <small aria-hidden="true">focus</small>
    </span>
  );
}

export function Board(board: WandererBoard): JSX.Element {
  const { setting, clock, party, throws, suggested } = board;
  const [wanderer, open] = useSeat(party, suggested);
  return (
    <div class="party-board wanderer">
      <section class="felt" aria-label="The scene">
        <div class="setting">
          <h2>{setting}</h2>
          <span>{clock}</span>
        </div>
        <div class="party-seats">
          {party.map((each) => (
            <Seat key={each.name} {...each} isOpen={each === wanderer} open={open}>
              <Focus {...each} />
              {each.threat && (
                <small class="threat">
                  <b>Threat, {each.position}:</b> {each.threat}
                </small>
              )}
            </Seat>
          ))}
        </div>
        <Throws throws={throws} shown={Math.max(2, party.length)} />
        <Questions />
        <BoardMoves
          board={board}
          urgent={['scar', 'consequence', 'falter', 'world']}
          usual={['threat', 'sleep', 'elapse']}
          about="The world"
        />
      </section>
      {wanderer && (
        <div key={wanderer.name} class="mat">
          <section class="tile" aria-label={`${wanderer.name}'s dice`}>
            <div class="spread">
              <h3>{wanderer.name}'s dice</h3>
              <MovesOf name={wanderer.name} words={{ breathe: 'Deep breath', pass: 'Pass' }} />
            </div>
            <RollTray wanderer={wanderer} board={board} />
          </section>
          <LiveSheet {...wanderer} />
        </div>
      )}
    </div>
  );
}
