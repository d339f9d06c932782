import { chance, shortId } from '../engine/kernel/chance';
import type { Environment, Writing } from '../engine/kernel/move';
import { isError, type Path, type Problem, type Result } from '../engine/kernel/problem';
import { propose, type Accepted } from '../engine/kernel/propose';
import { formatVersion } from '../engine/kernel/rulebook';
import { isMapping } from '../engine/kernel/normalize';
import { composed, type Edit } from './edits';
import { renderSaga } from './render';
import { rewrite } from './rewrite';
import type { SagaFile } from './saga-file';
import type { Change } from './splice';
import { heldAt } from './values-at';

/** What to do to a file's text, and the file that it then is. */
export interface Written {
  edits: Edit[];
  file: SagaFile;
}

export type Outcome<Extra = unknown> = Result<Written & Extra>;

/** Where a game's moves are, or those of the creation for index -1. */
export function ledgerPath(game: number): Path {
  return game < 0 ? ['creation'] : ['games', game, 'play'];
}

export function lastGameOf(file: SagaFile): number {
  return file.games.findLastIndex(({ raw }) => isMapping(raw));
}

export function change(file: SagaFile, changes: readonly Change[]): Outcome {
  if (file.unplayable) return { refused: file.unplayable };
  const result = rewrite(file.source, changes);
  return 'refused' in result ? result : { edits: result.edits, file: file.withSource(result.source) };
}

/** One write and then another, which was worked out from the first one's file, as one. */
export function followedBy(first: Written, second: Written): Written {
  const lastFirst = second.edits.toSorted((one, other) => other.start - one.start);
  return { edits: lastFirst.reduce((edits, edit) => composed(edits, edit), first.edits), file: second.file };
}

/** The errors that a change brings about. */
export function newErrors(before: SagaFile, after: SagaFile): Problem[] {
  const known = new Set(before.problems.filter(isError).map(({ path }) => path.join('/')));
  return after.problems.filter(isError).filter(({ path }) => !known.has(path.join('/')));
}

/** As `change`, but refused if it would bring about an error. */
export function changeSoundly(file: SagaFile, changes: readonly Change[]): Outcome {
  const outcome = change(file, changes);
  const [broken] = 'file' in outcome ? newErrors(file, outcome.file) : [];
  return broken ? { refused: `That would not fit the moves already played. ${broken.message}` } : outcome;
}

function changesFor(file: SagaFile, { sheets = [], game, move }: Writing): Change[] {
  return [
    ...sheets.map(({ path, value }) => ({ path, set: value })),
    ...(game ? [{ path: ['games'], append: { ...game, play: [] } }] : []),
    ...(move ? [{ path: ledgerPath(lastGameOf(file)), append: move }] : []),
  ];
}

/** Checks a move against the file as it is, draws what the move leaves open, and works out what to insert. */
export function playStep(file: SagaFile, move: unknown, environment?: Environment): Outcome<{ accepted: Accepted }> {
  if (file.unplayable) return { refused: file.unplayable };
  const accepted = propose(file.position, move, file.library.ruleSets, environment);
  if ('refused' in accepted) return { refused: accepted.refused };
  const { sheets = [] } = accepted.writing;
  const taken = sheets.find(({ path, value }) => ![undefined, value].includes(heldAt(file, path)));
  if (taken) {
    const { line } = file.source.positionAt(file.source.spanOf(taken.path).start);
    return {
      refused: `That would write over what line ${line + 1} says of "${taken.path.join(': ')}". Keep it, or change it on the sheet.`,
    };
  }
  // A sheet holds opening values, so writing to one reaches back to every move.
  const outcome = (sheets.length ? changeSoundly : change)(file, changesFor(file, accepted.writing));
  return 'refused' in outcome ? outcome : { ...outcome, accepted };
}

/** The text of a new saga. Its seed comes from `entropy`, which should be random. */
export function newSaga({ title, rules, entropy }: { title: string; rules?: string; entropy: string }): string {
  const seed = [1, 2].map((half) => shortId(chance(half, entropy, half), 6)).join('-');
  return renderSaga({ fifth: formatVersion, title, seed, rules });
}

/** Today and some entropy, from the clock and the generator that every host has. */
export function currentEnvironment(): { today: string; entropy: string } {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { today, entropy: crypto.getRandomValues(new Uint32Array(4)).join('-') };
}
