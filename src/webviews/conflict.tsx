import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ConflictView } from '../views/conflict';
import { Refusal } from './notices';
import { post, send } from './port';
import './styles/conflict.css';

/** Both tellings of a merge conflict, and the ways to settle it. It stands in the table's place until then. */
export function Conflict({ conflict }: { conflict: ConflictView }): JSX.Element {
  const { id, count, why, tellings, choices } = conflict;
  const [refused, setRefused] = useState<string>();
  return (
    <main>
      <section class="page conflict" aria-label="Merge conflict">
        <h1>Two tellings of the saga</h1>
        <p role="alert">
          {why} Play is paused, and nothing is committed, until this merge conflict is settled.
          {count > 1 && ` There are ${count} to settle, one at a time.`}
        </p>
        <div class="tellings">
          {tellings.map(({ title, lines }) => (
            <section key={title} aria-label={title}>
              <h2>{title}</h2>
              <ol tabIndex={0}>
                {lines.map((line, index) => (
                  <li key={index}>{line}</li>
                ))}
                {!lines.length && <li class="hint">It has nothing here.</li>}
              </ol>
            </section>
          ))}
        </div>
        <ul class="ways">
          {choices.map(({ choice, label, effect, objections }) => (
            <li key={`${id} ${choice}`}>
              <button
                aria-describedby={choice}
                // The second click of a double click would land on the next conflict, unread.
                onClick={() => send({ type: 'settle', conflict: id, choice }).then(setRefused)}
              >
                {label}
              </button>
              <div id={choice}>
                <p>{effect}</p>
                {objections.length > 0 && <p>The rules would object to this, which stays in the file to be mended:</p>}
                {objections.map((objection, index) => (
                  <p key={index} class="objection">
                    {objection}
                  </p>
                ))}
              </div>
            </li>
          ))}
        </ul>
        <button class="link" onClick={() => post({ type: 'show-text' })}>
          Show the text
        </button>
      </section>
      <Refusal why={refused} dismiss={() => setRefused(undefined)} />
    </main>
  );
}
