import type { TSchema } from '@sinclair/typebox';
import type { RuleSet } from '../src/engine/kernel/rule-set';
import { rulebookOf, type Entry } from '../src/engine/kernel/rulebook';
import { withArticle } from '../src/engine/kernel/spelling';

const commonFields = ['by', 'text', 'id'];

function cell(text: string): string {
  return text.replaceAll('|', '\\|');
}

function takes(shape: TSchema): string {
  const words = (shape.enum as string[] | undefined)?.filter(Boolean);
  if (shape['x-spelling'] === 'card') return 'a card';
  if (words) return words.map((word) => `\`${word}\``).join(', ') || 'nothing';
  if (shape.type === 'array') return `a list, each ${takes(shape.items)}`;
  if (shape.type === 'integer') return `${shape.minimum} to ${shape.maximum}`;
  if (shape.type === 'object')
    return shape.properties ? 'a mapping' : `a mapping, each ${takes(shape.additionalProperties)}`;
  return shape.type === 'boolean' ? '`true` or `false`' : shape['x-refers'] ? withArticle(shape['x-refers']) : 'text';
}

/** A row for each key, and for the keys beneath it. */
function keyRows(shape: TSchema, prefix: string): string[] {
  if (shape.items) return keyRows(shape.items, `${prefix}[].`.replace('.[]', '[]'));
  if (!shape.properties) return shape.additionalProperties ? keyRows(shape.additionalProperties, `${prefix}*.`) : [];
  return Object.entries(shape.properties as Record<string, TSchema>).flatMap(([key, inner]) => [
    `| \`${prefix}${key}\` | ${takes(inner)} | ${cell(inner.description ?? '')} |`,
    ...keyRows(inner, `${prefix}${key}.`),
  ]);
}

function moveRow({ verb, rule, fields, schema }: Entry): string {
  const lines = Object.entries(fields)
    .filter(([key]) => !commonFields.includes(key))
    .map(([key, { schema: shape }]) => {
      const marks = [takes(shape), !schema.required?.includes(key) && 'optional', shape['x-drawn'] && 'drawn'].filter(
        Boolean,
      );
      return `\`${key}\` (${marks.join('; ')}): ${shape.description}`;
    });
  return `| \`${verb}\` | ${cell(lines.join('<br>'))} | ${cell(rule.rule)}${rule.page ? ` (p. ${rule.page})` : ''} |`;
}

/** The reference page of one game's keys and moves. */
export function fileFormatOf(rules: RuleSet): string {
  const book = rulebookOf(rules);
  const written = [...book.moves.values()].filter(({ rule }) => !rule.offLedger);
  const sections = book.bundles.flatMap((bundle) => {
    const rows = written.filter((entry) => entry.bundle === bundle).map(moveRow);
    return rows.length
      ? ['', `## Moves: ${bundle.title}`, '', '| Verb | Fields | Rule |', '| --- | --- | --- |', ...rows]
      : [];
  });
  return [
    '<!-- Generated from the move definitions by `npm run generate`. -->',
    '',
    `# Keys and moves of ${rules.title}`,
    '',
    `For \`rules: ${rules.id}\`. [The file format](../file-format.md) explains what every game shares. ${rules.credit}`,
    '',
    '## Keys',
    '',
    '| Key | Takes | Holds |',
    '| --- | --- | --- |',
    ...keyRows(book.sheets, ''),
    ...keyRows(book.header, 'games[].').filter((row) => !row.includes('house-rules.')),
    ...sections,
    '',
  ].join('\n');
}
