export interface Figure {
  median: number;
  /** The quartiles. */
  low: number;
  high: number;
  runs: number;
  unit: string;
}

export function figureOf(samples: number[], unit = 'ms'): Figure {
  const sorted = samples.toSorted((one, other) => one - other);
  const at = (fraction: number): number => sorted[Math.round(fraction * (sorted.length - 1))] ?? NaN;
  return { median: at(0.5), low: at(0.25), high: at(0.75), runs: sorted.length, unit };
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes a sample of each side in turn, so that whatever else the machine is doing touches all alike. */
export async function sideBySide<Sample>(
  runs: number,
  sides: (() => Promise<Sample>)[],
  warmUps = 0,
): Promise<Sample[][]> {
  const samples = sides.map((): Sample[] => []);
  for (let run = -warmUps; run < runs; run++) {
    for (const [index, side] of sides.entries()) {
      const sample = await side();
      if (run >= 0) samples[index]?.push(sample);
    }
  }
  return samples;
}

export interface Comparison {
  work: string;
  ours: Figure;
  beside: string;
  theirs: Figure;
  /** Ours over theirs at most this, or theirs over ours at least this. */
  target: { atMost: number } | { faster: number };
}

function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en');
}

function shown({ median, low, high, runs, unit }: Figure): string {
  return `${rounded(median)} ${unit}${runs > 1 ? ` (${rounded(low)}–${rounded(high)}, n=${runs})` : ''}`;
}

export function isMet({ ours, theirs, target }: Comparison): boolean {
  return 'atMost' in target
    ? ours.median / theirs.median <= target.atMost
    : theirs.median / ours.median >= target.faster;
}

export const heading =
  '| Work | Median (quartiles) | Beside | Median (quartiles) | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |';

export function rowOf(comparison: Comparison): string {
  const { work, ours, beside, theirs, target } = comparison;
  const [ratio, wanted] =
    'atMost' in target
      ? [`${rounded(ours.median / theirs.median)}×`, `at most ${target.atMost}×`]
      : [`${rounded(theirs.median / ours.median)}× faster`, `at least ${target.faster}×`];
  return `| ${[work, shown(ours), beside, shown(theirs), ratio, `${wanted}${isMet(comparison) ? '' : ': **missed**'}`].join(' | ')} |`;
}
