import { diff3Merge } from 'node-diff3';
import { countLineBreaks } from '../chunks';
import { linesOf } from './outline';

export interface Versions<Thing> {
  base: Thing;
  ours: Thing;
  theirs: Thing;
}

export const sideNames: Versions<keyof Versions<unknown>> = { base: 'base', ours: 'ours', theirs: 'theirs' };

export function eachOf<From, To>({ base, ours, theirs }: Versions<From>, map: (version: From) => To): Versions<To> {
  return { base: map(base), ours: map(ours), theirs: map(theirs) };
}

/** A run of whole lines: what each side has there, and what the merge makes of it or why it cannot. */
export type Piece = { ours: string; theirs: string } & ({ merged: string } | { why: string });

export function isConflict(piece: Piece): piece is Piece & { why: string } {
  return 'why' in piece;
}

/** Theirs if only they changed it, or else ours. */
export function newest<Thing>({ base, ours, theirs }: Versions<Thing>): Thing {
  return ours === base ? theirs : ours;
}

/** Undefined if the two sides changed the text in different ways. */
export function settled(texts: Versions<string>): Piece | undefined {
  const { base, ours, theirs } = texts;
  return ours === base || theirs === base || ours === theirs ? { ours, theirs, merged: newest(texts) } : undefined;
}

export function agreed(text: string): Piece {
  return { ours: text, theirs: text, merged: text };
}

function same(lines: string[]): Piece {
  return agreed(lines.join(''));
}

/** Merges line by line, as git would. */
export function byLines(texts: Versions<string>, why: string): Piece[] {
  const { base, ours, theirs } = eachOf(texts, linesOf);
  return diff3Merge(ours, base, theirs, { excludeFalseConflicts: true }).map(({ ok, conflict }) =>
    conflict ? { ours: conflict.a.join(''), theirs: conflict.b.join(''), why } : same(ok),
  );
}

/** One conflict, from the first line in which the sides differ to the last. */
export function oneConflict(texts: Versions<string>, why: string): Piece[] {
  const { ours, theirs } = eachOf(texts, linesOf);
  const most = Math.min(ours.length, theirs.length);
  let [above, below] = [0, 0];
  while (above < most && ours[above] === theirs[above]) above++;
  while (above + below < most && ours.at(-1 - below) === theirs.at(-1 - below)) below++;
  const middle = (lines: string[]): string => lines.slice(above, lines.length - below).join('');
  const conflict = { ours: middle(ours), theirs: middle(theirs), why };
  return [same(ours.slice(0, above)), conflict, same(ours.slice(ours.length - below))];
}

/** Makes a conflict of every difference, so that keeping one side throughout gives that side's saga. */
export function allInConflict(pieces: Piece[], why: string): Piece[] {
  return pieces.map((piece) => (piece.ours === piece.theirs ? piece : { ours: piece.ours, theirs: piece.theirs, why }));
}

function joined(pieces: Piece[]): Piece[] {
  const all: Piece[] = [];
  for (const piece of pieces.filter(({ ours, theirs }) => ours || theirs)) {
    const last = all.at(-1);
    if (last && isConflict(last) && isConflict(piece) && last.why === piece.why)
      all[all.length - 1] = { ours: last.ours + piece.ours, theirs: last.theirs + piece.theirs, why: piece.why };
    else all.push(piece);
  }
  return all;
}

export interface Conflict {
  /** Of its first marker, from 0. */
  line: number;
  why: string;
}

/** The reason stands on the first marker, so that it goes when the conflict does. */
export function written(pieces: Piece[], ending: string): { text: string; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  let line = 0;
  const texts = joined(pieces).map((piece) => {
    let text: string;
    if (isConflict(piece)) {
      const why = piece.why.replace(/[\s\p{Cc}]+/gu, ' ');
      conflicts.push({ line, why });
      text = `<<<<<<< ours: ${why}${ending}${piece.ours}=======${ending}${piece.theirs}>>>>>>> theirs${ending}`;
    } else text = piece.merged;
    line += countLineBreaks(text, text.length);
    return text;
  });
  return { text: texts.join(''), conflicts };
}
