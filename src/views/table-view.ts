import type { SagaFile } from '../document/saga-file';
import { lastGameOf } from '../document/steps';
import { titleAt, isInPlay, type Position } from '../engine/kernel/rulebook';
import { listAt } from '../engine/kernel/saga';
import { capitalised } from '../engine/kernel/spelling';
import type { Lore } from '../lore/lore';
import type { Found } from '../lore/pictures';
import { problemsWithLore } from '../lore/warnings';
import { drifterViews } from './drifter';
import { fifthWorldViews } from './fifth-world';
import { secretWords } from './fifth-world/secrets';
import { limitsPanel } from './limits';
import { mapOf } from './lore/map';
import { lorePieceOf } from './lore/pages';
import type { Piece } from './pieces';
import { movesOf, noMoves, playersUp } from './moves';
import type { Focus, Moment, MoveHelp, Play, TableView, Timeline } from './view-models';
import type { RuleSetViews } from './rule-set-views';
import { storyOf } from './story';
import { wandererViews } from './wanderer';
import { withLinks } from './lore/links';
import { memoryOf } from './lore/memory';

const ruleSetViews: Record<string, RuleSetViews> = {
  'fifth-world': fifthWorldViews,
  wanderer: wandererViews,
  drifter: drifterViews,
};

export function viewsOf({ book }: Position): RuleSetViews | undefined {
  return ruleSetViews[book.rules.id];
}

export interface ViewOptions {
  focus: Focus;
  physicalDeck: boolean;
  /** Why the document cannot be written to, whatever it holds. */
  readOnly?: string;
  /** True by default. */
  listsProblems?: boolean;
  /** Without it, the table remembers nothing and has no lore page. */
  lore?: Lore;
  /** What the saga's folder holds at a picture's path, if that is known. */
  findPicture?(path: string): Found | undefined;
}

/** The game, the round and whose turn it is. */
export function statusOf({ book, table }: Position): string {
  const { phase, round, turn } = book.rules.whereabouts(table);
  if (!table.game) return 'Before the first game';
  const number = `Game ${table.game}`;
  const game = table.gameTitle && table.gameTitle !== number ? `${number}: ${table.gameTitle}` : number;
  const where = turn ? [round && `Round ${round}`, `${turn}'s turn`] : [capitalised(phase)];
  return [game, ...where].filter(Boolean).join(' · ');
}

function timelineOf(file: SagaFile, wanted: Moment | undefined): Timeline {
  const last = lastGameOf(file);
  const game = Math.max(-1, Math.min(last, wanted?.game ?? last));
  const creation = listAt(file.source.sheets, 'creation');
  const { length } = game < 0 ? creation : listAt(file.games[game]?.raw, 'play');
  const index = Math.max(0, Math.min(length, wanted?.index ?? length));
  return {
    games: last + 1,
    hasCreation: creation.length > 0,
    moment: { game, index },
    length,
    isPast: game < last || index < length,
  };
}

function helpFor({ book, table }: Position, isWanted: (verb: string) => boolean): MoveHelp[] {
  return [...book.moves.values()]
    .filter(({ verb, bundle }) => isWanted(verb) && isInPlay(table, bundle))
    .map((entry) => {
      const { rule, page, group } = entry.rule;
      return { verb: entry.verb, title: titleAt(table, entry), rule, page, group };
    });
}

function playOf(file: SagaFile, { focus, lore }: ViewOptions, isWritable: boolean): Play {
  const timeline = timelineOf(file, focus.page === 'table' ? focus.moment : undefined);
  const { game, index } = timeline.moment;
  const { position, steps } = file.retell(game, { tell: true, until: timeline.isPast ? index : undefined });
  const { rules } = position.book;
  const views = viewsOf(position);
  const page = views?.pages.find(({ id }) => id === focus.page);
  const isAtTable = !page && !['guide', 'lore', 'map'].includes(focus.page);
  const otherPage = (): Piece | undefined =>
    focus.page === 'lore'
      ? lore && lorePieceOf(lore, focus)
      : focus.page === 'map'
        ? lore && mapOf(lore)
        : views?.guide?.(position.table);
  const moves = !isWritable || timeline.isPast ? noMoves : movesOf(position, views);
  const verbs = new Set([...moves.offers, ...moves.dimmed].map(({ verb }) => verb));
  const story = storyOf(file, position.table, game, steps);
  const scene = story.findLast(({ opensScene }) => opensScene)?.ref.index;
  const { phase, next } = rules.whereabouts(position.table);
  return {
    rules: rules.id,
    status: statusOf(position),
    phase,
    next,
    playersUp: playersUp(position, views),
    pages: [
      { id: 'table', title: 'Table' },
      ...(views?.pages ?? []).map(({ id, title }) => ({ id, title })),
      ...(lore
        ? [
            { id: 'lore', title: 'Lore' },
            { id: 'map', title: 'Map' },
          ]
        : []),
      { id: 'guide', title: 'Guide' },
    ],
    piece: isAtTable ? views?.board(position) : page ? page.of(position, file, focus.subject) : otherPage(),
    panels: isAtTable
      ? [views?.coach?.(position.table) ?? [], views?.panels?.(position) ?? [], limitsPanel(file)].flat()
      : [],
    ...moves,
    help: helpFor(position, (verb) => focus.page === 'guide' || verbs.has(verb)),
    story: lore ? withLinks(lore, story) : story,
    memory:
      lore && !timeline.isPast
        ? memoryOf(lore, phase === 'ended' || phase === 'endgame' ? undefined : scene)
        : undefined,
    timeline,
    credit: rules.credit,
    vetoPhrase: position.table.wording?.get('phrases/veto')?.replace(/\.$/, ''),
  };
}

/** Everything that a table shows, from the file alone. */
export function tableView(file: SagaFile, options: ViewOptions): TableView {
  const { focus, physicalDeck, readOnly: locked, listsProblems = true } = options;
  const { source } = file;
  const readOnly = locked ?? (source.isEmpty ? undefined : file.unplayable);
  return {
    title: file.position.table.title,
    focus,
    readOnly,
    isBroken: source.syntaxErrors.length > 0,
    hasConflict: source.hasConflict,
    physicalDeck,
    problems: (listsProblems ? problemsWithLore(file, options) : []).map(({ severity, message, from, start, end }) => ({
      severity,
      message,
      line: from.line + 1,
      start,
      end,
    })),
    start:
      source.isEmpty && !locked
        ? file.library.ruleSets.map(({ id, title }) => ({ value: id, label: title }))
        : undefined,
    play: file.hasTable ? playOf(file, options, !readOnly) : undefined,
  };
}

/** The Other's need, or the private words that have this id. */
export function secretOf(file: SagaFile, id?: string): string | undefined {
  const { table } = file.position;
  if (id !== undefined) return new Map(Object.entries(secretWords(table))).get(id);
  return viewsOf(file.position)?.secret?.(table);
}

export function whyNoSecret({ position }: SagaFile): string {
  const { book, table } = position;
  return viewsOf(position)?.whyNoSecret?.(table) ?? `${book.rules.title} has no Other, and hides nothing.`;
}
