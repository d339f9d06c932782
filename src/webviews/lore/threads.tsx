import type { JSX } from 'preact';
import type { ThreadView } from '../../views/lore/threads';
import { OfferButtons } from '../offers';
import { useOffers, useTable } from '../table-context';
import { LoreLink } from './links';

function Thread({ thread }: { thread: ThreadView }): JSX.Element {
  const { view, look, request } = useTable();
  const { key, name, kind, began, moment, tick, settledBy = [] } = thread;
  const meetings = useOffers('met');
  const move =
    tick ?? settledBy.findLast((one) => meetings.some(({ move }) => move.met === one.met && move.began === one.began));
  return (
    <>
      <LoreLink to={{ key, name }} />{' '}
      <span class="hint">
        {kind}, from{' '}
        {moment ? (
          <button class="link" onClick={() => look({ page: 'table', moment })}>
            {began}
          </button>
        ) : (
          began.toLowerCase()
        )}
      </span>{' '}
      {move && !view.readOnly && (
        <button aria-label={`Tick off: ${name}`} onClick={() => request({ type: 'play', move })}>
          Tick off
        </button>
      )}
    </>
  );
}

/** Everything that is still open, and the way to add to it. */
export function Threads({ threads, more }: { threads: ThreadView[]; more: number }): JSX.Element {
  return (
    <section class="tile" aria-label="Open threads">
      <h2>Open threads</h2>
      <ul class="lore-list">
        {threads.map((thread) => (
          <li key={thread.key}>
            <Thread thread={thread} />
          </li>
        ))}
      </ul>
      {more > 0 && <p class="hint">And {more} older ones. Search to find them.</p>}
      <div class="offers">
        {!threads.length && <span class="hint">Nothing is open.</span>}
        <OfferButtons offers={useOffers('thread')} plain />
      </div>
    </section>
  );
}
