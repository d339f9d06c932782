import type { Move } from './fields';
import { isMapping, keyAmong, mappingOf, type Mapping } from './normalize';
import { isRefused } from './problem';
import { findVerb } from './read-move';
import type { Entry, Rulebook } from './rulebook';
import { isOwnKey } from './shapes';

/* Private words are taken out of a move here, before replay hands it to anything that could print it. */

/** The event that tells private words at last. Its facts are `who` and `words`. */
export const secretRevealed = 'secret-revealed';

/** The move without its private words. Their keys go too, so nothing shows whether any were written. */
export function withoutPrivate({ verb, privateKeys }: Entry, move: Move): Move {
  if (!privateKeys.length) return move;
  const open = Object.entries(move).filter(([key]) => key === verb || !privateKeys.includes(key));
  return mappingOf(open.map(([key, value]) => [key, privateKeys.includes(key) ? '' : value]));
}

function publicPart({ verb, schema, privateKeys }: Entry, raw: Mapping): Mapping {
  // A key that the move does not have may be a private one, misspelt.
  const open = Object.entries(raw).filter(([typed]) => {
    const key = keyAmong(schema.properties, typed);
    return key === undefined ? isOwnKey(typed) : !privateKeys.includes(key);
  });
  return mappingOf([[verb, ''], ...open]);
}

/** The same for a move as the file has it. While its bundle is missing, any of its words may be private. */
export function writtenWithoutPrivate(book: Rulebook, raw: unknown): unknown {
  if (!isMapping(raw)) return raw;
  const homebrew = Object.keys(raw).find((key) => key.includes('/') && /^\S+\/\S+$/.test(key));
  if (homebrew === undefined) return raw;
  const entry = findVerb(book, raw, []);
  if (isRefused(entry)) return mappingOf([[homebrew, '']]);
  return entry.privateKeys.length ? publicPart(entry, raw) : raw;
}

/** Whether a file's lines, shown as they stand, could give a secret away. */
export function mayHoldSecrets({ moves, bundles }: Rulebook): boolean {
  return (
    bundles.some(({ isMissing }) => isMissing) || [...moves.values()].some(({ privateKeys }) => privateKeys.length)
  );
}
