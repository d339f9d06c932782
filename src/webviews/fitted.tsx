import type { JSX } from 'preact';

/** A name that shrinks until its longest word fits the nearest CSS container, so that no word is broken. */
export function Fitted({ text, class: kind }: { text: string; class: string }): JSX.Element {
  const longest = Math.max(1, ...text.split(/(?<=-)|\s+/).map((word) => [...word].length));
  return (
    <span class={`fitted ${kind}`} style={{ '--longest': longest }}>
      {text}
    </span>
  );
}
