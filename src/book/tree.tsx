import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { Diagram } from '../engine/kernel/log-content';
import type { Position } from '../engine/kernel/rulebook';
import { fromBundles } from '../logs/bundle-content';
import type { Chapter } from './model';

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

function Tree({ width, height, boxes, lines }: Diagram): VNode {
  const key = [
    lines.some(({ dashed }) => dashed) && 'A dashed line joins partners.',
    boxes.some(({ faint }) => faint) && 'A dashed box is someone who is only spoken of, or remembered.',
  ].filter(Boolean);
  const size = { viewBox: `-1 -1 ${width + 2} ${height + 2}`, width: width + 2 };
  return (
    <figure>
      <svg xmlns="http://www.w3.org/2000/svg" class="tree" {...size} role="img" aria-label="The family tree">
        {lines.map(({ points, dashed }) => (
          <polyline points={points.join(' ')} class={dashed ? 'dashed' : undefined} />
        ))}
        {boxes.map(Box)}
      </svg>
      {key.length > 0 && <figcaption class="ours">{key.join(' ')}</figcaption>}
    </figure>
  );
}

/** None if nobody is anyone's kin. */
export function treeChapter(position: Position): Chapter[] {
  const [tree] = fromBundles(position, (logContent, table) => logContent.tree?.(table));
  return tree?.lines.length ? [{ id: 'tree', title: 'The family tree', body: render(<Tree {...tree} />) }] : [];
}
