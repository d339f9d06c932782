import { matchName } from '../../../kernel/spelling';
import { leavesOf, namesIn, type Formula } from '../formula';

/** The least and the most that something can be. False is 0, true is 1, and a step is its index. */
export type Range = readonly [number, number];

/** What is known of a name. */
export interface Bounds {
  range: Range;
  steps?: string[];
}

const anything: Range = [-Infinity, Infinity];
const verdict = (isSure: boolean, isPossible: boolean): Range => [Number(isSure), Number(isPossible)];
const truth = ([low, high]: Range): Range => verdict(low > 0 || high < 0, low !== 0 || high !== 0);
const negated = ([low, high]: Range): Range => [1 - high, 1 - low];

function rangeOf(formula: Formula, boundsOf: (name: string) => Bounds | undefined): Range {
  if (formula.kind === 'invalid') return anything;
  if (formula.kind === 'literal') {
    return typeof formula.value === 'string' ? anything : [Number(formula.value), Number(formula.value)];
  }
  if (formula.kind === 'name') {
    const bounds = boundsOf(formula.name);
    return bounds && !bounds.steps ? bounds.range : anything;
  }
  if (formula.kind === 'not') return negated(truth(rangeOf(formula.of, boundsOf)));

  const { operator, left, right } = formula;
  let [[a, b], [c, d]] = [rangeOf(left, boundsOf), rangeOf(right, boundsOf)];
  const { steps = [], range } = (left.kind === 'name' && boundsOf(left.name)) || {};
  const word = right.kind === 'name' ? right.name : right.kind === 'literal' ? String(right.value) : '';
  const step = steps.indexOf(matchName(word, steps) ?? '');
  if (range && step >= 0 && operator.startsWith('is')) [[a, b], [c, d]] = [range, [step, step]];
  const isFlag = [left, right].some((side) => side.kind === 'literal' && typeof side.value === 'boolean');
  if (operator === 'and' || operator === 'or' || isFlag) [[a, b], [c, d]] = [truth([a, b]), truth([c, d])];

  const same = verdict(a === b && b === c && c === d, a <= d && c <= b);
  const products = [a * c, a * d, b * c, b * d].map((product) => product || 0);
  const results: Record<typeof operator, Range> = {
    and: [Math.min(a, c), Math.min(b, d)],
    or: [Math.max(a, c), Math.max(b, d)],
    is: same,
    'is not': negated(same),
    in: [0, 1],
    'not in': [0, 1],
    '<': verdict(b < c, a < d),
    '<=': verdict(b <= c, a <= d),
    '>': verdict(a > d, b > c),
    '>=': verdict(a >= d, b >= c),
    '+': [a + c, b + d],
    '-': [a - d, b - c],
    '*': [Math.min(...products), Math.max(...products)],
  };
  return results[operator];
}

function numbersIn(formula: Formula): number[] {
  return leavesOf(formula).flatMap((leaf) =>
    leaf.kind === 'literal' && typeof leaf.value === 'number' ? leaf.value : [],
  );
}

/** A range in pieces, within each of which a comparison with one of the numbers comes out the same. */
function piecesOf([low, high]: Range, numbers: number[]): Range[] {
  const cuts = numbers.flatMap((number) => [number, number + 1]).filter((cut) => cut > low && cut <= high);
  const starts = [...new Set([low, ...cuts])].sort((one, other) => one - other);
  return starts.map((start, index) => [start, (starts[index + 1] ?? high + 1) - 1]);
}

/** False only if the formula is certain never to hold. Each name is tried piece by piece, with the others left open. */
export function canHold(formula: Formula, boundsOf: (name: string) => Bounds | undefined): boolean {
  const mayHold = (known: typeof boundsOf): boolean => truth(rangeOf(formula, known))[1] === 1;
  return (
    mayHold(boundsOf) &&
    namesIn(formula).every((name) => {
      const bounds = boundsOf(name);
      if (!bounds) return true;
      const pieces = piecesOf(bounds.range, bounds.steps?.map((_, index) => index) ?? [0, ...numbersIn(formula)]);
      return pieces.some((range) => mayHold((other) => (other === name ? { ...bounds, range } : boundsOf(other))));
    })
  );
}
