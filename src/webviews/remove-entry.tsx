import type { JSX } from 'preact';
import type { SheetEdit } from '../views/view-models';
import { isGuest, useTable } from './table-context';

/** Removes a named part of the sheets. The room asks first, or refuses, if something depends on it. */
export function RemoveEntry({ path, name }: Pick<SheetEdit, 'path'> & { name: string }): JSX.Element | null {
  const { view, request } = useTable();
  return view.readOnly || isGuest(view) ? null : (
    <button class="remove" onClick={() => request({ type: 'edit', edits: [{ path }] })}>
      Remove {name}
    </button>
  );
}
