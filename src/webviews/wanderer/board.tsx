import type { JSX } from 'preact';
import type { WandererBoard, WandererFace } from '../../views/wanderer/board';
import { Slots } from '../cards';
import { Throws } from '../party/dice';
import { FeltMoves } from '../party/felt-moves';
import { MovesOf, Seat, useSeat } from '../party/seats';
import { LiveSheet } from './live-sheet';
import { Questions } from './questions';
import { RollTray } from './roll-tray';

function Focus({ focus, baseFocus, poise }: WandererFace): JSX.Element {
  return (
    <span>
      <Slots filled={focus} of={baseFocus} crossed={poise - baseFocus} label={`${focus} of ${baseFocus} focus`} />{' '}
      <small aria-hidden="true">focus</small>
    </span>
  );
}

export function Board(board: WandererBoard): JSX.Element {
  const { setting, clock, party, throws, suggested } = board;
  const [face, open] = useSeat(party, suggested);
  return (
    <div class="party-board wanderer">
      <section class="felt" aria-label="The scene">
        <div class="setting">
          <h2>{setting}</h2>
          <span>{clock}</span>
        </div>
        <div class="party-seats">
          {party.map((each) => (
            <Seat key={each.name} {...each} isOpen={each === face} open={open}>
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
        <FeltMoves
          board={board}
          urgent={['scar', 'consequence', 'falter', 'world']}
          usual={['threat', 'sleep', 'elapse']}
          about="The world"
        />
      </section>
      {face && (
        <div key={face.name} class="mat">
          <section class="tile" aria-label={`${face.name}'s dice`}>
            <div class="spread">
              <h3>{face.name}'s dice</h3>
              <MovesOf name={face.name} words={{ breathe: 'Deep breath', pass: 'Pass' }} />
            </div>
            <RollTray face={face} board={board} />
          </section>
          <LiveSheet {...face} />
        </div>
      )}
    </div>
  );
}
