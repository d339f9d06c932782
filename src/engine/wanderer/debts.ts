import { allBut } from '../kernel/debts';
import type { Debt } from '../kernel/rule-set';
import { listed } from '../kernel/spelling';
import { refereeDebt } from '../party/games';
import { duringGame, present, sheetOf } from '../party/table';
import { askers, inquiries } from './questions';
import { waiting, type Wanderer, type WandererTable } from './table';

const turnVerbs = ['act', 'react', 'breathe', 'pass', ...Object.values(inquiries).map(({ verb }) => verb)];

/** Scars come first, one at a time. The rest of a turn may be played in any order, and lapses with its scene. */
export function debts(table: WandererTable): Debt[] {
  const here = duringGame(table) ? [] : present(table);
  const those = (fits: (sheet: Wanderer) => unknown): string[] => here.filter((name) => fits(sheetOf(table, name)));
  const [scarred] = those(({ scarsOwed }) => scarsOwed);
  if (scarred) {
    const [what, why] = [`${scarred} rolls for a scar.`, 'A fatal setback still needs its scar roll.'];
    return [{ who: [scarred], what, settledBy: ['scar'], allows: allBut('scene', 'end'), why }];
  }
  if (table.phase !== 'scene' || !here.length) return [];

  const byWanderers = (who: string[], what: string, settledBy: string[]): Debt[] =>
    who.length ? [{ who, what: `${listed(who)} ${what}.`, settledBy, allows: allBut() }] : [];
  const byWorld = (what: string, verb: string): Debt[] => [refereeDebt(table, 'The world player', what, verb)];
  const struck = those(({ now }) => now.struck);
  const free = those(({ now }) => now.turn === 'free');
  return [
    ...(struck.length ? byWorld(`says what the threat does to ${listed(struck)}`, 'consequence') : []),
    ...byWanderers(askers(table), 'may ask a question', ['ask']),
    ...byWanderers(free, 'may act at once', turnVerbs),
    ...byWanderers(waiting(table), 'can act or react', turnVerbs),
    ...(waiting(table).length ? [] : byWorld("tells what comes of it, and takes the world's turn", 'world')),
  ];
}
