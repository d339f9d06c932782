import type { TSchema } from '@sinclair/typebox';
import { houseStyle } from '../../document/render';
import type { RuleSet } from '../../engine/kernel/rule-set';
import { rulebookOf } from '../../engine/kernel/rulebook';
import { capitalised } from '../../engine/kernel/spelling';
import { entrySnippet, gameSnippet, keysAskedFor, sceneSnippet } from './snippets';
import type { Suggestion } from './suggestion';

function byNameShapes(shape: TSchema): TSchema[] {
  if (shape['x-keys']?.['x-defines'] && shape.additionalProperties?.properties) return [shape];
  return Object.values((shape.properties ?? {}) as Record<string, TSchema>).flatMap(byNameShapes);
}

function asItem(snippet: Suggestion): Suggestion {
  const lines = snippet.lines.map((line, index) =>
    !index ? `- ${line}` : line.startsWith('\0') ? line.replace(/^\0+/, '') : `  ${line}`,
  );
  return { ...snippet, lines };
}

/**
 * The snippets of the "Insert Snippet" command. They have no prefix, which keeps them out of completion: that offers
 * its own, only where they are legal.
 */
export function fixedSnippets(ruleSets: readonly RuleSet[]): Record<string, { description?: string; body: string[] }> {
  const all: ReturnType<typeof fixedSnippets> = {};
  for (const rules of ruleSets) {
    const book = rulebookOf(rules);
    const scenes = [...book.moves.values()].filter(({ rule }) => rule.followedBy);
    const snippets = [
      ...[gameSnippet(book, houseStyle), ...scenes.map((entry) => sceneSnippet(book, entry, houseStyle))].map(asItem),
      ...byNameShapes(book.sheets).map((shape) =>
        entrySnippet(shape, houseStyle, () => undefined, keysAskedFor(book, shape['x-keys']['x-defines'])),
      ),
    ];
    for (const { label, detail, lines } of snippets)
      all[`${capitalised(label)} (${rules.title})`] = { description: detail, body: lines };
  }
  return all;
}
