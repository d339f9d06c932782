import type { Move } from '../engine/kernel/fields';
import type { Path, Problem } from '../engine/kernel/problem';
import { propose } from '../engine/kernel/propose';
import { summaryOf } from '../engine/kernel/saga';
import { counted, listed } from '../engine/kernel/spelling';
import { sheetReason } from '../engine/kernel/wording';
import { copiesDropped, overtaken } from './amend';
import type { SagaFile } from './saga-file';
import type { Change } from './splice';
import { change, newErrors, type Outcome } from './steps';
import { textAt } from './values-at';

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
  /** The edit cannot be made to the past, so only `fromNowOn` is left. */
  isPastFixed?: boolean;
  /** The character or custom that the edit removes. */
  removes?: string;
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

/** The keys that an adjustment calls by another name than a sheet does. */
const adjustKeys = new Map<unknown, string>([
  ['name', 'as'],
  ['text', 'practice'],
]);

function adjustmentFor(file: SagaFile, { path, value }: SheetEdit): Move | undefined {
  const [subject, key] = path.slice(-2);
  const own = file.position.book.bundles.map((bundle) => bundle.fromNowOn?.(path, value)).find(Boolean);
  const move = own ?? {
    adjust: subject,
    [adjustKeys.get(key) ?? String(key)]: value,
    reason: sheetReason,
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

function removedBy({ path, value }: SheetEdit): string | undefined {
  const within = path.slice(0, -1).join('/');
  return value === undefined && ['characters', 'family/customs'].includes(within) ? String(path.at(-1)) : undefined;
}

function whyItStays(name: string, errors: Pick<Problem, 'path'>[]): string {
  const places = errors.map(({ path }) => path);
  const instead = 'You can still rename it, or change what the sheet says.';
  if (places.some(([part]) => part === 'games'))
    return `${name} is part of a game that has been played, so the sheet has to stay. ${instead}`;
  if (places.some(([part]) => part === 'creation'))
    return `${name} is part of the story told before the first game, so the sheet has to stay. ${instead}`;
  const sheets = listed([...new Set(places.map(([part, entry]) => String(entry ?? part)))]);
  return `${name} is named on the sheet of ${sheets}. Change that first.`;
}

/** Edits opening values, and says what that does to the games already played. */
export function editSheets(file: SagaFile, edits: [SheetEdit, ...SheetEdit[]]): Outcome<Consequences> {
  const [edit] = edits;
  if (edits.some(({ path }) => path[0] === 'games' || path[0] === 'creation'))
    return { refused: 'Moves are not edited on a sheet.' };
  const now = edit.was === undefined ? '' : textAt(file, edit.path);
  if (now && now !== edit.was && now !== edit.value) return { refused: overtaken(now) };
  const copies = now ? copiesDropped(file, edit.path) : [];
  const outcome = change(file, [...edits.map((each) => changeFor(file, each)), ...copies]);
  if ('refused' in outcome) return outcome;

  const errors = newErrors(file, outcome.file);
  const removes = removedBy(edit);
  if (removes && errors.length) return { refused: whyItStays(removes, errors) };
  const onSheet = errors.find(({ path }) => path[0] !== 'games' && path[0] !== 'creation');
  if (onSheet) {
    const isCustom = edit.path[1] === 'customs' && edits.length === 1;
    const fromNowOn = isCustom ? adjustmentFor(file, edit) : undefined;
    if (!fromNowOn) return { refused: onSheet.message };
    const warning = `Characters were made with ${edit.path[2]} as it is, so it can only change from now on.`;
    return { edits: [], file, warning, fromNowOn, isPastFixed: true };
  }
  const notes = new Set(file.problems.map(({ path, misfit }) => [...path, misfit].join('/')));
  const unread = outcome.file.problems.find(
    ({ path, misfit }) =>
      misfit && path[0] !== 'games' && path[0] !== 'creation' && !notes.has([...path, misfit].join('/')),
  );
  if (unread?.misfit) return { refused: unread.misfit };
  const changed = gamesChanged(file, outcome.file, edit.path);
  if (removes) {
    const past = changed ? ` This changes ${counted(changed, 'game')} already played.` : '';
    return { ...outcome, removes, warning: `Everything on the sheet of ${removes} is removed with it.${past}` };
  }
  const warning = errors[0]
    ? `This would make ${counted(errors.length, 'recorded move')} illegal. The first: ${errors[0].message}`
    : changed
      ? `The sheet holds opening values, so this changes ${counted(changed, 'game')} already played.`
      : undefined;
  return { ...outcome, warning, fromNowOn: warning && edits.length === 1 ? adjustmentFor(file, edit) : undefined };
}
