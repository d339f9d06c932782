import type { TSchema } from '@sinclair/typebox';
import { plainOptions, type Control, type Option } from '../engine/kernel/fields';
import type { Question } from '../engine/kernel/offers';
import type { Path } from '../engine/kernel/problem';
import { capitalised } from '../engine/kernel/spelling';
import { isMapping, type Mapping } from '../engine/kernel/normalize';

/** What it takes to draw a control, for a move's field or for anything else. */
export type Input = Omit<Question, 'key' | 'asked' | 'drawn' | 'required'> & { required?: boolean };

/** A value on a sheet, and where the file keeps it. */
export interface SheetField extends Input {
  key: string;
  path: Path;
  help?: string;
  /** What it has become in play, if that differs. */
  now?: string;
}

function controlOf(schema: TSchema): Control {
  if (schema.enum) return 'one';
  if (schema.type === 'string') return schema.minLength ? 'line' : 'words';
  if (schema.type === 'array') return schema.items?.type === 'string' ? 'list' : 'none';
  return schema.type === 'integer' ? 'number' : schema.type === 'boolean' ? 'flag' : 'none';
}

/** The part of a schema that describes the value at a path. */
function schemaAt(schema: TSchema, path: Path): TSchema | undefined {
  return path.reduce<TSchema | undefined>(
    (at, step) => at?.items ?? (at?.properties ? at.properties[step] : at?.additionalProperties),
    schema,
  );
}

function mappingAt(values: unknown, path: Path): Mapping {
  const found = path.reduce(
    (at, step) => (typeof at === 'object' && at !== null ? (at as Mapping)[step] : undefined),
    values,
  );
  return isMapping(found) ? found : {};
}

interface SheetOptions {
  /** The same thing as it stands in play. */
  now?: object;
  /** Choices for keys whose schema has none, or better words for them. */
  options?: Record<string, Option[]>;
}

/** An editable field for each plain value that the schema allows in the mapping at `path`. */
export function sheetFields(
  schema: TSchema,
  sheets: unknown,
  path: Path,
  { now, options = {} }: SheetOptions = {},
): SheetField[] {
  const values = mappingAt(sheets, path);
  return Object.entries((schemaAt(schema, path)?.properties ?? {}) as Record<string, TSchema>).flatMap(
    ([key, shape]) => {
      const own = controlOf(shape);
      if (own === 'none') return [];
      const [value, current] = [values[key], (now as Mapping | undefined)?.[key]];
      const isChanged =
        ['string', 'number', 'boolean'].includes(typeof current) && Boolean(value ?? current) && current !== value;
      return {
        key,
        path: [...path, key],
        label: own === 'flag' ? (shape.description ?? key) : capitalised(key.replaceAll('-', ' ')),
        help: shape.description,
        control: options[key] && own === 'line' ? 'one' : own,
        options: options[key] ?? (shape.enum && plainOptions(shape.enum)),
        minimum: shape.minimum,
        maximum: shape.maximum,
        value,
        now: isChanged ? String(current) : undefined,
      };
    },
  );
}
