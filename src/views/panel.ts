/** What the table needs of every panel, a bundle's part of the table. */
export interface BasePanel {
  title: string;
  /** The verbs that it offers itself, which the general list of moves then leaves out. */
  verbs?: string[];
  /** A bundle whose every move it offers itself. */
  bundle?: string;
  /** It has news, or the move that this moment calls for, so it comes forward by itself. */
  isPressing?: boolean;
  /** It is open while no other is, until it is closed. */
  opensByDefault?: boolean;
}

/** The pursuits of one kind that are over: how many, and the latest in words. */
export interface FinishedView {
  count: number;
  latest: string[];
}
