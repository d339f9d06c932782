import { isError } from '../../engine/kernel/problem';
import { capitalised, counted, listed, onOneLine, sentence } from '../../engine/kernel/spelling';
import { align, fingerprint, gameMatcher } from '../align';
import { hasEnded } from '../game-ended';
import type { GameRecord, SagaFile } from '../saga-file';
import { cutShort, type Changes, type Rename, type Section, type ChangeLine } from './changes';
import { headlinesOf, ledgerChanges, ledgerOf, titleOf, type Ledger } from './ledgers';
import { withRenames } from './renames';
import { isLabel, sheetChanges, standings } from './sheets';
import { changeInWords, differences } from './values';

export interface DiffOptions {
  /** Tells every move, however many there are. */
  moves?: boolean;
  /** The file's own change of name. */
  moved?: Rename;
}

/** More moves than this are counted, not told. */
const fewMoves = 20;

/** The items of `all` that are left once each of `known` has cancelled one equal to it. */
function beyond(all: string[], known: string[]): string[] {
  const left = [...known];
  return all.filter((text) => {
    const index = left.indexOf(text);
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** With `isPast`, later games were already recorded, so even moves at its end go into the middle of the saga. */
function playChanges(old: Ledger | undefined, ledger: Ledger, isPast: boolean, { moves }: DiffOptions): ChangeLine[] {
  const { edited, appended, scenes } = ledgerChanges(old, ledger);
  const [before, after] = [old ? headlinesOf(old) : [], headlinesOf(ledger)];
  const isVetoed = ledger.steps.some(({ status }) => status === 'struck') && !edited.some((line) => line.rewrites);
  const undone = isVetoed ? [] : beyond(before, after);
  const amount = [scenes && counted(scenes, ledger.position.book.rules.scene), counted(appended.length, 'move')];
  const end = hasEnded(ledger) && !(old && hasEnded(old)) ? ', to the end of the game' : '';
  const played = {
    text: `${old?.steps.length ? 'Played on' : 'Played'}: ${amount.filter(Boolean).join(' in ')}${end}.`,
  };
  return [
    ...(moves ? edited : cutShort(edited, fewMoves)),
    ...undone.map((text) => ({ text: `No longer so: ${text}`, rewrites: true })),
    ...(appended.length ? [{ ...played, outline: true, ...(isPast && { rewrites: true }) }] : []),
    ...(moves || appended.length <= fewMoves ? appended : []),
    ...beyond(after, before).map((text) => ({ text, headline: true })),
  ];
}

function newGame(file: SagaFile, index: number, isPast: boolean): ChangeLine {
  const { cast = [], date } = file.games[index]?.header ?? {};
  const details = `${cast.length ? ` for ${listed(cast)}` : ''}${date ? `, on ${date}` : ''}`;
  return isPast
    ? { text: `A new game${details}, put before games that were already played.`, rewrites: true }
    : { text: `A new game${details}.`, outline: true };
}

/** A game whose moves are the same is told again only if a change before it has upset them. */
function isUntouched(was: GameRecord, game: GameRecord): boolean {
  const result = ({ problems, before, position }: GameRecord): string =>
    fingerprint([
      problems.map(({ path, followers }) => [path, followers]),
      beyond(position.table.milestones, before.table.milestones),
    ]);
  return (was.raw === game.raw || fingerprint(was.raw) === fingerprint(game.raw)) && result(was) === result(game);
}

function gameSections(old: SagaFile, file: SagaFile, options: DiffOptions): Section[] {
  const [olds = [], games = []] = [old, file].map((version) => version.games.map(({ raw }) => raw));
  const origins = align(olds, games, gameMatcher);
  const lastKept = origins.findLastIndex((origin) => origin !== undefined);
  const kept = new Set(origins);
  const removed = old.games.flatMap((_, index): Section | [] =>
    kept.has(index)
      ? []
      : { title: titleOf(old, index), changes: [{ text: 'This game was removed.', rewrites: true }] },
  );
  const sections = file.games.map((game, index): Section => {
    const origin = origins[index] ?? -1;
    const was = old.games[origin];
    const section = { title: titleOf(file, index), game: index + 1 };
    if (was && isUntouched(was, game)) return { ...section, changes: [] };
    const header = was
      ? differences(was.header, game.header).map((difference): ChangeLine => ({
          text: sentence(capitalised(changeInWords(difference))),
          ...(!isLabel(difference) && { rewrites: true }),
        }))
      : [newGame(file, index, index < lastKept)];
    const play = playChanges(was && ledgerOf(old, origin), ledgerOf(file, index), !!was && index < lastKept, options);
    return { ...section, changes: [...header, ...play] };
  });
  return [...removed, ...sections];
}

function errorLines(old: SagaFile, file: SagaFile): ChangeLine[] {
  const known = new Set(old.placedProblems.filter(isError).map(({ message }) => message));
  const added = file.placedProblems.filter(isError).filter(({ message }) => !known.has(message));
  return cutShort(
    added.map(({ from, message }) => ({ text: `Line ${from.line + 1}: ${message}` })),
    5,
  );
}

const verdicts = {
  added: 'History was only added to.',
  renamed: 'The story is the same. Only names changed.',
  rewritten: 'History was rewritten: something that had been recorded is now different.',
};

/** What changed between two readable versions of a saga. An empty `old` stands for a saga that did not exist. */
export function diffSagas(older: SagaFile, file: SagaFile, options: DiffOptions = {}): Changes {
  const { old, renames } = withRenames(older, file);
  const names = [...(options.moved ? [options.moved] : []), ...renames].map((rename): ChangeLine => ({
    text: sentence(`${rename.from} was renamed ${rename.to}`),
    headline: true,
    renames: rename,
  }));
  const creation = playChanges(ledgerOf(old, -1), ledgerOf(file, -1), old.games.length > 0, options);
  const story: Section[] = [
    { title: 'New names', changes: names },
    { title: 'The sheets', changes: sheetChanges(old, file) },
    { title: 'Creation', changes: creation },
    ...gameSections(old, file, options),
  ];
  const told = story.flatMap(({ changes }) => changes);
  const history = told.some(({ rewrites }) => rewrites) ? 'rewritten' : told.length ? 'added' : 'same';
  const sections = [
    ...story,
    { title: 'The characters now', changes: standings(old, file) },
    { title: 'New errors', changes: errorLines(old, file) },
  ]
    .filter(({ changes }) => changes.length)
    .map((section) => ({
      ...section,
      title: onOneLine(section.title),
      changes: section.changes.map((change) => ({ ...change, text: onOneLine(change.text) })),
    }));
  const same =
    older.source.text === file.source.text
      ? 'Nothing changed.'
      : 'The story is the same. Only comments, notes or layout changed.';
  const isOnlyRenamed = names.length > 0 && names.length === told.length;
  const verdict = history === 'same' ? same : verdicts[isOnlyRenamed ? 'renamed' : history];
  return { history, verdict, sections };
}
