import type { SagaFile } from '../document/saga-file';
import { chance, shortId } from '../engine/kernel/chance';
import { mayMake, type Offer } from '../engine/kernel/offers';
import type { Position } from '../engine/kernel/rulebook';
import { playerOf } from '../engine/kernel/who';
import { secretWords } from './fifth-world/secrets';
import type { Appearance } from './lore/appearances';
import type { PictureSlot } from './lore/picture-slot';
import type { Piece } from './pieces';
import { viewsOf } from './table-view';
import type { Play, Seat, SeatView, TableView } from './view-models';

/* What a guest is shown: the table without anything that is the host's business, and with her own moves only. */

/** Stands for a picture's path, which no guest is told. */
export function pictureId(path: string): string {
  return shortId(chance('picture', path), 12);
}

function withoutPaths(piece: Piece | undefined): Piece | undefined {
  const slot = (picture: PictureSlot): PictureSlot => ({ ...picture, file: picture.file && pictureId(picture.file) });
  const told = (appearance: Appearance): Appearance => ({
    ...appearance,
    passages: appearance.passages.map(({ log: _, ...passage }) => passage),
  });
  switch (piece?.kind) {
    case 'map':
      return { ...piece, picture: slot(piece.picture) };
    case 'lore-index':
      return { ...piece, found: piece.found.map(told) };
    case 'lore-page': {
      const additions = { ...piece.additions, picture: slot(piece.additions.picture) };
      return { ...piece, additions, appearances: piece.appearances.map(told) };
    }
    default:
      return piece;
  }
}

/** The host's reason may quote the file, or name it. */
export const pausedForGuests = 'Play is paused until the host has seen to the saga.';

/** What all guests who look at one page have in common. */
export function forGuests({ title, focus, physicalDeck, readOnly, play }: TableView): TableView {
  return {
    title,
    focus,
    physicalDeck,
    readOnly: readOnly || !play ? pausedForGuests : undefined,
    isBroken: false,
    hasConflict: false,
    problems: [],
    play: play && { ...play, piece: withoutPaths(play.piece) },
  };
}

/** A correction may be made to one's own character only. */
export function isOthersCorrection({ table }: Position, player: string, move: Offer['move']): boolean {
  return 'adjust' in move && table.characters.get(String(move.adjust))?.player !== player;
}

/** She speaks for herself, so no form asks her who does, or whose her new character is. */
function asHers(position: Position, player: string, offer: Offer): Offer {
  const isHers = ({ value }: { value: unknown }): boolean => playerOf(position.table, String(value)) === player;
  const questions = offer.questions.flatMap((question) => {
    if (question.key === 'player' && offer.verb === 'character') return [];
    if (question.key !== 'by') return question;
    const options = question.options?.filter(isHers) ?? [];
    return options.length > 1 || question.required ? { ...question, options } : [];
  });
  return { ...offer, questions, move: offer.verb === 'character' ? { ...offer.move, player } : offer.move };
}

function movesFor(position: Position, play: Play, player: string | undefined): Play {
  const isHers = (offer: Offer): boolean =>
    player !== undefined && mayMake(position, player, offer) && !isOthersCorrection(position, player, offer.move);
  const kept = play.offers.map(isHers);
  const offers = play.offers.filter((_, index) => kept[index]).map((offer) => asHers(position, player ?? '', offer));
  const dimmed = play.dimmed
    .filter(isHers)
    .map((offer) => ({ ...offer, after: kept.slice(0, offer.after).filter(Boolean).length }));
  return { ...play, offers, dimmed };
}

function seatViewOf(position: Position, seat: Seat): SeatView {
  const { table } = position;
  const { player } = seat;
  if (player === undefined) return { ...seat, characters: [] };
  const views = viewsOf(position);
  const names = new Set([...table.cast, ...[...table.characters.keys()].reverse()]);
  const keepers = views?.secretKeepers?.(table);
  const isKeeper = keepers?.chosen === player;
  const secrets = secretWords(table, player);
  return {
    ...seat,
    characters: [...names].filter((name) => table.characters.get(name)?.player === player),
    other:
      keepers && (keepers.chosen ? (isKeeper ? 'hers' : 'taken') : keepers.able.includes(player) ? 'open' : undefined),
    secret: isKeeper ? views?.secret?.(table) : undefined,
    ...(Object.keys(secrets).length > 0 && { secrets }),
  };
}

/** One guest's view, from the one that they share. */
export function forSeat(shared: TableView, file: SagaFile, seat: Seat): TableView {
  const { play, physicalDeck } = shared;
  if (!play) return { ...shared, seat: { ...seat, characters: [] } };
  const own = seatViewOf(file.position, seat);
  return {
    ...shared,
    seat: play.timeline.isPast
      ? { ...own, secret: undefined, secrets: undefined }
      : physicalDeck
        ? { ...own, secret: undefined }
        : own,
    play: movesFor(file.position, play, seat.player),
  };
}
