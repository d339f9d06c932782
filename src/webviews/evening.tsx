import type { JSX } from 'preact';
import { Box } from './box/box';
import { MoreMoves, Moves } from './moves';
import { PanelTabs } from './panels';
import { PieceView } from './pieces';
import { Story } from './story';
import { useTable } from './table-context';
import { LookingBack } from './timeline';
import { Known } from './lore/memory';
import { useFit } from './use-fit';

/** What happens next, and which players do it. */
export function Next(): JSX.Element {
  const { view, play } = useTable();
  const { next } = play;
  const playersUp = play.playersUp.map((name) => (name === view.seat?.player ? 'You' : name));
  return (
    <p class="next">
      <strong class="up">{playersUp.join(', ') || 'Everyone'}</strong> {next}
    </p>
  );
}

/** The page where a game is played: the board above its moves, beside the story and the box for words. */
export function Evening(): JSX.Element {
  const { play } = useTable();
  const fitted = useFit(play);
  return (
    <div class="evening">
      <div class="play" ref={fitted}>
        <div class="cue">
          {play.timeline.isPast ? <LookingBack /> : <Next />}
          <MoreMoves />
        </div>
        {play.piece && <PieceView piece={play.piece} />}
        <Moves />
      </div>
      <div class="rail">
        <PanelTabs />
        <Known />
        <Story />
        <Box />
      </div>
    </div>
  );
}
