/*
 * Some builds of VS Code 1.96, such as conda-forge's server, bring Node 18, and git runs the command line with it too.
 * This adds what Fifth uses of Node 20, and only where it is missing. It must be the first import of a program.
 */
import { webcrypto } from 'node:crypto';

function supply(holder: object, members: object): void {
  for (const [name, value] of Object.entries(members))
    if (!(name in holder)) Object.defineProperty(holder, name, { value, writable: true, configurable: true });
}

supply(globalThis, { crypto: webcrypto });

supply(Array.prototype, {
  toSorted(this: unknown[], compare?: (one: unknown, other: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
  toReversed(this: unknown[]): unknown[] {
    return [...this].reverse();
  },
  toSpliced(this: unknown[], ...change: [start: number, count: number, ...items: unknown[]]): unknown[] {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, item: unknown): unknown[] {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    return Object.assign([...this], { [index < 0 ? this.length + index : index]: item });
  },
});
