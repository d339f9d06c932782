import { bundleShape, readBundle, type BundleFile, type BundleProblem } from '../../engine/homebrew';
import { asProblem, type Path } from '../../engine/kernel/problem';
import { valueAt } from '../../engine/kernel/saga';
import { counted, foldWord } from '../../engine/kernel/spelling';
import { isBlank, isMapping } from '../../engine/kernel/normalize';
import { blamingDashes, problemLimit, textKeysOf, withTextWarnings } from '../place-problems';
import type { Span } from '../nodes';
import type { PlacedProblem } from '../saga-file';
import { Source } from '../source';
import { bundleLimits, tooLarge } from './limits';
import { holderOf, packKey, type Holder } from './packed-texts';
import { bundleFormatVersion } from './scaffold';

/** The first hundred, errors before warnings, and then a count of the rest. */
export function firstOf(problems: BundleProblem[]): BundleProblem[] {
  const sorted = problems.toSorted((one, other) => weightOf(other) - weightOf(one));
  const [next, more] = [sorted[problemLimit], problems.length - problemLimit];
  if (!next) return problems;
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
  const { parts, scenarioMoves, bundles } = bundleLimits;
  const tooMany = (path: Path, value: unknown, limit: number): BundleProblem[] =>
    typeof value === 'object' && Object.keys(value ?? {}).length > limit
      ? [{ ...asProblem(`This has more than ${limit} entries, which is the limit. Split it up.`, path), inKey: true }]
      : [];
  return [
    ...Object.entries(file).flatMap(([key, value]) => tooMany([key], value, key === packKey ? bundles - 1 : parts)),
    ...(file.scenarios ?? []).flatMap(({ play }, index) => tooMany(['scenarios', index, 'play'], play, scenarioMoves)),
  ];
}

/** The text of a bundle, read by its schema. It knows of no other file. */
export class BundleText {
  readonly source: Source;
  /** What could be read. A part with an error is left out. */
  readonly file?: BundleFile;
  /** What is wrong with the YAML, or by the schema. */
  readonly placedProblems: PlacedProblem[];
  /** Whether its rules were read whole. Its scenarios may still have errors. */
  readonly isWhole: boolean = false;
  private packedTexts?: BundleText[];

  /** With a `holder`, the text is packed in another file, and its problems are placed in that file. */
  constructor(
    readonly text: string,
    readonly holder?: Holder,
  ) {
    const isTooLarge = text.length > bundleLimits.bytes;
    this.source = Source.whole(isTooLarge ? '' : text);
    const { value, syntaxErrors = [] } = this.source.chunks[0]?.parsed ?? {};
    if (isTooLarge || syntaxErrors.length || !isMapping(value)) {
      const message = isTooLarge
        ? `This file cannot be read: ${tooLarge}.`
        : 'A bundle is a set of "key: value" lines, starting with "id:" and "name:". "Fifth: New Bundle" writes one.';
      const found = syntaxErrors.length ? syntaxErrors : [{ message, start: 0, end: 0 }];
      this.placedProblems = blamingDashes(
        this.source,
        found.map((error) => ({ ...error, severity: 'error' })),
      ).map((error) => this.at(error));
      return;
    }
    const stated = valueAt(value, 'fifth-bundle');
    const version = typeof stated === 'string' ? Number(stated) : NaN;
    const newer = `This bundle is in format ${version}, and this Fifth reads format ${bundleFormatVersion}. Update Fifth to use it.`;
    const { file, problems } =
      version > bundleFormatVersion
        ? { file: undefined, problems: [asProblem(newer, ['fifth-bundle'])] }
        : readBundle(value);
    const all = [...problems, ...(file ? pastLimits(file) : [])];
    if (holder && file?.[packKey])
      all.push(asProblem('A packed bundle cannot hold others. List them before it, in the outer file.', [packKey]));
    this.file = file;
    const placed = firstOf(all).map((problem) => this.over(this.source.spanOf(problem.path, problem.inKey), problem));
    const textWarnings = this.source.textWarnings.filter(
      ({ key, isDoubtful }) => !isDoubtful && textKeys.has(foldWord(key)),
    );
    this.placedProblems = withTextWarnings(blamingDashes(this.source, placed), textWarnings.slice(0, problemLimit)).map(
      (found) => this.at(found),
    );
    this.isWhole = file !== undefined && all.every((problem) => weightOf(problem) < 2);
  }

  /** The bundles that are packed in this one. */
  get packed(): BundleText[] {
    return (this.packedTexts ??= (this.holder ? [] : (this.file?.[packKey] ?? []))
      .slice(0, bundleLimits.bundles)
      .map((text, index) => new BundleText(text, holderOf(this.source, this.spanOf([packKey, index]).start, text))));
  }

  /** Whether a bundle with this id is packed in this one. */
  holds(id: string | undefined): boolean {
    return this.packed.some(({ file }) => file && file.id === id);
  }

  /** Where a path of `file` is in the file on disk. */
  rangeOf(path: Path): Span {
    const span = this.spanOf(path);
    return this.holder?.spanOf(span) ?? span;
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

  /** A problem of `file` at its place, down to the word of a formula. */
  place(problem: BundleProblem): PlacedProblem {
    const { word, path, inKey } = problem;
    const span = this.spanOf(path, inKey);
    if (!word) return this.over(span, problem);
    // Quotes and line breaks only ever push a word further along than it is in the value.
    const start = this.text.indexOf(word.text, span.start + word.at);
    const isFound = start >= 0 && start < (this.source.locate(path)?.node.end ?? 0);
    if (isFound) return this.over({ start, end: start + word.text.length }, problem);
    return this.over(span, { ...problem, suggestion: undefined });
  }

  private over({ start, end }: Span, problem: BundleProblem): PlacedProblem {
    return this.at({ start, end, severity: problem.severity, message: problem.message, problem });
  }

  private at(found: Omit<PlacedProblem, 'from' | 'to'>): PlacedProblem {
    const { source } = this.holder ?? this;
    const { start, end } = this.holder?.spanOf(found) ?? found;
    return { ...found, start, end, from: source.positionAt(start), to: source.positionAt(end) };
  }
}
