import type { Path } from '../views/view-models';
import { draftOf, setDraft, useDraft } from './drafts';
import { inTurn } from './port';
import { useTable } from './table-context';

interface NewEntry {
  typed: string;
  setTyped(typed: string): void;
  isTaken: boolean;
  add(event: Event): void;
}

/** The state of a form that adds a name, with this value, to the mapping at `path` of the sheets. */
export function useNewEntry(path: Path, value: unknown, taken: string[]): NewEntry {
  const { request } = useTable();
  const key = `new ${JSON.stringify(path)}`;
  const typedNow = (): string => String(draftOf(key)?.typed ?? '');
  const setTyped = (typed: string): void => setDraft(key, typed ? { typed } : undefined);
  const isTaken = (name: string): boolean => taken.some((other) => other.toLowerCase() === name.trim().toLowerCase());
  const add = (event: Event): void => {
    event.preventDefault();
    const name = typedNow().trim();
    if (!name || isTaken(name)) return;
    // The field is free for the next name at once. A refused one comes back to it.
    setTyped('');
    void inTurn(async () => {
      const isWritten = await request({ type: 'edit', edits: [{ path: [...path, name], value }] });
      if (!isWritten) setTyped(`${name} ${typedNow()}`.trim());
    });
  };
  const typed = String(useDraft(key)?.typed ?? '');
  return { typed, setTyped, isTaken: isTaken(typed), add };
}
