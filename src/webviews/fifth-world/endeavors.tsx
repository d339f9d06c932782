import type { JSX } from 'preact';
import type { EndeavorsPanel, LaborTrack } from '../../views/fifth-world/endeavors';
import { Pip } from '../cards';
import { OfferList } from '../offers';
import { useOffers } from '../table-context';
import { Choices, concerning, Finished, Pursuit } from './pursuits';
import './endeavors.css';

function Track({ suit, life, labor, done, isAttempted }: LaborTrack): JSX.Element {
  const stateOf = (index: number): string => (index < done ? 'done' : index === done && isAttempted ? 'attempted' : '');
  return (
    <li>
      <span>{life}</span>
      <span
        class="labors"
        role="img"
        aria-label={`${done} of ${labor} done${isAttempted ? ', one under way' : ''}, at places of ${suit}`}
      >
        {Array.from({ length: labor }, (_, index) => (
          <i key={index} class={`labor ${suit} ${stateOf(index)}`}>
            <Pip suit={suit} />
          </i>
        ))}
      </span>
    </li>
  );
}

export function Endeavors({ open, finished }: EndeavorsPanel): JSX.Element {
  const work = useOffers('work');
  return (
    <>
      {open.length === 0 && (
        <p class="hint">
          Nothing is under way. An endeavor is a long or shared effort, such as a festival or a bridge.
        </p>
      )}
      {open.map(({ name, scale, tracks }) => (
        <Pursuit key={name} name={name} abandon="abandon-endeavor">
          <p class="hint">Of {scale} scale. Each labor is done at a place of its suit.</p>
          <ul class="labor-tracks">
            {tracks.map((track) => (
              <Track key={track.suit} {...track} />
            ))}
          </ul>
          <OfferList offers={concerning(work, name)} about={name} />
        </Pursuit>
      ))}
      <Choices lead="Start one:" offers={useOffers('endeavor')} wordsFor={({ move }) => String(move.scale)} />
      <Finished word="Finished" {...finished} />
    </>
  );
}
