import type { JSX } from 'preact';
import type { LimitList, LimitsPanel } from '../views/limits';
import { Control } from './controls';
import { draftOf, holdDraft, setDraft, useDraft } from './drafts';
import { inTurn } from './port';
import { isGuest, useTable } from './table-context';
import './limits.css';

/** Past the end of any list, so that an entry never replaces one that someone else has just added. */
const atTheEnd = Number.MAX_SAFE_INTEGER;

function List({ list: { key, title, meaning, items } }: { list: LimitList }): JSX.Element {
  const { view, request } = useTable();
  const draftKey = `limit ${key}`;
  const typed = String(useDraft(draftKey)?.prose ?? '');
  const add = (): void => {
    const value = String(draftOf(draftKey)?.prose ?? '').trim();
    if (!value) return;
    // The field is free for the next entry at once. A refused one comes back to it.
    const release = holdDraft(value);
    setDraft(draftKey, undefined);
    void inTurn(async () => {
      const isWritten = await request({ type: 'edit', edits: [{ path: [key, atTheEnd], value }] });
      release();
      if (!isWritten) setDraft(draftKey, { prose: `${value} ${String(draftOf(draftKey)?.prose ?? '')}`.trim() });
    });
  };
  return (
    <div>
      <Control
        question={{ label: title, control: 'words', required: false }}
        note={meaning}
        value={typed}
        disabled={Boolean(view.readOnly)}
        onChange={(prose) => setDraft(draftKey, { prose })}
        onEnter={add}
      />
      <ul aria-label={`${title}: the list`}>
        {items.map(({ text, index }) => (
          <li key={index}>
            <span>{text}</span>
            <button
              class="link"
              aria-label={`Take ${text} off the list`}
              hidden={isGuest(view)}
              disabled={Boolean(view.readOnly)}
              onClick={() => void request({ type: 'edit', edits: [{ path: [key, index], was: text }] })}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Limits({ talk, lists }: LimitsPanel): JSX.Element {
  return (
    <div class="limits">
      {talk.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {lists.map((list) => (
        <List key={list.key} list={list} />
      ))}
      <p class="hint">Enter adds to a list, at any time. The saga does not say who asked.</p>
    </div>
  );
}
