import type { Completion } from './suggestion';

/*
 * Enter accepts the first suggestion, unless that is plain text which has been typed already: then it makes a new line.
 * So a word that is typed in full must come first, and must not be a snippet.
 */

/** Undefined if it has several lines, or places to fill in. */
export function plainTextOf({ snippet }: Completion): string | undefined {
  // A lone place to fill in at the end is where the cursor goes anyway.
  const text = snippet.replace(/(?<=: )\$1$/, '');
  return /[$\n]/.test(text.replace(/\\./g, '')) ? undefined : text.replace(/\\(.)/g, '$1');
}

/**
 * A value that brings other lines along is offered once more without them, at the end. The editor ranks that one first
 * when it is typed in full, since what is typed is then the whole of its filter.
 */
export function withBareValues(completions: Completion[]): Completion[] {
  const bare = completions.flatMap((completion) => {
    const [snippet = '', next] = completion.snippet.split('\n');
    if (completion.kind !== 'value' || next === undefined) return [];
    const filter = completion.filter.slice(0, completion.filter.indexOf(completion.label) + completion.label.length);
    return { ...completion, snippet, filter, detail: 'alone' };
  });
  return [...completions, ...bare];
}

/** Keeps the order, except that "Ash" goes before "Ashen". */
export function shorterFirst(completions: Completion[]): Completion[] {
  const byLabel = new Map(completions.map((completion) => [completion.label.toLowerCase(), completion]));
  const withItsBeginnings = (completion: Completion): Completion[] => {
    const label = completion.label.toLowerCase();
    const beginnings = Array.from({ length: label.length }, (_, length) => byLabel.get(label.slice(0, length)) ?? []);
    return [...beginnings.flat(), completion];
  };
  return [...new Set(completions.flatMap(withItsBeginnings))];
}
