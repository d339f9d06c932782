/** What a file may hold. Each is far above real use, and docs/reference/limits.md states them. */
export const limits = {
  bytes: 20_000_000,
  /** Of lists and mappings within each other, through aliases too. */
  levels: 64,
  /** In one mapping. */
  keys: 5_000,
  /** In one list. */
  items: 50_000,
  /** How many characters all the aliases of a file may stand for. */
  aliased: 1_000_000,
  /** What is parsed at once: the sheets, one game, or a file that cannot be cut into games. */
  pieceLength: 8_000_000,
  /** Its line breaks, commas, brackets and quotes, which bound its values and can be counted without parsing. */
  pieceSigns: 500_000,
} as const;

// `toLocaleString` would load its locale data at every start of the command.
const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const inPieces =
  'A saga is read a game at a time unless it uses anchors, is all in {…}, is indented with non-breaking spaces, or has a stray line at the left margin among its games.';

export const pastLimit: Record<keyof typeof limits, string> = {
  bytes: `This file is larger than ${limits.bytes / 1e6} MB, which is the limit. Carry the story on in a new file.`,
  levels: `This is nested more than ${limits.levels} levels deep, which is the limit. Flatten it.`,
  keys: `This mapping has more than ${figure(limits.keys)} keys, which is the limit. Remove some.`,
  items: `This list has more than ${figure(limits.items)} items, which is the limit. Split it.`,
  aliased: `The aliases in this file stand for more than ${figure(limits.aliased)} characters, which is the limit. Write fewer of them.`,
  pieceLength: `More than ${limits.pieceLength / 1e6} MB would have to be read in one piece, which is the limit. ${inPieces}`,
  pieceSigns: `More than ${figure(limits.pieceSigns)} lines and punctuation marks would have to be read in one piece, which is the limit. ${inPieces}`,
};
