import type { JSX } from 'preact';
import type { TracksPanel, TrackView } from '../../views/fifth-world/tracks';
import { Slots } from '../cards';
import { OfferList } from '../offers';
import { useTable } from '../table-context';
import { Secrets } from './secrets';
import './tracks.css';

function Held({ title, steps, slots, held }: TrackView & TrackView['rows'][number]): JSX.Element {
  if (Array.isArray(held)) return <span>{held.length ? `${held.length}: ${held.join(', ')}` : 'none'}</span>;
  if (typeof held === 'number') {
    return (
      <span class="count">
        {slots !== undefined && <Slots filled={held} of={slots} label={`${title}: ${held} of ${slots}`} />}
        <b aria-hidden={slots !== undefined}>{held}</b>
      </span>
    );
  }
  if (!steps?.length) return <span>{held || 'none yet'}</span>;
  return (
    <ol class="track-steps">
      {steps.map((step) => (
        <li key={step} aria-current={step === held ? 'step' : undefined}>
          {step}
        </li>
      ))}
    </ol>
  );
}

export function TrackList({ tracks }: { tracks: TrackView[] }): JSX.Element | null {
  return tracks.length ? (
    <dl class="stated-tracks">
      {tracks.map((track) => (
        <div key={track.title}>
          <dt>{track.title}</dt>
          <dd>
            {track.rows.map(({ owner, held }) => (
              <div key={owner} class="held">
                {owner && <span>{owner}</span>}
                <Held {...track} held={held} />
              </div>
            ))}
            {!track.rows.length && <span>none yet</span>}
            {track.text && <p class="hint">{track.text}</p>}
          </dd>
        </div>
      ))}
    </dl>
  ) : null;
}

export function Tracks({ id, title, text, tracks, secrets }: TracksPanel): JSX.Element {
  const offers = useTable().play.offers.filter(({ bundle }) => bundle === id);
  return (
    <>
      <Secrets secrets={secrets} />
      {text && <p class="hint">{text}</p>}
      <OfferList offers={offers} about={title} />
      <TrackList tracks={tracks} />
    </>
  );
}
