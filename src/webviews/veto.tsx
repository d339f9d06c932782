import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isTyping } from './keys';
import { useOffers, useTable } from './table-context';

/** Always in view, and one key away: X, or F9, which also works inside a field. */
export function Veto(): JSX.Element | null {
  const { view, request } = useTable();
  const veto = (): void => void request({ type: 'play', move: { veto: '' } });
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      if (event.key.toLowerCase() === 'x' && isPlain && !isTyping(event) && !view.readOnly) veto();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [view.readOnly]);
  return view.readOnly ? null : (
    <button class="veto" aria-keyshortcuts="X F9" title="X, or F9 while typing" onClick={veto}>
      I don't see it <kbd aria-hidden="true">X</kbd>
    </button>
  );
}

/** The second half of a double click must not strike another move, or erase the words of this one. */
function once(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => void (detail > 1 || act());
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
          <button onClick={once(() => request({ type: 'erase', ref: struck.ref }))}>
            Erase the struck words from the file
          </button>
        )}
        {strike && <button onClick={once(() => choose(strike))}>Strike the last move</button>}
      </div>
    </div>
  );
}
