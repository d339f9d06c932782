import { forOtherEditors } from '../kernel/json-schema';
import { isMapping, type Mapping } from '../kernel/tidy';
import { bundleShape } from './format';

/** Fifth reads `when: encounter` as a list of one, so other editors must not flag it. */
function allowingOne(schema: unknown): unknown {
  if (!isMapping(schema)) return schema;
  const inner = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, allowingOne(value)]));
  const { type, items, description } = inner;
  const isOfWords = type === 'array' && isMapping(items) && [items.type].flat().includes('string');
  return isOfWords ? { description, anyOf: [inner, items] } : inner;
}

/** The JSON Schema of a bundle, from the same declarations that Fifth reads one with. */
export function bundleSchema(): Mapping {
  const published = allowingOne(forOtherEditors(bundleShape)) as Mapping;
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: 'A Fifth bundle', ...published };
}
