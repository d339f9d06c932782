import type { Move } from './fields';
import { verbOf } from './move';
import { isMapping, mappingOf, wasCalled, type Mapping } from './normalize';
import { asProblem, isError, isRefused, refuse, unknownName, type Problem, type Refused, type Result } from './problem';
import type { RuleSet } from './rule-set';
import { rulebookOf, type Entry, type Rulebook } from './rulebook';
import { isOwnKey } from './shapes';
import { foldWord, isOneTypoFrom, listed, matchName, nearest, quoted } from './spelling';
import type { Table } from './table';
import { readAs } from './validate';

export interface ReadMove {
  entry?: Entry;
  /** Undefined if any problem is an error. */
  move?: Move;
  problems: Problem[];
  /** The one of `problems` that is a name which the table does not know. */
  unresolved?: Problem;
}

/** `close` and `close:` are the same move. */
export function asMapping(raw: unknown): Mapping | undefined {
  return typeof raw === 'string' ? mappingOf([[raw.trim(), '']]) : isMapping(raw) ? raw : undefined;
}

function entryFor(book: Rulebook, key: string): Entry | undefined {
  return book.moves.get(key) ?? book.spellings.get(foldWord(key));
}

const inKey = (key: string, refused: Refused): Refused => ({ ...refused, path: [key], inKey: true });

/** Refuses a verb that only other games have. */
function foreignVerb(book: Rulebook, typed: string, ruleSets: readonly RuleSet[]): Refused | undefined {
  if (entryFor(book, typed)) return undefined;
  const owners = ruleSets.filter((rules) => entryFor(rulebookOf(rules), typed)).map((rules) => rules.title);
  const why = `"${typed}" is a move of ${listed(owners)}, and this saga is played by ${book.rules.title}.`;
  return owners.length ? inKey(typed, refuse(why)) : undefined;
}

function misspeltVerb(book: Rulebook, typed: string): Refused {
  const complaint = `There is no move called ${quoted(typed)}.`;
  const [, verb = '', value] = /^([^\s:]+)(?::\s*|\s+)(\S.*)$/.exec(typed.slice(0, 2000)) ?? [];
  const lookalike = value && entryFor(book, verb)?.fields[entryFor(book, verb)?.verb ?? ''];
  if (lookalike && lookalike.control !== 'none')
    return refuse(`${complaint} Put a colon and a space after "${verb}".`, [], `${verb}: ${value}`);
  if (nearest(typed, book.moves.keys())) return unknownName(complaint, typed, book.moves.keys());
  return /^[^\s/]+\/[^\s/]+$/.test(typed)
    ? refuse(`${complaint} It is kept, and will be read once its bundle is named under "uses".`)
    : refuse(`${complaint} To tell part of the story, start the line with "say:".`);
}

function unknownVerb(book: Rulebook, raw: Mapping, ruleSets: readonly RuleSet[]): Refused {
  const keys = Object.keys(raw).filter((key) => !isOwnKey(key));
  const verbs = [...book.moves.keys()];
  const isField = (key: string): boolean => [...book.moves.values()].some(({ fields }) => Object.hasOwn(fields, key));
  // A misspelt verb may happen to spell a field, but then it comes first and is near a verb.
  const typed =
    keys.find((key) => !isField(key)) ?? keys.slice(0, 1).find((key) => verbs.some((verb) => isOneTypoFrom(key, verb)));
  if (typed === undefined) return refuse('This move has no verb. Start it with one, such as "say:".');

  return foreignVerb(book, typed, ruleSets) ?? inKey(typed, misspeltVerb(book, typed));
}

function hasField({ fields }: Entry, key: string): boolean {
  return Object.hasOwn(fields, key) || Object.values(fields).some(({ schema }) => wasCalled(schema, key));
}

/** Finds the one verb of a move. `ruleSets` lets it say where a foreign verb belongs. */
export function findVerb(book: Rulebook, raw: Mapping, ruleSets: readonly RuleSet[]): Result<Entry> {
  const keys = Object.keys(raw);
  const usual = book.moves.get(keys[0] ?? '');
  if (usual && keys.every((key) => Object.hasOwn(usual.fields, key))) return usual;
  // Another game's verb may be a field in this one, and its fields may be verbs.
  const [first = ''] = keys;
  const isOurs = keys.some((key) => Object.hasOwn(entryFor(book, key)?.fields ?? {}, first));
  const foreign = isOurs ? undefined : foreignVerb(book, first, ruleSets);
  if (foreign) return foreign;

  let found: Entry | undefined;
  for (const key of keys) {
    if (found && hasField(found, key)) continue;
    const entry = entryFor(book, key);
    if (!entry || entry === found) continue;
    if (found) {
      const why = `"${found.verb}" and "${entry.verb}" are two moves. Start the second on its own line, with "- ".`;
      return inKey(key, refuse(why));
    }
    found = entry;
  }
  return found ?? unknownVerb(book, raw, ruleSets);
}

/** Replaces each typed name in a move with the thing that it names. */
export function resolveNames(table: Table, entry: Entry, move: Move): Result<{ move: Move }> {
  const resolved: Move = {};
  for (const key in entry.fields) {
    const value = move[key];
    if (value === undefined) continue;
    const meant = entry.fields[key]?.resolve?.(table, value) ?? value;
    if (isRefused(meant)) return refuse(meant.refused, [key, ...(meant.path ?? [])], meant.suggestion, meant.typed);
    resolved[key] = meant;
  }
  return { move: resolved };
}

/** Free text that is one typo away from a name in the cast, on a move that says nothing else about whom it means. */
function nearlyCast(table: Table, { verb, mayNameCast }: Entry, move: Move): Problem[] {
  const typed = mayNameCast && move[verb];
  if (typeof typed !== 'string' || typed.length < 3) return [];
  const suggestion = table.cast.find((name) => isOneTypoFrom(typed, name));
  const saysMore = Object.keys(move).some((key) => ![verb, 'text', 'by', 'id', 'title'].includes(key));
  if (!suggestion || saysMore || matchName(typed, table.characters.keys())) return [];
  const message = `${quoted(typed)} is not in the cast, so this is someone else. Did you mean "${suggestion}"?`;
  return [{ severity: 'warning', message, path: [verb], suggestion }];
}

/** The same move, with a former verb replaced by today's. */
export function underCurrentVerb({ verb, rule }: Entry, raw: Mapping): Mapping {
  const former = rule.formerly?.map(foldWord);
  if (!former?.length) return raw;
  return mappingOf(Object.entries(raw).map(([key, value]) => [former.includes(foldWord(key)) ? verb : key, value]));
}

/** Checks a move's shape and names. Whether the rules allow it is for `refusalOf` to say. */
export function readFields(table: Table, entry: Entry, raw: Mapping): ReadMove {
  const { value, problems } = readAs(entry.schema, underCurrentVerb(entry, raw));
  const error = problems.find(isError);
  if (error || !value) {
    // A misspelt key is the cause of the missing one.
    const missing = error?.path.length === 0 && problems.find((problem) => problem.inKey && problem.suggestion);
    return { entry, problems: missing ? [{ ...missing, severity: 'error' }] : error ? [error] : problems };
  }
  const resolved = resolveNames(table, entry, value);
  if (isRefused(resolved)) {
    const unresolved = asProblem(resolved);
    return { entry, problems: [unresolved, ...problems], unresolved };
  }
  const { move } = resolved;
  return { entry, move, problems: [...problems, ...nearlyCast(table, entry, move)] };
}

export const notAMove = 'A move is a verb, such as "close", or a verb with a value, such as "pay: Name".';

export function readMove(book: Rulebook, table: Table, raw: unknown, ruleSets: readonly RuleSet[]): ReadMove {
  const mapping = asMapping(raw);
  if (!mapping) return { problems: [asProblem(notAMove)] };
  const usual = book.moves.get(verbOf(mapping));
  const sound = usual?.readSound(table, mapping);
  if (usual && sound) return { entry: usual, move: sound, problems: nearlyCast(table, usual, sound) };
  const entry = findVerb(book, mapping, ruleSets);
  return isRefused(entry) ? { problems: [asProblem(entry)] } : readFields(table, entry, mapping);
}
