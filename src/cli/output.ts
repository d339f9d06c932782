import type { PlacedProblem } from '../document/saga-file';
import { progress } from './progress';

/** A problem as `--json` gives it. Lines and columns count from 1. */
export interface Report {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  severity: PlacedProblem['severity'];
  message: string;
}

export function reportOf(file: string, problem: Pick<PlacedProblem, 'from' | 'to' | 'severity' | 'message'>): Report {
  const { from, to, severity, message } = problem;
  const start = { line: from.line + 1, column: from.character + 1 };
  return { file, ...start, endLine: to.line + 1, endColumn: to.character + 1, severity, message };
}

/** A problem that has only a line, counted from 0. */
export function reportAt(file: string, line: number, severity: Report['severity'], message: string): Report {
  const place = { line, character: 0 };
  return reportOf(file, { from: place, to: place, severity, message });
}

/** A saga's text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function problemLine({ file, line, column, severity, message }: Report): string {
  return printable(`${file}:${line}:${column}: ${severity}: ${message.replace(/\s*\n\s*/g, ' ')}`);
}

export function problemLines(file: string, problems: PlacedProblem[]): string[] {
  return problems.map((placed) => problemLine(reportOf(file, placed)));
}

export function print(lines: string | string[]): void {
  progress.clear();
  console.log(printable([lines].flat().join('\n')));
}

export function printJson(value: unknown): void {
  progress.clear();
  console.log(JSON.stringify(value, undefined, 2));
}

/** For problems and notices, which go to standard error. */
export function printError(line: string): void {
  progress.clear();
  console.error(printable(line));
}
