import type { TSchema } from '@sinclair/typebox';
import { isError, type Problem } from '../engine/kernel/problem';
import type { Rulebook } from '../engine/kernel/rulebook';
import { counted, foldWord, quoted } from '../engine/kernel/spelling';
import { moved, type TextProblem, type Fix, type TextWarning } from './text-problems';
import { falseDashAt } from './lookalikes';
import type { Span } from './nodes';
import type { LineAndColumn, Source } from './source';

/** A problem at its place in the text. */
export interface PlacedProblem extends Span {
  severity: Problem['severity'];
  message: string;
  from: LineAndColumn;
  to: LineAndColumn;
  /** As the engine reported it; absent where the text could not be read. */
  problem?: Problem;
  /** Where the text itself shows how to fix it. */
  fix?: Fix;
}

type Placed = Omit<PlacedProblem, 'from' | 'to'>;

export const problemLimit = 100;

/** The keys, by `foldWord`, under which a schema takes free text. */
export function textKeysOf(schemas: TSchema[]): Set<string> {
  const keys = new Set(['']);
  const seen = new Set<TSchema>();
  const visit = (shape: TSchema | undefined, key: string): void => {
    if (typeof shape !== 'object') return;
    const isFixed =
      shape.enum ||
      shape['x-refers'] ||
      ['test', 'number', 'word'].includes(shape['x-formula']) ||
      shape['x-spelling'] === 'date';
    if (shape.type === 'string' && !isFixed) keys.add(foldWord(key));
    if (shape.type === 'string' || seen.has(shape)) return;
    seen.add(shape);
    for (const [inner, each] of Object.entries(shape.properties ?? {})) visit(each as TSchema, inner);
    for (const each of [shape.items, shape.additionalProperties]) visit(each, key);
  };
  for (const schema of schemas) visit(schema, '');
  return keys;
}

const textKeys = new WeakMap<Rulebook, Set<string>>();

/** The warnings about texts which these rules read. */
export function textWarningsUnder(book: Rulebook, source: Source): TextWarning[] {
  const schemas = (): TSchema[] => [book.sheets, book.header, ...[...book.moves.values()].map(({ schema }) => schema)];
  const keys = textKeys.get(book) ?? textKeysOf(schemas());
  textKeys.set(book, keys);
  return source.textWarnings.filter(({ key }) => keys.has(foldWord(key)));
}

function placed(source: Source, problem: Problem): Placed {
  const followers = problem.followers?.length;
  const folded = followers ? ` (This also leaves out ${counted(followers, 'later move')}.)` : '';
  const { severity, message, path, typed, inKey = typed === path.at(-1) } = problem;
  return { severity, message: message + folded, problem, ...source.spanOf(path, inKey) };
}

/** Where a name ends a key or a line, if the file has it just once. */
function onlyPlaceOf(text: string, name: string): Span | undefined {
  const start = text.indexOf(name);
  const end = start + name.length;
  const isAlone = start >= 0 && !text.includes(name, start + 1) && /^["']?(:|\s*$)/m.test(text.slice(end, end + 2));
  return isAlone ? { start, end } : undefined;
}

/** A name that is spelt one way wherever it is used, and another way just once, is misspelt where it is given. */
function blamingDefinitions(source: Source, all: (Problem | TextProblem)[]): (Problem | TextProblem)[] {
  const uses = new Map<string, Set<Problem | TextProblem>>();
  for (const found of all) {
    if (!('path' in found) || !found.suggestion || !found.typed || found.inKey) continue;
    const key = JSON.stringify([found.suggestion, found.typed]);
    uses.set(key, (uses.get(key) ?? new Set()).add(found));
  }
  const repeated = [...uses.values()].filter(({ size }) => size > 1).slice(0, 5);
  return repeated.reduce((rest, group) => {
    const [{ suggestion = '', typed = '', path }] = [...group] as [Problem];
    const span = onlyPlaceOf(source.text, suggestion);
    if (!span || span.start > source.spanOf(path).start) return rest;
    const message = `${quoted(suggestion)} is spelt ${quoted(typed)} in the ${group.size} places that use it. Did you mean ${quoted(typed)}?`;
    const fix = { title: `Change to ${quoted(typed)}`, ...span, text: typed };
    return [{ message, ...span, fix }, ...rest.filter((found) => !group.has(found))];
  }, all);
}

/** A list written with false dashes may still be YAML. Whatever errors come of it give way to one that names the dash. */
export function blamingDashes(source: Source, all: Placed[]): Placed[] {
  const lists: Span[] = [];
  return all.flatMap((found): Placed | [] => {
    if (lists.some(({ start, end }) => start <= found.start && found.start < end)) return [];
    const { chunk, offset } = source.chunkAt(found.start);
    const dash = isError(found) && !found.fix && falseDashAt(chunk.text, found.start - offset);
    if (!dash) return found;
    const cause = moved(dash, offset);
    lists.push(cause.fix ?? cause);
    return { severity: 'error', ...cause };
  });
}

/** A warning about a garbled text replaces the problems that the engine found in that text. */
export function withTextWarnings(all: Placed[], textWarnings: TextWarning[]): Placed[] {
  return textWarnings.reduce((rest, { message, start, end, fix }) => {
    const caused = rest.filter((found) => found.problem && found.start <= end && found.end >= start);
    const severity = caused.some(isError) ? 'error' : 'warning';
    return [...rest.filter((found) => !caused.includes(found)), { severity, message, start, end, fix }];
  }, all);
}

/** What is wrong, in the order of the file: the first hundred, and then a count of the rest. */
export function placeProblems(
  source: Source,
  problems: (Problem | TextProblem)[],
  textWarnings: TextWarning[] = [],
): PlacedProblem[] {
  const found = blamingDefinitions(source, problems);
  const shown = textWarnings.filter(({ isDoubtful }) => !isDoubtful);
  const first = found
    .slice(0, problemLimit)
    .map((each): Placed => ('path' in each ? placed(source, each) : { severity: 'error', ...each }));
  const all = withTextWarnings(blamingDashes(source, first), shown.slice(0, problemLimit)).sort(
    (one, other) => one.start - other.start,
  );
  const placedProblems = all
    .slice(0, problemLimit)
    .map((each) => ({ ...each, from: source.positionAt(each.start), to: source.positionAt(each.end) }));

  const rest = [...all.slice(problemLimit), ...found.slice(problemLimit)];
  const more = rest.length + Math.max(0, shown.length - problemLimit);
  const last = placedProblems.at(-1);
  if (!last || !more) return placedProblems;
  const { start, end, from, to } = last;
  const severity = rest.some((each) => !('severity' in each) || each.severity === 'error') ? 'error' : 'warning';
  return [
    ...placedProblems,
    { start, end, from, to, severity, message: `…and ${counted(more, 'more problem')}, not shown.` },
  ];
}
