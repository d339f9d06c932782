import type { JSX } from 'preact';
import type { FifthBoard, NeedView, Recap, SpotView } from '../../views/fifth-world/board';
import { CardBack, Pip, PlayingCard, Slots, Tokens } from '../cards';
import { Encounter } from './encounter';
import { Figure, PlaceCard } from './faces';

function Spot({ spot, turn, isScene }: { spot: SpotView; turn?: string; isScene: boolean }): JSX.Element {
  return (
    <li class={`spot ${isScene ? 'scene' : ''}`} aria-label={spot.name}>
      <div class="pile">
        <div class="above">{spot.faceDown && <CardBack label="A face-down person" />}</div>
        <PlaceCard {...spot} />
        <Tokens count={spot.awareness} />
      </div>
      <div class="beneath">
        {spot.characters.map((face) => (
          <Figure key={face.name} face={face} isTurn={face.name === turn} />
        ))}
        {spot.persons.map(({ name, card }, index) => (
          <div key={index} class="figure secondary">
            <PlayingCard card={card} />
            <span class="who">{name}</span>
          </div>
        ))}
      </div>
    </li>
  );
}

export function Needs({ needs }: { needs: NeedView[] }): JSX.Element {
  return (
    <ul class="needs" aria-label="The family's unmet needs">
      {needs.map(({ suit, text }, index) => (
        <li key={index}>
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
    <section class="talk" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {questions.map((question, index) => (
          <li key={index}>{question}</li>
        ))}
      </ul>
    </section>
  );
}

export function Board({ row, elsewhere, turn, round, rounds, needs, encounter, recap, talk }: FifthBoard): JSX.Element {
  return (
    <>
      {recap && <LastTime {...recap} />}
      <div class="stage">
        <section class="felt" aria-label="The table">
          <div class="rim">
            <Needs needs={needs} />
            <span class="rounds">
              <span aria-hidden="true">Round</span>{' '}
              <Slots filled={round} of={Math.min(rounds, 12)} label={`Round ${round} of ${rounds}`} />
            </span>
          </div>
          <ul class="row" aria-label="The row of places">
            {row.map((spot) => (
              <Spot key={spot.place} spot={spot} turn={turn} isScene={spot.place === encounter?.place} />
            ))}
          </ul>
          {elsewhere.length > 0 && (
            <div class="elsewhere" role="group" aria-label="Not at any place in the row">
              {elsewhere.map((face) => (
                <div key={face.name} class="afar">
                  {face.where && <small>{face.where}</small>}
                  <Figure face={face} isTurn={face.name === turn} />
                </div>
              ))}
            </div>
          )}
        </section>
        {encounter && <Encounter {...encounter} />}
        {talk && <Talk {...talk} />}
      </div>
    </>
  );
}
