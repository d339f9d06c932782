import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { AtlasPage } from '../../views/fifth-world/sheets';
import { OfferButton } from '../offers';
import { SheetFields } from '../saved-field';
import { useOffers, useTable } from '../table-context';
import { PlaceCard } from './faces';
import { Named } from '../lore/links';

function Chosen(chosen: NonNullable<AtlasPage['chosen']>): JSX.Element {
  const { place, name, descriptor, set, opening, gathering, question, fields } = chosen;
  const section = useRef<HTMLElement>(null);
  const [native] = useOffers('native');
  useEffect(() => section.current?.focus(), [place]);
  return (
    <section class="tile" aria-label={name} tabIndex={-1} ref={section}>
      <h3>
        <Named name={name} /> {descriptor && `(${descriptor})`}
      </h3>
      <p class="hint">
        One of the {set} places. {gathering} to gather awareness. It opens with “{opening}” Its true name unlocks “
        {question}”
      </p>
      <SheetFields fields={fields} />
      {native && !descriptor && <OfferButton offer={native} given={{ native: place }} />}
    </section>
  );
}

export function Atlas({ places, chosen }: AtlasPage): JSX.Element {
  const { look } = useTable();
  return (
    <>
      <h2>
        The atlas: {places.filter(({ descriptor }) => descriptor).length} of {places.length} names known
      </h2>
      {chosen ? (
        <Chosen {...chosen} />
      ) : (
        <p class="hint">Choose a place to read its card, or to write down its name.</p>
      )}
      <ul class="felt atlas">
        {places.map((face) => (
          <li key={face.place}>
            <button
              class={face.descriptor ? undefined : 'unknown'}
              aria-pressed={face.place === chosen?.place}
              onClick={() => look({ page: 'atlas', subject: face.place })}
            >
              <PlaceCard {...face} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
