import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Option } from '../views/view-models';
import { Control } from './controls';
import { send } from './port';

/** What an empty file shows. */
export function StartSaga({ games }: { games: Option[] }): JSX.Element {
  const [title, setTitle] = useState<unknown>('Our Saga');
  const [rules, setRules] = useState<unknown>(games[0]?.value);
  const [refused, setRefused] = useState<string>();
  const start = (event: Event): void => {
    event.preventDefault();
    void send({ type: 'start', title: String(title), rules: String(rules) }).then(setRefused);
  };
  return (
    <form class="page start" onSubmit={start}>
      <h1>This file is empty</h1>
      <p>Start a saga in it, and it will hold your whole story.</p>
      <Control question={{ required: true, label: 'Title', control: 'line' }} value={title} onChange={setTitle} />
      {games.length > 1 && (
        <Control
          question={{ required: true, label: 'Game', control: 'one', options: games }}
          value={rules}
          onChange={setRules}
        />
      )}
      {refused && <p role="alert">{refused}</p>}
      <button class="primary">Start a saga</button>
    </form>
  );
}
