import type { JSX } from 'preact';
import type { MysteryPanel, MysteryView } from '../../views/fifth-world/mystery';
import type { Offer } from '../../views/view-models';
import { Slots } from '../cards';
import { OfferList, OfferRow } from '../offers';
import { useOffers } from '../table-context';
import { concerning, Finished, Pursuit } from './pursuits';
import './mystery.css';

type ClueProps = MysteryView['clues'][number] & { nth: number; offers: Offer[] };

function Clue({ text, color, from, holds, nth, offers }: ClueProps): JSX.Element {
  const verdict = holds === undefined ? 'unverified' : String(holds);
  return (
    <li class={`clue ${color} ${verdict}`}>
      <p class="clue-head">
        <span>
          Clue {nth}, {color}
        </span>
        <b class="stamp">{verdict}</b>
      </p>
      {text && <p class="quote">{text}</p>}
      {from && <p class="source">from {from}</p>}
      <OfferRow offers={offers} wordsFor={({ move }) => `${String(move.by)} verifies`} />
    </li>
  );
}

export function Mystery({ open, needed, finished }: MysteryPanel): JSX.Element {
  const [verifying, pursuing] = [useOffers('verify'), useOffers('clue', 'other', 'solve')];
  return (
    <>
      {open.length === 0 && <p class="hint">No mystery is open. Ask anything, and work toward a true answer.</p>}
      {open.map(({ question, clues, verified }) => (
        <Pursuit key={question} name={question} abandon="abandon-mystery">
          <p class="hint">
            <Slots filled={verified} of={needed} label={`${verified} of ${needed} clues hold`} />{' '}
            {verified < needed
              ? 'A successful appeal gives a clue. Verify it between encounters.'
              : 'Meet the mystery itself, and appeal to it.'}
          </p>
          {clues.length > 0 && (
            <ol class="clue-board" aria-label="Clues">
              {clues.map((clue, index) => (
                <Clue
                  key={index}
                  {...clue}
                  nth={index + 1}
                  offers={concerning(verifying, question).filter(({ move }) => move.verify === index + 1)}
                />
              ))}
            </ol>
          )}
          <OfferList offers={concerning(pursuing, question)} about={question} />
        </Pursuit>
      ))}
      <OfferList offers={useOffers('mystery')} about="Mysteries" />
      <Finished word="Solved" {...finished} />
    </>
  );
}
