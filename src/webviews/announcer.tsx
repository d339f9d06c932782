import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useTable } from './table-context';

/** Tells a screen reader each new move, and what comes next. */
export function Announcer(): JSX.Element {
  const { story, next, timeline } = useTable().play;
  const { game, index } = timeline.moment;
  const heard = useRef({ game, index });
  const [said, setSaid] = useState({ text: '', count: 0 });
  useEffect(() => {
    const before = heard.current;
    heard.current = { game, index };
    if (before.game === game && before.index === index) return;
    const isOnward = before.game === game && before.index < index;
    const lines = isOnward ? story.filter(({ ref }) => ref.index >= before.index).slice(-3) : [];
    const told = lines.flatMap(({ narration, quotes, outcomes }) => [narration, ...quotes, ...outcomes]);
    setSaid(({ count }) => ({
      text: [...(before.index > index && before.game === game ? ['Gone back.'] : told), next].join(' '),
      count: count + 1,
    }));
  }, [game, index]);
  return (
    <div class="unseen" role="status">
      <p key={said.count}>{said.text}</p>
    </div>
  );
}
