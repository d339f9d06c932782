import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { Appendix } from '../engine/kernel/log-content';
import { fromBundles } from '../logs/bundle-content';
import type { Extent } from './extent';
import type { Chapter } from './model';

function milestonesOf({ games, hasBeginning, lore }: Extent): Appendix {
  const inherited = hasBeginning ? lore.file.opening.position.table.milestones : [];
  const reached = games.flatMap(({ record: { before, position, header }, number, title }) =>
    position.table.milestones
      .filter((milestone) => !before.table.milestones.includes(milestone))
      .map((milestone) => [milestone, `${number}. ${title}`, header.date ?? '']),
  );
  const rows = [...inherited.map((title) => [title, 'Before the first game', '']), ...reached];
  return { title: 'Milestones', columns: ['Milestone', 'Game', 'Date'], rows };
}

function tableOf({ columns, rows }: Appendix): VNode {
  const used = [...columns.keys()].filter((index) => rows.some((row) => row[index]));
  const line = (Cell: 'th' | 'td', row: string[]): VNode => (
    <tr>
      {used.map((index) => (
        <Cell dir="auto">{row[index]}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{line('th', columns)}</thead>
      <tbody>{rows.map((row) => line('td', row))}</tbody>
    </table>
  );
}

/** The tables at the back of the full edition. */
export function appendixChapters(extent: Extent): Chapter[] {
  return [...fromBundles(extent.position, (logContent, table) => logContent.appendices?.(table)), milestonesOf(extent)]
    .filter(({ rows }) => rows.length)
    .map((appendix, at) => ({ id: `appendix-${at + 1}`, title: appendix.title, body: render(tableOf(appendix)) }));
}
