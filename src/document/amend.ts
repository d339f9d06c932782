import type { Field, Move } from '../engine/kernel/fields';
import type { Path, Result } from '../engine/kernel/problem';
import type { Step } from '../engine/kernel/replay';
import type { SagaFile } from './saga-file';
import type { Change } from './splice';
import { change, ledgerPath, type Outcome } from './steps';
import { struckKey } from './take-back';
import { heldAt, textAt } from './values-at';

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
  return !field.isPrivate && (field.control === 'words' || field.afterwards === true);
}

/** The kind of thing that a field gives a name to. Changing it afterwards is a rename. */
export function kindNamedBy({ schema, isNaming }: Field): string | undefined {
  return schema['x-defines'] ?? (isNaming ? schema['x-refers'] : undefined);
}

/** What a move says under a key, or what the sheet says for it. */
export function saidIn(file: SagaFile, move: Move, key: string, field: Field): unknown {
  const home = field.onSheet?.(move);
  return move[key] ?? (home ? textAt(file, home) : '');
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

/** What it takes to add or change the words of a move that has been played. `was` is what the view showed there. */
export function amendment(
  file: SagaFile,
  ref: StepRef,
  key: string,
  was: string,
  text: string,
): Result<{ field: Field; changes: Change[] }> {
  const { entry, move = {} } = stepAt(file, ref) ?? {};
  const field = entry?.fields[key];
  if (field?.isPrivate) return { refused: 'Private words cannot be changed at the table. Change them in the file.' };
  if (!field || !(isAmendable(field) || kindNamedBy(field))) return { refused: file.unplayable ?? moved };
  const now = saidIn(file, move, key, field);
  if (now === text) return { field, changes: [] };
  if (now !== was) return { refused: now ? overtaken(String(now)) : moved };

  const path = [...ledgerPath(ref.game), ref.index, key];
  const set = text === '' && key !== ref.verb ? undefined : text;
  const home = field.onSheet?.(move);
  // Where the move and the sheet say different things, neither is written over the other.
  const isShared = home && heldAt(file, home.slice(0, -1)) !== undefined && ['', now].includes(textAt(file, home));
  return {
    field,
    changes: isShared
      ? [
          { path: home, set },
          { path, set: undefined },
        ]
      : [{ path, set }],
  };
}

/** Takes out of the creation's moves any copy of the words that a sheet has at a path, so that they have one home. */
export function copiesDropped(file: SagaFile, home: Path): Change[] {
  return file.retell(-1, { tell: true }).steps.flatMap(({ entry, move = {}, index }) =>
    Object.entries(entry?.fields ?? {})
      .filter(([key, { onSheet }]) => onSheet?.(move)?.join() === home.join() && move[key] === textAt(file, home))
      .map(([key]) => ({ path: [...ledgerPath(-1), index, key], set: undefined })),
  );
}

function isFreeText(field: Field): boolean {
  const shape = field.schema.items ?? field.schema;
  const isTyped = field.control !== 'none' && field.control !== 'one';
  return isAmendable(field) || (isTyped && shape.type === 'string' && !shape.enum && !shape['x-refers']);
}

/** The keys under which a move holds words that somebody made up. */
export function wordsOf({ entry, move, withheld }: Step): string[] {
  return Object.entries(entry?.fields ?? {}).flatMap(([key, field]) =>
    withheld?.includes(key) || (isFreeText(field) && move?.[key]) ? key : [],
  );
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
