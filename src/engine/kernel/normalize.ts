import type { TSchema } from '@sinclair/typebox';
import { readCard, readSuit } from './cards';
import { readDate } from './dates';
import { unknownName, type Path, type Problem } from './problem';
import { isOwnKey, isOwnName } from './shapes';
import { fold, foldWord, matchName, quoted, unwrapped, visible } from './spelling';

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A mapping in which `__proto__` and `constructor` are keys like any other. */
export function mappingOf<Value>(entries: Iterable<readonly [string, Value]> = []): Record<string, Value> {
  // `Object.create(null)` would give a hash table, several times the size.
  const mapping = Object.setPrototypeOf({}, null) as Record<string, Value>;
  for (const [key, value] of entries) mapping[key] = value;
  return mapping;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export interface Reading {
  problems: Problem[];
  /** It is a step that is not in the file yet, so a problem must not say that anything is kept. */
  isNew?: boolean;
}

/** Nothing, or what a program writes in its place. */
export function isEmpty(value: unknown): boolean {
  return isBlank(value) || value === '~' || value === 'null';
}

const nothing = /^(|~|null)$/i;

function normalizeText(schema: TSchema, typed: string): string {
  const words = schema.enum as string[] | undefined;
  if (words?.includes(typed)) return typed;
  switch (schema['x-spelling']) {
    case 'card':
      return readCard(visible(typed)) ?? typed;
    case 'suit':
      return readSuit(visible(typed)) ?? typed;
    case 'name':
      return unwrapped(typed);
    case 'bare':
      if (nothing.test(typed.trim()) || /^(true|yes)$/i.test(typed)) return '';
  }
  if (!words && !schema['x-synonyms']) return typed;
  const synonyms = (schema['x-synonyms'] ?? {}) as Record<string, string>;
  const synonym = matchName(typed, Object.keys(synonyms), foldWord);
  return synonym === undefined ? (matchName(typed, words ?? [], foldWord) ?? typed) : (synonyms[synonym] ?? typed);
}

/** A date that could be two days, or none, is kept as it was typed. */
function normalizeDate(typed: string, path: Path, reading: Reading): string {
  const [day, other] = readDate(visible(typed));
  if (day && !other) return day;
  const message = day
    ? `The date ${quoted(typed)} could be ${day} or ${other}. Write it as one of those.`
    : `${quoted(typed)} is not a date that Fifth can read${reading.isNew ? '' : ', so it is kept as it is'}. Write a date such as 2026-03-14.`;
  reading.problems.push({ severity: 'warning', message, path, ...(day && other && { choices: [day, other] }) });
  return typed;
}

export const numberWords = 'zero one two three four five six seven eight nine ten'.split(' ');

function readNumber(typed: string): number | undefined {
  const plain = fold(typed).replace(/^[−–]/, '-');
  if (/^[-+]?\d{1,15}(\.\d+)?$/.test(plain)) return Number(plain) || 0;
  return numberWords.includes(plain) ? numberWords.indexOf(plain) : undefined;
}

/** `~` and `null` are how programs write nothing. Only where any text will do are they taken as typed. */
export function isLeftOut(schema: TSchema, value: unknown): boolean {
  const takesAnyText = schema.type === 'string' && !schema.enum && schema['x-spelling'] !== 'date';
  return (
    isBlank(value) ||
    (typeof value === 'string' &&
      (!takesAnyText || (value === '~' && schema['x-spelling'] === 'name')) &&
      nothing.test(value))
  );
}

/** A tool that follows YAML 1.1 reads the key `on` as a flag, and writes it back as `true`. */
export function isRewrittenOn(key: string): boolean {
  return key === 'true' || key === 'True';
}

/** The key that a typed one means, however it is spelt, or under a former name that its `x-formerly` lists. */
export function keyAmong(shapes: Record<string, TSchema>, typed: string): string | undefined {
  if (Object.hasOwn(shapes, typed)) return typed;
  const keys = Object.keys(shapes);
  return matchName(typed, keys, foldWord) ?? keys.find((key) => wasCalled(shapes[key], typed));
}

export function wasCalled(shape: TSchema | undefined, typed: string): boolean {
  const former = shape?.['x-formerly'] as string[] | undefined;
  return former !== undefined && matchName(typed, former, foldWord) !== undefined;
}

function normalizeKnownKeys(schema: TSchema, raw: Mapping, path: Path, reading: Reading): Mapping {
  const shapes = schema.properties as Record<string, TSchema>;
  const required = (schema.required ?? []) as string[];
  const normal: Mapping = {};
  for (const typed of Object.keys(raw)) {
    const value = raw[typed];
    const meant = isRewrittenOn(typed) && !Object.hasOwn(raw, 'on') ? 'on' : typed;
    const key = Object.hasOwn(shapes, typed) ? typed : keyAmong(shapes, meant);
    const shape = key === undefined ? undefined : shapes[key];
    if (key === undefined || !shape) {
      if (isOwnKey(typed)) continue;
      const complaint = `The key ${quoted(typed)} means nothing here${reading.isNew ? '' : ', so it is kept but not read'}.`;
      const { refused: why, suggestion } = unknownName(complaint, typed, Object.keys(shapes));
      reading.problems.push({ severity: 'warning', message: why, path: [...path, typed], inKey: true, suggestion });
    } else if (Object.hasOwn(normal, key)) {
      const message = `${quoted(typed)} says "${key}" a second time. Keep one of the two.`;
      reading.problems.push({ severity: 'error', message, path: [...path, typed], inKey: true });
    } else if (!isLeftOut(shape, value) || required.includes(key) || shape['x-drawn']) {
      normal[key] = normalize(shape, value, [...path, typed], reading);
    }
  }
  return normal;
}

function normalizeNamedKeys(schema: TSchema, raw: Mapping, path: Path, reading: Reading): Mapping {
  const keys = (schema['x-keys'] ?? {}) as TSchema;
  const allowed = keys.enum as string[] | undefined;
  const normal = mappingOf<unknown>();
  for (const [typed, value] of Object.entries(raw)) {
    if (isOwnName(typed)) continue;
    const key = normalizeText(keys, typed);
    const at = { severity: 'error', path: [...path, typed] as Path, inKey: true } as const;
    if (allowed && !allowed.includes(key)) {
      const complaint = `${quoted(typed)} ${keys['x-otherwise'] ?? 'cannot stand here'}.`;
      const { refused: why, suggestion } = unknownName(complaint, typed, allowed);
      reading.problems.push({ ...at, message: why, suggestion });
    } else if (key in normal) {
      reading.problems.push({ ...at, message: `${quoted(typed)} is listed a second time. Keep one of the two.` });
    } else {
      normal[key] = normalize(schema.additionalProperties as TSchema, value, at.path, reading);
    }
  }
  return normal;
}

/**
 * Turns what people type into the one form that `schema` describes. Every scalar arrives as text, and only the schema
 * makes it a number or a flag, so a name such as `007` or `null` stays as typed. What it cannot read it leaves for
 * the validator to explain.
 */
export function normalize(schema: TSchema, raw: unknown, path: Path, reading: Reading): unknown {
  const typed = typeof raw === 'object' && raw !== null ? undefined : String(raw ?? '');
  switch (schema.type) {
    case 'string':
      if (typed && schema['x-spelling'] === 'date') return normalizeDate(typed, path, reading);
      return typed === undefined ? raw : normalizeText(schema, typed);
    case 'integer':
    case 'number':
      return (typed === undefined ? undefined : readNumber(typed)) ?? raw;
    case 'boolean':
      if (typed === undefined) return raw;
      if (/^(true|yes|y|on)$/.test(fold(typed))) return true;
      return /^(false|no|n|off)$/.test(fold(typed)) ? false : raw;
    case 'array': {
      const items = typed === undefined ? raw : nothing.test(typed) ? [] : [typed];
      if (!Array.isArray(items) || !schema.items) return items;
      return items
        .map((item, index) => (isBlank(item) ? undefined : normalize(schema.items, item, [...path, index], reading)))
        .filter((item) => item !== undefined);
    }
    case 'object': {
      const mapping = typed !== undefined && nothing.test(typed) ? {} : raw;
      if (!isMapping(mapping)) return raw;
      return (schema.properties ? normalizeKnownKeys : normalizeNamedKeys)(schema, mapping, path, reading);
    }
    default:
      return raw;
  }
}
