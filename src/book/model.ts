export const editions = ['full', 'story'] as const;
export type Edition = (typeof editions)[number];

export interface Plan {
  edition: Edition;
  /** The numbers of the first game and the last, from 1. By default, all. */
  games?: { from: number; to: number };
}

export interface Chapter {
  id: string;
  title: string;
  /** Set on a game, which starts a printed page. */
  number?: number;
  /** Beside its title in the contents. */
  note?: string;
  /** XHTML, without its title. Pictures are `data:` addresses, and a link within the book is `#id`. */
  body: string;
}

export interface Book {
  title: string;
  /** The lines below the title. */
  subtitles: string[];
  players: string[];
  credit: string;
  edition: Edition;
  /** The same for every copy of this book. */
  identity: string;
  /** What the cover is drawn from. */
  seed: string;
  chapters: Chapter[];
}
