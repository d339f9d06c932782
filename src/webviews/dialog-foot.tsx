import type { ComponentChildren, JSX } from 'preact';
import { VetoInDialog } from './veto';

/** The foot of a dialog: why it was refused, if it was, and its buttons, which stay in view. */
export function DialogFoot({ refused, children }: { refused?: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      {refused && (
        <p class="notice" role="alert">
          {refused}
        </p>
      )}
      <div class="offers closing">
        {children}
        <VetoInDialog />
      </div>
    </>
  );
}
