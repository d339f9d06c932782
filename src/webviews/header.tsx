import type { JSX } from 'preact';
import { Invite } from './seat/invitation';
import { ShowText } from './show-text';
import { useTable } from './table-context';
import { Veto } from './veto';
import { useSearchKey } from './lore/memory';

export function Header(): JSX.Element {
  const { view, play, look } = useTable();
  useSearchKey();
  return (
    <header class="top">
      <div class="titles">
        <h1>{view.title || 'A saga'}</h1>
        <p class="status">{play.status}</p>
      </div>
      <nav aria-label="Pages">
        {play.pages.map(({ id, title }) => (
          <button
            key={id}
            class="tab"
            aria-current={id === view.focus.page ? 'page' : undefined}
            onClick={() => look({ page: id })}
          >
            {title}
          </button>
        ))}
        <ShowText class="tab">Text</ShowText>
        {view.canInvite && <Invite />}
      </nav>
      <Veto />
    </header>
  );
}
