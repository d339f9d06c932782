import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { isMapping, normalize } from './normalize';
import { plainFit } from './plain-fit';
import { asProblem, refuse, unknownName, type Path, type Problem, type Refused } from './problem';
import { fold, quoted } from './spelling';

const validators = new WeakMap<TSchema, ValidateFunction>();
const options = { allErrors: true, verbose: true, strict: false, meta: false, validateSchema: false };
let ajv: Ajv | undefined;

function validatorOf(schema: TSchema): ValidateFunction {
  let validator = validators.get(schema);
  if (!validator) {
    ajv ??= new Ajv({ ...options, code: { optimize: false } });
    validators.set(schema, (validator = ajv.compile(schema)));
    ajv.removeSchema(schema);
  }
  return validator;
}

const typesInWords: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of "key: value" lines',
};

function pathOf(error: ErrorObject): string[] {
  return error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function explain(error: ErrorObject): Refused {
  const path = pathOf(error);
  const schema = error.parentSchema as TSchema;
  const key = `"${path.findLast((step) => !/^\d+$/.test(step)) ?? 'This'}"`;
  const found = typeof error.data === 'object' ? (Array.isArray(error.data) ? 'a list' : 'a mapping') : undefined;
  const shown = found ?? quoted(String(error.data));
  const here = (why: string, suggestion?: string): Refused => refuse(why, path, suggestion);
  const wanted = (shape?: TSchema): string => (shape?.description ? ` (${shape.description})` : '');

  switch (error.keyword) {
    case 'required': {
      const missing = String(error.params.missingProperty);
      return here(`"${missing}" is missing${wanted(schema.properties?.[missing])}. Add it here.`);
    }
    case 'type': {
      const advice = found && schema.type === 'string' ? ' Put the text in quotes.' : '';
      const refusal = here(`${key} takes ${typesInWords[String(schema.type)]}, not ${shown}.${advice}`);
      return advice ? { ...refusal, code: 'expected-text' } : refusal;
    }
    case 'enum': {
      const words = (schema.enum as string[]).filter(Boolean);
      if (!words.length) return here(`${key} takes no value. Put any words on the next line, after "text:".`);
      const complaint = error.data === '' ? `${key} is empty${wanted(schema)}.` : `${key} cannot be ${shown}.`;
      const { refused, suggestion } = unknownName(complaint, String(error.data), words);
      if (schema['x-spelling'] !== 'card') return here(refused, suggestion);
      return here(`${complaint} Write a card of the right deck, such as ${words[0]} or ${words.at(-1)}.`);
    }
    case 'minimum':
    case 'maximum':
      return here(`${key} goes from ${schema.minimum} to ${schema.maximum}, not ${String(error.data)}.`);
    case 'minLength':
      return here(`${key} is empty${wanted(schema)}. Fill it in.`);
    case 'pattern': {
      const id = fold(String(error.data))
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^[^a-z]+|-$/g, '');
      const suggestion = new RegExp(schema.pattern, 'u').test(id) ? id : undefined;
      const advice = suggestion
        ? `Use small letters, digits and hyphens, as in ${quoted(suggestion)}.`
        : `It must match ${schema.pattern}.`;
      return here(`${key} cannot be ${shown}. ${advice}`, suggestion);
    }
    default:
      return here(`${key} ${error.message}.`);
  }
}

function remove(root: unknown, path: Path): void {
  const parent = path.slice(0, -1).reduce((value, step) => (value as Record<string, unknown>)?.[step], root);
  const last = path.at(-1) ?? '';
  if (Array.isArray(parent)) parent.splice(Number(last), 1);
  else if (isMapping(parent)) delete parent[last];
}

export interface Checked<Value> {
  /** What could be read: a part that is at fault is left out. */
  value: Value | undefined;
  problems: Problem[];
}

/** Reads `raw` as `schema` describes it, with one problem for each faulty value. */
export function readAs<Schema extends TSchema>(schema: Schema, raw: unknown): Checked<Static<Schema>> {
  const problems: Problem[] = [];
  const value = normalize(schema, raw, [], { problems });
  if (plainFit(schema)(value)) return { value: value as Static<Schema>, problems };
  const validator = validatorOf(schema);
  for (let first = true; !validator(value); first = false) {
    const errors = [...new Map(validator.errors?.toReversed().map((error) => [error.instancePath, error])).values()];
    if (first) for (const error of errors.toReversed()) problems.push(asProblem(explain(error)));
    if (errors.some((error) => error.instancePath === '')) return { value: undefined, problems };
    for (const error of errors) remove(value, pathOf(error));
  }
  return { value: value as Static<Schema>, problems };
}
