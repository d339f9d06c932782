import type { JSX } from 'preact';
import type { MilestonesPanel, MilestoneView } from '../../views/fifth-world/milestones';
import { useTable } from '../table-context';
import './milestones.css';

const statusInWords = {
  reached: 'Reached',
  due: 'Will be reached when this game ends',
  open: 'Not yet',
  barred: 'Waits for another',
};

/** A line runs level from its milestone, and turns only in the gap before the one that requires it. */
function lineBetween(from: MilestoneView, to: MilestoneView): string {
  const [start, end] = [from.row + 0.5, to.row + 0.5];
  return `M${from.column + 0.9} ${start}H${to.column - 0.1}C${to.column} ${start} ${to.column} ${end} ${to.column + 0.1} ${end}`;
}

function Graph({ milestones }: { milestones: MilestoneView[] }): JSX.Element {
  const columns = Math.max(...milestones.map(({ column }) => column)) + 1;
  const rows = Math.max(...milestones.map(({ row }) => row)) + 1;
  const lines = milestones.flatMap((to) =>
    milestones.filter(({ title }) => to.requires.includes(title)).map((from) => ({ from, to })),
  );
  return (
    <div class="milestone-graph">
      <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ from, to }, index) => (
          <path key={index} class={from.status} d={lineBetween(from, to)} />
        ))}
      </svg>
      <ul aria-label="The milestone graph" style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
        {milestones.map(({ title, text, status, unlocks, requires, column, row }) => (
          <li
            key={title}
            class={`milestone ${status}`}
            title={text}
            style={{ gridColumn: `${column + 1}`, gridRow: `${row + 1}` }}
          >
            <b>
              <span aria-hidden="true">{status === 'reached' && '✓ '}</span>
              {title}
            </b>
            <span class={status === 'due' ? 'hint' : 'unseen'}>{statusInWords[status]}.</span>
            {requires.length > 0 && <span class="unseen">Requires {requires.join(', ')}.</span>}
            {unlocks.length > 0 && <span class="hint">Unlocks {unlocks.join(', ')}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Milestones({ milestones, fresh }: MilestonesPanel): JSX.Element {
  const { phase } = useTable().play;
  const lacking = milestones.filter(({ missing }) => missing.length);
  return (
    <>
      {fresh.map((title) => {
        const { unlocks = [], text } = milestones.find((one) => one.title === title) ?? {};
        return (
          <p key={title} class="notice fanfare">
            A milestone is reached: <b>{title}</b>. {text}{' '}
            {unlocks.length > 0 && `From the next game you play with ${unlocks.join(', ')}.`}
          </p>
        );
      })}
      <Graph milestones={milestones} />
      {lacking.length > 0 && (
        <details open={phase === 'endgame' || phase === 'ended'}>
          <summary>What is still missing</summary>
          <dl class="still-missing">
            {lacking.map(({ title, missing }) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{missing.join(' ')}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
