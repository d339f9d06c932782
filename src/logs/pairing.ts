import type { Fingerprint } from './fingerprint';

/** A scene or a game, as a log remembers it or as the saga has it now. */
export interface Identity {
  id?: string;
  fingerprint: Fingerprint;
  /** Its index among the scenes or the games. */
  at: number;
  /** The last refresh did not find it. */
  gone?: boolean;
}

interface Similarity {
  score: number;
  /** Enough to pair them wherever they stand. */
  isStrong: boolean;
  /** Enough to pair them if they stand in the same gap. */
  isPossible: boolean;
}

function countShared(one: readonly string[], other: readonly string[], length: number): number {
  const left = other.map((token) => token.slice(0, length));
  return one.filter((token) => {
    const index = left.indexOf(token.slice(0, length));
    return index >= 0 && left.splice(index, 1);
  }).length;
}

/** More play and an undo both leave one list the start of the other. */
function startAlike(one: readonly string[], other: readonly string[], length: number): boolean {
  return one.every((token, index) => (other[index] ?? token).slice(0, length) === token.slice(0, length));
}

const wordWeight = 4;

function similarity(old: Identity, now: Identity, leads: ReadonlySet<string>): Similarity {
  const [one, other] = [old.fingerprint, now.fingerprint];
  const words = countShared(one.words, other.words, 3);
  const common = countShared(one.actions, other.actions, 2) + wordWeight * words;
  const sizes = [one, other].map(({ actions, words }) => actions.length + wordWeight * words.length);
  const overlap = common ? (common / Math.min(...sizes) + common / Math.max(...sizes)) / 2 : 0;

  const isSameLead = one.lead === other.lead;
  const mayBeSameLead = isSameLead || !leads.has(one.lead);
  const continues = startAlike(one.actions, other.actions, 2) && startAlike(one.words, other.words, 3);
  const continuesByName = continues && isSameLead && startAlike(one.actions, other.actions, 3);
  const isIdentical = continuesByName && sizes[0] === sizes[1];
  const isRewritten = !words && Math.min(one.words.length, other.words.length) >= 2;
  const isSameId = old.id !== undefined && old.id === now.id;
  const isOtherId = old.id !== undefined && now.id !== undefined && !isSameId;

  const isStrong = isOtherId
    ? words >= 2 && overlap >= 0.9
    : (words > 0 && overlap >= (mayBeSameLead ? 0.6 : 0.8)) ||
      (isIdentical && one.actions.length > 0) ||
      // An undo frees an id, and the next scene takes it whoever's it is.
      (isSameId && mayBeSameLead && (!old.gone || isIdentical || (overlap >= 0.6 && !isRewritten)));
  const isPossible = isStrong || (!isOtherId && (old.gone ? isIdentical : mayBeSameLead && !isRewritten));
  const score = common + 2 * Number(continues) + Number(isSameLead) + Number(continuesByName) / 2 + 0.25;
  return { score: score + (isSameId ? 100 : 0), isStrong, isPossible };
}

/** The index of the highest score, if no other is as high. */
function uniqueBest(scores: number[]): number | undefined {
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : undefined;
}

/** The pairs of indexes, in order on both sides, with the highest sum of scores. A score of 0 forbids a pair. */
function aligned(scores: number[][]): [number, number][] {
  const width = scores[0]?.length ?? 0;
  const sums = Array.from({ length: scores.length + 1 }, () => new Float64Array(width + 1));
  const sum = (row: number, column: number): number => sums[row]?.[column] ?? 0;
  const taking = (row: number, column: number): number => (scores[row]?.[column] ?? 0) + sum(row + 1, column + 1);
  for (let row = scores.length - 1; row >= 0; row--) {
    for (let column = width - 1; column >= 0; column--)
      sums[row]?.set([Math.max(taking(row, column), sum(row + 1, column), sum(row, column + 1))], column);
  }
  const pairs: [number, number][] = [];
  for (let [row, column] = [0, 0]; row < scores.length && column < width;) {
    if (scores[row]?.[column] && taking(row, column) === sum(row, column)) pairs.push([row++, column++]);
    else if (sum(row + 1, column) === sum(row, column)) row++;
    else column++;
  }
  return pairs;
}

/**
 * Finds what each remembered scene or game has become: by its id, then by what happens in it, then by where it
 * stands. `leads` are those still in use; any other may have been renamed.
 */
export function pair<Old extends Identity, Now extends Identity>(
  older: readonly Old[],
  newer: readonly Now[],
  leads: ReadonlySet<string>,
): Map<Old, Now> {
  const pairs = new Map<Old, Now>();
  const taken = new Set<Now>();
  const join = (old: Old | undefined, now: Now | undefined): void => {
    if (!old || !now) return;
    pairs.set(old, now);
    taken.add(now);
  };
  const unpaired = (): [Old[], Now[]] => [
    older.filter((old) => !pairs.has(old)),
    newer.filter((now) => !taken.has(now)),
  ];

  for (const old of older.toSorted((one, other) => Number(one.gone ?? false) - Number(other.gone ?? false))) {
    const [now, twin] = old.id === undefined ? [] : newer.filter(({ id }) => id === old.id);
    if (now && !twin && !taken.has(now) && similarity(old, now, leads).isStrong) join(old, now);
  }

  const [unmatched, free] = unpaired();
  const grid = unmatched.map((old) => free.map((now) => similarity(old, now, leads)));
  const scores = grid.map((row) => row.map(({ score, isPossible }) => (isPossible ? score : 0)));
  scores.forEach((row, index) => {
    const best = uniqueBest(row);
    if (best === undefined || !grid[index]?.[best]?.isStrong) return;
    if (uniqueBest(scores.map((other) => other[best] ?? 0)) === index) join(unmatched[index], free[best]);
  });

  const [rest, open] = unpaired();
  const inGaps = rest.map((old) => {
    const index = older.indexOf(old);
    const [from = -1, to = Infinity] = [
      older.slice(0, index).findLast((other) => pairs.has(other)),
      older.slice(index).find((other) => pairs.has(other)),
    ].map((neighbour) => neighbour && pairs.get(neighbour)?.at);
    return open.map((now) => {
      const { score, isStrong, isPossible } = similarity(old, now, leads);
      const fits = isStrong || (isPossible && now.at > from && now.at < to);
      return fits ? score + 0.01 / (1 + Math.abs(now.at - old.at)) : 0;
    });
  });
  for (const [row, column] of aligned(inGaps)) join(rest[row], open[column]);
  return pairs;
}
