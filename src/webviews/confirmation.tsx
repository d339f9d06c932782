import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Confirmation } from '../room/protocol';
import { storyAim } from './box/aim';
import { boxDraft, setTyped, type Typed } from './box/draft';
import { DialogFoot } from './dialog-foot';
import { useDraft } from './drafts';
import { post, useMessage } from './port';

/** What a quick hand types after the question has come up goes to the box for words, which the dialog covers. */
function TypedAhead(): JSX.Element {
  const { prose = '', aim = storyAim }: Typed = useDraft(boxDraft) ?? {};
  return (
    <label class={prose ? 'field' : 'unseen'}>
      Kept in the box for words
      <textarea
        rows={1}
        tabIndex={-1}
        value={prose}
        onInput={({ currentTarget }) => setTyped({ prose: currentTarget.value, aim })}
      />
    </label>
  );
}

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
        <TypedAhead />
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
