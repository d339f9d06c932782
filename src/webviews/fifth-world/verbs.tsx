import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FifthBoard } from '../../views/fifth-world/board';
import type { Move, Offer } from '../../views/view-models';
import { Slots } from '../cards';
import { Control } from '../controls';
import { Drawer } from '../drawer';
import { offerKey } from '../form';
import { isTouchScreen } from '../keys';
import { OfferButton, OfferButtons } from '../offers';
import { useTable } from '../table-context';
import { useCompany } from './hand';
import { useShortNames } from '../short-names';

function useBoard(): FifthBoard | undefined {
  const { piece } = useTable().play;
  return piece?.kind === 'fifth-world' ? piece : undefined;
}

/** One character's questions at a time, each with what it costs. */
export function Asking({ offers }: { offers: Offer[] }): JSX.Element {
  const askers = useBoard()?.encounter?.askers.filter(({ name }) => offers.some(({ move }) => move.by === name)) ?? [];
  const shorten = useShortNames();
  const [chosen, setChosen] = useState<string>();
  const asker = askers.find(({ name }) => name === chosen) ?? askers[0];
  const buttons = (isBorrowed: boolean): (JSX.Element | undefined)[] =>
    (asker?.questions ?? [])
      .filter(({ custom }) => Boolean(custom) === isBorrowed)
      .map(({ text, inWords, custom, cost }) => {
        const offer = offers.find(({ move }) => move.by === asker?.name && move.ask === text && move.custom === custom);
        return (
          offer && (
            <OfferButton key={offerKey(offer)} offer={offer} class="question" selfNamed plain>
              {inWords} {custom && <small>marks {custom} </small>}
              {cost ? <Slots filled={cost} of={cost} label={`costs ${cost}`} /> : <small>free</small>}
            </OfferButton>
          )
        );
      });
  const borrowed = buttons(true).filter(Boolean);
  return (
    <>
      {askers.length > 1 && (
        <select
          aria-label="Who asks"
          value={asker?.name}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          {askers.map(({ name }) => (
            <option key={name} value={name}>
              {shorten(name)} asks
            </option>
          ))}
        </select>
      )}
      {buttons(false)}
      {borrowed.length > 0 && <Drawer title="Ask through a custom">{borrowed}</Drawer>}
    </>
  );
}

export function Covering({ offers }: { offers: Offer[] }): JSX.Element {
  return (
    <Drawer title="Pay for someone">
      <OfferButtons offers={offers} />
    </Drawer>
  );
}

/** With six at home and several customs marked, there are dozens. */
export function Offering({ offers }: { offers: Offer[] }): JSX.Element {
  const buttons = <OfferButtons offers={offers} />;
  return offers.length > 1 ? <Drawer title="Make an offering">{buttons}</Drawer> : buttons;
}

const mostCalls = 3;

/** The named places that are not in the row. An old saga has dozens. */
export function Calling({ offers, given }: { offers: Offer[]; given?: Move }): JSX.Element {
  const buttons = <OfferButtons offers={offers} given={given} plain />;
  return offers.length > mostCalls ? <Drawer title="Call a place by its name">{buttons}</Drawer> : buttons;
}

/** A name for each who is here. */
export function Gathering({ offers }: { offers: Offer[] }): JSX.Element {
  return (
    <OfferButtons offers={offers} wordsFor={({ move }) => (offers.length > 2 ? String(move.gather) : undefined)} />
  );
}

/** The first who may pay, and then a name for each who may help. */
export function Paying({ offers }: { offers: Offer[] }): JSX.Element {
  const turn = useBoard()?.turn;
  const helping = offers.filter(({ move }) => move.pay !== turn);
  const isCrowd = helping.length > 2;
  return (
    <>
      <OfferButtons offers={offers.filter((offer) => !helping.includes(offer))} />
      {isCrowd && (
        <span class="start" aria-hidden="true">
          Help:
        </span>
      )}
      <OfferButtons offers={helping} wordsFor={({ move }) => (isCrowd ? String(move.pay) : undefined)} />
    </>
  );
}

/** The destinations that are not in the row, and one set of ticks for who comes along to whichever is chosen. */
export function Moving({ offers }: { offers: Offer[] }): JSX.Element {
  const [company, setCompany] = useCompany();
  const row = useBoard()?.row ?? [];
  const isInRow = (to: unknown): boolean => row.some(({ place }) => place === to);
  const isOnlyWay = offers.length === 1 && isInRow(offers[0]?.move.move);
  const questions = offers[0]?.questions.filter(({ control }) => control === 'many') ?? [];
  return (
    <>
      <OfferButtons offers={offers.filter(({ move }) => !move.move || isOnlyWay)} given={company} plain />
      <Calling offers={offers.filter(({ move }) => move.move && !isInRow(move.move))} given={company} />
      {!isOnlyWay && <span class="hint">or {isTouchScreen() ? 'tap' : 'click'} a place in the row.</span>}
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
