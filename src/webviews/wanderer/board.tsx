import type { JSX } from 'preact';
import type { WandererBoard, WandererView } from '../../views/wanderer/board';
import { Slots } from '../cards';
import { Throws } from '../party/dice';
import { BoardMoves } from '../party/board-moves';
import { Seat, useSeat } from '../party/seats';
import { Setting } from '../party/setting';
import { useTable } from '../table-context';
import { LiveSheet } from './live-sheet';
import { Questions } from './questions';
import { RollTray } from './roll-tray';

function Vitals({ focus, baseFocus, poise, fatigue, maxFatigue, setbacks }: WandererView): JSX.Element {
  const hurts = setbacks.flatMap(({ names }) => names);
  return (
    <>
      <Slots filled={focus} of={baseFocus} crossed={poise - baseFocus} label={`${focus} of ${baseFocus} focus`} />
      <small>
        Fatigue {fatigue}/{maxFatigue}
      </small>
      {hurts.length > 0 && (
        <small class="hurts" title={hurts.join(', ')}>
          {hurts.length} {hurts.length > 1 ? 'setbacks' : 'setback'}
        </small>
      )}
    </>
  );
}

/** Each threat once, with everyone who faces it. */
function Threats({ party }: { party: WandererView[] }): JSX.Element {
  const threats = [...new Set(party.flatMap(({ threat }) => threat ?? []))];
  const facing = (text: string): string =>
    party.flatMap(({ name, threat, position }) => (threat === text ? `${name} (${position})` : [])).join(', ');
  return (
    <ul class="threats" aria-label="Threats">
      {threats.map((text) => (
        <li key={text} title={text}>
          <b>{facing(text)}:</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function OpenSheet({ board }: { board: WandererBoard }): JSX.Element | null {
  const [wanderer] = useSeat(board.party, board.suggested);
  return wanderer ? <LiveSheet {...wanderer} /> : null;
}

export function Board(board: WandererBoard): JSX.Element {
  const { setting, clock, party, throws, suggested, isPlaying } = board;
  const { view } = useTable();
  const [wanderer, open] = useSeat(party, suggested);
  return (
    <div class="party-board wanderer">
      <section class="felt" aria-label="The scene">
        <Setting setting={setting}>
          <span>{clock}</span>
        </Setting>
        <Threats party={party} />
        <div class="party-seats">
          {party.map((each) => (
            <Seat key={each.name} {...each} isOpen={each === wanderer} open={open}>
              <Vitals {...each} />
            </Seat>
          ))}
        </div>
        <Throws throws={throws} shown={2} />
      </section>
      {wanderer && isPlaying && (
        <section key={wanderer.name} class="mat tile" aria-label={`${wanderer.name}'s dice`}>
          {view.seat?.player && (
            <div class="vitals">
              <Vitals {...wanderer} />
            </div>
          )}
          <RollTray wanderer={wanderer} board={board} />
        </section>
      )}
      <BoardMoves
        board={board}
        urgent={['scar', 'consequence', 'falter']}
        usual={['world', 'threat']}
        about="The world"
      >
        <Questions />
      </BoardMoves>
    </div>
  );
}
