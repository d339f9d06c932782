import type { TSchema } from '@sinclair/typebox';
import { plainOptions, type Option } from '../../engine/kernel/fields';
import { offersOf } from '../../engine/kernel/offers';
import type { RuleSet } from '../../engine/kernel/rule-set';
import type { Entry, Position } from '../../engine/kernel/rulebook';
import { readCard } from '../../engine/kernel/cards';
import { fold } from '../../engine/kernel/spelling';
import { epithetOf, kindsOf } from '../explanations';
import { entrySnippet, gameSnippet, keysAskedFor } from './snippets';
import {
  keySuggestions,
  neighboursOf,
  optionsOfShape,
  valueSuggestion,
  type CursorContext,
  type Suggestion,
} from './suggestion';

/** The steps that write sheets and the headers of games, and so know what those may hold. */
function stepsOf({ book }: Position): Entry[] {
  return [...book.moves.values()].filter(({ rule }) => rule.offLedger);
}

function optionsFor(position: Position, key: string, shape: TSchema): Option[] | undefined {
  const [kind] = kindsOf(shape);
  const fixed = optionsOfShape(shape)?.map(({ value }) => ({
    value,
    label: (kind && epithetOf(position, kind, value)) || value,
  }));
  if (fixed || !kind || shape['x-defines']) return fixed;
  const refers = ({ schema }: { schema: TSchema }): boolean => kindsOf(schema.items ?? schema)[0] === kind;
  const fields = stepsOf(position).flatMap(({ fields }) => (Object.hasOwn(fields, key) ? (fields[key] ?? []) : []));
  const offered = fields.find(refers)?.options?.(position.table, {});
  return offered ?? (kind === 'character' ? plainOptions(position.table.characters.keys()) : undefined);
}

/** The cast that the table would suggest for the next game. */
function nextCast(position: Position): string[] {
  const step = stepsOf(position).find(({ fields }) => 'cast' in fields);
  return (step && (offersOf(position, step)[0]?.move.cast as string[] | undefined)) ?? position.table.cast;
}

/** What may stand on the sheets or in a game's header. */
export function sheetSuggestions(
  position: Position,
  ruleSets: readonly RuleSet[],
  context: CursorContext,
): Suggestion[] {
  const { term, cursor, style } = context;
  const { role, path, shape, within } = term;
  const isFresh = !term.inFlow && !cursor.hasColon;
  if (role === 'key') {
    const keys = keySuggestions(Object.entries(within.shape.properties ?? {}), context);
    const startsGame = path[0] === 'games' && path.length === 3 && within.node.kind === 'scalar';
    return startsGame && isFresh ? [gameSnippet(position.book, style, nextCast(position)), ...keys] : keys;
  }
  if (!shape) return [];
  if (role === 'name' && shape['x-defines']) {
    const choices = (key: string, inner: TSchema): string[] | undefined =>
      inner.type === 'string' ? optionsFor(position, key, inner)?.map(({ value }) => value) : undefined;
    return isFresh ? [entrySnippet(within.shape, style, choices, keysAskedFor(position.book, shape['x-defines']))] : [];
  }
  const key = String(path.findLast((step) => typeof step === 'string'));
  const games = ruleSets.map(({ id, title }) => ({ value: id, label: title }));
  const options = path.join() === 'rules' ? games : (optionsFor(position, key, shape) ?? []);
  const isOneOfMany = role === 'name' || within.node.kind === 'list';
  const taken = isOneOfMany ? neighboursOf(term).map((text) => fold(readCard(text) ?? text)) : [];
  return options.filter(({ value }) => !taken.includes(fold(value))).map((option) => valueSuggestion(option, context));
}
