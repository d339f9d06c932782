import type { TSchema } from '@sinclair/typebox';
import { isMapping, numberWords, type Mapping } from './normalize';
import type { RuleSet } from './rule-set';
import { rulebookOf, type Entry } from './rulebook';

/*
 * The schemas that we publish. Fifth reads every scalar as text and forgives much, while another editor's YAML reader
 * sees numbers, flags and nulls and forgives nothing. So each states our own spelling, which that editor completes,
 * and beside it a pattern for what people type.
 */

/** A word in any letter case and with any joints. JSON Schema's patterns have no flag for that. */
function loosely(word: string): string {
  const either = (letter: string): string => `[${letter.toLowerCase()}${letter.toUpperCase()}]`;
  return word
    .replace(/[^\w\s-]/g, '\\$&')
    .replace(/[a-z]|[-_ ]/gi, (sign) => (/[a-z]/i.test(sign) ? either(sign) : '[-_ ]?'));
}

function anyOfThese(words: string[]): string {
  return `(${words.map(loosely).join('|')})`;
}

const typedAs = (pattern: string): Mapping => ({ type: 'string', pattern: `^[\\s“‘]*${pattern}[\\s”’.]*$` });
const reference = (name: string): Mapping => ({ $ref: `#/definitions/${name}` });
const suit = `(${anyOfThese(['club', 'heart', 'diamond', 'spade'])}[sS]?|[cdhsCDHS♣♧♥♡♦♢♠♤]\uFE0F?)`;
const rank = `(10|[2-9jqkaJQKA]|${anyOfThese([...numberWords.slice(2), 'jack', 'queen', 'king', 'ace'])})`;
const joker = anyOfThese(['joker', 'jkr', 'j']);
const colour = anyOfThese(['red', 'black', 'r', 'b']);
const card = `(${loosely('the')} )?(${rank}[-_ ]?(${loosely('of')}[-_ ])?${suit}|${suit}[-_ ]?${rank}|${colour}[-_ ]?${joker}|${joker}[-_ ]?${colour})`;

/** What the published shapes refer to. It goes under a schema's `definitions`. */
export const typedForms: Mapping = {
  'typed-card': { description: 'A card, such as 7d, 7♦ or seven of diamonds', ...typedAs(card) },
  'typed-suit': { description: 'A suit, or its ace', ...typedAs(`(${suit}|${card})`) },
  'typed-number': {
    description: 'A number in quotes or in words',
    ...typedAs(`([-+−]?\\d+(\\.\\d+)?|${anyOfThese(numberWords)})`),
  },
  'typed-flag': {
    description: 'Yes or no',
    ...typedAs(anyOfThese(['true', 'false', 'yes', 'no', 'on', 'off', 'y', 'n'])),
  },
};

/** The group's own keys, those that homebrew adds, and YAML's merge key. */
const unchecked = '^([xX]-|[nN][oO][tT][eE][sS]$|<<$)|/';

function hasKeyLike(key: string): Mapping {
  return { not: { propertyNames: { not: { pattern: `^${loosely(key)}$` } } } };
}

function mappingFor(schema: TSchema, more: Mapping): Mapping {
  if (!schema.properties) {
    const values = isMapping(schema.additionalProperties) && forOtherEditors(schema.additionalProperties as TSchema);
    return { additionalProperties: values || true, patternProperties: { '^(x-|notes$|<<$)': {} } };
  }
  const own = Object.entries(schema.properties as Record<string, TSchema>).map(([key, shape]) => [
    key,
    forOtherEditors(shape),
  ]);
  const properties = { ...Object.fromEntries(own), ...more } as Mapping;
  const required = ((schema.required ?? []) as string[]).map((key) => ({
    anyOf: [{ required: [key] }, hasKeyLike(key)],
  }));
  return {
    properties,
    patternProperties: { [`${unchecked}|^${anyOfThese(Object.keys(properties))}$`]: {} },
    additionalProperties: false,
    ...(required.length && { allOf: required }),
  };
}

/** One of our shapes as another editor needs it. `more` adds properties that are published already. */
export function forOtherEditors(schema: TSchema, more: Mapping = {}): Mapping {
  const { title, description, type, minimum, maximum } = schema;
  const about = { title, description };
  const orElse = (own: Mapping, ...typed: Mapping[]): Mapping => ({
    ...about,
    anyOf: [own, ...typed, { type: 'null' }],
  });
  if (schema.enum) {
    const words = (schema.enum as string[]).filter(Boolean);
    const spelling = String(schema['x-spelling']);
    if (spelling === 'card' || spelling === 'suit') return orElse({ enum: words }, reference(`typed-${spelling}`));
    const alone = spelling === 'bare' ? ['', 'true', 'yes'] : [];
    const numbers = words.filter((word) => /^\d+$/.test(word)).map(Number);
    const spellings = typedAs(anyOfThese([...words, ...Object.keys(schema['x-synonyms'] ?? {}), ...alone]));
    return orElse({ enum: [...words, ...numbers, ...(alone.length ? [true] : [])] }, spellings);
  }
  switch (type) {
    case 'string':
      return { ...about, type: ['string', 'number', 'boolean', 'null'], pattern: schema.pattern };
    case 'integer':
    case 'number':
      return orElse({ type, minimum, maximum }, reference('typed-number'));
    case 'boolean':
      return orElse({ type }, reference('typed-flag'));
    case 'array': {
      const items = schema.items ? forOtherEditors(schema.items) : {};
      // One value stands for a list of one.
      const list = { type: ['array', 'null'], items };
      return ['object', 'array', undefined].includes(schema.items?.type)
        ? { ...about, ...list }
        : { ...about, anyOf: [list, items] };
    }
    case 'object':
      return { ...about, type: ['object', 'null'], ...mappingFor(schema, more) };
    default:
      return about;
  }
}

function moveSchema(entries: Entry[]): Mapping {
  const verbs = entries.flatMap(({ verb, rule }) => [verb, ...(rule.formerly ?? [])]);
  const bare = entries
    .filter(({ schema, verb }) => schema.required?.length === 1 && !schema.properties[verb]?.minLength)
    .map(({ verb }) => verb);
  const homebrew = { type: 'string', pattern: '^\\S+/\\S+$' };
  return {
    description: 'A move: one verb, and its fields',
    type: ['object', 'string', 'null'],
    if: { type: 'object' },
    then: {
      // The verb picks one branch, so a faulty move gets that move's errors alone.
      allOf: entries.map(({ verb, schema }) => ({
        if: { required: [verb] },
        then: forOtherEditors({ ...schema, required: schema.required?.filter((key) => key !== verb) }),
      })),
      properties: Object.fromEntries(
        entries.map(({ verb, rule }) => [verb, { title: rule.title, description: rule.rule }]),
      ),
      not: { propertyNames: { not: { pattern: `^(${anyOfThese(verbs)}|<<)$|/` } } },
    },
    else: { anyOf: [{ enum: [...bare, null] }, typedAs(anyOfThese(bare)), homebrew] },
  };
}

function sagaSchemaOf(rules: RuleSet): Mapping {
  const book = rulebookOf(rules);
  const list = (description: string, items: Mapping): Mapping => ({ description, type: ['array', 'null'], items });
  const move = reference(`${rules.id}-move`);
  return forOtherEditors(book.sheets, {
    creation: list('The moves made before the first game', move),
    games: list('The games, in order', forOtherEditors(book.header, { play: list('The moves, in order', move) })),
  });
}

/** The JSON Schema of a saga, from the same declarations that replay validates with. */
export function sagaSchema(ruleSets: readonly [RuleSet, ...RuleSet[]]): Mapping {
  const [usual, ...others] = ruleSets;
  const spellings = (...some: RuleSet[]): Mapping => typedAs(anyOfThese(some.flatMap(({ id, title }) => [id, title])));
  const choice = others.reduce(
    (otherwise, rules) => ({
      if: { required: ['rules'], properties: { rules: { description: rules.title, ...spellings(rules) } } },
      then: reference(rules.id),
      else: otherwise,
    }),
    reference(usual.id),
  );
  const games = [{ enum: [...ruleSets.map(({ id }) => id), null] }, spellings(...ruleSets)];
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Fifth saga',
    type: 'object',
    properties: { rules: { description: 'The game that this saga is played by', anyOf: games } },
    allOf: [choice],
    definitions: {
      ...Object.fromEntries(
        ruleSets.flatMap((rules) => [
          [rules.id, sagaSchemaOf(rules)],
          [`${rules.id}-move`, moveSchema([...rulebookOf(rules).moves.values()].filter(({ rule }) => !rule.offLedger))],
        ]),
      ),
      ...typedForms,
    },
  };
}
