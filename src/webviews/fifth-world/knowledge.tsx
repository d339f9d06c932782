import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AcquaintanceView, KnowledgePanel, KnowledgeSheetView } from '../../views/fifth-world/knowledge';
import type { Move, Offer } from '../../views/view-models';
import { Pip } from '../cards';
import { OfferButton, OfferButtons, OfferList } from '../offers';
import { useOffers, useTable } from '../table-context';
import { concerning, SuitSlots } from './pursuits';
import './knowledge.css';

function Erase({ move, label }: { move: Move; label: string }): JSX.Element {
  const { request } = useTable();
  return (
    <span class="offer quiet">
      <button data-verb="forget" aria-label={label} onClick={() => request({ type: 'play', move })}>
        {move.suit ? 'Forget' : label}
      </button>
    </span>
  );
}

interface LineProps {
  person: AcquaintanceView;
  sheet: KnowledgeSheetView;
  offers: Offer[];
}

function Items({ person: { name, suits }, sheet, offers }: LineProps): JSX.Element {
  const isWritable = useOffers('adjust').length > 0 && sheet.isAlive;
  const forget = { forget: name, by: sheet.who };
  return (
    <ul class="items">
      {suits.flatMap(({ suit, aspect, items }) =>
        items.map((text, index) => {
          const teach = offers.find(
            ({ verb, move }) => verb === 'teach' && move.suit === suit && move.slot === index + 1,
          );
          return (
            <li key={suit + index}>
              <Pip suit={suit} label={aspect} />
              <span class="quote">{text || `Something of the ${aspect}`}</span>
              {teach && (
                <OfferButton offer={teach} plain>
                  Teach
                </OfferButton>
              )}
              {isWritable && (
                <Erase
                  move={{ ...forget, suit, slot: index + 1 }}
                  label={`Forget item ${index + 1} about ${name}'s ${aspect}`}
                />
              )}
            </li>
          );
        }),
      )}
      {isWritable && (
        <li>
          <Erase move={forget} label={`Forget all about ${name}`} />
        </li>
      )}
    </ul>
  );
}

function Line(props: LineProps): JSX.Element {
  const { name, isPlace, depth, helped, suits } = props.person;
  const isWanted = props.sheet.owed > 0 || props.offers.some(({ verb }) => verb === 'teach');
  return (
    <li>
      <details open={isWanted}>
        <summary>
          <span class="who">
            {name} {isPlace && <small>(a place)</small>}{' '}
            {depth > 0 && <b class="badge">{depth > 1 ? 'known well' : 'known'}</b>}{' '}
            {depth > 0 && (
              <span
                class="circles"
                role="img"
                aria-label={`Help used: ${helped} of ${depth}`}
                title="Help, in this game"
              >
                {Array.from({ length: depth }, (_, index) => (
                  <i key={index} class={index < helped ? 'slot crossed' : 'slot'} />
                ))}
              </span>
            )}
          </span>
          <SuitSlots suits={suits.map(({ suit, items }) => ({ suit, filled: items.length }))} of={2} />
        </summary>
        <Items {...props} />
      </details>
      <OfferButtons offers={props.offers.filter(({ verb }) => verb !== 'teach')} plain />
    </li>
  );
}

export function Knowledge({ sheets, turn, room }: KnowledgePanel): JSX.Element {
  // A tab chosen by hand holds until the turn passes.
  const [picked, pick] = useState<{ who: string; turn?: string }>();
  const wanted = picked && picked.turn === turn ? picked.who : (sheets.find(({ owed }) => owed)?.who ?? turn);
  const sheet = sheets.find(({ who }) => who === wanted) ?? sheets[0];
  const isHers = ({ move }: Offer): boolean => (move.by ?? turn) === sheet?.who;
  const [ofPeople, ofSheet] = [
    useOffers('aid', 'invite', 'teach').filter(isHers),
    useOffers('learn', 'listen', 'recall').filter(isHers),
  ];
  if (!sheet) return <p class="hint">Each character gets a Knowledge sheet as her next game starts.</p>;
  return (
    <>
      <div class="sheet-tabs" role="group" aria-label="Whose sheet">
        {sheets.map(({ who, owed }) => (
          <button key={who} class="tab" aria-pressed={who === sheet.who} onClick={() => pick({ who, turn })}>
            {who} {owed > 0 && <b class="badge">forgets {owed}</b>}
          </button>
        ))}
      </div>
      {sheet.people.length > 0 && (
        <ul class="knowledge-sheet" aria-label={`Whom ${sheet.who} knows`}>
          {sheet.people.map((person) => (
            <Line
              key={`${sheet.who} ${person.name}`}
              person={person}
              sheet={sheet}
              offers={concerning(ofPeople, person.name)}
            />
          ))}
        </ul>
      )}
      <p class="hint">
        {sheet.people.length} of {room} people. One item in each suit to know someone, and two to know her well.
      </p>
      <OfferList offers={ofSheet} about="Knowledge" />
    </>
  );
}
