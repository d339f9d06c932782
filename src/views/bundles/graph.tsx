import type { BundleContext } from '../../engine/fifth-world/homebrew/context';
import { milestonesIn, requirementsOf } from '../../engine/fifth-world/homebrew/milestones';
import type { Bundle } from '../../engine/kernel/rule-set';
import { listed } from '../../engine/kernel/spelling';
import { layOut } from '../fifth-world/milestones';
import type { Content } from './html';

const box = { width: 190, height: 46, across: 226, down: 58 };

function clipped(text: string): string {
  const letters = [...text];
  return letters.length > 27 ? `${letters.slice(0, 26).join('')}…` : text;
}

/** A bundle's milestones, and all that must come before them, each to the right of what it requires. */
export function milestoneGraph(context: BundleContext, contexts: BundleContext[], bundles: readonly Bundle[]): Content {
  const all = milestonesIn(contexts);
  const shown = new Set(
    all.filter(({ context: home, part }) => home === context || part.unlocks?.includes(context.file.id)),
  );
  for (const milestone of shown) {
    const titles = requirementsOf(all, milestone);
    for (const earlier of all) if (titles.includes(earlier.part.title)) shown.add(earlier);
  }
  if (!shown.size) return false;
  const requires = new Map(
    all.filter((one) => shown.has(one)).map((one) => [one.part.title, requirementsOf(all, one)]),
  );
  const corners = new Map(
    [...layOut(requires)].map(([title, { column, row }]) => [
      title,
      { x: 2 + column * box.across, y: 2 + row * box.down },
    ]),
  );

  const arrows = [...requires].flatMap(([title, earlier]) =>
    earlier.map((other) => {
      const [from, to] = [corners.get(other), corners.get(title)];
      if (!from || !to) return false;
      const [x1, y1, x2, y2] = [from.x + box.width, from.y + box.height / 2, to.x, to.y + box.height / 2];
      const curve = `M${x1} ${y1}C${x1 + 20} ${y1} ${x2 - 26} ${y2} ${x2 - 2} ${y2}`;
      return <path class="arrow" d={`${curve}m-6 -4l6 4l-6 4`} />;
    }),
  );
  const boxes = [...shown].map(({ context: home, part: { title, unlocks = [] } }) => {
    const { x = 0, y = 0 } = corners.get(title) ?? {};
    const opens = listed(unlocks.map((id) => bundles.find((bundle) => bundle.id === id)?.title ?? id));
    const note = opens ? `unlocks ${opens}` : '';
    return (
      <g class={home === context ? 'own' : 'other'}>
        <title>{`${title} ${note}`}</title>
        <rect x={x} y={y} width={box.width} height={box.height} rx={6} />
        <text x={x + 10} y={y + (note ? 20 : 28)}>
          {clipped(title)}
        </text>
        <text class="note" x={x + 10} y={y + 36}>
          {clipped(note)}
        </text>
      </g>
    );
  });
  const width = Math.max(...[...corners.values()].map(({ x }) => x)) + box.width + 2;
  const height = Math.max(...[...corners.values()].map(({ y }) => y)) + box.height + 2;
  const inWords = [...requires].map(([title, earlier]) =>
    earlier.length ? `${title}, after ${listed(earlier)}` : title,
  );
  const label = `Milestone graph: ${inWords.join('; ')}`;
  return (
    <svg class="graph" role="img" aria-label={label} width={width} viewBox={`0 0 ${width} ${height}`}>
      {arrows}
      {boxes}
    </svg>
  );
}
