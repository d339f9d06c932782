import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useOffers, useTable } from './table-context';

/** Always in view, and one key away: F9, which no typing can press. */
export function Veto(): JSX.Element | null {
  const { view, request } = useTable();
  const veto = (): void => void request({ type: 'play', move: { veto: '' } });
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'F9' || view.readOnly) return;
      // The editor binds the key too, for when the table has no focus, and must not hear it as well.
      event.stopPropagation();
      event.preventDefault();
      if (!event.repeat) veto();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [view.readOnly]);
  return view.readOnly ? null : (
    <button class="veto" aria-keyshortcuts="F9" onClick={veto}>
      I don't see it <kbd aria-hidden="true">F9</kbd>
    </button>
  );
}

/** What the table may do just after a veto. It asks no reason, and names nobody. */
export function AfterVeto(): JSX.Element {
  const { play, choose, request } = useTable();
  const strike = useOffers('veto').find(({ move }) => move.veto === 'last');
  const struck = play.story.findLast(({ erasable }) => erasable);
  return (
    <div class="latest vetoed">
      <p>
        <strong>“I don't see it.”</strong> That did not happen. Try it another way.
      </p>
      <div class="offers">
        {struck && (
          <button onClick={() => request({ type: 'erase', ref: struck.ref })}>
            Erase the struck words from the file
          </button>
        )}
        {strike && <button onClick={() => choose(strike)}>Strike the last move</button>}
      </div>
    </div>
  );
}
