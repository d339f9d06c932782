/** What a bundle's file may hold, and how many may be used together. docs/reference/bundle-format.md states them. */
export const bundleLimits = {
  bytes: 200_000,
  /** Milestones, tracks, tables, questions, moves, reactions, crises or scenarios: of each. */
  parts: 100,
  /** Moves in one scenario. */
  scenarioMoves: 500,
  /** Bundles that one saga or bundle draws on, dependencies included. */
  bundles: 20,
  /** Files that are read for one saga, over all its games. */
  files: 200,
};

export const tooLarge = `it is larger than ${bundleLimits.bytes / 1000} KB, which is the limit for a bundle`;
