import type { Field } from '../engine/kernel/fields';
import type { Step } from '../engine/kernel/replay';
import type { SagaFile } from './saga-file';
import { change, ledgerPath, newErrors, type Outcome } from './steps';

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

const moved =
  'That move has changed in the file since it was shown. Your words are kept here: look at it again, and send them once more.';

export function overtaken(now: string): string {
  return `The file has changed meanwhile, and now says: “${now}” Your words are kept here. Send them again to replace it.`;
}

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
  if (now !== was) return { refused: now ? overtaken(String(now)) : moved };

  const set = text === '' && key !== ref.verb ? undefined : text;
  const outcome = change(file, [{ path: [...ledgerPath(ref.game), ref.index, key], set }]);
  const [broken] = 'file' in outcome ? newErrors(file, outcome.file) : [];
  return broken ? { refused: `That would not fit the moves already played. ${broken.message}` } : outcome;
}

function isFreeText(field: Field): boolean {
  const shape = field.schema.items ?? field.schema;
  const isTyped = field.control !== 'none' && field.control !== 'one';
  return isAmendable(field) || (isTyped && shape.type === 'string' && !shape.enum && !shape['x-refers']);
}

/** The keys under which a move holds words that somebody made up. */
export function wordsOf({ entry, move }: Step): string[] {
  return Object.entries(entry?.fields ?? {}).flatMap(([key, field]) => (isFreeText(field) && move?.[key] ? key : []));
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
