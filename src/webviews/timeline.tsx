import type { JSX } from 'preact';
import { ShowText } from './show-text';
import { useTable } from './table-context';

/** Scrubs back through any game. The past is read-only. */
export function Timeline(): JSX.Element | null {
  const { play, look } = useTable();
  const { games, hasCreation, moment, length } = play.timeline;
  const go = (game: number, index = Number.MAX_SAFE_INTEGER): void => look({ page: 'table', moment: { game, index } });
  const last = play.story.at(-1);
  const all = Array.from({ length: games + Number(hasCreation) }, (_, index) => index - Number(hasCreation));
  if (!all.length) return null;
  return (
    <div class="timeline" role="group" aria-label="Timeline">
      {all.length > 1 && (
        <select aria-label="Game" value={moment.game} onChange={(event) => go(Number(event.currentTarget.value))}>
          {all.map((game) => (
            <option key={game} value={game}>
              {game < 0 ? 'Creation' : `Game ${game + 1}`}
            </option>
          ))}
        </select>
      )}
      <input
        type="range"
        aria-label="Moves played"
        aria-valuetext={`${moment.index} of ${length}. ${last?.narration ?? ''}`}
        min={0}
        max={length}
        value={moment.index}
        onInput={(event) => go(moment.game, Number(event.currentTarget.value))}
      />
    </div>
  );
}

/** Stands where the table says what happens next, so that the past is never mistaken for the present. */
export function LookingBack(): JSX.Element {
  const { play, look } = useTable();
  const last = play.story.at(-1);
  return (
    <p class="next">
      You are looking at the past.{' '}
      <button class="primary" onClick={() => look({ page: 'table' })}>
        Back to now
      </button>{' '}
      {last && <ShowText at={last.ref}>Show this move in the text</ShowText>}
    </p>
  );
}
