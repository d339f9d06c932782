import { capitalised, fold, matchName } from '../../kernel/spelling';
import { asObject } from '../../kernel/wording';
import { isAlive } from './awareness';
import { emit } from './events';
import { cardOnTable, fateOf } from './presence';
import { layPlace, placeName, spotOf } from './row';
import { amend, characterOf, encounterOf, type FifthTable, type Place } from './table';

/* Moving someone who has not chosen to go. An encounter needs its main character and its Other, so they go after it. */

export function toPlace(table: FifthTable, place: Place): string {
  return place === 'home' ? 'home' : `to ${placeName(table, place)}`;
}

/** Her card, if she is living and it lies in the row. Those on a journey are beyond it. */
function cardInRow(table: FifthTable, name: string): { at?: Place } | undefined {
  const card = cardOnTable(table, name);
  return card?.at && spotOf(table, card.at) && !fateOf(table, name) ? card : undefined;
}

/** Someone who cannot be moved is passed over. A place that is not in the row joins it, empty. */
export function send(table: FifthTable, typed: string, place: Place): void {
  const who = matchName(typed, table.characters.keys()) ?? typed;
  const [card, { encounter }] = [cardInRow(table, who), table];
  if (!card || card.at === place || table.phase === 'ended') return;
  layPlace(table, place);
  const [facts, where] = [{ who, place }, toPlace(table, place)];
  if (encounter?.main === who) {
    Object.assign(encounter, { mustGo: place, lost: false });
    emit(table, 'sent-away', facts, `${who} must go ${where} after this encounter.`);
  } else if (encounter?.other && fold(encounter.other.name) === fold(who)) {
    encounter.otherMustGo = place;
    emit(table, 'sent-away', facts, `When this turn ends, ${asObject(who)} goes ${where}.`);
  } else {
    card.at = place;
    emit(table, 'sent-away', facts, `${capitalised(who)} goes ${where}.`);
  }
}

/** Call it as the turn ends. */
export function seeOtherOff(table: FifthTable): void {
  const { other, otherMustGo } = table.encounter ?? {};
  const card = other && otherMustGo && cardInRow(table, other.name);
  if (card) card.at = otherMustGo;
}

/** Where the main character must go. Death, getting lost and setting out on a journey each overrule it. */
export function boundFor(table: FifthTable): Place | undefined {
  const { main, mustGo, lost, place } = encounterOf(table);
  if (!mustGo || lost) return undefined;
  const sheet = characterOf(table, main);
  return isAlive(sheet) && sheet.at === place && spotOf(table, place) ? mustGo : undefined;
}

function onlyWay(table: FifthTable): string | undefined {
  const place = table.encounter && boundFor(table);
  return place && `${encounterOf(table).main} must go ${toPlace(table, place)}. Choose "move: ${place}".`;
}

/** These only forbid, so a turn that was played before a bundle gained the effect still stands. */
export const sendingAmendments = [
  amend({ to: 'stay', forbids: onlyWay }),
  amend({
    to: 'move',
    candidates: (table, candidates) => (boundFor(table) ? [{ move: boundFor(table) }] : candidates),
    forbids: (table, { move }) => (move === boundFor(table) ? undefined : onlyWay(table)),
  }),
];
