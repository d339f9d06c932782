import type { JSX } from 'preact';
import { offerKey } from '../form';
import { OfferButton } from '../offers';
import { useOffers } from '../table-context';

/** The questions that a hit has earned. */
export function Questions(): JSX.Element {
  return (
    <>
      {useOffers('ask').map((offer) => (
        <details key={offerKey(offer)} class="earned">
          <summary>{String(offer.move.by)} may ask…</summary>
          <div class="offers" role="group" aria-label={offer.label}>
            {offer.questions
              .find(({ key }) => key === 'ask')
              ?.options?.map(({ value }) => (
                <OfferButton
                  key={value}
                  offer={{ ...offer, label: value, move: { ...offer.move, ask: value } }}
                  given={{ ask: value }}
                  plain
                />
              ))}
            <OfferButton offer={{ ...offer, label: 'Something else' }} />
          </div>
        </details>
      ))}
    </>
  );
}
