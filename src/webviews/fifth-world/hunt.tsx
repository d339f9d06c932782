import type { JSX } from 'preact';
import type { HuntPanel, HuntView } from '../../views/fifth-world/hunt';
import { PlayingCard } from '../cards';
import { OfferList } from '../offers';
import { useOffers } from '../table-context';
import { concerning, Finished, Pursuit, SuitSlots } from './pursuits';
import './hunt.css';

function Marker(): JSX.Element {
  return (
    <svg class="trail-marker" viewBox="0 0 24 24" role="img" aria-label="The trail marker">
      <circle cx="12" cy="12" r="11" />
      <path d="M12 11.5c3 0 5.5 5.5 2.5 6.5-1.5.5-1.5-.5-2.5-.5s-1 1-2.5.5C6.5 17 9 11.5 12 11.5zM6.2 9a1.5 2 0 1 0 .1 0M9.9 5.5a1.5 2 0 1 0 .1 0M14 5.5a1.5 2 0 1 0 .1 0M17.7 9a1.5 2 0 1 0 .1 0" />
    </svg>
  );
}

function Trail({ trail, stage, card, prey }: HuntView): JSX.Element {
  const marked = stage === 'tracked' || stage === 'resting' ? trail.length - 1 : -1;
  return (
    <ol class={`trail ${stage}`} aria-label="The trail">
      {trail.map(({ place, name }, index) => (
        <li key={index}>
          <PlayingCard card={place} />
          {index === marked && <Marker />}
          <span>{name}</span>
        </li>
      ))}
      <li class="quarry">
        <PlayingCard card={card} />
        {stage === 'sought' && <Marker />}
        <span>{prey}</span>
      </li>
    </ol>
  );
}

export function Hunt({ open, finished }: HuntPanel): JSX.Element {
  const offers = useOffers('resume-hunt', 'seek', 'other', 'resolve-hunt');
  return (
    <>
      {open.length === 0 && <p class="hint">Nothing is hunted. A hunt is declared during the setup of a game.</p>}
      {open.map((hunt) => (
        <Pursuit key={hunt.prey} name={hunt.prey} abandon="abandon-hunt" word="Call off">
          <Trail {...hunt} />
          <p class="hint">{hunt.status}</p>
          <ul class="hunters" aria-label={`What each knows of ${hunt.prey}`}>
            {hunt.hunters.map(({ name, suits, isReady }) => (
              <li key={name}>
                <span>
                  {name} {isReady && <b class="badge">knows enough</b>}
                </span>
                <SuitSlots suits={suits} of={hunt.depth} />
              </li>
            ))}
          </ul>
          <OfferList offers={concerning(offers, hunt.prey)} about={hunt.prey} />
        </Pursuit>
      ))}
      <OfferList offers={useOffers('follow', 'hunt')} about="Hunts" />
      <Finished word="Succeeded" {...finished} />
    </>
  );
}
