import type { ComponentChildren, JSX } from 'preact';
import type { Offer } from '../../views/protocol';
import { Pip } from '../cards';
import { offerKey } from '../form';
import { OfferButton, RulesOf } from '../offers';
import { useOffers } from '../table-context';
import './pursuits.css';

/** Those of these offers whose move names the thing. */
export function concerning(offers: Offer[], name: string): Offer[] {
  return offers.filter(({ verb, move }) => move[verb] === name || move.about === name);
}

/** A row of short buttons for the forms of one move. Each keeps its full label as its accessible name. */
export function Choices({
  lead,
  offers,
  wordFor,
}: {
  lead: string;
  offers: Offer[];
  wordFor(offer: Offer): string;
}): JSX.Element | null {
  return offers.length ? (
    <div class="offers">
      <span class="hint">{lead}</span>
      {offers.map((offer) => (
        <OfferButton key={offerKey(offer)} offer={offer} plain>
          {wordFor(offer)}
        </OfferButton>
      ))}
      <RulesOf offers={offers} about={lead} />
    </div>
  ) : null;
}

/** One thing that the family pursues, with a quiet way to give it up. */
export function Pursuit({
  name,
  title = name,
  abandon,
  children,
}: {
  name: string;
  title?: string;
  abandon: string;
  children: ComponentChildren;
}): JSX.Element {
  const [offer] = concerning(useOffers(abandon), name);
  return (
    <article class="pursuit" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {offer && (
          <OfferButton offer={offer} class="quiet" plain>
            {offer.label.startsWith('Call off') ? 'Call off' : 'Abandon'}
          </OfferButton>
        )}
      </header>
      {children}
    </article>
  );
}

export function Finished({
  word,
  count,
  latest,
}: {
  word: string;
  count: number;
  latest: string[];
}): JSX.Element | null {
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
            <i key={index} class={index < filled ? 'box filled' : 'box'} />
          ))}
        </span>
      ))}
    </span>
  );
}
