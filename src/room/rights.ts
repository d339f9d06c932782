import type { StepRef } from '../document/amend';
import type { SagaFile } from '../document/saga-file';
import type { SheetEdit } from '../document/sheet-edits';
import { playersOf, type Move } from '../engine/kernel/fields';
import { verbOf } from '../engine/kernel/move';
import { offersOf } from '../engine/kernel/offers';
import { refuse, type Refused, type Result } from '../engine/kernel/problem';
import { isOpen } from '../engine/kernel/propose';
import type { Entry, Position } from '../engine/kernel/rulebook';
import { playerOf } from '../engine/kernel/who';
import { limitKeys } from '../views/limits';
import { isOthersCorrection } from '../views/seat';
import type { Intent } from './protocol';

/* What a seated player may write, beyond who may make each move, which the engine knows. */

const hostOnly = refuse('Only the host can change that.');

/** A card, a die or an id that she has put in herself, and that no move on offer has. */
function hasChosenDraw(position: Position, entry: Entry, move: Move, physicalDeck: boolean): boolean {
  const chosen = Object.entries(entry.fields).filter(
    ([key, { schema, control }]) => !isOpen(move[key]) && (schema['x-drawn'] ? !physicalDeck : control === 'none'),
  );
  const isIn = (offered: Move): boolean =>
    chosen.every(([key]) => JSON.stringify(offered[key]) === JSON.stringify(move[key]));
  return chosen.length > 0 && !offersOf(position, entry).some((offer) => isIn(offer.move));
}

/** Whether the file could not otherwise tell that the move was hers. */
function wantsSignature({ table }: Position, { rule, verb, fields }: Entry, move: Move, player: string): boolean {
  if (verb === 'veto' || rule.offLedger || 'by' in rule.fields || move.by) return false;
  if (!playersOf(table).includes(player)) return false;
  if (verb === 'say' || verb === 'prompt') return true;
  if (table.game && !table.cast.some((name) => playerOf(table, name) === player)) return false;
  return rule.who ? 'except' in rule.who(table, move) : fields[verb]?.schema['x-refers'] !== 'character';
}

/** A player's move as it is to be written. */
export function asPlayedBy(file: SagaFile, move: Move, player: string, physicalDeck: boolean): Result<{ move: Move }> {
  if (file.unplayable) return refuse(file.unplayable);
  const { position } = file;
  const entry = position.book.moves.get(verbOf(move));
  if (!entry || Object.keys(move).some((key) => !Object.hasOwn(entry.fields, key)))
    return refuse('That is no move of this game. Load the page again.');
  if (isOthersCorrection(position, player, move))
    return refuse('You can correct your own character. For anything else, ask the host.');
  if (hasChosenDraw(position, entry, move, physicalDeck))
    return refuse('The table draws the cards and rolls the dice, so that was not played.');
  if (entry.verb === 'character') return { move: { ...move, player } };
  const isTimely = !entry.rule.when?.(position.table);
  return { move: isTimely && wantsSignature(position, entry, move, player) ? { ...move, by: player } : move };
}

/** Her own moves' words are hers. Anyone may give an answer that is still wanting, or take up an Other whom nobody plays. */
export function whyNotHerWords(
  file: SagaFile,
  player: string,
  { ref, key, was, text }: { ref: StepRef; key: string; was: string; text: string },
): Refused | undefined {
  if (!was && (key === 'answer' || (key === 'played-by' && text === player))) return undefined;
  const step = file.unplayable
    ? undefined
    : file.retell(ref.game, { tell: true }).steps.find(({ index }) => index === ref.index);
  return step?.players.includes(player)
    ? undefined
    : refuse("Those words are another player's. She or the host can change them.");
}

function isHerCharacter(file: SagaFile, player: string, name: unknown): boolean {
  return file.position.table.characters.get(String(name))?.player === player;
}

function isHerEdit(file: SagaFile, player: string, { path, value }: SheetEdit): boolean {
  const [sheet, entry, key] = path;
  if (sheet === 'characters') return key !== undefined && isHerCharacter(file, player, entry);
  const isNewItem = path.length === 2 && typeof entry === 'number' && file.source.locate(path)?.rest.length !== 0;
  return limitKeys.includes(String(sheet)) && isNewItem && typeof value === 'string';
}

/** She may change her own sheet, and add to the group's limits. Moves and their words are checked as they are written. */
export function whyNotHers(file: SagaFile, player: string, intent: Intent): Refused | undefined {
  switch (intent.type) {
    case 'play':
    case 'amend':
      return undefined;
    case 'edit':
      return intent.edits.every((edit) => isHerEdit(file, player, edit)) ? undefined : hostOnly;
    case 'rename':
      return intent.kind === 'character' && isHerCharacter(file, player, intent.name) ? undefined : hostOnly;
    default:
      return hostOnly;
  }
}
