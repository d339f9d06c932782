import type { JSX } from 'preact';
import { Control } from './controls';
import { post } from './port';
import { useTable } from './table-context';

/** The switch between real cards and dice and those of the engine. */
export function PhysicalDeck({ label }: { label: string }): JSX.Element {
  const change = (on: unknown): void => post({ type: 'physical-deck', on: on === true });
  return <Control question={{ label, control: 'flag' }} value={useTable().view.physicalDeck} onChange={change} />;
}
