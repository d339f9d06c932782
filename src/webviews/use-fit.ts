import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Below the last, text would be too small to read, and scrolling is the lesser harm. */
const scales = ['', '0.94em', '0.88em', '0.82em'];

/** Makes an element's text a little smaller for as long as it would otherwise scroll, as in a crowded scene. */
export function useFit(shown: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => {
      const part = element.current;
      for (const scale of scales) {
        if (!part) return;
        part.style.fontSize = scale;
        if (part.scrollHeight <= part.clientHeight) return;
      }
    };
    fit();
    window.addEventListener('resize', fit);
    return () => window.removeEventListener('resize', fit);
  }, [shown]);
  return element;
}
