import type { JSX } from 'preact';
import { SavedField } from '../saved-field';

/** The name or the words of an entity, to change wherever the saga has them. */
export function Wording({ of: key, label, value }: { of: string; label: string; value: string }): JSX.Element {
  return (
    <div class="fields">
      <SavedField
        key={key}
        draftKey={`wording ${key}`}
        question={{ label, control: label === 'Name' ? 'line' : 'words', value }}
        intentFor={(to, was) => ({ type: 'reword', key, was: String(was ?? ''), to: String(to ?? '') })}
      />
    </div>
  );
}
