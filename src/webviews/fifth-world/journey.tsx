import type { JSX } from 'preact';
import type { JourneyPanel, RouteView } from '../../views/fifth-world/journey';
import type { Offer } from '../../views/view-models';
import { CardBack, PlayingCard } from '../cards';
import { OfferList } from '../offers';
import { useOffers } from '../table-context';
import { Choices, Finished, Pursuit } from './pursuits';
import './journey.css';

/** The most face-down cards drawn one by one. */
const shownAhead = 12;

function Route({ route, ahead, last, stage, destination }: RouteView): JSX.Element {
  const backs = (count: number, label: string): JSX.Element[] =>
    Array.from({ length: count }, (_, index) => <CardBack key={index} label={label} />);
  return (
    <ol class="route" aria-label="The route">
      {route.map((card, index) => (
        <li key={index} class="behind">
          <PlayingCard card={card} />
        </li>
      ))}
      <li class="party" aria-current="step">
        <svg viewBox="0 0 24 24" role="img" aria-label="The party is here">
          <path d="M12 2.5a2 2 0 1 0 .1 0M11.5 8 10 14l4 3 .5 5M10 14l-3 8M11.5 8l3 4H19M11.5 8 7 11v3M19 7v15" />
        </svg>
      </li>
      {ahead > 0 && (
        <li class="ahead">
          <span class="fan" role="img" aria-label={`${ahead} face down`}>
            {backs(Math.min(ahead, shownAhead), 'A day')}
          </span>
          <b aria-hidden="true">{ahead}</b>
        </li>
      )}
      {last > 0 && (
        <li class="ahead last">
          <span class="fan" role="img" aria-label={`The last ${last}, with the destination among them`}>
            {backs(last, 'A day')}
          </span>
        </li>
      )}
      <li class="goal">{stage === 'homeward' ? 'home' : destination}</li>
    </ol>
  );
}

function titleOf({ stage, destination }: RouteView): string {
  return `${{ outward: 'To', arrived: 'At', homeward: 'Home from' }[stage]} ${destination}`;
}

/** What the form of this plan measures the way by. */
function measureOf({ move }: Offer): string {
  const measure = ['days', 'miles', 'kilometers', 'hours'].find((key) => key in move);
  return `by ${measure}${'climb-feet' in move || 'climb-meters' in move ? ' and climb' : ''}`;
}

export function Journey({ open, finished }: JourneyPanel): JSX.Element {
  const [plans, onTheRoad] = [useOffers('journey'), useOffers('divide', 'travel', 'rest')];
  const isOf = ({ party }: RouteView, { move }: Offer): boolean => party.includes((move.party as string[])[0] ?? '');
  const isHomeward = ({ move }: Offer): boolean => move.journey === 'home';
  return (
    <>
      {open.length === 0 && <p class="hint">Everyone is in the family's land. A party sets out between turns.</p>}
      {open.map((journey) => {
        const { destination, party, companions, days, pace, traveled, today, isHere } = journey;
        const own = plans.filter((offer) => isOf(journey, offer));
        return (
          <Pursuit key={destination} name={destination} title={titleOf(journey)} abandon="abandon-journey">
            <p class="hint">
              {[...party, ...companions].join(', ')} · {pace} pace · day {traveled} of about {days}
            </p>
            <Route {...journey} />
            {today && (
              <div class="today">
                <PlayingCard card={today.card} />
                <p class="quote">
                  {today.isRest && 'At rest. '}
                  {today.instruction}
                </p>
              </div>
            )}
            <OfferList offers={[...(isHere ? onTheRoad : []), ...own.filter(isHomeward)]} about={destination} />
            <Choices wordsFor={measureOf} lead="Journey on:" offers={own.filter((offer) => !isHomeward(offer))} />
          </Pursuit>
        );
      })}
      <Choices
        wordsFor={measureOf}
        lead="Set out:"
        offers={plans.filter((offer) => !open.some((journey) => isOf(journey, offer)))}
      />
      <Finished word="Returned" {...finished} />
    </>
  );
}
