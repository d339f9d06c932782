import type { JSX } from 'preact';
import type { OutcomeOdds, Throw } from '../../views/party/board';
import { PlayingCard } from '../cards';

/** Each die's outline, then the edges of its faces. */
const shapes: Record<number, [string, string]> = {
  4: ['M20 1 39 36H1z', ''],
  6: ['M8 4h24q4 0 4 4v24q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z', ''],
  8: ['M20 1 39 20 20 39 1 20z', 'M8 27h24'],
  10: ['M20 1 38 19v6L20 39 2 25v-6z', 'M20 1 9 25l11 7 11-7zM2 25h7m22 0h7M20 32v7'],
  12: ['M20 1 39 15 32 38H8L1 15z', 'M20 7 33 17 28 33H12L7 17z'],
  20: ['M20 1 37 10v20L20 39 3 30V10z', 'M20 5 35 30H5zM3 10l17-5 17 5'],
};

interface DieProps {
  sides: number;
  /** Without one, the die shows its size. */
  face?: number;
  isDropped?: boolean;
}

export function Die({ sides, face, isDropped }: DieProps): JSX.Element {
  const [outline, edges] = shapes[sides] ?? [];
  const label = face === undefined ? `d${sides}` : `${face} on a d${sides}${isDropped ? ', not counted' : ''}`;
  return (
    <svg
      class={`die ${face === undefined ? '' : 'cast'} ${isDropped ? 'dropped' : ''}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label}
    >
      <path d={outline} />
      <path class="edges" d={edges} />
      <text x="20" y={sides === 4 ? 27 : 21}>
        {face ?? `d${sides}`}
      </text>
    </svg>
  );
}

/** The latest rolls and draws, the newest first and largest. */
export function Throws({ throws, shown }: { throws: Throw[]; shown: number }): JSX.Element | null {
  if (!throws.length) return null;
  return (
    <ul class="throws" aria-label="Latest rolls">
      {throws
        .slice(-shown)
        .toReversed()
        .map((thrown, index) => (
          <li key={`${index} ${JSON.stringify(thrown)}`} class={thrown.tone}>
            <span class="fallen">
              {thrown.dice.map(({ sides, face, counts }, place) => (
                <Die key={place} sides={sides} face={face} isDropped={!counts} />
              ))}
              {thrown.cards.map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
            </span>
            <span>
              <small>
                {thrown.who} · {thrown.what}
              </small>
              <b>{thrown.outcome}</b>
            </span>
          </li>
        ))}
    </ul>
  );
}

/** The exact chance of each outcome. The bar only repeats what the words say. */
export function Odds({ outcomes, of }: { outcomes: OutcomeOdds[]; of: string }): JSX.Element {
  const possible = outcomes.filter(({ ways }, index) => ways > 0 || index === 0);
  return (
    <div class="odds" role="group" aria-label={`Odds of ${of}`}>
      <span class="bar" aria-hidden="true">
        {possible.map(({ outcome, tone, ways, of }) => (
          <i key={outcome} class={tone} style={{ flexGrow: ways / of }} />
        ))}
      </span>
      <p>
        {possible.map(({ outcome, tone, ways, of, percent }) => (
          <span key={outcome} class={tone}>
            {outcome} <b>{percent}</b> {of > 1 && <small>{`${ways} in ${of}`}</small>}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
