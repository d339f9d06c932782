import type { Problem } from '../../engine/kernel/problem';
import { strikes } from '../../engine/kernel/replay';
import { quoted } from '../../engine/kernel/spelling';
import { fingerprint } from '../align';
import type { SagaFile } from '../saga-file';
import { lineStartOf } from '../lines';
import { ledgersOf } from '../values-at';
import type { Source } from '../source';
import { squeezed } from './layout';
import { linesOf } from './outline';
import { eachOf, type Versions } from './pieces';

interface ProblemLine {
  problem: Problem;
  /** The text of its line, which is how it is known in another version: places and messages shift in a merge. */
  line: string;
}

/** Each problem, and each move that is left out because of one. */
function problemLinesOf(file: SagaFile, severity: Problem['severity']): ProblemLine[] {
  const { source } = file;
  if (source.syntaxErrors.length) return [];
  return file.problems
    .filter((problem) => problem.severity === severity)
    .flatMap((problem) =>
      [problem.path, ...(problem.followers ?? [])].map((path) => {
        const { start } = source.spanOf(path);
        const {
          chunk: { text },
          offset,
        } = source.chunkAt(start);
        return {
          problem,
          line: text.slice(lineStartOf(text, start - offset), text.indexOf('\n', start - offset)).trim(),
        };
      }),
    );
}

/** What is wrong with a merged saga and was not wrong with either side. */
export function newProblems(merged: SagaFile, files: Versions<SagaFile>, severity: Problem['severity']): ProblemLine[] {
  const problems = problemLinesOf(merged, severity);
  if (!problems.length) return [];
  const count = (counts: Map<string, number>, { line }: ProblemLine): Map<string, number> =>
    counts.set(line, (counts.get(line) ?? 0) + 1);
  const known = eachOf(files, (file) => problemLinesOf(file, severity).reduce(count, new Map()));
  const seen = new Map<string, number>();
  return problems.filter((problem) => {
    const { base, ours, theirs } = eachOf(known, (counts) => counts.get(problem.line) ?? 0);
    return (count(seen, problem).get(problem.line) ?? 0) > Math.max(ours, theirs, ours + theirs - base);
  });
}

function struckMoves({ source, position }: SagaFile, ledgers = ledgersOf(source)): string[] {
  return ledgers.flatMap((ledger) => [...strikes(position, ledger).values()].map((at) => fingerprint(ledger[at])));
}

/** A veto strikes whatever stands before it, and a merge may put something else there. */
export function strayVeto(merged: SagaFile, { ours, theirs }: Omit<Versions<SagaFile>, 'base'>): string | undefined {
  const unchanged = new Set([ours, theirs].flatMap(({ source }) => ledgersOf(source)));
  const struck = struckMoves(
    merged,
    ledgersOf(merged.source).filter((ledger) => !unchanged.has(ledger)),
  );
  const meant = new Set(struck.length ? [ours, theirs].flatMap((side) => struckMoves(side)) : []);
  if (struck.every((move) => meant.has(move))) return undefined;
  return "Together, one side's veto would strike something that the other side wrote.";
}

/** Why a merged saga cannot be accepted, if it cannot. */
export function whyInvalid(merged: SagaFile, files: Versions<SagaFile>): string | undefined {
  if (merged.source.isEmpty) return undefined;
  if (merged.unplayable)
    return `The merged saga could not be replayed. ${merged.unplayable.replace(/^Line \d+: /, '')}`;
  const [first] = newProblems(merged, files, 'error');
  if (!first) return strayVeto(merged, files);
  const [top, index] = first.problem.path;
  const title = top === 'games' ? merged.games[Number(index)]?.header.title : undefined;
  const what = quoted(first.line.replace(/^-\s+/, '')) + (title ? ` in ${quoted(title)}` : '');
  return `Together, the two sides would make ${what} illegal. ${first.problem.message}`;
}

/** A line that a side wrote and the merged text lacks. There should never be one, and a story is worth making sure. */
export function lostLine(merged: Source, { base, ours, theirs }: Versions<Source>): string | undefined {
  const kept = new Set([...merged.chunks, ...base.chunks].map(({ text }) => text));
  const changed = [...ours.chunks, ...theirs.chunks].filter(({ text }) => !kept.has(text));
  const known = new Set(changed.length ? [...kept].flatMap(linesOf) : []);
  const missing = changed.flatMap(({ text }) => linesOf(text)).filter((line) => line.trim() && !known.has(line));
  // A line of the base that a formatter only restyled may give way to the other side's edit.
  const old = missing.length ? squeezed(base.text) : '';
  return missing.find((line) => !old.includes(squeezed(line)));
}
