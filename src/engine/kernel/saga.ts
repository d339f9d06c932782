import { setNotesAside } from './added-keys';
import { runReactions } from './apply-move';
import { foldFollowOnErrors, type ReplayWith } from './follow-on-errors';
import { isBlank, isEmpty, isMapping, mappingOf, type Mapping } from './normalize';
import { asProblem, isError, unknownName, within, type Problem } from './problem';
import { replayLedger, type Library, type Replay, type ReplayOptions } from './replay';
import type { GameHeader, RuleSet, Sheets } from './rule-set';
import { formatVersion, isInPlay, rulebookOf, type Position, type Rulebook } from './rulebook';
import { listShape, nameShape } from './shapes';
import { foldWord, matchName, quoted } from './spelling';
import { copy, emit, emptyTable, type Table } from './table';
import { readAs } from './validate';

/** The value under a key, however the key is spelt. */
export function valueAt(raw: unknown, key: string): unknown {
  return isMapping(raw) ? raw[matchName(key, Object.keys(raw), foldWord) ?? key] : undefined;
}

function without(raw: Mapping, ...keys: string[]): Mapping {
  return mappingOf(Object.entries(raw).filter(([key]) => !keys.includes(foldWord(key))));
}

/** The list under a key. Anything else there is a problem. */
export function listAt(raw: unknown, key: string, problems: Problem[] = []): unknown[] {
  const list = valueAt(raw, key);
  if (Array.isArray(list)) return list;
  if (!isEmpty(list))
    problems.push(asProblem(`"${key}" takes a list: start each item on its own line, with "- ".`, [key]));
  return [];
}

function ruleSetOf(raw: Mapping, { ruleSets }: Library): RuleSet | Problem {
  const typed = valueAt(raw, 'rules');
  if (isBlank(typed)) return ruleSets[0];
  const id = typeof typed === 'string' ? typed : '';
  const found = ruleSets.find((rules) => [rules.id, rules.title].map(foldWord).includes(foldWord(id)));
  const ids = ruleSets.map((rules) => rules.id);
  return found ?? asProblem(unknownName(`There is no game called ${quoted(id)}.`, id, ids), ['rules']);
}

const usesShape = listShape('Homebrew bundles', nameShape('The path of a bundle'));

function bookUsing(rules: RuleSet, raw: unknown, { shelf }: Library, problems: Problem[]): Rulebook {
  const uses = readAs(usesShape, valueAt(raw, 'uses')).value ?? [];
  if (!uses.length) return rulebookOf(rules);
  const found = shelf(uses, rules);
  for (const problem of found.problems) problems.push(within(['uses'], problem));
  return rulebookOf(rules, found.bundles);
}

/** Seats a character, with the opening values of her sheet. */
export function welcome({ book, table }: Position, name: string, sheet: Mapping): Problem[] {
  return book.bundles.flatMap((bundle) => bundle.welcome?.(table, name, sheet) ?? []);
}

export interface Opening extends Replay {
  sheets: Sheets;
  /** Why nothing in this saga can be trusted or written: it is of a newer format, or an unknown game. */
  unplayable?: string;
}

function layTable(book: Rulebook, sheets: Sheets): { opened: Position; problems: Problem[] } {
  const table = book.rules.lay(emptyTable(sheets.title ?? '', sheets.seed ?? ''));
  table.players = sheets.players ?? [];
  table.houseRules = { ...sheets['house-rules'] };

  const opened = { book, table };
  const before = JSON.stringify(sheets);
  const problems = setNotesAside(book.rules, sheets, [
    ...book.bundles.flatMap((bundle) => bundle.open?.(table, sheets) ?? []),
    ...Object.entries(sheets.characters ?? {}).flatMap(([name, sheet]) =>
      welcome(opened, name, sheet).map((problem) => within(['characters', name], problem)),
    ),
  ]);
  const notes = problems.filter(({ misfit }) => misfit);
  if (!notes.length || JSON.stringify(sheets) === before) return { opened, problems };
  // Part of a note may have reached the table.
  const again = layTable(book, sheets);
  return { ...again, problems: [...notes, ...again.problems] };
}

/** Lays the table from a saga's sheets, and replays its `creation`. Paths start at the top of the file. */
export function openSaga(raw: Mapping, library: Library, options?: ReplayOptions): Opening {
  const problems: Problem[] = [];
  const named = ruleSetOf(raw, library);
  const rules = 'id' in named ? named : library.ruleSets[0];
  const book = bookUsing(rules, raw, library, problems);
  const read = readAs(book.sheets, without(raw, 'creation', 'games'));
  const sheets = (read.value ?? {}) as Sheets & { fifth?: number };
  const misshapen = setNotesAside(rules, sheets, read.problems);
  const { opened, problems: unfit } = layTable(book, sheets);
  const found = [misshapen, unfit];
  runReactions(opened);
  const creation = replayLedger(opened, listAt(raw, 'creation', problems), library, options);
  found.push(creation.problems.map((problem) => within(['creation'], problem)));

  const newer = `This saga is in format ${sheets.fifth}, and this Fifth reads format ${formatVersion}. Update Fifth to play it.`;
  const stop = (sheets.fifth ?? 1) > formatVersion ? asProblem(newer, ['fifth']) : 'id' in named ? undefined : named;
  return { ...creation, sheets, problems: stop ? [stop] : problems.concat(...found), unplayable: stop?.message };
}

function seatCast(table: Table, typed: string[], problems: Problem[]): void {
  table.cast = [];
  typed.forEach((entry, index) => {
    // `cast: Reed, Heron` is a list to its writer, unless a character is really called that.
    for (const part of table.characters.has(entry) ? [entry] : entry.split(',').map((name) => name.trim())) {
      const name = table.characters.has(part) ? part : matchName(part, table.characters.keys());
      if (name === undefined) {
        const refused = unknownName(`There is no character called ${quoted(part)}.`, part, table.characters.keys());
        problems.push(asProblem(refused, ['cast', index]));
        // Seating who was meant spares the game an error at each of her moves.
        if (refused.suggestion && !typed.includes(refused.suggestion)) table.cast.push(refused.suggestion);
      } else if (table.cast.includes(name)) {
        problems.push(asProblem(`${name} is in the cast twice. List each character once.`, ['cast', index]));
      } else {
        table.cast.push(name);
      }
    }
  });
  if (!typed.length) problems.push(asProblem('This game has no cast. List its characters under "cast".'));
}

export interface GameReplay extends Replay {
  header: GameHeader;
}

/** As `replayGame`, without looking for the causes of its problems. */
export function replayAsWritten(
  previous: Position,
  raw: unknown,
  library: Library,
  options?: ReplayOptions,
): GameReplay {
  if (!isMapping(raw)) {
    const why = 'A game starts with "- title:" and holds its "cast" and its "play". Is this line indented too little?';
    return { position: previous, header: {}, steps: [], problems: isBlank(raw) ? [] : [asProblem(why)] };
  }
  const problems: Problem[] = [];
  const { rules } = previous.book;
  const book = valueAt(raw, 'uses') === undefined ? previous.book : bookUsing(rules, raw, library, problems);
  const read = readAs(book.header, without(raw, 'play'));
  const header = (read.value ?? {}) as GameHeader;
  const position = { book, table: options?.spare ?? copy(previous.table) };
  const { table } = position;

  if (table.game > 0 && rules.whereabouts(table).phase !== 'ended') {
    const message = `Game ${table.game} never reached its "end", so this one starts from where it stopped.`;
    problems.push({ severity: 'warning', message, path: [], restsOnPast: true });
  }
  table.game += 1;
  table.gameId = header.id ?? `#${table.game}`;
  table.gameTitle = header.title ?? '';
  table.scenes = [];
  table.tally.clear();
  table.strikable = false;
  table.wording?.clear();
  Object.assign(table.houseRules, header['house-rules']);
  seatCast(table, header.cast ?? [], problems);
  const castless = table.cast.length ? undefined : problems.find(isError);
  const started = book.bundles.flatMap(
    (bundle) => (isInPlay(table, bundle) && bundle.startGame?.(table, header)) || [],
  );
  emit(table, 'game-started');
  runReactions(position);

  const played = replayLedger(position, listAt(raw, 'play', problems), library, options);
  let refused = played.problems.map((problem) => within(['play'], problem));
  if (castless) {
    // With nobody at the table, no move can be judged.
    castless.followers = refused
      .filter(isError)
      .flatMap(({ path, followers = [] }) => [path.slice(0, 2), ...followers]);
    refused = [];
  }
  const unfit = started.map((problem) => ({ ...problem, restsOnPast: true }));
  return { ...played, header, problems: read.problems.concat(problems, unfit, refused) };
}

/** Replays a game with another list of moves. */
export function replayingWith(previous: Position, raw: Mapping, library: Library): ReplayWith {
  return (play, until) => replayAsWritten(previous, Object.assign(without(raw, 'play'), { play }), library, { until });
}

/** How many games that go astray are searched for a cause of their own. */
const gamesSearched = 2;

/** Replays one game on a copy of the table that the last one left. Paths start at the game. */
export function replayGame(previous: Position, raw: unknown, library: Library, options?: ReplayOptions): GameReplay {
  const played = replayAsWritten(previous, raw, library, options);
  if (!played.problems.length || !isMapping(raw)) return played;
  const ledger = listAt(raw, 'play');
  const isAstray = ({ problems }: Replay): boolean => problems.find(isError)?.restsOnPast === true;
  // In a cascade the cause lies in an earlier game, and looking for it in each later one would take most of the time.
  const isInCascade = isAstray(played) && previous.table.gamesAstray >= gamesSearched;
  if (isInCascade || (options?.until ?? Infinity) < ledger.length) return played;
  const folded = foldFollowOnErrors(played, ledger, replayingWith(previous, raw, library));
  if (isAstray(folded)) folded.position.table.gamesAstray += 1;
  return folded;
}

/** The table as `fifth state --json` gives it. */
export function summaryOf({ book, table }: Position): Mapping {
  const { phase, round, turn, next } = book.rules.whereabouts(table);
  const parts = book.bundles.map((bundle) => (isInPlay(table, bundle) ? bundle.summary?.(table) : undefined));
  const { title, game, cast, milestones, unlocked } = table;
  const head = { title, rules: book.rules.id, phase, game, round, turn, next, cast };
  return Object.assign(head, ...parts, { milestones, bundles: unlocked }) as Mapping;
}
