/** What keeps a bundle from running away. The kernel's `eventLimit` bounds reactions to reactions. */
export const limits = {
  /** Characters in one formula. */
  formulaLength: 400,
  /** Brackets and `not`s inside one another. */
  formulaDepth: 12,
  /** Effects in one list. */
  effects: 50,
  /** Effects that follow from one move, through all its reactions. */
  steps: 2000,
  /** Draws and moves that wait to be played at one time. */
  waiting: 30,
  /** Draws and moves that call for one another in a row. */
  callDepth: 10,
  /** Names on one track. */
  names: 100,
  /** The size of any number on a track. */
  number: 9999,
};
