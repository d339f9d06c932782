import { alternatives, nearest } from './spelling';

/** The keys and indexes that lead to a value. */
export type Path = (string | number)[];

/** What an editor needs to point at a mistake, and to offer a fix. */
interface Hints {
  /** The mistake is in the last key of the path, not in its value. */
  inKey?: boolean;
  /** What was probably meant, to put in its place. */
  suggestion?: string;
  /** What it could mean, where no one meaning is the likeliest. */
  choices?: string[];
  /** Names a kind of problem that a tool acts on, so that none depends on the message. */
  code?: 'expected-text';
  /** The name that was not found. */
  typed?: string;
}

export interface Problem extends Hints {
  severity: 'error' | 'warning';
  message: string;
  path: Path;
  /** Later play may show that it is no problem, and then clears it under this name. */
  provisional?: string;
  /** On a warning about an added key that is not read: why a new value like it is refused. */
  misfit?: string;
  /** Later moves that were left out because of this one. */
  followers?: Path[];
  /** It rests on what earlier games left on the table, so a mistake in one of those may be its cause. */
  restsOnPast?: boolean;
}

export function isError({ severity }: Pick<Problem, 'severity'>): boolean {
  return severity === 'error';
}

/** Why something was not done. Every layer refuses in this one shape. */
export interface Refused extends Hints {
  refused: string;
  /** The part of the move or the file that is at fault. */
  path?: Path;
  /** The dice or the deck could not give it. That is a mistake of its own, never folded into an earlier one. */
  isImpossible?: boolean;
}

export type Result<Value> = Value | Refused;

export function refuse(refused: string, path: Path = [], suggestion?: string, typed?: string): Refused {
  return { refused, path, suggestion, typed };
}

export function impossible(refused: string, path: Path): Refused {
  return { refused, path, isImpossible: true };
}

export function isRefused(result: unknown): result is Refused {
  return typeof result === 'object' && typeof (result as Partial<Refused> | null)?.refused === 'string';
}

/** A rule's answer: why a move may not be made, or undefined if it may. A string is short for `refuse(string)`. */
export type Refusal = string | Refused | undefined;

/** The same refusal, if there is one, laid at this part of the move. */
export function refuseAt(refusal: Refusal | false, ...path: Path): Refused | undefined {
  return refusal ? (typeof refusal === 'string' ? refuse(refusal, path) : refusal) : undefined;
}

export function asProblem(refusal: string | Refused, within: Path = []): Problem {
  const { refused, path = [], isImpossible, ...hints } = typeof refusal === 'string' ? refuse(refusal) : refusal;
  const given = Object.entries(hints).filter(([, hint]) => hint);
  return { severity: 'error', message: refused, path: [...within, ...path], ...Object.fromEntries(given) };
}

export function asWarning(refusal: string | Refused, within: Path = []): Problem {
  return { ...asProblem(refusal, within), severity: 'warning' };
}

export function asRefused({ severity, message, ...rest }: Problem): Refused {
  return { refused: message, ...rest };
}

/** Refuses a name that is not among `names`, with the likeliest one or else the choice. */
export function unknownName(complaint: string, typed: string, names: Iterable<string>, path: Path = []): Refused {
  const all = [...names];
  const suggestion = nearest(typed, all);
  const advice = suggestion ? ` Did you mean "${suggestion}"?` : all.length ? ` Choose ${alternatives(all)}.` : '';
  return refuse(complaint + advice, path, suggestion, typed);
}

/** The same problem, seen from further out. */
export function within(prefix: Path, problem: Problem): Problem {
  const followers = problem.followers?.map((path) => [...prefix, ...path]);
  return { ...problem, path: [...prefix, ...problem.path], ...(followers && { followers }) };
}
