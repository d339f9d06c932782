import type { Move, Option } from '../../kernel/fields';
import { listed } from '../../kernel/spelling';
import { isAlive } from './awareness';
import { personCard } from './row';
import type { FifthTable } from './table';

/** The persons deck, with a warning on each card that a living character other than `chooser` holds. */
export function cardOptions(table: FifthTable, chooser: unknown): Option[] {
  const held = new Map<unknown, string[]>();
  table.characters.forEach((sheet, name) => {
    if (name !== chooser && isAlive(sheet)) held.set(sheet.card, [...(held.get(sheet.card) ?? []), name]);
  });
  return (personCard('').options?.(table, {}) ?? []).map((option) => {
    const holders = listed(held.get(option.value) ?? []);
    const hint = `This card already stands for ${holders}. Two characters on one card are hard to tell apart.`;
    return holders ? { ...option, label: `${option.label} (taken by ${holders})`, hint } : option;
  });
}

/** A character's own card. `whose` finds her name in the move. */
export function characterCard(help: string, whose: (move: Move) => unknown): ReturnType<typeof personCard> {
  return { ...personCard(help), options: (table: FifthTable, move) => cardOptions(table, whose(move)) };
}
