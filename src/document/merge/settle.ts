import { chance, shortId } from '../../engine/kernel/chance';
import { fingerprint } from '../align';
import { applyEdits, type Edit } from '../edits';
import { lineStartOf } from '../lines';
import type { Span } from '../nodes';
import type { SagaFile } from '../saga-file';
import { Source } from '../source';
import { ledgerPath } from '../steps';
import { lineEndingAt } from '../style';
import type { Path } from '../../engine/kernel/problem';
import { ledgersOf } from '../values-at';
import { asComments, hunksIn, isMarker, keeping, type Hunk, type Side } from './hunks';
import { mergeSagas } from './merge';
import { eachOf, type Versions } from './pieces';

/** What git knows of a saga that is unmerged in its index. */
export interface Unmerged {
  /** Git's three stages. A version that has no such file is empty. */
  stages: Versions<string>;
  /** The side that was played in this clone, if git says: theirs in a rebase. */
  own?: Side;
}

export type Choice = Side | `${Side}-first` | 'as-it-is';

/** One way to settle a conflict. */
export interface Settlement {
  choice: Choice;
  edits: Edit[];
  /** The saga that it gives, if later conflicts go to the side that it puts first. */
  result: SagaFile;
  /** The two sides cannot stand together, so the second is kept as comments. */
  isCommented?: boolean;
}

/** The saga as one side has it, and where in it that side's part of the conflict is. */
export interface Version {
  file: SagaFile;
  span: Span;
}

/** The first conflict of a saga. They are settled one at a time. */
export interface OpenConflict {
  /** Changes with the text, so that a choice is carried out only on the conflict that was shown. */
  id: string;
  count: number;
  why?: string;
  /** Undefined if no two tellings are left to compare. */
  versions?: Record<Side, Version>;
  settlements: Settlement[];
  /** Where the file has no markers: the lines of either side that it lacks, and those that neither side has. */
  unmarked?: { missing: string[]; added: string[] };
}

export function spanAt({ source }: SagaFile, path: Path): Span | undefined {
  const found = source.locate(path);
  return found?.rest.length === 0
    ? { start: found.offset + found.node.start, end: found.offset + found.node.end }
    : undefined;
}

export function overlaps(one: Span | undefined, other: Span): boolean {
  return one !== undefined && one.start < other.end && other.start < one.end;
}

function withText(file: SagaFile, text: string): SagaFile {
  return file.withSource(Source.of(text, file.source));
}

/** Git compares lines, so it may leave the first or last lines of a move outside the markers. Each telling needs them. */
function sharedLines({ file, span }: Version): { before: string; after: string } {
  const { text } = file.source;
  const moves = ledgersOf(file.source).flatMap((ledger, at) =>
    at && !overlaps(spanAt(file, ['games', at - 1]), span)
      ? []
      : ledger.flatMap((_, index) => spanAt(file, [...ledgerPath(at - 1), index]) ?? []),
  );
  const cut = moves.filter((move) => overlaps(move, span));
  const [first, last] = [cut[0], cut.at(-1)];
  return {
    before: first ? text.slice(lineStartOf(text, first.start), span.start) : '',
    after: last ? text.slice(span.end, text.indexOf('\n', last.end - 1) + 1 || undefined) : '',
  };
}

function settlementsOf(
  text: string,
  [hunk, ...later]: [Hunk, ...Hunk[]],
  versions: Record<Side, Version>,
): Settlement[] {
  const { start, end } = hunk;
  const putting = (choice: Choice, lead: Side, lines: string): Settlement => ({
    choice,
    edits: [{ start, end, text: lines }],
    result: withText(versions[lead].file, keeping(text, [{ ...hunk, [lead]: lines }, ...later], lead)),
  });
  const both = (first: Side, second: Side): Settlement => {
    const between = sharedLines(versions[first]).after + sharedLines(versions[second]).before;
    const joined = putting(`${first}-first`, first, hunk[first] + between + hunk[second]);
    if (!joined.result.source.syntaxErrors.length) return joined;
    return { ...putting(`${first}-first`, first, hunk[first] + asComments(hunk[second])), isCommented: true };
  };
  const single = (['ours', 'theirs'] as const).map((side): Settlement => ({
    choice: side,
    edits: [{ start, end, text: hunk[side] }],
    result: versions[side].file,
  }));
  if (!hunk.ours.trim() || !hunk.theirs.trim()) return single;
  const [one, other] = [both('ours', 'theirs'), both('theirs', 'ours')];
  const orderMatters = fingerprint(one.result.source.value) !== fingerprint(other.result.source.value);
  return orderMatters ? [one, other, ...single] : [one, ...single];
}

function markedConflict(file: SagaFile, text: string): OpenConflict | undefined {
  const hunks = hunksIn(text);
  const [hunk, ...later] = hunks;
  if (!hunk) return undefined;
  const versionOf = (side: Side, earlier: SagaFile): Version => ({
    file: withText(earlier, keeping(text, hunks, side)),
    span: { start: hunk.start, end: hunk.start + hunk[side].length },
  });
  const ours = versionOf('ours', file);
  const versions = { ours, theirs: versionOf('theirs', ours.file) };
  const settlements = settlementsOf(text, [hunk, ...later], versions);
  return { id: '', count: hunks.length, why: hunk.why, versions, settlements };
}

/** The lines of `text` that are left once each line of `known` has cancelled one like it. */
function linesBeyond(text: string, ...known: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of known.flatMap((each) => each.split('\n')))
    counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return text.split(/\r?\n/).filter((line) => {
    const left = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), left - 1);
    return left <= 0 && line.trim() && !isMarker(line);
  });
}

/** A merge editor takes the markers out of the file, and may take either side with them. Git still has both. */
function conflictFromStages(file: SagaFile, unmerged: Unmerged): OpenConflict {
  const { text, length } = file.source;
  const ending = lineEndingAt(text, 0);
  const stages = eachOf(unmerged.stages, (stage) => stage.replace(/\r?\n/g, ending));
  const asItIs: Settlement[] = file.unplayable ? [] : [{ choice: 'as-it-is', edits: [], result: file }];
  if (!stages.ours || !stages.theirs) {
    return {
      id: '',
      count: 1,
      why: 'One side removed or renamed this saga, and the other changed it.',
      settlements: asItIs,
    };
  }
  const merged = mergeSagas(stages, file.library).text;
  const added = linesBeyond(text, merged, stages.base);
  const notes = added.length ? ['Written during a merge:', ...added].map((line) => `# ${line}${ending}`).join('') : '';
  const whole = merged.replace(/[^\n]$/, `$&${ending}`) + notes;
  const conflict = markedConflict(file, whole) ?? {
    id: '',
    count: 1,
    why: 'The two sides fit together.',
    settlements: [{ choice: 'ours-first' as const, edits: [], result: withText(file, whole) }],
  };
  const settlements = conflict.settlements.map((settlement) => ({
    ...settlement,
    edits: [{ start: 0, end: length, text: applyEdits(whole, settlement.edits) }],
  }));
  const unmarked = { missing: linesBeyond(merged, text), added };
  return { ...conflict, settlements: [...settlements, ...asItIs], unmarked };
}

/** Undefined if neither git nor a whole set of markers says that the saga has a conflict. */
export function openConflict(file: SagaFile, unmerged?: Unmerged): OpenConflict | undefined {
  if (!unmerged && !file.source.hasConflict) return undefined;
  const { text } = file.source;
  const conflict = markedConflict(file, text) ?? (unmerged && conflictFromStages(file, unmerged));
  return conflict && { ...conflict, id: shortId(chance(0, text, 0), 8) };
}
