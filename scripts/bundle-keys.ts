import type { TSchema } from '@sinclair/typebox';
import { bundleLimits } from '../src/document/bundles/limits';
import { bundleShape } from '../src/engine/fifth-world/homebrew/format';
import { limits } from '../src/engine/fifth-world/homebrew/limits';
import {
  measures,
  ofCard,
  ofCharacter,
  ofCustom,
  ofPerson,
  type Measure,
} from '../src/engine/fifth-world/homebrew/measures';
import { builtInEvents } from '../src/engine/homebrew';
import { eventLimit } from '../src/engine/kernel/apply-move';

const code = (text: string): string => `\`${text}\``;

function table(...rows: (string | number)[][]): string {
  const [head = [], ...body] = rows;
  return [head, head.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

const itemOf = (shape: TSchema): TSchema => shape.items ?? shape.additionalProperties ?? shape;

/** The parts that several keys hold, and so have one section. */
const shared = new Map([
  ['One thing that happens', 'effects'],
  ['Something that the player says with the move', 'fields'],
]);

function holds(shape: TSchema): string {
  const item = itemOf(shape);
  const formula = { test: 'formula', number: 'formula', word: 'formula or word', text: 'text with {formulas}' };
  const plain = { string: 'text', integer: 'number', boolean: 'true or false', object: 'keys' };
  const one =
    (item.enum?.length < 15 && item.enum.map(code).join(', ')) ||
    (shared.get(item.description ?? '') ??
      formula[item['x-formula'] as keyof typeof formula] ??
      item['x-refers'] ??
      plain[item.type as keyof typeof plain] ??
      'as in a saga');
  return shape.items ? `list: ${one}` : shape.additionalProperties ? `by name: ${one}` : one;
}

function sections(shape: TSchema, heading: string, told: Set<string>): string[] {
  if (told.has(heading)) return [];
  told.add(heading);
  const keys = Object.entries(shape.properties as Record<string, TSchema>);
  const rows = keys.map(([key, inner]) => [
    code(key) + (shape.required?.includes(key) ? ' *' : ''),
    holds(inner),
    inner.description ?? '',
  ]);
  const nested = keys.flatMap(([key, inner]) => {
    const item = itemOf(inner);
    const name = shared.get(item.description ?? '') ?? (shape === bundleShape ? key : `${heading}: ${key}`);
    return item.properties ? sections(item, name, told) : [];
  });
  return [`### ${heading}`, `${shape.description}.`, table(['Key', 'Holds', 'Meaning'], ...rows), ...nested];
}

function names(known: ReadonlyMap<string, Pick<Measure, 'means'>>): string {
  return table(['Name', 'Meaning'], ...[...known].map(([name, { means }]) => [code(name), means]));
}

/** docs/reference/bundle-keys.md, from the declarations that bundles are read and played by. */
export function bundleKeysPage(): string {
  const events = [...builtInEvents].map(([type, { means, facts }]) => [code(type), means, facts.map(code).join(', ')]);
  const blocks = [
    '# Bundle keys, names and limits',
    '`npm run generate` writes this page from the source. [The bundle format](bundle-format.md) explains how the parts work together.',
    '## Keys',
    'A key marked * is required. A list of one word may be written without its brackets.',
    ...sections(bundleShape, 'The top of the file', new Set()),
    ...['## Names in formulas', names(measures)],
    ...['### After a character', names(ofCharacter), '### After a place or card', names(ofCard)],
    ...['### After a custom', names(ofCustom), "### After anyone's name", names(ofPerson)],
    '## News',
    'Every move is also news: its verb is the name, and its fields are the facts.',
    table(['On', 'When', 'Facts'], ...events),
    '## Limits',
    table(
      ['What', 'At most'],
      ["Bytes in a bundle's file", bundleLimits.bytes],
      ['Bundles in use together, dependencies included', bundleLimits.bundles],
      ['Bundle files read for one saga, over all its games', bundleLimits.files],
      ['Milestones, tracks, tables, questions, moves, reactions, crises or scenarios, of each', bundleLimits.parts],
      ['Moves in a scenario', bundleLimits.scenarioMoves],
      ['Characters in a formula', limits.formulaLength],
      ['Brackets and `not`s within each other', limits.formulaDepth],
      ['Effects in a list', limits.effects],
      ['Effects that follow from one move', limits.steps],
      ['Pieces of news that follow from one move', eventLimit],
      ['Draws and moves that call for each other in a row', limits.callDepth],
      ['Draws and moves waiting at once', limits.waiting],
      ['Names on a track', limits.names],
      ['A number on a track', limits.number],
    ),
    'A file beyond a limit has an error. Play beyond one is cut off there, with a warning at the move; a track just stops at its limit.',
  ];
  return `${blocks.join('\n\n')}\n`;
}
