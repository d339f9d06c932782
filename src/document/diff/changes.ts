export interface Rename {
  from: string;
  to: string;
}

/** One difference between two versions of a saga, as a sentence. */
export interface ChangeLine {
  text: string;
  /** It changes what the older version had already recorded. */
  rewrites?: boolean;
  /** It outlasts the evening: a scar, a name, a milestone. */
  headline?: boolean;
  /** It sums up a game: who played, or how much. */
  outline?: boolean;
  renames?: Rename;
}

export interface Section {
  title: string;
  /** The game of the newer version that it is about, from 1. */
  game?: number;
  changes: ChangeLine[];
}

export interface Changes {
  /** `same` if the story and the sheets are, whatever happened to comments, notes and layout. */
  history: 'same' | 'added' | 'rewritten';
  verdict: string;
  sections: Section[];
}

/** The first of a long list, and a count of the rest. */
export function cutShort(changes: ChangeLine[], most: number): ChangeLine[] {
  if (changes.length <= most + 1) return changes;
  const rest = changes.slice(most);
  const rewrites = rest.some((line) => line.rewrites);
  return [...changes.slice(0, most), { text: `…and ${rest.length} more.`, ...(rewrites && { rewrites }) }];
}
