import type { TSchema } from '@sinclair/typebox';
import type { RuleSet } from './rule-set';
import { rulebookOf, type Entry } from './rulebook';
import { isMapping, type Mapping } from './tidy';

const ownKeys = { '^(x-|notes$)': {} };

/** Fifth reads every scalar as text, but another editor's YAML reader sees numbers, flags and nulls among them. */
export function forOtherEditors(schema: TSchema): Mapping {
  const published: Mapping = Object.fromEntries(Object.entries(schema).filter(([key]) => !key.startsWith('x-')));
  if (schema.type === 'string' && !schema.enum)
    published.type = ['string', 'number', 'boolean', ...(schema.minLength ? [] : ['null'])];
  if (schema.enum?.includes('')) Object.assign(published, { type: ['string', 'null'], enum: [...schema.enum, null] });
  if (schema.type === 'array') Object.assign(published, { items: forOtherEditors(schema.items) });
  if (isMapping(schema.additionalProperties))
    published.additionalProperties = forOtherEditors(schema.additionalProperties as TSchema);
  if (schema.properties) {
    const properties = Object.entries(schema.properties as Record<string, TSchema>).map(([key, shape]) => [
      key,
      forOtherEditors(shape),
    ]);
    Object.assign(published, { properties: Object.fromEntries(properties), additionalProperties: false });
  }
  return schema.type === 'object' ? { ...published, patternProperties: ownKeys } : published;
}

function moveSchema(entries: Entry[]): Mapping {
  const bare = entries.filter(
    ({ schema, verb }) => schema.required?.length === 1 && !schema.properties[verb]?.minLength,
  );
  const hasVerb = (verb: string): Mapping => ({ type: 'object', required: [verb] });
  return {
    description: 'A move: one verb, and its fields',
    if: { type: 'string' },
    then: { anyOf: [{ enum: bare.map(({ verb }) => verb) }, { type: 'string', pattern: '/' }] },
    else: {
      type: 'object',
      // The verb picks one branch, so a faulty move gets that move's errors alone.
      allOf: entries.map(({ verb, schema }) => ({ if: hasVerb(verb), then: forOtherEditors(schema) })),
      properties: Object.fromEntries(
        entries.map(({ verb, rule }) => [verb, { title: rule.title, description: rule.rule }]),
      ),
      not: { propertyNames: { not: { anyOf: [{ enum: entries.map(({ verb }) => verb) }, { pattern: '/' }] } } },
    },
  };
}

function sagaSchemaOf(rules: RuleSet): Mapping {
  const book = rulebookOf(rules);
  const ledger = (description: string): Mapping => ({
    description,
    type: ['array', 'null'],
    items: { $ref: `#/definitions/${rules.id}-move` },
  });
  const withKeys = (schema: TSchema, keys: Mapping): Mapping => {
    const published = forOtherEditors(schema);
    return { ...published, properties: { ...(published.properties as Mapping), ...keys } };
  };
  return withKeys(book.sheets, {
    creation: ledger('The moves made before the first game'),
    games: {
      description: 'The games, in order',
      type: ['array', 'null'],
      items: withKeys(book.header, { play: ledger('The moves, in order') }),
    },
  });
}

/** The JSON Schema of a saga, from the same declarations that replay validates with. */
export function sagaSchema(ruleSets: readonly [RuleSet, ...RuleSet[]]): Mapping {
  const [usual, ...others] = ruleSets;
  const reference = (rules: RuleSet): Mapping => ({ $ref: `#/definitions/${rules.id}` });
  const choice = others.reduce(
    (otherwise, rules) => ({
      if: { required: ['rules'], properties: { rules: { const: rules.id } } },
      then: reference(rules),
      else: otherwise,
    }),
    reference(usual),
  );
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Fifth saga',
    type: 'object',
    properties: { rules: { description: 'The game that this saga is played by', enum: ruleSets.map(({ id }) => id) } },
    allOf: [choice],
    definitions: Object.fromEntries(
      ruleSets.flatMap((rules) => [
        [rules.id, sagaSchemaOf(rules)],
        [`${rules.id}-move`, moveSchema([...rulebookOf(rules).moves.values()].filter(({ rule }) => !rule.offLedger))],
      ]),
    ),
  };
}
