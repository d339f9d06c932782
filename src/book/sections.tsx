import type { VNode } from 'preact';
import { listed } from '../engine/kernel/spelling';
import type { Book, Chapter } from './model';

export function Contents({ book }: { book: Book }): VNode {
  const item = ({ id, title, number, note }: Chapter): VNode => (
    <li>
      <a href={`#${id}`}>
        {number && <span class="number">{number}</span>} <bdi class="title">{title}</bdi>{' '}
        {note && <small>{note}</small>}
      </a>
    </li>
  );
  return (
    <>
      <h2>Contents</h2>
      <ol>{book.chapters.map(item)}</ol>
    </>
  );
}

export function Imprint({ book: { players, edition, credit } }: { book: Book }): VNode {
  return (
    <footer class="imprint">
      {players.length > 0 && <p>Told by {listed(players)}.</p>}
      {edition === 'story' && (
        <p>
          The players’ words are in upright type. <span class="ours">Sentences like this one join them.</span>
        </p>
      )}
      <p>{credit}</p>
    </footer>
  );
}

export function Section({ chapter: { id, title, number, note, body } }: { chapter: Chapter }): VNode {
  const label = `Game ${number}`;
  return (
    <section id={id} class={number ? 'game' : 'matter'}>
      <header>
        {number && title !== label && <p class="label">{label}</p>}
        <h2 dir="auto">{title}</h2>
        {note && (
          <p class="date" dir="auto">
            {note}
          </p>
        )}
      </header>
      <div dangerouslySetInnerHTML={{ __html: body }} />
    </section>
  );
}
