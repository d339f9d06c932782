import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMessage } from '../port';

const vetoShownMs = 6000;

/** Only a popover can lie over an open dialog. An older phone has none, and shows the banner behind it. */
const raise = (banner: HTMLElement | null): void => banner?.showPopover?.();

/** Says that the page is cut off, and that someone has said "I don't see it", on whichever page is open. */
export function Banners(): JSX.Element {
  const [trouble, setTrouble] = useState<string>();
  const [vetoes, setVetoes] = useState(0);
  useMessage('line', (message) => setTrouble(message.trouble));
  useMessage('veto', () => setVetoes((count) => count + 1));
  useEffect(() => {
    const timer = setTimeout(() => setVetoes(0), vetoShownMs);
    return () => clearTimeout(timer);
  }, [vetoes]);
  useEffect(() => void document.body.classList.toggle('cut-off', Boolean(trouble)), [trouble]);
  return (
    <>
      {trouble && (
        <p class="banner" role="alert">
          {trouble}
        </p>
      )}
      {vetoes > 0 && (
        <p key={vetoes} ref={raise} popover="manual" class="banner veto-heard" role="alert">
          Someone does not see it. That did not happen: try it another way.
        </p>
      )}
    </>
  );
}
