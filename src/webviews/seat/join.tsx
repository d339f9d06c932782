import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ToTable } from '../../room/protocol';
import { post } from '../port';

export type Seats = Extract<ToTable, { type: 'seats' }>;

/** What the `join` link shows until a seat is taken. */
export function Join({ title, players, refused }: Seats): JSX.Element {
  const [typed, setTyped] = useState('');
  const add = (event: Event): void => {
    event.preventDefault();
    post({ type: 'sit', player: typed });
  };
  return (
    <main class="join">
      <h1>{title || 'A saga'}</h1>
      <h2>Who are you?</h2>
      <ul>
        {players.map(({ name, isTaken }) => (
          <li key={name}>
            <button aria-disabled={isTaken || undefined} onClick={() => post({ type: 'sit', player: name })}>
              {name}
            </button>
            {isTaken && <span class="hint">seated</span>}
          </li>
        ))}
      </ul>
      {refused && (
        <p class="notice" role="alert">
          {refused}
        </p>
      )}
      <form onSubmit={add}>
        <label for="name">{players.length ? 'Or add your name' : 'Your name'}</label>
        <input
          id="name"
          type="text"
          maxLength={40}
          autocomplete="given-name"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="primary">Sit down</button>
      </form>
    </main>
  );
}
