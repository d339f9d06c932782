import { debtsTo } from './debts';
import type { Move } from './fields';
import { refuse, type Refusal } from './problem';
import type { Bundle } from './rule-set';
import { amendmentsInPlay, isInPlay, isUnlocked, type Entry, type Position } from './rulebook';
import { warn, type GameEvent, type Table, type Telling } from './table';

/** How many events one move may cause, reactions to reactions included. */
export const eventLimit = 500;

function lockOn({ book }: Position, bundle: Bundle): string {
  const milestone = book.bundles.map((other) => other.unlocks?.[bundle.id]).find((title) => typeof title === 'string');
  const way = milestone ? `Reach the milestone "${milestone}" to unlock it, or list it` : 'List it';
  return `The ${bundle.title} bundle is still locked. ${way} under "bundles" on the ${book.rules.sharedSheet ?? 'sheets'}.`;
}

/** Why no form of this move is possible now. */
export function whyNotNow(table: Table, entry: Entry): string | undefined {
  let why: string | undefined;
  for (const hook of entry.hooks.when) if (isUnlocked(table, hook)) why ??= hook.run(table);
  if (why) return why;
  const debt = debtsTo(table, entry.creditors).find(
    ({ settledBy, allows }) => !settledBy.includes(entry.verb) && (entry.rule.waitsForDebts || !allows(entry.verb)),
  );
  return debt && (debt.why ?? 'Something else comes first.');
}

/** The same in full: with the way to unlock it, or with what is possible instead. */
export function timingRefusal(position: Position, entry: Entry): string | undefined {
  const { book, table } = position;
  if (!isInPlay(table, entry.bundle)) return lockOn(position, entry.bundle);
  const why = whyNotNow(table, entry);
  return why && `${why} ${book.rules.whereabouts(table).next}`;
}

export function refusalOf(position: Position, entry: Entry, move: Move): Refusal {
  const { table } = position;
  const notNow = timingRefusal(position, entry);
  if (notNow) return notNow;
  let refusal = entry.rule.refusal?.(table, move);
  for (const { bundle, amendment } of entry.objectors) {
    if (isInPlay(table, bundle)) refusal ??= amendment.refusal?.(table, move);
    else if (amendment.fields) {
      const used = Object.keys(amendment.fields).find((key) => key in move);
      if (used) refusal ??= refuse(lockOn(position, bundle), [used]);
    }
  }
  return refusal;
}

/** Why a move that is not refused may stand in a file, but not be newly made. */
export function prohibitionOf(table: Table, entry: Entry, move: Move): Refusal {
  let why: Refusal | false;
  for (const hook of entry.hooks.forbids) if (isUnlocked(table, hook)) why ||= hook.run(table, move);
  return why || undefined;
}

/** Lets the bundles react to the queued events, and to each other's, and returns them all. */
export function runReactions({ book, table }: Position): GameEvent[] {
  let count = 0;
  for (const { type, facts } of table.events) {
    if (++count > eventLimit) {
      warn(table, `Reactions to this move were stopped after ${eventLimit} steps. Check the bundles for a loop.`);
      break;
    }
    const reactions = book.reactions.get(type);
    if (!reactions) continue;
    for (const hook of reactions) if (isUnlocked(table, hook)) hook.run(table, facts);
  }
  const { events } = table;
  table.events = [];
  return events;
}

function openScene(table: Table, written: unknown): void {
  let id = typeof written === 'string' ? written : `#${table.scenes.length + 1}`;
  if (table.scenes.includes(id)) {
    warn(table, `The id "${id}" is already used in this game. Change or remove this one.`);
    id = `${id}#${table.scenes.length + 1}`;
  }
  table.scenes.push(id);
  table.tally.clear();
}

function withStandIns({ fields, privateKeys }: Entry, move: Move): Move {
  const given = privateKeys.filter((key) => fields[key]?.standIn);
  return { ...move, ...Object.fromEntries(given.map((key) => [key, fields[key]?.standIn])) };
}

/** Applies a move that was not refused, in place, and returns what came of it. */
export function applyMove(position: Position, entry: Entry, move: Move): GameEvent[] {
  const { table } = position;
  const { verb, rule } = entry;
  const hooks = entry.hooks.apply.filter((hook) => isUnlocked(table, hook));
  table.events.push({ type: verb, facts: entry.privateKeys.length ? withStandIns(entry, move) : move });
  if (rule.opensScene) openScene(table, move.id);
  if (!rule.offLedger) {
    table.tally.set(verb, (table.tally.get(verb) ?? 0) + 1);
    if (verb !== 'veto') table.strikable = !rule.unstrikable;
  }
  for (const { run } of hooks) run(table, move);
  return runReactions(position).slice(1);
}

/** A move in one or two plain sentences, given the table before it. */
export function narrate(table: Table, entry: Entry, move: Move): string {
  const added = amendmentsInPlay(table, entry).map((amendment) => amendment.narrate?.(move, table));
  return [entry.rule.narrate(move, table), ...added].filter(Boolean).join(' ');
}

/** What the story edition has of a move, and then of each amendment to it. */
export interface Told {
  tellings: Telling[];
  retold: string[];
}

/** Takes the table before the move. */
export function toldOf(table: Table, entry: Entry, move: Move): Told {
  const tellers = [entry.rule, ...amendmentsInPlay(table, entry)];
  return {
    tellings: tellers.map((each) => each.tell?.(move, table)),
    retold: tellers.flatMap((each) => each.retells?.(move, table) ?? []).flatMap((text) => text?.trim() || []),
  };
}
