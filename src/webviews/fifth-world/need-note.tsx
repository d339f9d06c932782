import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusWords, isSend } from '../keys';
import { keep, kept, listen } from '../port';
import './need-note.css';

/* The Other's player's note of her need. It stays in the page's own state: the room never hears of it. */

listen('view', ({ view: { play, isBroken } }) => {
  const isOver = play && !isBroken && !play.timeline.isPast && play.phase !== 'encounter';
  if (isOver && kept().needNote) keep({ needNote: undefined });
});

export function needNoteOf(scene: string): string {
  const { needNote } = kept();
  return needNote?.scene === scene ? needNote.text : '';
}

function Writing({ scene, close }: { scene: string; close(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <label class="secret need-note">
      What exactly does the Other need? Enter hides this, and it is never written in the saga.
      <input
        ref={field}
        type="text"
        autocomplete="off"
        value={needNoteOf(scene)}
        onInput={({ currentTarget }) => keep({ needNote: { scene, text: currentTarget.value } })}
        onKeyDown={(event) => {
          if (!isSend(event) && event.key !== 'Escape') return;
          event.preventDefault();
          focusWords();
        }}
        onBlur={close}
      />
    </label>
  );
}

export function NeedNote({ scene }: { scene: string }): JSX.Element {
  const [isWriting, setWriting] = useState(false);
  return (
    <>
      <button aria-label="Note the need in private" title="Note the need in private" onClick={() => setWriting(true)}>
        ✎
      </button>
      {isWriting && <Writing scene={scene} close={() => setWriting(false)} />}
    </>
  );
}
