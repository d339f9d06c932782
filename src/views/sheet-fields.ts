import type { TSchema } from '@sinclair/typebox';
import { hintedOptions, type Control, type Option } from '../engine/kernel/fields';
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
  /** Values that a change of this one makes void. */
  clears?: Path[];
}

/** A part of a sheet, with the parts inside it. */
export interface SheetGroup {
  title: string;
  hint?: string;
  fields: SheetField[];
  groups?: SheetGroup[];
  /** It is an entry that can be removed from this path. */
  path?: Path;
  /** An entry can be added: by a name under `path`, or else at `path` itself, which ends a list. */
  add?: { noun: string; path: Path; value: unknown; isNamed: boolean; suggestions?: Option[] };
}

function controlOf(schema: TSchema): Control {
  if (schema.enum) return 'one';
  if (schema.type === 'string') return schema.minLength ? 'line' : 'words';
  if (schema.type === 'array') return schema.items?.type === 'string' ? 'list' : 'none';
  if (schema['x-keys']?.enum && schema.additionalProperties.type === 'integer') return 'shares';
  return schema.type === 'integer' ? 'number' : schema.type === 'boolean' ? 'flag' : 'none';
}

/** The part of a schema that describes the value at a path. */
function schemaAt(schema: TSchema, path: Path): TSchema | undefined {
  return path.reduce<TSchema | undefined>(
    (at, step) => at?.items ?? (at?.properties ? at.properties[step] : at?.additionalProperties),
    schema,
  );
}

export function mappingAt(values: unknown, path: Path): Mapping {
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

/** What a control becomes when its choices are known. */
const chosen: Partial<Record<Control, Control>> = { line: 'one', list: 'many' };

function nowInWords(key: string, current: unknown, options: Option[] = []): string {
  if (typeof current !== 'boolean') return options.find(({ value }) => value === current)?.label ?? String(current);
  if (key.includes('-')) return current ? 'on' : 'off';
  return current ? key : `not ${key}`;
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
      const choices = (shape['x-keys'] ?? shape).enum as string[] | undefined;
      const isChanged =
        ['string', 'number', 'boolean'].includes(typeof current) && Boolean(value ?? current) && current !== value;
      return {
        key,
        path: [...path, key],
        label: own === 'flag' ? (shape.description ?? key) : (shape.title ?? capitalised(key.replaceAll('-', ' '))),
        help: shape.description,
        control: (options[key] && chosen[own]) ?? own,
        options: options[key] ?? (choices && hintedOptions(choices, shape)),
        minimum: shape.minimum,
        maximum: shape.maximum,
        value,
        now: isChanged ? nowInWords(key, current, options[key]) : undefined,
      };
    },
  );
}

/** A group that can be removed for each entry of the mapping at `path`. */
export function entryGroups(schema: TSchema, sheets: unknown, path: Path, options?: SheetOptions): SheetGroup[] {
  return Object.keys(mappingAt(sheets, path)).map((title) => ({
    title,
    path: [...path, title],
    fields: sheetFields(schema, sheets, [...path, title], options),
  }));
}
