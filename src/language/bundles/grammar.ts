import type { TSchema } from '@sinclair/typebox';
import { bundleShape, homebrewRules } from '../../engine/homebrew';
import type { Mapping } from '../../engine/kernel/normalize';
import { grammarOf, scope } from '../grammar';

const raw = String.raw;

function* keysOf(shape: TSchema): Generator<[string, TSchema]> {
  for (const entry of Object.entries<TSchema>(shape.properties ?? {})) yield* [entry, ...keysOf(entry[1])];
  for (const inner of [shape.items, shape.additionalProperties]) if (typeof inner === 'object') yield* keysOf(inner);
}

/** A grammar cannot tell where a key stands, so these are the keys that hold a test or a number wherever they do. */
function formulaKeys(): string[] {
  const keys = [...keysOf(bundleShape)];
  const others = new Set(keys.flatMap(([key, shape]) => (/test|number/.test(shape['x-formula']) ? [] : key)));
  return [...new Set(keys.map(([key]) => key))].filter((key) => !others.has(key)).sort();
}

const formula = [
  { match: raw`(?<![\w/-])(?:and|or|not|is|in)(?![\w/-])`, ...scope('keyword.control.formula') },
  { match: raw`\b\d+\b`, ...scope('constant.numeric') },
  { match: '"[^"]*"', ...scope('string.quoted.double') },
  { match: raw`\w+(?:[-/]\w+)*`, ...scope('variable.other.formula') },
  { match: '[-+*<>=]', ...scope('keyword.operator.formula') },
];

/** A saga's grammar, which colours the moves of scenarios, and formulas besides. */
export function bundleGrammar(): Mapping {
  const line = {
    match: raw`(?<=^|^\s|\s\s|- )(${formulaKeys().join('|')})(:)\s+([^\s#|>'].*?)(?=\s*$|\s+#)`,
    captures: { 1: scope('entity.name.tag'), 2: scope('punctuation.separator.key-value'), 3: { patterns: formula } },
  };
  const braces = scope('punctuation.definition.template-expression');
  const text = { match: raw`(\{)([^{}]*)(\})`, captures: { 1: braces, 2: { patterns: formula }, 3: braces } };
  const grammar = grammarOf([homebrewRules], { line: [line], text: [text] });
  return { ...grammar, name: 'Fifth Bundle', scopeName: 'source.fifth-bundle' };
}
