import { shifted, type Edit } from './edits';
import { pastLimit } from './limits';
import type { Span } from './nodes';

/** An edit that corrects a problem, and what to call it. */
export interface Fix extends Edit {
  title: string;
}

/** Something that makes a text unreadable as YAML. */
export interface TextProblem extends Span {
  message: string;
  fix?: Fix;
}

/** Valid YAML that does not say what its writer seems to have meant, if the value under `key` is free text. */
export interface TextWarning extends TextProblem {
  key: string;
  /** It is as likely meant as not, so it gets a fix and no warning. */
  isDoubtful?: boolean;
}

export function limitProblem(limit: keyof typeof pastLimit, at = 0): TextProblem {
  return { message: pastLimit[limit], start: at, end: at };
}

export function moved<Kind extends TextProblem>(problem: Kind, by: number): Kind {
  return { ...shifted(problem, by), ...(problem.fix && { fix: shifted(problem.fix, by) }) };
}

export function quoting({ start, end }: Span, text: string): Fix {
  return { title: 'Put the text in quotes', start, end, text: JSON.stringify(text) };
}
