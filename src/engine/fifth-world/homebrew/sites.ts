import type { TSchema } from '@sinclair/typebox';
import type { Path } from '../../kernel/problem';
import { isMapping, type Mapping } from '../../kernel/normalize';
import { cached } from './context';
import { bundleShape, type BundleFile } from './format';

/** One text of a bundle, a key or a value, with the shape that says what it means. */
export interface Site {
  path: Path;
  text: string;
  shape: TSchema;
  inKey: boolean;
  /** The nearest mapping that holds it, and its key there. */
  owner: Mapping;
  key: string;
}

function* walk(shape: TSchema, value: unknown, path: Path, owner: Mapping, key: string): Generator<Site> {
  if (typeof value === 'string') {
    yield { path, text: value, shape, inKey: false, owner, key };
  } else if (Array.isArray(value) && shape.items) {
    for (const [index, item] of value.entries()) yield* walk(shape.items, item, [...path, index], owner, key);
  } else if (isMapping(value)) {
    for (const [name, item] of Object.entries(value)) {
      const at = [...path, name];
      if (shape['x-keys']) yield { path: at, text: name, shape: shape['x-keys'], inKey: true, owner: value, key: name };
      const inner = shape.properties?.[name] ?? shape.additionalProperties;
      if (inner) yield* walk(inner, item, at, value, name);
    }
  }
}

export const sitesOf = cached((file: BundleFile) => [...walk(bundleShape, file, [], file, '')]);

/** The path of the move, table, reaction, condition or task that a path lies in. */
export function holderOf(path: Path): Path {
  return path.slice(0, path[0] !== 'moves' && (path[2] === 'conditions' || path[2] === 'tasks') ? 4 : 2);
}

export function partAt(file: BundleFile, path: Path): Mapping {
  const part = path.reduce<unknown>((value, step) => (value as Mapping | undefined)?.[step], file);
  return isMapping(part) ? part : {};
}
