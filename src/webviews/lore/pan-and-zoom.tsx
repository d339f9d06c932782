import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const [mostZoom, zoomStep] = [8, 1.5];

/** Follows a press until it ends. A hand that shakes a little has still only clicked. */
export function followDrag(
  press: PointerEvent,
  move: (to: PointerEvent) => void,
  end: (to?: PointerEvent) => void,
): void {
  const following = new AbortController();
  const { signal } = following;
  let last: PointerEvent | undefined;
  const onMove = (event: PointerEvent): void => {
    if (last || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 4) move((last = event));
  };
  const onEnd = (): void => {
    following.abort();
    end(last);
  };
  addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, onEnd, { signal });
}

interface PanAndZoomProps {
  children: ComponentChildren;
  /** A press on the ground that was no drag. */
  onPick(press: PointerEvent): void;
}

/** A window that scrolls, so that the wheel, the arrow keys and the focus pan it too. Its content sizes itself by `--zoom`. */
export function PanAndZoom({ children, onPick }: PanAndZoomProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const middle = useRef({ x: 0.5, y: 0.5 });
  const zoomBy = (factor: number): void => {
    const box = frame.current;
    if (!box) return;
    middle.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    setZoom((now) => Math.max(1, Math.min(mostZoom, now * factor)));
  };
  useLayoutEffect(() => {
    const [box, { x, y }] = [frame.current, middle.current];
    box?.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }, [zoom]);
  const pan = (press: PointerEvent): void => {
    const [box, target] = [frame.current, press.target as Element];
    if (!box || press.button || target === box || target.closest('a, button')) return;
    const [x, y] = [box.scrollLeft + press.clientX, box.scrollTop + press.clientY];
    followDrag(
      press,
      ({ clientX, clientY }) => box.scrollTo(x - clientX, y - clientY),
      (dragged) => dragged || onPick(press),
    );
  };
  const pinch = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(zoomStep ** (-event.deltaY / 100));
  };
  return (
    <div class="map-window" style={{ '--zoom': zoom }}>
      <div ref={frame} role="group" aria-label="The map" tabIndex={0} onPointerDown={pan} onWheel={pinch}>
        {children}
      </div>
      <p>
        <button aria-label="Zoom in" onClick={() => zoomBy(zoomStep)}>
          +
        </button>
        <button aria-label="Zoom out" onClick={() => zoomBy(1 / zoomStep)}>
          −
        </button>
      </p>
    </div>
  );
}
