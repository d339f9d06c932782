import { needsAwareness, spend } from '../core/awareness';
import { inPlay, needsPresent, present } from '../core/row';
import type { FifthTable } from '../core/table';
import { refuse, type Refusal } from '../../kernel/problem';
import { alternatives } from '../../kernel/spelling';
import { actorIn, asNumber, numberOf, ownerIn } from './evaluate';
import type { MovePart } from './format';
import { find, titleOf, type BundleContext, type Scope } from './context';
import { loreKindOf, ownerWord } from './owners';
import { heldOn, shiftTrack } from './tracks';

/** Whether it matters who plays the move. */
export function hasPayer(context: BundleContext, { costs = {} }: MovePart): boolean {
  return Object.keys(costs).some(
    (name) => name === 'awareness' || find(context, 'tracks', name)?.part.for === 'character',
  );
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
  return refuse(`Say who pays, with "by": ${alternatives(payers(table)) || 'a character at the table'}.`, ['by']);
}

export function costRefusal(scope: Scope, part: MovePart): Refusal {
  const { context, table } = scope;
  let refusal = hasPayer(context, part) ? payerRefusal(scope) : undefined;
  for (const [name, price] of pricesOf(scope, part)) {
    const track = find(context, 'tracks', name);
    if (name === 'awareness') refusal ??= needsAwareness(table, actorIn(scope) ?? '', price);
    else if (track && loreKindOf(track.part) && !ownerIn(scope, track)) {
      refusal ??= `This is paid from ${titleOf(track)}, and there is no ${ownerWord(track.part)} here to have it.`;
    } else if (track) {
      const held = asNumber(heldOn(table, track, ownerIn(scope, track)));
      if (held - price >= (track.part.min ?? 0)) continue;
      refusal ??= `${titleOf(track)} stands at ${held}, and this takes ${price}. Raise it first, or do something else.`;
    }
  }
  return refusal;
}

export function payCosts(scope: Scope, part: MovePart): void {
  for (const [name, price] of pricesOf(scope, part)) {
    const track = find(scope.context, 'tracks', name);
    if (name === 'awareness') spend(scope.table, actorIn(scope) ?? '', price);
    else if (track) shiftTrack(scope.table, track, ownerIn(scope, track) ?? '', -price);
  }
}
