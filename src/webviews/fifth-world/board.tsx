import type { JSX } from 'preact';
import type { FifthBoard, NeedView, Recap } from '../../views/fifth-world/board';
import { Pip, Slots } from '../cards';
import { isTouchScreen } from '../keys';
import { useTable } from '../table-context';
import { Encounter } from './encounter';
import { useHand } from './hand';
import { Cast, Row } from './row';

export function Needs({ needs }: { needs: NeedView[] }): JSX.Element {
  return (
    <ul class="needs" aria-label="The family's unmet needs">
      {needs.map(({ suit, text }, index) => (
        <li key={index} title={text}>
          <Pip suit={suit} label={suit} /> {text}
        </li>
      ))}
    </ul>
  );
}

function LastTime({ needs, scars, wonders }: Recap): JSX.Element {
  const lines = [
    ...needs.map(({ text }) => `Still unmet: ${text}`),
    ...scars.map(({ name, scars }) => `${name} carries ${scars === 1 ? 'a scar' : `${scars} scars`}.`),
    ...wonders.map(({ about, text }) => `We wondered about ${about}: ${text}`),
  ];
  return <Talk title="Where we left off" questions={lines} />;
}

export function Talk({ title, questions }: { title: string; questions: string[] }): JSX.Element {
  return (
    <section class="talk" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <ul>
        {questions.map((question, index) => (
          <li key={index}>{question}</li>
        ))}
      </ul>
    </section>
  );
}

/** More would not fit side by side on a laptop. */
const mostLargeCards = 9;

export function Board(board: FifthBoard): JSX.Element {
  const { round, rounds, needs, encounter, isScene, recap, talk } = board;
  const { phase } = useTable().play;
  const isLong = board.row.length > mostLargeCards;
  const hand = useHand(board);
  return (
    <>
      <section
        class={`felt spread ${isScene || phase === 'endgame' || isLong ? 'small' : ''} ${isScene && isLong ? 'long' : ''}`}
        aria-label="The table"
      >
        <div class="rim">
          <Needs needs={needs} />
          {encounter && encounter.challenges.length > 0 && (
            <ul class="challenges" aria-label="Open challenges">
              {encounter.challenges.map((challenge, index) => (
                <li key={index}>{challenge}</li>
              ))}
            </ul>
          )}
          <span class="rounds">
            <span aria-hidden="true">Round</span>{' '}
            <Slots filled={round} of={Math.min(rounds, 12)} label={`Round ${round} of ${rounds}`} />
          </span>
        </div>
        <Row board={board} hand={hand} />
        {hand.held && !encounter && (
          <p class="nudge">
            {isTouchScreen()
              ? `Tap the place where ${hand.held} begins.`
              : `Click the place where ${hand.held} begins, or drag anyone to a place.`}
          </p>
        )}
        {isScene && encounter && <Encounter {...encounter} />}
        <Cast board={board} hand={hand} />
      </section>
      {(recap || talk) && (
        <div class="talks">
          {recap && <LastTime {...recap} />}
          {talk && <Talk {...talk} />}
        </div>
      )}
    </>
  );
}
