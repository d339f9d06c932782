import type { JSX } from 'preact';
import type { Additions } from '../../views/lore/additions';
import { SheetFields } from '../saved-field';
import { useTable } from '../table-context';
import { PictureDrop, usePicture } from './picture';
import './pictures.css';

/** The part of a lore page that the group writes. */
export function OwnAdditions({ picture, fields, joined, name }: Additions & { name: string }): JSX.Element {
  const { view, request } = useTable();
  const { url, isBlank, onError } = usePicture(picture.file);
  return (
    <PictureDrop slot={picture} class="additions">
      {(buttons) => (
        <>
          {url && <img src={url} alt={`A picture of ${name}`} onError={onError} />}
          {isBlank && <p class="blank-picture">{picture.file} cannot be shown.</p>}
          {buttons}
          <SheetFields fields={fields} />
          {joined.map(({ name: other, path }) => (
            <p key={path.join()}>
              {other} is the same as {name}.{' '}
              <button
                class="link"
                disabled={Boolean(view.readOnly)}
                onClick={() => request({ type: 'edit', edits: [{ path }] })}
              >
                Separate {other}
              </button>
            </p>
          ))}
        </>
      )}
    </PictureDrop>
  );
}
