import type { JSX } from 'preact';
import { Control } from './controls';
import { post } from './port';
import { isGuest, useTable } from './table-context';

/** The switch between real cards and dice and those of the engine. */
export function PhysicalDeck({ label }: { label: string }): JSX.Element | null {
  const { view } = useTable();
  const change = (on: unknown): void => post({ type: 'physical-deck', on: on === true });
  return isGuest(view) ? null : (
    <Control question={{ label, control: 'flag' }} value={view.physicalDeck} onChange={change} />
  );
}
