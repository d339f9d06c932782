import { cutShort } from '../document/diff/changes';
import { ledgerOf, tell, titleOf } from '../document/diff/ledgers';
import { inWords } from '../document/diff/values';
import { strayVeto } from '../document/merge/check-merge';
import type { Side } from '../document/merge/hunks';
import {
  openConflict,
  overlaps,
  spanAt,
  type Choice,
  type OpenConflict,
  type Settlement,
  type Unmerged,
  type Version,
} from '../document/merge/settle';
import type { SagaFile } from '../document/saga-file';
import { ledgerPath } from '../document/steps';
import { isMapping } from '../engine/kernel/normalize';
import { mayHoldSecrets } from '../engine/kernel/private-fields';
import { isError, type Path } from '../engine/kernel/problem';
import { capitalised, counted, listed, sentence } from '../engine/kernel/spelling';

export interface Telling {
  title: string;
  lines: string[];
}

export interface ConflictChoice {
  choice: Choice;
  label: string;
  /** What it keeps and what it drops. */
  effect: string;
  /** What the rules would then object to. */
  objections: string[];
}

/** The first conflict of a saga, told as story. */
export interface ConflictView {
  id: string;
  count: number;
  why: string;
  tellings: Telling[];
  choices: ConflictChoice[];
}

/** The parts of a sheet or of a game's header that lie in the conflict. */
function entriesTold(version: Version, value: unknown, path: Path, names: string[]): string[] {
  const at = spanAt(version.file, path);
  if (!at || !overlaps(at, version.span)) return [];
  const isWhole = at.start >= version.span.start && at.end <= version.span.end;
  if (!isMapping(value) || (isWhole && !Object.values(value).some(isMapping)))
    return [capitalised(`${names.slice(-2).join(', ')}: ${inWords(value)}`)];
  return Object.entries(value).flatMap(([key, inner]) => entriesTold(version, inner, [...path, key], [...names, key]));
}

function movesTold({ file, span }: Version, game: number): string[] {
  const { steps, moves } = ledgerOf(file, game);
  return steps.flatMap((step, at) =>
    overlaps(spanAt(file, [...ledgerPath(game), step.index]), span) ? tell(step, moves[at]) : [],
  );
}

function linesOf(version: Version, hasSecrets: boolean): string[] {
  const { file, span } = version;
  const written = file.source.slice(span.start, span.end).split('\n');
  const plain = written.map((line) => line.trim()).filter(Boolean);
  const untold = hasSecrets && plain.length ? ['These lines may hold a secret. Read them in the text.'] : plain;
  if (file.unplayable) return untold;
  const fields = (value: unknown, path: Path, names: string[]): string[] =>
    Object.entries(isMapping(value) ? value : {})
      .filter(([key]) => !['games', 'creation', 'play', 'id'].includes(key))
      .flatMap(([key, inner]) => entriesTold(version, inner, [...path, key], [...names, key]));
  const header = (raw: unknown, game: number): string[] => {
    const isWhole = Object.keys(Object(raw)).every((key) => overlaps(spanAt(file, ['games', game, key]), span));
    const { cast = [], date } = file.games[game]?.header ?? {};
    const details = [cast.length && `for ${listed(cast)}`, date && `on ${date}`].filter(Boolean);
    return isWhole
      ? [sentence([titleOf(file, game), ...details].join(', '))]
      : fields(raw, ['games', game], [titleOf(file, game)]);
  };
  const told = [
    ...fields(file.source.sheets, [], []),
    ...movesTold(version, -1),
    ...file.games.flatMap(({ raw }, game) =>
      overlaps(spanAt(file, ['games', game]), span) ? [...header(raw, game), ...movesTold(version, game)] : [],
    ),
    ...untold.filter((line) => line.startsWith('#')).map((line) => line.replace(/^#+\s*/, 'A note: ')),
  ];
  return told.length ? told : untold;
}

function objectionsTo(file: SagaFile): string[] {
  if (file.unplayable) return [`The file could not be read until it is mended in the text. ${file.unplayable}`];
  return file.problems.filter(isError).map(({ path, message, followers = [] }) => {
    const [game, index] = path[0] === 'games' ? [Number(path[1]), path[3]] : [-1, path[0] === 'creation' && path[1]];
    const title =
      typeof index === 'number' && ledgerOf(file, game).steps.find((step) => step.index === index)?.entry?.rule.title;
    const more = followers.length ? ` That also holds up ${counted(followers.length, 'later move')}.` : '';
    return `${title ? `“${title}”: ` : ''}${sentence(message)}${more}`;
  });
}

function choiceOf(
  { choice, isCommented }: Settlement,
  { settlements, unmarked }: OpenConflict,
  names: Record<Side, string>,
  lines: Record<Side, string[]>,
): Omit<ConflictChoice, 'objections'> {
  if (choice === 'as-it-is') {
    const missing = unmarked?.missing.length;
    const effect = missing ? `Drops ${counted(missing, 'line')} that the two sides wrote.` : 'Nothing is dropped.';
    return { choice, label: 'Keep the file as it is now', effect };
  }
  const [first, second] = choice.startsWith('ours') ? (['ours', 'theirs'] as const) : (['theirs', 'ours'] as const);
  const notes = unmarked?.added.length
    ? ' What was written in the file since the merge becomes a note at its end.'
    : '';
  if (choice === first) {
    const { length } = lines[second];
    const effect = length ? `Drops ${names[second]}: ${counted(length, 'line')}.` : 'Nothing is dropped.';
    return { choice, label: `Keep only ${names[first]}`, effect: effect + notes };
  }
  const hasOrder = settlements.some((other) => other.choice === 'theirs-first');
  const label = isCommented
    ? `Keep both, and play by ${names[first]}`
    : `Keep both${hasOrder ? `, ${names[first]} first` : ''}`;
  const aside = isCommented ? ` Only one can count, so ${names[second]} becomes a note in the file.` : '';
  return { choice, label, effect: `Every word stays in the file.${aside}${notes}` };
}

function namesOf(own: Side | undefined): Record<Side, string> {
  if (!own) return { ours: 'telling A', theirs: 'telling B' };
  const name = (side: Side): string => (side === own ? 'your telling' : 'their telling');
  return { ours: name('ours'), theirs: name('theirs') };
}

export function conflictView(file: SagaFile, unmerged?: Unmerged): ConflictView | undefined {
  const conflict = openConflict(file, unmerged);
  if (!conflict) return undefined;
  const { id, count, versions, settlements, unmarked } = conflict;
  const names = namesOf(unmerged?.own);
  const hasSecrets = [file, ...Object.values(versions ?? {}).map((side) => side.file)].some(({ opening, games }) =>
    [...new Set([opening, ...games].map(({ position }) => position.book))].some(mayHoldSecrets),
  );
  const lines = {
    ours: versions ? linesOf(versions.ours, hasSecrets) : [],
    theirs: versions ? linesOf(versions.theirs, hasSecrets) : [],
  };
  const [inOurs = [], inTheirs = []] = Object.values(versions ?? {}).map((side) =>
    side.file.unplayable ? [] : objectionsTo(side.file),
  );
  const isNew = (objection: string): boolean => !inOurs.includes(objection) || !inTheirs.includes(objection);
  const vetoesIn = ({ result }: Settlement): string[] => {
    const stray =
      versions && !result.unplayable && strayVeto(result, { ours: versions.ours.file, theirs: versions.theirs.file });
    return stray ? [stray] : [];
  };
  const why = conflict.why?.replace(/ Keep one.*/, '') ?? 'Both sides changed the same part of the saga.';
  const sides: Side[] = unmerged?.own === 'theirs' ? ['theirs', 'ours'] : ['ours', 'theirs'];
  return {
    id,
    count,
    why: unmarked?.missing.length ? `${why} The file has lost some of this, and git has brought it back.` : why,
    tellings: versions ? sides.map((side) => ({ title: capitalised(names[side]), lines: lines[side] })) : [],
    choices: settlements.map((settlement) => ({
      ...choiceOf(settlement, conflict, names, lines),
      objections: [
        ...vetoesIn(settlement),
        ...cutShort(
          objectionsTo(settlement.result)
            .filter(isNew)
            .map((text) => ({ text })),
          4,
        ).map(({ text }) => text),
      ],
    })),
  };
}
