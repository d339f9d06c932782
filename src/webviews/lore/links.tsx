import type { JSX } from 'preact';
import type { Link, LinkedText } from '../../views/lore/links';
import { useTable } from '../table-context';

/** A name that opens its lore page. `key` may be the name itself, where a view knows no better. */
export function LoreLink({ to: { key, name }, isInText }: { to: Link; isInText?: boolean }): JSX.Element {
  const { look } = useTable();
  const open = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    look({ page: 'lore', subject: key });
  };
  // Names in running text are too many to tab through. The Lore page has every one.
  return (
    <a class="lore-link" href="#lore" tabIndex={isInText ? -1 : undefined} onClick={open}>
      {name}
    </a>
  );
}

/** The same inside a button, which may hold no link: a click on a name opens its page, and one beside it presses the button. */
export function LinkedInButton({ text }: { text: LinkedText }): JSX.Element {
  const { look } = useTable();
  const opening =
    (subject: string) =>
    (event: Event): void => {
      event.stopPropagation();
      look({ page: 'lore', subject });
    };
  return (
    <>
      {text.map((piece, index) =>
        typeof piece === 'string' ? (
          piece
        ) : (
          <span key={index} class="lore-link" onClick={opening(piece.key)}>
            {piece.name}
          </span>
        ),
      )}
    </>
  );
}

/** A name on a sheet or a card. */
export function Named({ name }: { name: string }): JSX.Element {
  return <LoreLink to={{ key: name, name }} />;
}

export function Linked({ text }: { text: LinkedText }): JSX.Element {
  return (
    <>
      {text.map((piece, index) => (typeof piece === 'string' ? piece : <LoreLink key={index} to={piece} isInText />))}
    </>
  );
}
