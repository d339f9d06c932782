import { refusalOf } from './apply-move';
import { isMapping, mappingOf } from './normalize';
import { asProblem, isError, type Path, type Problem } from './problem';
import { readMove, type ReadMove } from './read-move';
import type { RuleSet } from './rule-set';
import { addedKeysOf, type Position } from './rulebook';
import { foldWord, matchName } from './spelling';

/** Those that every rule set has. The first that fits is set aside, so a slip costs no more than its own key. */
const commonKeys = ['leave-out', 'off-screen', 'lore/*/*', 'lore/*', 'lore', 'map/pins/*', 'map/*', 'map'];

function asNote(problem: Problem, key: string): Problem {
  const message = `${problem.message} As it stands, "${key}" is kept but not read.`;
  return { ...problem, severity: 'warning', message, misfit: problem.message };
}

function leadsTo(pattern: string[], path: Path): boolean {
  return pattern.every((step, at) => at < path.length && (step === '*' || foldWord(step) === foldWord(`${path[at]}`)));
}

/** Takes the key at `path` out of what was read. */
function leaveOut(value: unknown, [step, ...rest]: Path): void {
  if (Array.isArray(value)) return leaveOut(value[Number(step)], rest);
  if (!isMapping(value)) return;
  const key = Object.hasOwn(value, `${step}`) ? `${step}` : matchName(`${step}`, Object.keys(value), foldWord);
  if (key === undefined) return;
  if (rest.length) leaveOut(value[key], rest);
  else delete value[key];
}

/** Turns each error under an added key into a warning, and takes that key out of `sheets`. */
export function setNotesAside({ addedKeys }: RuleSet, sheets: object, problems: Problem[]): Problem[] {
  return problems.map((problem) => {
    if (!isError(problem)) return problem;
    const pattern = [...commonKeys, ...(addedKeys?.sheets ?? [])]
      .map((key) => key.split('/'))
      .find((steps) => leadsTo(steps, problem.path));
    if (!pattern) return problem;
    leaveOut(sheets, problem.path.slice(0, pattern.length));
    return asNote(problem, String(pattern.at(-1) === '*' ? problem.path[pattern.length - 1] : pattern.at(-1)));
  });
}

function faultOf(position: Position, { entry, move, problems }: ReadMove): Problem | undefined {
  const refusal = entry && move && refusalOf(position, entry, move);
  return refusal ? asProblem(refusal) : problems.find(isError);
}

/** Reads a move that is in the file already, without its added keys if they are what is wrong with it. */
export function readWrittenMove(position: Position, raw: unknown, ruleSets: readonly RuleSet[]): ReadMove {
  const { book, table } = position;
  const read = readMove(book, table, raw, ruleSets);
  const newKeys = read.entry?.addedKeys ?? addedKeysOf(book.rules, '*');
  if (!newKeys.length || !isMapping(raw)) return read;
  const keys = Object.keys(raw);
  const added = keys.length < 2 ? [] : keys.filter((key) => newKeys.includes(foldWord(key)));
  const fault = added.length ? faultOf(position, read) : undefined;
  if (!fault) return read;
  const plain = readWrittenMove(
    position,
    mappingOf(Object.entries(raw).filter(([key]) => !added.includes(key))),
    ruleSets,
  );
  if (!plain.move || (read.move && faultOf(position, plain))) return read;
  return { ...plain, problems: [...added.map((key) => asNote({ ...fault, path: [key] }, key)), ...plain.problems] };
}
