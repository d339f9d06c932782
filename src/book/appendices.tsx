import type { VNode } from 'preact';
import type { SagaFile } from '../document/saga-file';
import type { Appendix, Diagram } from '../engine/kernel/log-content';
import { gamesOf } from '../logs/game-log';
import { cardIcon } from '../logs/preview';
import { fromBundles } from '../logs/bundle-content';

function milestonesOf(file: SagaFile): Appendix {
  const inherited = file.opening.position.table.milestones.map((title) => [title, 'Before the first game', '']);
  const reached = gamesOf(file).flatMap(({ record: { before, position, header }, number, title }) =>
    position.table.milestones
      .filter((milestone) => !before.table.milestones.includes(milestone))
      .map((milestone) => [milestone, `${number}. ${title}`, header.date ?? '']),
  );
  return { title: 'Milestones', columns: ['Milestone', 'Game', 'Date'], rows: [...inherited, ...reached] };
}

/** A game that has milestones says so even before the first is reached. */
export function appendicesOf(file: SagaFile): Appendix[] {
  const own = fromBundles(file.position, (logContent, table) => logContent.appendices?.(table));
  const milestones = milestonesOf(file);
  const hasMilestones =
    milestones.rows.length > 0 || file.position.book.bundles.some(({ sheets }) => sheets?.family?.milestones);
  return [...own.filter(({ rows }) => rows.length), ...(hasMilestones ? [milestones] : [])];
}

function Box({ x, y, width, height, name, note, faint }: Diagram['boxes'][0]): VNode {
  const label = (text: string, offset: number, size: number): VNode => {
    const isTooWide = [...text].length * size * 0.55 > width - 8;
    const squeeze = isTooWide && { textLength: width - 8, lengthAdjust: 'spacingAndGlyphs' };
    return <text x={x + width / 2} y={y + height / 2 + offset} font-size={size} {...squeeze} children={text} />;
  };
  return (
    <g class={faint ? 'faint' : undefined}>
      <rect x={x} y={y} width={width} height={height} rx={6} />
      {label(name, note ? -2 : 5, 14)}
      {note && label(note, 13, 11)}
    </g>
  );
}

function Drawing({ width, height, boxes, lines, title }: Diagram & { title: string }): VNode {
  return (
    <svg viewBox={`-1 -1 ${width + 2} ${height + 2}`} width={width + 2} role="img" aria-label={title}>
      {lines.map(({ points, dashed }) => (
        <polyline points={points.join(' ')} class={dashed ? 'dashed' : undefined} />
      ))}
      {boxes.map(Box)}
    </svg>
  );
}

export function appendixBody({ title, diagram, columns, rows }: Appendix): VNode {
  if (!rows.length) return <p>None so far.</p>;
  const used = [...columns.keys()].filter((index) => rows.some((row) => row[index]));
  const line = (Cell: 'th' | 'td', row: Appendix['rows'][0]): VNode => {
    const values = used.map((index) => row[index]);
    const cells = values.map((value) => <Cell>{typeof value === 'object' ? cardIcon(value.card) : value}</Cell>);
    return <tr>{cells}</tr>;
  };
  return (
    <>
      {diagram && <Drawing {...diagram} title={title} />}
      <table>
        <thead>{line('th', columns)}</thead>
        {rows.map((row) => line('td', row))}
      </table>
    </>
  );
}
