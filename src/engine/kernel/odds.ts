import type { Card } from './cards';

/** An exact chance, in lowest terms. */
export interface Odds {
  ways: number;
  of: number;
}

function greatestDivisor(one: number, other: number): number {
  return other ? greatestDivisor(other, one % other) : one;
}

/** The chance of each outcome, among cases that are equally likely. */
function tallied<Case, Outcome>(cases: Case[], outcomeOf: (one: Case) => Outcome): (outcome: Outcome) => Odds {
  const counts = new Map<Outcome, number>();
  for (const outcome of cases.map(outcomeOf)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return (outcome) => {
    const ways = counts.get(outcome) ?? 0;
    const divisor = greatestDivisor(ways, cases.length);
    return { ways: ways / divisor, of: cases.length / divisor };
  };
}

/** Counts every way that a few dice can fall. */
export function diceOdds<Outcome>(
  dice: readonly number[],
  outcomeOf: (rolled: number[]) => Outcome,
): (outcome: Outcome) => Odds {
  const throws = dice.reduce<number[][]>(
    (soFar, sides) => soFar.flatMap((rolled) => Array.from({ length: sides }, (_, face) => [...rolled, face + 1])),
    [[]],
  );
  return tallied(throws, outcomeOf);
}

/** Counts every way that two cards can come from a deck, one after the other. */
export function pairOdds<Outcome>(
  deck: readonly Card[],
  outcomeOf: (drew: Card[]) => Outcome,
): (outcome: Outcome) => Odds {
  const pairs = deck.flatMap((first) => deck.filter((card) => card !== first).map((second) => [first, second]));
  return tallied(pairs, outcomeOf);
}

/** "62.5%". Only what is certain reads as 0% or 100%. */
export function percent({ ways, of }: Odds): string {
  const tenths = Math.round((ways / of) * 1000);
  return `${(ways === 0 || ways === of ? tenths : Math.min(999, Math.max(1, tenths))) / 10}%`;
}

/** "5 in 8 (62.5%)". */
export function oddsInWords(odds: Odds): string {
  return odds.of === 1 ? percent(odds) : `${odds.ways} in ${odds.of} (${percent(odds)})`;
}
