import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../views/protocol';
import { keep, kept, listen, post } from './host';

/** The latest view from the host. One that arrives during a click waits, so that the button stays under the pointer. */
export function useView(): TableView | undefined {
  const [view, setView] = useState<TableView>();
  useEffect(() => {
    let [isPressed, waiting] = [false, undefined as TableView | undefined];
    const release = (): void => {
      isPressed = false;
      if (waiting) setView(waiting);
      waiting = undefined;
    };
    document.addEventListener(
      'pointerdown',
      ({ target }) => (isPressed = target instanceof Element && target.closest('button') !== null),
    );
    for (const type of ['pointerup', 'pointercancel', 'blur']) window.addEventListener(type, () => setTimeout(release));
    listen('view', (message) => {
      keep({ focus: message.view.focus });
      waiting = message.view;
      if (!isPressed) release();
    });
    post({ type: 'ready', focus: kept().focus });
  }, []);
  return view;
}
