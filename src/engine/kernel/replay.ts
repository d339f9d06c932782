import { readWrittenMove } from './added-keys';
import { applyMove, narrate, prohibitionOf, refusalOf, runReactions, toldOf, type Told } from './apply-move';
import type { Played } from './entity';
import type { Move } from './fields';
import { isEmpty, isMapping } from './normalize';
import { withoutPrivate, writtenWithoutPrivate } from './private-fields';
import { asProblem, isError, within, type Problem } from './problem';
import { asMapping, findVerb } from './read-move';
import type { BundleResolver, RuleSet } from './rule-set';
import { isInPlay, type Entry, type Position } from './rulebook';
import { foldWord, isOneTypoFrom } from './spelling';
import { copy, type GameEvent, type Table } from './table';
import { positionAfter } from './try-move';
import { makersOf, speakerRefusal } from './who';

/** Everything that a saga's rules may come from. */
export interface Library {
  /** The first is the default. */
  ruleSets: readonly [RuleSet, ...RuleSet[]];
  shelf: BundleResolver;
}

/** One item of a ledger, as replay met it. */
export interface Step {
  /** Its place in the ledger's list. */
  index: number;
  /** `struck` by a veto, `refused` with a problem of its own, or `folded` into an earlier problem. */
  status: 'played' | 'struck' | 'refused' | 'folded';
  entry?: Entry;
  /** Without its private words. */
  move?: Move;
  /** The keys under which the file has private words. */
  withheld?: string[];
  /** Its verb, if that is of a homebrew bundle and none in use has it. */
  unknown?: string;
  /** Empty unless it was played. */
  narration: string;
  /** Only with `story`. */
  told?: Told;
  /** Whose move it is, where the file can tell. */
  players: string[];
  events: GameEvent[];
  /** The id of the scene that it belongs to, or '' before the first. */
  scene: string;
  round?: number;
  /** The phase before it. */
  phase: string;
  /** Only with `snapshots`. */
  before?: Table;
}

export interface ReplayOptions {
  /** Stops before the item at this index. */
  until?: number;
  /** Is shown the table after each move that is played. */
  observe?(position: Position, played: Played): void;
  /** Keeps a `Step` for each item. */
  tell?: boolean;
  /** Keeps a `Step` for each item, with what is `told` in place of its narration and its players. */
  story?: boolean;
  /** For a game: a table equal to the one that it starts from, to be played on in place of a copy. */
  spare?: Table;
  /** Keeps a copy of the table before each step too. Copying is most of the cost. */
  snapshots?: boolean;
  /** Is shown the table before each `Step` that is kept. */
  beforeStep?(position: Position, index: number, phase: string): void;
}

export interface Replay {
  position: Position;
  problems: Problem[];
  steps: Step[];
}

const isVeto = (key: string): boolean => key.length === 4 && key.toLowerCase() === 'veto';

function strikesLast(raw: unknown): boolean | undefined {
  if (typeof raw === 'string') return isVeto(raw.trim()) ? false : undefined;
  if (!isMapping(raw)) return undefined;
  const key = Object.keys(raw).find(isVeto);
  if (key === undefined) return undefined;
  return typeof raw[key] === 'string' && foldWord(raw[key]) === 'last';
}

/** For each `veto: last`, the index of the move that it strikes: the latest that still stands, vetoes aside. */
export function strikes({ book }: Position, ledger: readonly unknown[]): Map<number, number> {
  const targets = new Map<number, number>();
  const standing: number[] = [];
  ledger.forEach((raw, index) => {
    const last = strikesLast(raw);
    if (last === undefined && !isEmpty(raw)) standing.push(index);
    const target = standing.at(-1);
    if (!last || target === undefined) return;
    const entry = findVerb(book, asMapping(ledger[target]) ?? {}, []);
    if ('verb' in entry && entry.rule.unstrikable) return;
    targets.set(index, target);
    standing.pop();
  });
  return targets;
}

/** Tries a move that replay can resume at, on a table forced to fit it. */
function recovered(position: Position, entry: Entry, move: Move, afterError: boolean): Table | undefined {
  if (!entry.rule.recover) return undefined;
  const attempt = { book: position.book, table: copy(position.table) };
  entry.rule.recover(attempt.table, move, afterError);
  runReactions(attempt);
  for (const { amendment } of entry.amendments) amendment.recover?.(attempt.table);
  return refusalOf(attempt, entry, move) ? undefined : attempt.table;
}

/** Whether a name that was not found may be one that an earlier move should have given. Characters come from the sheets. */
function lacksPlayedName(entry: Entry | undefined, { path, typed = '', suggestion = '' }: Problem): boolean {
  const schema = entry?.fields[path[0] ?? '']?.schema;
  return (schema?.items ?? schema)?.['x-refers'] !== 'character' && !isOneTypoFrom(typed, suggestion);
}

/** The past decides how a game is set up. From its first scene on, a core move out of order is its own mistake. */
function isOutOfOrder({ book, table }: Position, { bundle, rule }: Entry): boolean {
  return table.scenes.length > 0 && bundle.id === book.rules.bundles[0]?.id && rule.when?.(table) !== undefined;
}

/** Whether a move lacks only a bare verb of the plainest scene, such as `close`, before it. */
function lacksPlainStep(position: Position, { rule }: Entry): boolean {
  const { book } = position;
  const verbs = book.rules.bundles[0]?.moves.flatMap(({ followedBy = [] }) => followedBy) ?? [];
  return verbs.some((verb) => {
    const after = book.moves.get(verb)?.fields[verb]?.schema.enum && positionAfter(position, verb);
    return after && !rule.when?.(after.table);
  });
}

/**
 * Replays a list of moves on `position`, whose table it changes. It is total: a refused move gets a problem and is
 * left out. Refusals that follow it, up to the next move that can `recover`, are folded into that problem.
 */
export function replayLedger(
  start: Position,
  ledger: readonly unknown[],
  library: Library,
  { until = Infinity, tell, story, snapshots, observe, beforeStep }: ReplayOptions = {},
): Replay {
  const position = { book: start.book, table: start.table };
  const { book } = position;
  const vetoes = strikes(position, ledger);
  const struck = new Set(vetoes.values());
  const problems: Problem[] = [];
  const steps: Step[] = [];
  const narrates = tell || snapshots;
  const keepsSteps = narrates || story;
  const missingBundle = book.bundles.some(({ isMissing }) => isMissing) ? asProblem('A bundle is missing.') : undefined;
  let lastError = missingBundle;
  /** A move was left out over something that the past decides, and so the whole order of play is in doubt. */
  let isAstray = false;

  const report = (index: number, problem: Problem, isKnown = true): void => {
    const reworded = book.bundles.reduce(
      (soFar, { account }) => account?.(ledger[index], soFar, isKnown) ?? soFar,
      problem,
    );
    problems.push(within([index], reworded));
    if (!isError(problem)) return;
    lastError = problems.at(-1);
    isAstray ||= problem.restsOnPast === true;
  };

  const play = (index: number): Pick<Step, 'status'> & Partial<Step> => {
    const read = readWrittenMove(position, ledger[index], library.ruleSets);
    const { entry, move, problems: unread } = read;
    const shown = entry && move && withoutPrivate(entry, move);
    if (struck.has(index)) {
      const withheld = entry?.privateKeys.filter((key) => (move ?? asMapping(ledger[index]))?.[key]);
      const written = shown ?? asMapping(writtenWithoutPrivate(book, ledger[index]));
      return { status: 'struck', entry, move: written, ...(withheld?.length && { withheld }) };
    }
    const unknown = entry
      ? undefined
      : Object.keys(asMapping(ledger[index]) ?? {}).find((key) => /^\S+\/\S+$/.test(key));
    // A name that is not found may be one that the missing bundle gave.
    const lacksName = !move && entry?.fields[unread[0]?.path[0] ?? '']?.resolve !== undefined;
    if (missingBundle && (unknown || lacksName)) return { status: 'folded', entry, unknown };
    for (const problem of unread) {
      const restsOnPast = problem === read.unresolved && lacksPlayedName(entry, problem);
      report(index, restsOnPast ? { ...problem, restsOnPast } : problem, entry !== undefined);
    }
    if (!entry || !move || !shown) return { status: 'refused', entry, unknown };

    if (!isInPlay(position.table, entry.bundle)) {
      for (const { excuseLock } of book.bundles) {
        const message = excuseLock?.(position.table, entry.bundle.id);
        if (message) report(index, { severity: 'warning', message, path: [], restsOnPast: true });
      }
    }
    const refusal = entry.rule.offLedger
      ? `"${entry.verb}" is not a move of the story. Add it from the table, or write it with the others of its kind.`
      : !vetoes.has(index) && refusalOf(position, entry, move);
    if (refusal) {
      const isPossible = typeof refusal === 'string' || !refusal.isImpossible;
      const folded = lastError !== undefined && isPossible;
      const resumed = recovered(position, entry, move, folded);
      if (!lastError || !folded) {
        const isOwn = isPossible
          ? isOutOfOrder(position, entry) && (!isAstray || lacksPlainStep(position, entry))
          : !isAstray;
        const restsOnPast = !isOwn && !entry.rule.offLedger;
        report(index, { ...asProblem(refusal), ...(restsOnPast && { restsOnPast }) });
      } else if (!resumed) (lastError.followers ??= []).push([index]);
      if (!resumed) return { status: folded ? 'folded' : 'refused', entry, move: shown };
      position.table = resumed;
    }
    if (entry.rule.recover) lastError = missingBundle;

    const forbidden = !vetoes.has(index) && !missingBundle && prohibitionOf(position.table, entry, move);
    if (forbidden) report(index, { ...asProblem(forbidden), severity: 'warning', restsOnPast: true });
    const misspoken = speakerRefusal(position.table, entry, move);
    if (misspoken) report(index, { ...asProblem(misspoken), severity: 'warning' });

    const narration = narrates ? narrate(position.table, entry, move) : '';
    const players = narrates ? makersOf(position.table, entry, move) : [];
    const told = story && toldOf(position.table, entry, move);
    const events = applyMove(position, entry, move);
    for (const { type, facts } of events) {
      if (type !== 'warning' || missingBundle) continue;
      const path = facts.key ? [String(facts.key)] : [];
      report(index, { severity: 'warning', message: String(facts.message), path, restsOnPast: true });
    }
    observe?.(position, { entry, move: shown, events, index });
    const played = { status: 'played' as const, entry, move: shown, narration, players, events };
    return told ? { ...played, told } : played;
  };

  for (let index = 0; index < Math.min(ledger.length, until); index++) {
    if (isEmpty(ledger[index])) continue;
    if (!keepsSteps) {
      play(index);
      continue;
    }
    const { phase, round } = book.rules.whereabouts(position.table);
    beforeStep?.(position, index, phase);
    const before = snapshots ? copy(position.table) : undefined;
    const played = play(index);
    const scene = position.table.scenes.at(-1) ?? '';
    steps.push({ index, narration: '', players: [], events: [], phase, round, before, scene, ...played });
  }
  return { position, problems, steps };
}
