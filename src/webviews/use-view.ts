import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../views/view-models';
import { keep, kept, listen, onScreen, post } from './port';

/** The latest view from the room. One that arrives during a click waits, so that the button stays under the pointer. */
export function useView(): TableView | undefined {
  const [view, setView] = useState<TableView>();
  useEffect(() => {
    let [isPressed, waiting] = [false, undefined as { view: TableView; stamp: string } | undefined];
    const release = (): void => {
      isPressed = false;
      if (!waiting) return;
      Object.assign(onScreen, { stamp: waiting.stamp, play: waiting.view.play });
      setView(waiting.view);
      waiting = undefined;
    };
    document.addEventListener(
      'pointerdown',
      ({ target }) => (isPressed = target instanceof Element && target.closest('button') !== null),
    );
    for (const type of ['pointerup', 'pointercancel', 'blur']) window.addEventListener(type, () => setTimeout(release));
    listen('view', (message) => {
      keep({ focus: message.view.focus });
      waiting = message;
      if (!isPressed) release();
    });
    post({ type: 'ready', focus: kept().focus });
  }, []);
  return view;
}
