import { dirname, join, normalize } from 'pathe';
import type { SagaFile } from '../document/saga-file';
import { counted } from '../engine/kernel/spelling';
import { logsOf, type Folder, type LogFile } from '../logs/folder';
import type { Game } from '../logs/game-log';
import { proseFor } from '../logs/lore-prose';
import { keyOf } from '../lore/passages';
import { picturesIn as picturesOfLore, whyBadPath } from '../lore/pictures';
import { Resolver } from '../lore/resolver';
import { appendixChapters } from './appendices';
import { entriesOf, type Entry } from './entries';
import { extentOf, type Extent } from './extent';
import { beginningChapter, gameChapter, gameId } from './games';
import { besideLog, isWrittenIn, picturesIn, proseByPart, requireNoConflict } from './log-prose';
import { mapChapter } from './map';
import type { Book, Chapter, Plan } from './model';
import type { Pictures, ProseOptions } from './prose/render';
import { sheetWordsOf } from './sheet-words';
import { treeChapter } from './tree';
import { WhosWho } from './whos-who';

const besideSaga = ({ saga }: Folder, path: string): string => join(dirname(saga), path);

/** The pictures of the lore and the map, from their paths from the logs' folder to those from the saga. */
export function sagaPictures(file: SagaFile, folder: Folder): Map<string, string> {
  const paths = picturesOfLore(file).flatMap(({ picture }) => (whyBadPath(picture) ? [] : picture));
  return new Map(paths.map((path) => [besideSaga(folder, path), path]));
}

/** Every picture that a book may ask for, as paths from the logs' folder, for a host that must read them first. */
export function picturesFor(file: SagaFile, folder: Folder): Set<string> {
  return new Set([...picturesIn(folder), ...sagaPictures(file, folder).keys()]);
}

/** Gives each log its pictures, its ids, and the places in the book that its links and annotations lead to. */
function proseOptionsFor(
  { lore, games, position }: Extent,
  logs: LogFile[],
  entries: Map<string, Entry>,
  pictures: Pictures,
): (log: LogFile) => ProseOptions {
  const bound = new Set(games);
  const prefixes = new Map(logs.map((log, at) => [log, `log-${at + 1}-`]));
  const byName = new Map(logs.map((log) => [normalize(log.name).normalize(), log]));
  const resolver = new Resolver([position], lore.file);
  return (log) => ({
    idPrefix: prefixes.get(log),
    pictures: (path) => pictures(besideLog(log.name, path)),
    logLink: (path, anchor) => {
      const target = byName.get(join(dirname(log.name), path).normalize());
      if (!target?.game || !bound.has(target.game)) return undefined;
      return `#${gameId(target.game.at)}${anchor && `/${prefixes.get(target)}${anchor}`}`;
    },
    annotationLink: (label) => {
      const subject = resolver.meaningOf(label)?.subject;
      const entry = subject && entries.get(lore.entries.mainOf(keyOf(subject)));
      return entry && `#${entry.id}`;
    },
  });
}

/** A link to a heading in another log is `#chapter/heading` until all are written, and it is known if there is one. */
function withHeadingLinks(chapters: Chapter[]): Chapter[] {
  const link = /(?<= href="#)(game-\d+)\/([^"]*)/g;
  const hasId = (chapter: string, id: string): boolean =>
    chapters.some((each) => each.id === chapter && each.body.includes(` id="${id}"`));
  return chapters.map((chapter) => ({
    ...chapter,
    body: chapter.body.replace(link, (_, game: string, id: string) => (hasId(game, id) ? id : game)),
  }));
}

function subtitlesOf({ games, position, hasBeginning, hasEnd }: Extent, family: string | undefined): string[] {
  const [first, last] = [games[0], games.at(-1)];
  const range = first === last ? `game ${first?.number}` : `games ${first?.number} to ${last?.number}`;
  const span = hasBeginning && hasEnd ? `in ${counted(games.length, 'game')}` : range;
  const years = [...new Set([first, last].flatMap((game) => /^\d{4}/.exec(game?.record.header.date ?? '') ?? []))];
  const saga = `A saga of ${position.book.rules.title}`;
  return [
    family ? `The family called ${family}` : '',
    games.length ? `${saga}, ${span}` : saga,
    years.join('–'),
  ].filter(Boolean);
}

/**
 * Binds a saga and the prose of its logs, which need not be fresh. It yields the fraction done, so that a caller can
 * pause. `pictures` is asked for paths from the logs' folder.
 */
export function* buildBook(file: SagaFile, folder: Folder, plan: Plan, pictures: Pictures): Generator<number, Book> {
  const { edition } = plan;
  const logs = logsOf(file, folder);
  logs.forEach(requireNoConflict);
  const written = logs.filter(isWrittenIn);
  const extent = extentOf(file, plan, written.length ? proseFor(file, folder) : []);
  const { games, position, lore, hasBeginning, hasEnd } = extent;
  yield 0.1;

  const words = sheetWordsOf(file);
  const family = words.find(({ path }) => path.join() === 'family,name');
  const { entries, loose } = entriesOf(
    extent,
    words.filter((each) => each !== family),
  );
  const optionsFor = proseOptionsFor(extent, logs, entries, pictures);
  const proseOf = (game?: Game): string[][] =>
    written.filter((log) => log.game === game).map((log) => proseByPart(log, optionsFor(log)));
  const told: Chapter[] = [];
  for (const game of games) {
    yield 0.2 + (0.75 * told.length) / games.length;
    told.push(gameChapter(file, game, edition, proseOf(game)));
  }
  const orphaned = hasBeginning && hasEnd ? proseOf().flat().join('') : '';
  if (orphaned) told.push({ id: 'gone', title: 'From games that are no longer in the saga', body: orphaned });

  const sagaPicture: Pictures = (path) => (whyBadPath(path) ? undefined : pictures(besideSaga(folder, path)));
  const whosWho = new WhosWho(extent, entries, edition, sagaPicture);
  // A history has just told the customs, so their list then waits for the back of the book.
  const [beginning, customs] = [hasBeginning ? beginningChapter(file, edition) : [], whosWho.customs()];
  const chapters = [
    ...(beginning.length ? beginning : customs),
    ...(written.length ? withHeadingLinks(told) : told),
    ...(beginning.length ? customs : []),
    ...treeChapter(position),
    ...mapChapter(lore, sagaPicture, (place) => whosWho.linkTo(place)),
    ...whosWho.back(loose),
    ...(edition === 'full' ? appendixChapters(extent) : []),
  ];
  const { table, book } = position;
  const title = table.title.trim() || 'Our Saga';
  const players = [...table.players, ...[...table.characters.values()].flatMap(({ player }) => player ?? [])];
  const seed = table.seed || title;
  return {
    title,
    subtitles: subtitlesOf(extent, family?.text),
    players: [...new Set(players)],
    credit: book.rules.credit,
    edition,
    identity: JSON.stringify(['fifth', seed, edition, plan.games]),
    seed,
    chapters,
  };
}
