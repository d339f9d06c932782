import { needsAwareness, spend } from '../fifth-world/core/awareness';
import { inPlay, needsPresent, present } from '../fifth-world/core/row';
import type { FifthTable } from '../fifth-world/core/table';
import { Refused, type Refusal } from '../kernel/problem';
import { alternatives } from '../kernel/spelling';
import { actorIn, asNumber, numberOf, ownerIn } from './evaluate';
import type { MovePart } from './format';
import { find, titleOf, type Kit, type Scope } from './kit';
import { heldOn, shiftTrack } from './tracks';

/** Whether it matters who plays the move. */
export function hasPayer(kit: Kit, { costs = {} }: MovePart): boolean {
  return Object.keys(costs).some((name) => name === 'awareness' || find(kit, 'tracks', name)?.part.for === 'character');
}

export function payers(table: FifthTable): string[] {
  return table.phase === 'encounter' ? present(table) : table.phase === 'setup' ? table.cast : inPlay(table);
}

function pricesOf(scope: Scope, { costs = {} }: MovePart): [string, number][] {
  return Object.entries(costs).map(([name, formula]) => [name, Math.max(0, numberOf(scope, formula))]);
}

function payerRefusal(scope: Scope): Refusal {
  const { table, facts } = scope;
  const payer = facts.by === undefined ? actorIn(scope) : String(facts.by);
  if (payer && payers(table).includes(payer)) return undefined;
  if (payer && table.characters.has(payer) && table.phase === 'encounter') return needsPresent(table, payer);
  return new Refused(`Say who pays, with "by": ${alternatives(payers(table)) || 'a character at the table'}.`, ['by']);
}

export function costRefusal(scope: Scope, part: MovePart): Refusal {
  const { kit, table } = scope;
  let refusal = hasPayer(kit, part) ? payerRefusal(scope) : undefined;
  for (const [name, price] of pricesOf(scope, part)) {
    const track = find(kit, 'tracks', name);
    if (name === 'awareness') refusal ??= needsAwareness(table, actorIn(scope) ?? '', price);
    else if (track) {
      const held = asNumber(heldOn(table, track, ownerIn(scope, track)));
      if (held - price >= (track.part.min ?? 0)) continue;
      refusal ??= `${titleOf(track)} stands at ${held}, and this takes ${price}. Raise it first, or do something else.`;
    }
  }
  return refusal;
}

export function payCosts(scope: Scope, part: MovePart): void {
  for (const [name, price] of pricesOf(scope, part)) {
    const track = find(scope.kit, 'tracks', name);
    if (name === 'awareness') spend(scope.table, actorIn(scope) ?? '', price);
    else if (track) shiftTrack(scope.table, track, ownerIn(scope, track) ?? '', -price);
  }
}
