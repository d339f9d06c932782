import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FifthBoard } from '../../views/fifth-world/board';
import type { Move, Offer } from '../../views/view-models';
import { Control } from '../controls';
import { offerKey } from '../form';
import { OfferButton, OfferButtons } from '../offers';
import { useTable } from '../table-context';

function useBoard(): FifthBoard | undefined {
  const { piece } = useTable().play;
  return piece?.kind === 'fifth-world' ? piece : undefined;
}

/** One character's questions at a time, each with what it costs. */
export function Asking({ offers }: { offers: Offer[] }): JSX.Element {
  const askers = useBoard()?.encounter?.askers.filter(({ name }) => offers.some(({ move }) => move.by === name)) ?? [];
  const [chosen, setChosen] = useState<string>();
  const asker = askers.find(({ name }) => name === chosen) ?? askers[0];
  const buttons = (isBorrowed: boolean): (JSX.Element | undefined)[] =>
    (asker?.questions ?? [])
      .filter(({ custom }) => Boolean(custom) === isBorrowed)
      .map(({ text, custom, cost }) => {
        const offer = offers.find(({ move }) => move.by === asker?.name && move.ask === text && move.custom === custom);
        return (
          offer && (
            <OfferButton key={offerKey(offer)} offer={offer} class="question" selfNamed plain>
              {text}{' '}
              <small>{[cost ? `costs ${cost}` : 'free', custom && `marks ${custom}`].filter(Boolean).join(', ')}</small>
            </OfferButton>
          )
        );
      });
  const borrowed = buttons(true).filter(Boolean);
  return (
    <>
      {askers.length > 1 && (
        <div class="askers" role="group" aria-label="Who asks">
          {askers.map(({ name }) => (
            <button key={name} class="tab" aria-pressed={name === asker?.name} onClick={() => setChosen(name)}>
              {name} asks
            </button>
          ))}
        </div>
      )}
      {buttons(false)}
      {borrowed.length > 0 && (
        <details class="borrowed">
          <summary>Ask through a custom</summary>
          <div class="offers">{borrowed}</div>
        </details>
      )}
    </>
  );
}

/** A line for each character, with the places to choose from. */
export function Beginning({ offers }: { offers: Offer[] }): JSX.Element {
  const row = useBoard()?.row;
  const placeOf = ({ move }: Offer): string | undefined => row?.find(({ place }) => place === move.at)?.name;
  return (
    <>
      {[...new Set(offers.map(({ move }) => move.begin))].map((name) => (
        <div key={String(name)} class="offers beginning">
          <span>{String(name)} begins at</span>
          <OfferButtons offers={offers.filter(({ move }) => move.begin === name)} wordsFor={placeOf} />
        </div>
      ))}
    </>
  );
}

/** The destinations, and one set of ticks for who comes along to whichever is chosen. */
export function Moving({ offers }: { offers: Offer[] }): JSX.Element {
  const [company, setCompany] = useState<Move>({});
  const questions = offers[0]?.questions.filter(({ control }) => control === 'many') ?? [];
  const given = Object.fromEntries(Object.entries(company).filter(([, names]) => (names as string[]).length));
  return (
    <>
      <OfferButtons offers={offers} given={given} plain />
      {questions.length > 0 && (
        <div class="fields company">
          {questions.map((question) => (
            <Control
              key={question.key}
              question={question}
              value={company[question.key]}
              onChange={(names) => setCompany({ ...company, [question.key]: names })}
            />
          ))}
        </div>
      )}
    </>
  );
}
