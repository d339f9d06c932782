import type { Field } from '../engine/kernel/fields';
import { isError, type Problem } from '../engine/kernel/problem';
import type { Step } from '../engine/kernel/replay';
import type { SagaFile } from './saga-file';
import { change, ledgerPath, type Outcome } from './steps';

/** A move as a view last saw it. The text may have changed since, so more than its index must match. */
export interface StepRef {
  /** From 0; -1 is the creation. */
  game: number;
  index: number;
  verb: string;
  scene: string;
}

/** Whether a field can be filled in after its move is played. */
export function isAmendable(field: Field): boolean {
  return field.control === 'words' || field.afterwards === true;
}

/** The errors that a change brings about. */
export function newErrors(before: SagaFile, after: SagaFile): Problem[] {
  const known = new Set(before.problems.filter(isError).map(({ path }) => path.join('/')));
  return after.problems.filter(isError).filter(({ path }) => !known.has(path.join('/')));
}

const moved =
  'That move has changed in the file since it was shown. Your words are kept here: look at it again, and send them once more.';

function stepAt(file: SagaFile, { game, index, verb, scene }: StepRef): Step | undefined {
  const step = file.unplayable
    ? undefined
    : file.retell(game, { tell: true }).steps.find((each) => each.index === index);
  return step?.entry?.verb === verb && step.scene === scene ? step : undefined;
}

/** Adds or changes the words of a move that has been played. `was` is what the view showed there. */
export function amend(file: SagaFile, ref: StepRef, key: string, was: string, text: string): Outcome {
  const step = stepAt(file, ref);
  const field = step?.entry?.fields[key];
  if (!step || !field || !isAmendable(field)) return { refused: file.unplayable ?? moved };
  const now = step.move?.[key] ?? '';
  if (now === text) return { edits: [], file };
  if (now !== was) return { refused: moved };

  const set = text === '' && key !== ref.verb ? undefined : text;
  const outcome = change(file, [{ path: [...ledgerPath(ref.game), ref.index, key], set }]);
  const [broken] = 'file' in outcome ? newErrors(file, outcome.file) : [];
  return broken ? { refused: `That would not fit the moves already played. ${broken.message}` } : outcome;
}

/** The keys under which a move holds any prose. */
export function wordsOf({ entry, move }: Step): string[] {
  return Object.entries(entry?.fields ?? {}).flatMap(([key, field]) => (isAmendable(field) && move?.[key] ? key : []));
}

/** Takes the words of a struck move out of the file. The move stays, so that its veto still has something to strike. */
export function erase(file: SagaFile, ref: StepRef): Outcome {
  const step = stepAt(file, ref);
  if (step?.status !== 'struck')
    return { refused: file.unplayable ?? 'Only the words of a struck move can be erased.' };
  const at = [...ledgerPath(ref.game), ref.index];
  return change(
    file,
    wordsOf(step).map((key) => ({ path: [...at, key], set: key === ref.verb ? '' : undefined })),
  );
}
