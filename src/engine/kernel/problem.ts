import { alternatives, nearest } from './spelling';

/** The keys and indexes that lead to a value. */
export type Path = (string | number)[];

export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  path: Path;
  /** The fault is in the last key of the path, not in its value. */
  inKey?: boolean;
  /** What was probably meant, to put in its place. */
  suggestion?: string;
  /** What it could mean, where no one meaning is the likeliest. */
  choices?: string[];
  /** The name that was not found. */
  typed?: string;
  /** Later play may show that it is no problem, and then clears it under this name. */
  doubt?: string;
  /** Later moves that were left out because of this one. */
  followers?: Path[];
}

export function isError({ severity }: Pick<Problem, 'severity'>): boolean {
  return severity === 'error';
}

/** A refusal that knows which part of the move is at fault. */
export class Refused {
  constructor(
    readonly why: string,
    readonly path: Path = [],
    readonly suggestion?: string,
    readonly typed?: string,
  ) {}
}

/** Refuses what the dice or the deck could not give. It is a slip of its own, never folded into an earlier one. */
export class Impossible extends Refused {}

/** Why a move may not be made and what is possible instead, or undefined if it may. */
export type Refusal = string | Refused | undefined;

export function asProblem(refusal: string | Refused, within: Path = []): Problem {
  const { why, path, suggestion, typed } = typeof refusal === 'string' ? new Refused(refusal) : refusal;
  return {
    severity: 'error',
    message: why,
    path: [...within, ...path],
    ...(suggestion && { suggestion }),
    ...(typed && { typed }),
  };
}

/** Refuses a name that is not among `names`, with the likeliest one or else the choice. */
export function unknownName(complaint: string, typed: string, names: Iterable<string>, path: Path = []): Refused {
  const all = [...names];
  const suggestion = nearest(typed, all);
  const advice = suggestion ? ` Did you mean "${suggestion}"?` : all.length ? ` Choose ${alternatives(all)}.` : '';
  return new Refused(complaint + advice, path, suggestion, typed);
}

/** The same problem, seen from further out. */
export function within(prefix: Path, problem: Problem): Problem {
  const followers = problem.followers?.map((path) => [...prefix, ...path]);
  return { ...problem, path: [...prefix, ...problem.path], ...(followers && { followers }) };
}
