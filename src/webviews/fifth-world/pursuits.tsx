import type { ComponentChildren, JSX } from 'preact';
import type { FinishedView } from '../../views/panel';
import type { Offer } from '../../views/view-models';
import { Pip } from '../cards';
import { OfferButton, OfferButtons, RulesOf } from '../offers';
import { useOffers } from '../table-context';
import './pursuits.css';

/** Those of these offers whose move names the thing. */
export function concerning(offers: Offer[], name: string): Offer[] {
  return offers.filter(({ verb, move }) => move[verb] === name || move.about === name);
}

interface ChoicesProps {
  lead: string;
  offers: Offer[];
  wordsFor(offer: Offer): string;
}

/** A row of short buttons for the forms of one move. Each keeps its full label as its accessible name. */
export function Choices({ lead, offers, wordsFor }: ChoicesProps): JSX.Element | null {
  return offers.length ? (
    <div class="offers">
      <span class="hint">{lead}</span>
      <OfferButtons offers={offers} wordsFor={wordsFor} plain />
      <RulesOf offers={offers} about={lead} />
    </div>
  ) : null;
}

interface PursuitProps {
  name: string;
  title?: string;
  /** The verb that gives it up, and the word on its button. */
  abandon: string;
  word?: string;
  children: ComponentChildren;
}

/** One thing that the family pursues, with a quiet way to give it up. */
export function Pursuit({ name, title = name, abandon, word = 'Abandon', children }: PursuitProps): JSX.Element {
  const [offer] = concerning(useOffers(abandon), name);
  return (
    <article class="pursuit" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {offer && (
          <OfferButton offer={offer} class="quiet" plain>
            {word}
          </OfferButton>
        )}
      </header>
      {children}
    </article>
  );
}

export function Finished({ word, count, latest }: FinishedView & { word: string }): JSX.Element | null {
  return count ? (
    <details class="finished">
      <summary>
        {word}: {count}
      </summary>
      <ul>
        {latest.toReversed().map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </details>
  ) : null;
}

/** How much is known of someone: a suit's pip, and its slots. */
export function SuitSlots({ suits, of }: { suits: { suit: string; filled: number }[]; of: number }): JSX.Element {
  return (
    <span class="suit-slots" role="img" aria-label={suits.map(({ suit, filled }) => `${filled} in ${suit}`).join(', ')}>
      {suits.map(({ suit, filled }) => (
        <span key={suit}>
          <Pip suit={suit} />
          {Array.from({ length: of }, (_, index) => (
            <i key={index} class={index < filled ? 'filled' : undefined} />
          ))}
        </span>
      ))}
    </span>
  );
}
