import { offering, reference, type Field } from '../../kernel/fields';
import type { nameShape } from '../../kernel/shapes';
import type { FifthTable } from './table';

export function custom(help: string): Field<ReturnType<typeof nameShape>> {
  const field = reference('custom', help, (table: FifthTable) => table.family.customs.keys());
  return offering(field, (table: FifthTable) =>
    [...table.family.customs].map(([name, { value, text }]) => ({
      value: name,
      label: value ? `${name} (${value})` : name,
      hint: text,
    })),
  );
}
