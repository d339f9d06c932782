import { prohibitionOf, refusalOf, timingRefusal, whyNotNow } from './apply-move';
import { shortId } from './chance';
import type { Move } from './fields';
import type { Environment, Writing } from './move';
import { isBlank, isMapping, normalize, type Mapping } from './normalize';
import { asProblem, asRefused, isRefused, refuse, refuseAt, type Problem, type Result } from './problem';
import { asMapping, findVerb, notAMove, readFields, resolveNames, underCurrentVerb } from './read-move';
import type { RuleSet } from './rule-set';
import { amendmentsInPlay, isInPlay, type Entry, type Position } from './rulebook';
import { isOwnKey } from './shapes';
import { sceneChance, type Table } from './table';
import { senderRefusal, speakerRefusal } from './who';

/** A move that the rules accept, with everything drawn. */
export interface Accepted {
  entry: Entry;
  move: Move;
  writing: Writing;
  /** The drawn fields that the player left open, and chance has filled. */
  leftToChance: string[];
}

export type Proposal = Result<Accepted>;

/** A drawn field is left open by leaving it out or empty, or by writing `random` or `?`. */
export function isOpen(value: unknown): boolean {
  return isBlank(value) || value === 'random' || value === '?' || (Array.isArray(value) && value.length === 0);
}

function freshSceneId(table: Table): string {
  const luck = sceneChance(table, 'id', table.scenes.length);
  let id = shortId(luck, 4);
  while (table.scenes.includes(id)) id = shortId(luck, 4);
  return id;
}

/** Draws whatever a move leaves open. The same move at the same table always gets the same cards. */
export function drawFor(table: Table, entry: Entry, given: Move, environment: Environment = {}): Move {
  const move = { ...given };
  const fill = (drawn: Move | undefined): void => {
    for (const key in drawn) {
      const open = entry.fields[key]?.schema['x-drawn'] ? isOpen(move[key]) : isBlank(move[key]);
      if (open && drawn[key] !== undefined) move[key] = drawn[key];
    }
  };
  const purpose = [entry.verb, table.tally.get(entry.verb) ?? 0];
  fill(entry.rule.draw?.(table, move, sceneChance(table, ...purpose), environment));
  for (const { bundle, amendment } of entry.amendments) {
    if (isInPlay(table, bundle)) fill(amendment.draw?.(table, move, sceneChance(table, ...purpose, bundle.id)));
  }
  if (entry.rule.opensScene) move.id ??= freshSceneId(table);
  return move;
}

/** Normalizes and resolves what it can of a move that is not complete yet, so that `draw` sees canonical values. */
function partlyRead(table: Table, entry: Entry, raw: Mapping, problems: Problem[]): Move {
  const move = normalize(entry.schema, underCurrentVerb(entry, raw), [], { problems, isNew: true }) as Move;
  for (const [key, value] of Object.entries(move)) {
    const field = entry.fields[key];
    if (field?.schema['x-drawn'] && isOpen(value)) move[key] = '';
    else if (field?.schema.type === 'string' && typeof value === 'string') {
      const resolved = resolveNames(table, entry, { [key]: value });
      if (!isRefused(resolved)) Object.assign(move, resolved.move);
    }
  }
  return move;
}

/** The group's own notes on a step go with whatever it writes. */
function withOwnKeys(writing: Writing, own: Mapping): Writing {
  if (!Object.keys(own).length) return writing;
  if (writing.move) return { ...writing, move: { ...writing.move, ...own } };
  if (writing.game) return { ...writing, game: { ...writing.game, ...own } };
  const home = writing.sheets?.find(({ value }) => isMapping(value));
  const sheets = writing.sheets?.map((entry) =>
    entry === home ? { ...entry, value: { ...(entry.value as Mapping), ...own } } : entry,
  );
  return { ...writing, sheets };
}

/** Checks a player's move against the table, which it leaves as it is, and says what to write. */
export function propose(
  position: Position,
  raw: unknown,
  ruleSets: readonly RuleSet[],
  environment?: Environment,
): Proposal {
  const { book, table } = position;
  const mapping = asMapping(raw);
  if (!mapping) return refuse(notAMove);
  const entry = findVerb(book, mapping, ruleSets);
  if (isRefused(entry)) return entry;
  const notNow = timingRefusal(position, entry);
  if (notNow) return refuse(notNow);

  const strays: Problem[] = [];
  const given = partlyRead(table, entry, mapping, strays);
  // Accepting the move without its stray key would lose what was typed under it.
  if (strays[0]) return asRefused(strays[0]);

  const { move, problems } = readFields(table, entry, drawFor(table, entry, given, environment));
  if (!move) return asRefused(problems[0] ?? asProblem(notAMove));
  const refusal =
    refuseAt(refusalOf(position, entry, move)) ??
    refuseAt(prohibitionOf(table, entry, move)) ??
    speakerRefusal(table, entry, move) ??
    senderRefusal(table, entry, move, environment?.player);
  if (refusal) return refusal;

  const writing = entry.rule.writes?.(move, table) ?? { move };
  const own = Object.fromEntries(Object.entries(mapping).filter(([key]) => isOwnKey(key)));
  const leftToChance = Object.keys(move).filter((key) => {
    const field = entry.fields[key];
    return (
      field?.schema['x-drawn'] && isOpen(given[key]) && !isOpen(move[key]) && field.relevant?.(table, move) !== false
    );
  });
  return { entry, move, writing: withOwnKeys(writing, own), leftToChance };
}

/** The forms of a move that might be legal now. */
export function candidatesOf(table: Table, entry: Entry): Move[] {
  return !isInPlay(table, entry.bundle) || whyNotNow(table, entry) ? [] : formsOf(table, entry);
}

/** The forms of a move, whether or not it is the time for it. */
export function formsOf(table: Table, entry: Entry): Move[] {
  const { verb, rule } = entry;
  const field = entry.fields[verb];
  const options = field?.schema['x-drawn'] ? undefined : field?.options;
  const own = rule.candidates?.(table) ?? options?.(table, {}).map(({ value }) => ({ [verb]: value })) ?? [{}];
  const amended = amendmentsInPlay(table, entry).reduce((all, { candidates }) => candidates?.(table, all) ?? all, own);
  return amended.map((candidate) => ({ [verb]: '', ...candidate }));
}
