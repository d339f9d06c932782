import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { inTurn, send } from './port';
import { isGuest, useOffers, useTable } from './table-context';

function useVeto(): () => void {
  const { view, request } = useTable();
  const intent = { type: 'play', move: { veto: '' } } as const;
  // On a shared screen or a phone, nothing may look different for her who said it. Being cut off has its own banner.
  return () => void inTurn(async () => void (await (isGuest(view) ? send(intent) : request(intent))));
}

function VetoButton(): JSX.Element | null {
  const { view, play } = useTable();
  const veto = useVeto();
  return view.readOnly ? null : (
    <button type="button" class="veto" aria-keyshortcuts="F9" onClick={veto}>
      {play.vetoPhrase ?? "I don't see it"} <kbd aria-hidden="true">F9</kbd>
    </button>
  );
}

/** A dialog puts the table's button out of reach, and a phone has no F9. */
export function VetoInDialog(): JSX.Element | null {
  return useTable().view.seat ? <VetoButton /> : null;
}

/** Always in view, and one key away: F9, which no typing can press. */
export function Veto(): JSX.Element {
  const { view } = useTable();
  const veto = useVeto();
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
  return <VetoButton />;
}

/** What the table may do just after a veto. It asks no reason, and names nobody. */
export function AfterVeto(): JSX.Element | null {
  const { view, play, choose, request } = useTable();
  const strike = useOffers('veto').find(({ move }) => move.veto === 'last');
  const line = play.story.at(-1);
  if (!line || view.readOnly) return null;
  const { ref } = line;
  const { restorable, erasable }: Partial<typeof line> = isGuest(view) ? {} : line;
  return (
    <div class="after-veto">
      <p role="status">That did not happen. Try it another way.</p>
      <div class="offers">
        {restorable && (
          <button title="It was about something said aloud" onClick={() => request({ type: 'restore', ref })}>
            Keep {restorable}
          </button>
        )}
        {erasable && (
          <button title="They stay in the file until then" onClick={() => request({ type: 'erase', ref })}>
            Erase the words
          </button>
        )}
        {strike && (
          <button onClick={() => choose(strike)}>
            {restorable ? 'Strike the move before' : 'Strike the last move'}
          </button>
        )}
      </div>
    </div>
  );
}
