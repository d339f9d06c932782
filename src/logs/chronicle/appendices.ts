import type { SagaFile } from '../../document/saga-file';
import type { Appendix, Diagram } from '../../engine/kernel/log-content';
import { gamesOf } from '../game-log';
import { escapeHtml } from '../markdown';
import { cardHtml } from '../preview';
import { gathered } from '../bundle-content';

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
  const told = gathered(file.position, (logContent, table) => logContent.appendices?.(table));
  const milestones = milestonesOf(file);
  const hasMilestones =
    milestones.rows.length > 0 || file.position.book.bundles.some(({ sheets }) => sheets?.family?.milestones);
  return [...told.filter(({ rows }) => rows.length), ...(hasMilestones ? [milestones] : [])];
}

function diagramHtml({ width, height, boxes, lines }: Diagram, title: string): string {
  const strokes = lines.map(
    ({ points, dashed }) => `<polyline points="${points.join(' ')}"${dashed ? ' class="dashed"' : ''}/>`,
  );
  const labels = boxes.map(({ x, y, width, height, name, note, faint }) => {
    const label = (text: string, offset: number, size: number): string => {
      const squeeze =
        [...text].length * size * 0.55 > width - 8 ? ` textLength="${width - 8}" lengthAdjust="spacingAndGlyphs"` : '';
      return `<text x="${x + width / 2}" y="${y + height / 2 + offset}" font-size="${size}"${squeeze}>${escapeHtml(text)}</text>`;
    };
    const frame = `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6"/>`;
    return `<g${faint ? ' class="faint"' : ''}>${frame}${label(name, note ? -2 : 5, 14)}${note ? label(note, 13, 11) : ''}</g>`;
  });
  const size = `viewBox="-1 -1 ${width + 2} ${height + 2}" width="${width + 2}"`;
  return `<svg ${size} role="img" aria-label="${escapeHtml(title)}">${[...strokes, ...labels].join('\n')}</svg>`;
}

export function appendixHtml({ title, diagram, columns, rows }: Appendix): string {
  const heading = `<h2>${escapeHtml(title)}</h2>`;
  if (!rows.length) return `${heading}\n<p>None so far.</p>`;
  const cell = (value: Appendix['rows'][0][0] = ''): string =>
    typeof value === 'string' ? escapeHtml(value) : cardHtml(value.card);
  const used = [...columns.keys()].filter((index) => rows.some((row) => row[index]));
  const line = (tag: string, row: Appendix['rows'][0]): string =>
    `<tr>${used.map((index) => `<${tag}>${cell(row[index])}</${tag}>`).join('')}</tr>`;
  const table = `<table>\n<thead>${line('th', columns)}</thead>\n${rows.map((row) => line('td', row)).join('\n')}\n</table>`;
  return [heading, diagram && diagramHtml(diagram, title), table].filter(Boolean).join('\n');
}
