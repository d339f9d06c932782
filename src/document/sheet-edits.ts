import type { Move } from '../engine/kernel/fields';
import type { Path } from '../engine/kernel/problem';
import { propose } from '../engine/kernel/propose';
import { summaryOf } from '../engine/kernel/saga';
import { counted } from '../engine/kernel/spelling';
import { overtaken } from './amend';
import type { SagaFile } from './saga-file';
import { isVacant, type Change } from './splice';
import { change, newErrors, type Outcome } from './steps';

export interface SheetEdit {
  path: Path;
  /** Undefined removes the key. */
  value?: unknown;
  /** For prose: what the sheet said when the typing began. */
  was?: string;
}

export interface Consequences {
  /** How the edit would change what has been played. Undefined if it would not. */
  warning?: string;
  /** The move that makes the same change from now on, if there is one. */
  fromNowOn?: Move;
}

function gamesChanged(before: SagaFile, after: SagaFile, [sheet, name]: Path): number {
  const tell = (file: SagaFile, index: number): string => {
    const position = file.games[index]?.position;
    return JSON.stringify(position && summaryOf(position));
  };
  // A character's sheet is as of the first game that casts her.
  const first =
    sheet === 'characters' ? before.games.findIndex(({ position }) => position.table.cast.includes(String(name))) : 0;
  return before.games.filter((_, index) => first >= 0 && index >= first && tell(before, index) !== tell(after, index))
    .length;
}

function adjustmentFor(file: SagaFile, { path, value }: SheetEdit): Move | undefined {
  const [subject, key] = path.slice(-2);
  const own = file.position.book.bundles.map((bundle) => bundle.fromNowOn?.(path, value)).find(Boolean);
  const move = own ?? {
    adjust: subject,
    [key === 'name' ? 'as' : String(key)]: value,
    reason: 'Changed on the sheet.',
  };
  return (own || value !== undefined) && 'writing' in propose(file.position, move, file.library.ruleSets)
    ? move
    : undefined;
}

/** An item that a list does not have yet is added at its end. */
function changeFor(file: SagaFile, { path, value }: SheetEdit): Change {
  const isNewItem = typeof path.at(-1) === 'number' && value !== undefined && file.source.locate(path)?.rest.length;
  return isNewItem ? { path: path.slice(0, -1), append: value } : { path, set: value };
}

/** Edits opening values, and says what that does to the games already played. */
export function editSheets(file: SagaFile, edits: [SheetEdit, ...SheetEdit[]]): Outcome<Consequences> {
  const [edit] = edits;
  if (edits.some(({ path }) => path[0] === 'games' || path[0] === 'creation'))
    return { refused: 'Moves are not edited on a sheet.' };
  const found = edit.was === undefined ? undefined : file.source.locate(edit.path);
  const now = found?.rest.length === 0 && found.node.kind === 'scalar' && !isVacant(found.node) ? found.node.text : '';
  if (now && now !== edit.was && now !== edit.value) return { refused: overtaken(now) };
  const outcome = change(
    file,
    edits.map((each) => changeFor(file, each)),
  );
  if ('refused' in outcome) return outcome;

  const errors = newErrors(file, outcome.file);
  const onSheet = errors.find(({ path }) => path[0] !== 'games' && path[0] !== 'creation');
  if (onSheet) return { refused: onSheet.message };
  const notes = new Set(file.problems.map(({ path, misfit }) => [...path, misfit].join('/')));
  const unread = outcome.file.problems.find(
    ({ path, misfit }) =>
      misfit && path[0] !== 'games' && path[0] !== 'creation' && !notes.has([...path, misfit].join('/')),
  );
  if (unread?.misfit) return { refused: unread.misfit };
  const changed = gamesChanged(file, outcome.file, edit.path);
  const warning = errors[0]
    ? `This would make ${counted(errors.length, 'recorded move')} illegal. The first: ${errors[0].message}`
    : changed
      ? `The sheet holds opening values, so this changes ${counted(changed, 'game')} already played.`
      : undefined;
  return { ...outcome, warning, fromNowOn: warning && edits.length === 1 ? adjustmentFor(file, edit) : undefined };
}
