import { useState } from 'preact/hooks';
import type { Path } from '../views/view-models';
import { useTable } from './table-context';

interface NewEntry {
  typed: string;
  setTyped(typed: string): void;
  isTaken: boolean;
  add(event: Event): Promise<void>;
}

/** The state of a form that adds a name, with this value, to the mapping at `path` of the sheets. */
export function useNewEntry(path: Path, value: unknown, taken: string[]): NewEntry {
  const { request } = useTable();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const isTaken = taken.some((other) => other.toLowerCase() === name.toLowerCase());
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (name && !isTaken && (await request({ type: 'edit', edits: [{ path: [...path, name], value }] }))) setTyped('');
  };
  return { typed, setTyped, isTaken, add };
}
