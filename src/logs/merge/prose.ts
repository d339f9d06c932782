import { diff3Merge } from 'node-diff3';
import { agreed, byLines, eachOf, isConflict, type Piece, type Versions } from '../../document/merge/pieces';
import { onOneLine } from '../../engine/kernel/spelling';

/** Each ends in one blank line, so that two in a row stay two, as after "Accept Both". */
function paragraphsIn(text: string): string[] {
  const paragraphs = text.replace(/^\s*\n/, '').split(/\n\s*\n/);
  return paragraphs.filter((paragraph) => paragraph.trim()).map((paragraph) => `${paragraph.replace(/\n+$/, '')}\n\n`);
}

/** What one side put before and after the base's paragraphs, if that is all that it did, apart from re-wrapping. */
function additionsTo(base: string[], side: string[]): [string[], string[]] | undefined {
  const [known, own] = [base.map(onOneLine), side.map(onOneLine)];
  const start = own.findIndex((_, at) => known.every((words, index) => own[at + index] === words));
  return start < 0 ? undefined : [side.slice(0, start), side.slice(start + base.length)];
}

/** Paragraphs that both sides touched, or wrote beside. */
function mergeRun(run: Versions<string[]>, why: string): Piece[] {
  const { base, ours, theirs } = run;
  const around = (edited: string[], [before, after]: [string[], string[]]): Piece[] => {
    const isNew = (paragraph: string): boolean => base.includes(paragraph) || !edited.includes(paragraph);
    return [agreed([...before.filter(isNew), ...edited, ...after.filter(isNew)].join(''))];
  };
  const [ourAdditions, theirAdditions] = [additionsTo(base, ours), additionsTo(base, theirs)];
  if (theirAdditions) return around(ours, theirAdditions);
  if (ourAdditions) return around(theirs, ourAdditions);
  const texts = eachOf(run, (paragraphs) => paragraphs.join(''));
  const lines = byLines(texts, why);
  return lines.some(isConflict) ? [{ ours: texts.ours, theirs: texts.theirs, why }] : lines;
}

/** Merges by paragraphs. Where both sides add some at one place, both are kept, and ours go first. */
export function mergeProse(texts: Versions<string>, why: string): Piece[] {
  const { base, ours, theirs } = eachOf(texts, paragraphsIn);
  return diff3Merge(ours, base, theirs, { excludeFalseConflicts: true }).flatMap(({ ok, conflict }) =>
    conflict ? mergeRun({ base: conflict.o, ours: conflict.a, theirs: conflict.b }, why) : agreed(ok.join('')),
  );
}
