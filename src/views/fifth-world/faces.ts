import { capacityOf, isAlive } from '../../engine/fifth-world/core/awareness';
import { descriptorOf, placeName, trueNameOf } from '../../engine/fifth-world/core/row';
import { characterOf, type FifthTable, type Place } from '../../engine/fifth-world/core/table';
import { drawingOf } from './drawings';
import { placeCardOf, personCardName } from '../../engine/fifth-world/core/wording';

/** What is printed on a place's card. */
export interface PlaceFace {
  /** Its card, or `home`. */
  place: Place;
  name: string;
  /** Given only when `name` is its true name. */
  descriptor?: string;
  set?: string;
  /** A path in a box of 60 by 40. */
  drawing?: string;
}

export function placeFace(table: FifthTable, place: Place): PlaceFace {
  const descriptor = trueNameOf(table, place) ? descriptorOf(table, place) : undefined;
  return {
    place,
    name: placeName(table, place),
    descriptor,
    set: placeCardOf(table, place)?.set,
    drawing: drawingOf(table, place),
  };
}

export interface CharacterFace {
  name: string;
  player?: string;
  card?: string;
  archetype?: string;
  awareness: number;
  capacity: number;
  scars: number;
  isAlive: boolean;
}

export function characterFace(table: FifthTable, name: string): CharacterFace {
  const sheet = characterOf(table, name);
  const { player, card, awareness, scars } = sheet;
  return {
    name,
    player,
    card,
    archetype: card && personCardName(table, card),
    awareness,
    capacity: capacityOf(sheet),
    scars,
    isAlive: isAlive(sheet),
  };
}
