import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Confirmation } from '../room/protocol';
import { DialogFoot } from './dialog-foot';
import { post, useMessage } from './port';

/** The room's question about an intent, in a dialog over the table. */
export function Confirm(): JSX.Element | null {
  const [asked, setAsked] = useState<Confirmation>();
  useMessage('confirm', ({ confirmation }) => setAsked(confirmation));
  const answer = (choice?: string): void => {
    setAsked(undefined);
    post({ type: 'answer', choice });
  };
  return asked ? (
    <dialog ref={(dialog) => dialog?.showModal()} aria-label={asked.title} onCancel={() => answer()}>
      <form onSubmit={(event) => event.preventDefault()}>
        <h2>{asked.title}</h2>
        <p>{asked.detail}</p>
        <DialogFoot>
          {asked.choices.map((choice) => (
            <button key={choice} onClick={() => answer(choice)}>
              {choice}
            </button>
          ))}
          <button autofocus onClick={() => answer()}>
            Cancel
          </button>
        </DialogFoot>
      </form>
    </dialog>
  ) : null;
}
