import type { TSchema } from '@sinclair/typebox';
import { renderScalar, type Style } from '../../document/render';
import type { Entry, Rulebook } from '../../engine/kernel/rulebook';
import { literal, nextItem, type Suggestion } from './suggestion';

/** The values to choose among for a key, where the table knows them. */
export type Choices = (key: string, shape: TSchema) => string[] | undefined;

/** Numbers the places that Tab visits. */
export function tabStops(): (choices?: string[]) => string {
  let count = 0;
  const choice = (value: string): string => renderScalar(value).replace(/[\\,|]/g, '\\$&');
  return (choices) => (choices?.length ? `\${${++count}|${choices.map(choice).join(',')}|}` : `$${++count}`);
}

export function isBare({ verb, fields }: Entry): boolean {
  return fields[verb]?.schema['x-spelling'] === 'bare';
}

/** A verb, and a line for each field that it cannot do without. */
export function moveLines(entry: Entry, stop: () => string, first = stop): string[] {
  const required = (entry.schema.required ?? []).filter(
    (key) => key !== entry.verb && entry.fields[key]?.control !== 'none',
  );
  const verb = literal(entry.verb);
  const head = !isBare(entry) ? `${verb}: ${first()}` : required.length ? `${verb}:` : verb;
  return [head, ...required.map((key) => `${literal(key)}: ${stop()}`)];
}

/** A whole scene: the move that opens it, and those of the plainest way through it. */
export function sceneSnippet(book: Rulebook, entry: Entry, style: Style, openers?: string[]): Suggestion {
  const stop = tabStops();
  const own = moveLines(entry, stop, () => stop(openers));
  const rest = (entry.rule.followedBy ?? []).flatMap((verb) => {
    const next = book.moves.get(verb);
    const [first, ...below] = next ? moveLines(next, stop) : [];
    return first ? [nextItem(first, style), ...below] : [];
  });
  const lines = [...own, ...rest];
  return { label: `new ${entry.verb}`, kind: 'snippet', detail: `A whole ${book.rules.scene}`, lines };
}

function isPlain({ type }: TSchema): boolean {
  return type === 'string' || type === 'integer';
}

export function gameSnippet(book: Rulebook, style: Style, cast: string[] = []): Suggestion {
  const stop = tabStops();
  const keys = Object.entries(book.header.properties).filter(([key, shape]) => isPlain(shape) && key !== 'id');
  const today = '$CURRENT_YEAR-$CURRENT_MONTH-$CURRENT_DATE';
  const lines = keys.map(([key, shape]) => `${key}: ${shape['x-spelling'] === 'date' ? today : stop()}`);
  const names = literal(cast.map((name) => renderScalar(name, true)).join(', '));
  const play = `${' '.repeat(style.listIndent)}${'-'.padEnd(style.dash)}$0`;
  lines.push(`cast: [\${${stop().slice(1)}:${names}}]`, 'play:', play);
  return { label: 'new game', kind: 'snippet', detail: 'A game, with its cast', lines };
}

/** A new entry of a mapping that is keyed by name, such as a character or a custom. */
export function entrySnippet(byName: TSchema, style: Style, choices: Choices, wanted?: string[]): Suggestion {
  const kind = String(byName['x-keys']?.['x-defines']);
  const stop = tabStops();
  const name = `\${${stop().slice(1)}:${byName['x-keys']?.pattern ? 'id' : 'Name'}}:`;
  const sheet = byName.additionalProperties as TSchema;
  const lines = Object.entries((sheet.properties ?? {}) as Record<string, TSchema>)
    .filter(([key, shape]) => shape['x-snippet'] || (isPlain(shape) && (wanted?.includes(key) ?? true)))
    .map(([key, shape]) => {
      const value = String(shape['x-snippet'] ?? '$').replace('$', () => stop(choices(key, shape) ?? shape.enum));
      return `${' '.repeat(style.indent)}${literal(key)}: ${value}`;
    });
  return { label: `new ${kind}`, kind: 'snippet', detail: sheet.description, lines: [name, ...lines] };
}

/** The step that makes such a thing at the table, whose form shows which keys a new one needs. */
export function keysAskedFor(book: Rulebook, kind: string): string[] | undefined {
  const step = [...book.moves.values()].find(
    ({ rule, fields, verb }) => rule.offLedger && fields[verb]?.schema['x-defines'] === kind,
  );
  return step && Object.keys(step.fields);
}
