import type { GameRecord, Observer, SagaFile } from '../document/saga-file';
import { readWrittenMove } from '../engine/kernel/added-keys';
import type { Standing } from '../engine/kernel/log-content';
import { withoutPrivate } from '../engine/kernel/private-fields';
import { asMapping, findVerb } from '../engine/kernel/read-move';
import type { Step } from '../engine/kernel/replay';
import type { Position } from '../engine/kernel/rulebook';
import { listAt } from '../engine/kernel/saga';
import { fromBundles, introductionOf, pronounsAndPlayer } from './bundle-content';
import { closingPhases } from './step-groups';
import type { Cast } from './story';

/** What a log needs of the table at one moment. Noting it costs far less than a copy of the table. */
export interface Glimpse extends Cast {
  asides: string[];
  standings: Standing[];
  /** That of the scene which the next move opens. */
  heading?: string;
}

export function glimpseOf(position: Position): Glimpse {
  const { cast, characters } = position.table;
  return {
    cast: [...cast],
    characters: new Map(cast.map((name) => [name, { pronouns: characters.get(name)?.pronouns }])),
    asides: fromBundles(position, (logContent) => logContent.asides),
    standings: fromBundles(position, (logContent, table) => logContent.standings?.(table)),
  };
}

function headingOf(position: Position, item: unknown): string | undefined {
  const { entry, move } = readWrittenMove(position, item, []);
  if (!entry || !move) return undefined;
  return fromBundles(position, (logContent, table) => logContent.heading?.(table, withoutPrivate(entry, move)))[0];
}

/** What the head of a log tells of the table that its game starts with. */
export interface Introductions {
  cast: { name: string; details: string; introduction: string }[];
  recap: string[];
}

/** `later` are those who are in the cast by the end. */
function introductionsOf(position: Position, later: string[] = []): Introductions {
  const { table } = position;
  const names = [...table.cast, ...later.filter((name) => !table.cast.includes(name))];
  return {
    cast: names.map((name) => ({
      name,
      details: pronounsAndPlayer(table, name),
      introduction: introductionOf(position, name),
    })),
    recap: fromBundles(position, (logContent) => logContent.recap?.(table)),
  };
}

/** All that a game's log is written from. */
export interface ToldGame {
  introductions: Introductions;
  steps: Step[];
  /** By the index of the step that follows. */
  glimpses: Map<number, Glimpse>;
}

type Notes = Pick<ToldGame, 'glimpses'> & { introductions?: Introductions };

/** Has a game told as it is replayed, with a glimpse before each step that may start a part of its log. */
export function logObserver(_: number, raw: unknown): Observer & { notes: Notes } {
  const ledger = listAt(raw, 'play');
  const notes: Notes = { glimpses: new Map() };
  let closing: Set<string> | undefined;
  const beforeStep = (position: Position, index: number, phase: string): void => {
    notes.introductions ??= introductionsOf(position);
    const entry = findVerb(position.book, asMapping(ledger[index]) ?? {}, []);
    if ('verb' in entry && entry.rule.opensScene)
      notes.glimpses.set(index, { ...glimpseOf(position), heading: headingOf(position, ledger[index]) });
    else if ((closing ??= closingPhases(position)).has(phase)) notes.glimpses.set(index, glimpseOf(position));
  };
  return { tell: true, beforeStep, notes };
}

function observed(file: SagaFile, at: number, { observer, steps, raw }: GameRecord): Notes & { steps: Step[] } {
  if (observer && 'notes' in observer) return { ...(observer.notes as Notes), steps };
  const late = logObserver(at, raw);
  const replay = file.retell(at, late);
  return { ...late.notes, steps: replay.steps };
}

/** Unless the game had a `logObserver`, it is replayed again. */
export function toldForLog(file: SagaFile, at: number, record: GameRecord): ToldGame {
  const { introductions, ...rest } = observed(file, at, record);
  const { cast } = record.position.table;
  const hasAll = introductions && cast.every((name) => introductions.cast.some((each) => each.name === name));
  return {
    ...rest,
    introductions: hasAll ? introductions : introductionsOf(file.retell(at, { until: 0 }).position, cast),
  };
}
