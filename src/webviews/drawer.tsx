import type { ComponentChildren, JSX } from 'preact';
import { useTable } from './table-context';

/** Choices that would crowd the table, behind one click. It closes on Escape, and when a move is played. */
export function Drawer({
  title,
  class: kind = 'folded-away',
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { game, index } = useTable().play.timeline.moment;
  return (
    <details
      key={`${game} ${index}`}
      class={kind}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && (currentTarget.open = false)}
    >
      <summary>{title}</summary>
      <div class="drawer">{children}</div>
    </details>
  );
}
