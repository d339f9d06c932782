import { suits } from '../../kernel/cards';
import { drawn, line, offering, type Field } from '../../kernel/fields';

/* A table that is a plain list. A saga records the entry's own words, so no later edit of the list changes a draw. */

/** How many draws from the needs deck it takes to tell the entries apart. */
function drawsFor(list: readonly string[]): number {
  let draws = 1;
  while (suits.length ** draws < list.length) draws++;
  return draws;
}

/** The need cards that mean an entry, in the order drawn. */
export function suitsFor(list: readonly string[], index: number): string {
  const digits = index.toString(suits.length).padStart(drawsFor(list), '0');
  return [...digits].map((digit) => suits[Number(digit)]).join(', ');
}

export function howToDraw(list: readonly string[]): string {
  const draws = drawsFor(list);
  const how =
    draws === 1 ? 'Draw a need card' : `Draw a need card ${draws === 2 ? 'twice' : `${draws} times`}, putting it back`;
  return suits.length ** draws === list.length ? how : `${how}; if no entry matches, start again`;
}

export function listField(list: readonly string[]): Field {
  const options = list.map((value, index) => ({ value, label: `${suitsFor(list, index)}: ${value}` }));
  return drawn({ ...offering(line(howToDraw(list)), () => options), control: 'one' });
}
