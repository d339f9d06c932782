import type { Field } from '../engine/kernel/fields';
import type { Step } from '../engine/kernel/replay';
import type { SagaFile } from './saga-file';
import { change, ledgerPath, newErrors, type Outcome } from './steps';
import { struckKey } from './take-back';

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

/** The move that each `veto: last` struck, by the veto's index. */
export function struckBy(steps: readonly Step[]): Map<number, Step> {
  const struck = new Map<number, Step>();
  const waiting: Step[] = [];
  for (const step of steps) {
    if (step.status === 'struck') waiting.push(step);
    const target = step.entry?.verb === 'veto' && step.move?.veto ? waiting.pop() : undefined;
    if (target) struck.set(step.index, target);
  }
  return struck;
}

/** Takes struck words out of the file, given their move or its veto. The move stays, for the veto to strike. */
export function erase(file: SagaFile, ref: StepRef): Outcome {
  const given = stepAt(file, ref);
  const isVeto = given?.entry?.verb === 'veto';
  if (isVeto && !given.move?.veto)
    return change(file, [{ path: [...ledgerPath(ref.game), ref.index, struckKey], set: undefined }]);
  const step = isVeto ? struckBy(file.retell(ref.game, { tell: true }).steps).get(ref.index) : given;
  if (step?.status !== 'struck')
    return { refused: file.unplayable ?? 'Only the words of a struck move can be erased.' };
  const at = [...ledgerPath(ref.game), step.index];
  return change(
    file,
    wordsOf(step).map((key) => ({ path: [...at, key], set: key === step.entry?.verb ? '' : undefined })),
  );
}
