import type { TSchema } from '@sinclair/typebox';
import { isMapping } from './normalize';

/*
 * Compiling a validator takes longer than checking a whole game, and a saga has a hundred schemas. So a value that
 * plainly fits is passed here, and the validator is compiled only for one that may not, to judge it and to say why.
 */

type Test = (value: unknown) => boolean;

const known = /^(type|enum|minLength|minimum|maximum|items|properties|required|additionalProperties)$/;
const annotation = /^(title|description|default|examples|x-.*)$/;

function mappingTest({ properties = {}, required = [], additionalProperties: others }: TSchema): Test {
  const testOf = (key: string): Test => plainFit(Object.hasOwn(properties, key) ? properties[key] : others);
  return (value) =>
    isMapping(value) &&
    (required as string[]).every((key) => Object.hasOwn(value, key)) &&
    Object.keys(value).every((key) => testOf(key)(value[key]));
}

function testFor(schema: TSchema): Test {
  const { type, enum: words, minLength = 0, minimum = -Infinity, maximum = Infinity, items } = schema;
  const isKnown = Object.keys(schema).every((key) => known.test(key) || annotation.test(key));
  if (!isKnown || minLength > 1 || (words && type !== 'string')) return () => false;
  switch (type) {
    case 'string':
      return (value) => typeof value === 'string' && value.length >= minLength && (!words || words.includes(value));
    case 'integer':
      return (value) => Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum;
    case 'boolean':
      return (value) => typeof value === 'boolean';
    case 'array':
      return (value) => Array.isArray(value) && value.every((item) => plainFit(items)(item));
    case 'object':
      return mappingTest(schema);
    default:
      return () => false;
  }
}

const tests = new WeakMap<TSchema, Test>();

/** A test that passes only what is valid. What it does not pass may be valid too. */
export function plainFit(schema: TSchema | boolean | undefined): Test {
  if (typeof schema !== 'object') return () => false;
  let test = tests.get(schema);
  if (!test) tests.set(schema, (test = testFor(schema)));
  return test;
}
