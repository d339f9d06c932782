/** Gives a `data:` address for a picture, from the path that a log has for it. */
export type Pictures = (path: string) => string | undefined;

export interface ProseOptions {
  /** Asked for each picture at a relative path. What it returns is the picture's `src`. */
  pictures?: Pictures;
  /**
   * Where a link to a markdown file leads, if that log is in the book. `path` is decoded, and relative to this log.
   * `anchor` is empty, or names a heading: if that log has it, its id is that log's `idPrefix` and then `anchor`.
   */
  logLink?: (path: string, anchor: string) => string | undefined;
  /** Where an annotation leads, from its label: `K'ree`, `The old bear` or `place: Heron`. */
  annotationLink?: (label: string) => string | undefined;
  /** Starts every id. Each call for one book needs its own, such as `game-3-`. */
  idPrefix?: string;
}
