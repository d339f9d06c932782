import { inPlay } from '../core/row';
import { whoseTurn } from '../core/turns';
import { playersOf } from '../../kernel/fields';
import { matchName } from '../../kernel/spelling';
import { playerOf } from '../../kernel/who';
import type { Scope } from './context';
import { asNames, valueOf } from './evaluate';

/** The words that a move's `who` takes, besides a formula. */
export const whoWords = ['anyone', 'others'];

/** The characters and players whom a move's `who` names. With none, the move is anybody's. */
export function namedBy(scope: Scope, who = 'anyone'): string[] {
  const { table } = scope;
  if (who === 'anyone') return [];
  const main = playerOf(table, whoseTurn(table) ?? '');
  if (who === 'others') return inPlay(table).filter((name) => playerOf(table, name) !== main);
  const known = [...table.characters.keys(), ...playersOf(table)];
  return asNames(valueOf(scope, who)).flatMap((name) => matchName(name, known) ?? []);
}
