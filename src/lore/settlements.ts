import type { SagaFile } from '../document/saga-file';
import { change, followedBy, type Outcome, type Written } from '../document/steps';
import { refuse } from '../engine/kernel/problem';
import { quoted } from '../engine/kernel/spelling';
import { Lore } from './lore';
import { pathOf, type Passage } from './passages';

/* `met` and `tick-off` name a thread by its words, so a change of words could leave them meaning another, or none. */

interface Settlement {
  key: string;
  name: string;
  move: Passage;
}

function settlementOf(lore: Lore, key: string): Settlement | undefined {
  const [thread, move] = [lore.entity(key), lore.appearances(key).at(-1)];
  const settling = thread?.settledBy?.[0];
  return thread && settling && move?.verb && move.verb in settling ? { key, name: thread.name, move } : undefined;
}

/** In the order of the file. Those of earlier games are left out if `from` is the last. */
function settlementsIn(lore: Lore, from: number): Settlement[] {
  const stretches = from < lore.game ? [lore.past, lore.latest] : [lore.latest];
  return [...new Set(stretches.flatMap(({ entities }) => [...entities.keys()]))]
    .flatMap((key) => settlementOf(lore, key) ?? [])
    .sort(({ move: one }, { move: other }) => one.game - other.game || Number(one.index) - Number(other.index));
}

function holds(lore: Lore, { key, move }: Settlement): boolean {
  const now = settlementOf(lore, key)?.move;
  return now?.game === move.game && now.index === move.index;
}

function pointedAgain(lore: Lore, settlement: Settlement): Outcome {
  const { key, name, move } = settlement;
  const references = lore.entity(key)?.settledBy;
  if (!references) return refuse(`${quoted(name)} has been ticked off by its words, so it cannot be left with none.`);
  for (const reference of references) {
    const fields = Object.entries({ began: undefined, ...reference });
    const outcome = change(
      lore.file,
      fields.map(([field, set]) => ({ path: [...pathOf(move), field], set })),
    );
    if ('refused' in outcome || holds(new Lore(outcome.file), settlement)) return outcome;
  }
  return refuse('Two threads of one game would then read alike, and only one of them is settled. Change a word.');
}

/** Adds to a change of words, made in game `from` or later, whatever keeps each thread settled by the same move. */
export function keepingSettlements(before: SagaFile, written: Written, from = -1): Outcome {
  let lore: Lore | undefined;
  for (const settlement of settlementsIn(new Lore(before), from)) {
    lore ??= new Lore(written.file);
    if (holds(lore, settlement) && lore.entity(settlement.key)?.name === settlement.name) continue;
    const pointed = pointedAgain(lore, settlement);
    if ('refused' in pointed) return pointed;
    [written, lore] = [followedBy(written, pointed), undefined];
  }
  return written;
}
