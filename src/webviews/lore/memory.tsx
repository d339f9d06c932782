import { Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useTable } from '../table-context';
import { Linked, LoreLink } from './links';

/** What is known of this place, and of whoever is met again. */
export function Known(): JSX.Element | null {
  const known = useTable().play.memory?.known ?? [];
  return known.length ? (
    <section class="known" aria-label="What we know" tabIndex={0}>
      {known.map(({ subject, lines }) => (
        <p key={subject.key}>
          <strong>
            <LoreLink to={subject} />:
          </strong>
          {lines.map((line, index) => (
            <Fragment key={index}>
              {' '}
              <Linked text={line} />
            </Fragment>
          ))}
        </p>
      ))}
    </section>
  ) : null;
}

/** The first item of a game's story, to be read aloud. */
export function Previously(): JSX.Element | null {
  const previously = useTable().play.memory?.previously;
  return previously ? (
    <li class="previously">
      <h3>Previously…</h3>
      {previously.lines.map(({ setting, text }, index) => (
        <p key={index}>
          {setting && <span class="hint">{setting}: </span>}
          <Linked text={text} />
        </p>
      ))}
      {previously.threads.map((thread) => (
        <p key={thread.key}>
          <span class="hint">Still open: </span>
          <LoreLink to={thread} isInText />
        </p>
      ))}
    </li>
  ) : null;
}

/** Ctrl+F, or Cmd+F, searches the lore from any page. */
export function useSearchKey(): void {
  const { look } = useTable();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || event.key.toLowerCase() !== 'f')
        return;
      event.preventDefault();
      event.stopPropagation();
      const field = document.querySelector<HTMLInputElement>('#search');
      if (field) field.select();
      else look({ page: 'lore' });
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}
