import { readBundle } from '../../engine/fifth-world/homebrew/bundle';
import type { BundleProblem } from '../../engine/fifth-world/homebrew/checks';
import { bundleShape, type BundleFile } from '../../engine/fifth-world/homebrew/format';
import { asProblem, type Path } from '../../engine/kernel/problem';
import { valueAt } from '../../engine/kernel/saga';
import { counted, foldWord } from '../../engine/kernel/spelling';
import { isBlank, isMapping } from '../../engine/kernel/normalize';
import { problemLimit, textKeysOf, withTextWarnings } from '../place-problems';
import type { Span } from '../nodes';
import type { PlacedProblem } from '../saga-file';
import { Source } from '../source';
import { bundleLimits, tooLarge } from './limits';
import { bundleFormatVersion } from './scaffold';

/** The first hundred, errors before warnings, and then a count of the rest. */
export function firstOf(flaws: BundleProblem[]): BundleProblem[] {
  const sorted = flaws.toSorted((one, other) => weightOf(other) - weightOf(one));
  const [next, more] = [sorted[problemLimit], flaws.length - problemLimit];
  if (!next) return flaws;
  const { severity, path } = next;
  return [
    ...sorted.slice(0, problemLimit),
    { severity, path, message: `…and ${counted(more, 'more problem')}, not shown.` },
  ];
}

/** 2 keeps the bundle from being played. */
function weightOf({ severity, path }: BundleProblem): number {
  return severity !== 'error' ? 0 : path[0] === 'scenarios' ? 1 : 2;
}

const textKeys = textKeysOf([bundleShape]);

function pastLimits(file: BundleFile): BundleProblem[] {
  const { parts, scenarioMoves } = bundleLimits;
  const tooMany = (path: Path, value: unknown, limit: number): BundleProblem[] =>
    typeof value === 'object' && Object.keys(value ?? {}).length > limit
      ? [{ ...asProblem(`This has more than ${limit} entries, which is the limit. Split it up.`, path), inKey: true }]
      : [];
  return [
    ...Object.entries(file).flatMap(([key, value]) => tooMany([key], value, parts)),
    ...(file.scenarios ?? []).flatMap(({ play }, index) => tooMany(['scenarios', index, 'play'], play, scenarioMoves)),
  ];
}

/** The text of a bundle, read by its schema. It knows of no other file. */
export class BundleText {
  readonly source: Source;
  /** What could be read. A part that is at fault is left out. */
  readonly file?: BundleFile;
  /** What is wrong with the YAML, or by the schema. */
  readonly placedProblems: PlacedProblem[];
  /** Whether its rules were read whole. Its scenarios may still be at fault. */
  readonly isWhole: boolean = false;

  constructor(readonly text: string) {
    const isTooLarge = text.length > bundleLimits.bytes;
    this.source = Source.whole(isTooLarge ? '' : text);
    const { value, syntaxErrors = [] } = this.source.chunks[0]?.parsed ?? {};
    if (isTooLarge || syntaxErrors.length || !isMapping(value)) {
      const message = isTooLarge
        ? `This file cannot be read: ${tooLarge}.`
        : 'A bundle is a set of "key: value" lines, starting with "id:" and "name:". "Fifth: New Bundle" writes one.';
      const found = syntaxErrors.length ? syntaxErrors : [{ message, start: 0, end: 0 }];
      this.placedProblems = found.map((fault) => ({ ...fault, ...this.at(fault, { ...fault, severity: 'error' }) }));
      return;
    }
    const stated = valueAt(value, 'fifth-bundle');
    const version = typeof stated === 'string' ? Number(stated) : NaN;
    const newer = `This bundle is in format ${version}, and this Fifth reads format ${bundleFormatVersion}. Update Fifth to use it.`;
    const { file, problems } =
      version > bundleFormatVersion
        ? { file: undefined, problems: [asProblem(newer, ['fifth-bundle'])] }
        : readBundle(value);
    const flaws = [...problems, ...(file ? pastLimits(file) : [])];
    this.file = file;
    const placed = firstOf(flaws).map((flaw) => this.at(this.source.spanOf(flaw.path, flaw.inKey), flaw, flaw));
    const textWarnings = this.source.textWarnings.filter(
      ({ key, isDoubtful }) => !isDoubtful && textKeys.has(foldWord(key)),
    );
    this.placedProblems = withTextWarnings(placed, textWarnings.slice(0, problemLimit)).map((found) => ({
      ...found,
      ...this.at(found, found, found.problem),
    }));
    this.isWhole = file !== undefined && flaws.every((flaw) => weightOf(flaw) < 2);
  }

  /** Where a path of `file` is in the text, which may have empty items that `file` leaves out. */
  spanOf(path: Path, inKey?: boolean): Span {
    let raw: unknown = this.source.sheets;
    const typed = path.map((step) => {
      const items = Array.isArray(raw) ? [...raw.entries()].filter(([, item]) => !isBlank(item)) : undefined;
      const [index, item] = items?.[Number(step)] ?? [step, valueAt(raw, String(step))];
      raw = item;
      return index;
    });
    return this.source.spanOf(typed, inKey);
  }

  /** A flaw of `file` at its place, down to the word of a formula. */
  place(flaw: BundleProblem): PlacedProblem {
    const { word, path, inKey } = flaw;
    const span = this.spanOf(path, inKey);
    if (!word) return this.at(span, flaw, flaw);
    // Quotes and line breaks only ever push a word further along than it is in the value.
    const start = this.text.indexOf(word.text, span.start + word.at);
    const isFound = start >= 0 && start < (this.source.locate(path)?.node.end ?? 0);
    const whole = { ...flaw, suggestion: undefined };
    return isFound ? this.at({ start, end: start + word.text.length }, flaw, flaw) : this.at(span, whole, whole);
  }

  private at(
    { start, end }: Span,
    { severity, message }: Pick<PlacedProblem, 'severity' | 'message'>,
    problem?: BundleProblem,
  ): PlacedProblem {
    const [from, to] = [this.source.positionAt(start), this.source.positionAt(end)];
    return { start, end, from, to, severity, message, problem };
  }
}
