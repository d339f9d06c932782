import type { TArray, TInteger, TUnsafe } from '@sinclair/typebox';
import type { Chance } from './chance';
import { choice, drawn, many, number, type Field } from './fields';
import { impossible, type Refusal } from './problem';
import { counted, listed } from './spelling';

/** A die is known by its number of sides. */
export const dieSizes = [4, 6, 8, 10, 12, 20];

/** The sides of a die as it is written: `d8`, `ud8`. */
export function sidesOf(written: string): number {
  return Number(written.replace(/\D/g, ''));
}

/** The next size up. From no die at all, that is the smallest. */
export function larger(sides: number): number {
  return dieSizes.find((size) => size > sides) ?? sides;
}

/** The next size down, or 0 below the smallest. */
export function smaller(sides: number): number {
  return dieSizes.findLast((size) => size < sides) ?? 0;
}

/** A size of die, up to `largest`. `8` and `d8` are read too, whatever the prefix. */
export function die(help: string, largest = 20, prefix = 'd'): Field<TUnsafe<string>> {
  const sizes = dieSizes.filter((size) => size <= largest);
  const synonyms = sizes.flatMap((size) => [`${size}`, `d${size}`].map((typed) => [typed, prefix + size]));
  const written = sizes.map((size) => prefix + size);
  return choice(help, written, { 'x-synonyms': Object.fromEntries(synonyms) });
}

/** What the dice showed, in order. */
export function faces(help: string): Field<TArray<TInteger>> {
  return drawn(many(number(help, 1, Math.max(...dieSizes))));
}

export function rollDice(dice: readonly number[], luck: Chance): number[] {
  return dice.map((sides) => luck.roll(sides));
}

/** Why these dice could not have shown the faces under `rolled`. */
export function rollRefusal(dice: readonly number[], rolled: readonly number[]): Refusal {
  if (rolled.length !== dice.length) {
    const wanted = `${counted(dice.length, 'die', 'dice')} (${listed(dice.map((sides) => `d${sides}`))})`;
    return impossible(`This roll takes ${wanted}, not ${rolled.length}. Give one number for each die.`, ['rolled']);
  }
  const index = dice.findIndex((sides, place) => (rolled[place] ?? 0) > sides);
  if (index < 0) return undefined;
  const why = `A d${dice[index]} cannot show ${rolled[index]}. Give a number from 1 to ${dice[index]}.`;
  return impossible(why, ['rolled', index]);
}

/** "5 on a d6 and 2 on a d4". */
export function rollInWords(dice: readonly number[], rolled: readonly number[]): string {
  return listed(dice.map((sides, index) => `${rolled[index]} on a d${sides}`));
}
