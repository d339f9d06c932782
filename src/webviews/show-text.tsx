import type { ComponentChildren, JSX } from 'preact';
import type { StepRef } from '../views/view-models';
import { post } from './port';
import { useTable } from './table-context';

/** A way to the saga's text, which only the editor has. */
export function ShowText(props: { at?: StepRef; class?: string; children: ComponentChildren }): JSX.Element | null {
  const { at, ...button } = props;
  return useTable().view.seat ? null : <button {...button} onClick={() => post({ type: 'show-text', at })} />;
}
