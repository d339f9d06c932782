import { archetypeOf } from '../../engine/fifth-world/book/persons';
import { placeCards } from '../../engine/fifth-world/book/places';
import { capacityOf, isAlive } from '../../engine/fifth-world/core/awareness';
import { descriptorOf, placeName, trueNameOf } from '../../engine/fifth-world/core/row';
import { characterOf, type FifthTable, type Place } from '../../engine/fifth-world/core/table';
import { drawings } from './drawings';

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
  const descriptor = trueNameOf(table, place) ? descriptorOf(place) : undefined;
  return {
    place,
    name: placeName(table, place),
    descriptor,
    set: placeCards.get(place)?.set,
    drawing: drawings[place],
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
    archetype: card && archetypeOf(card),
    awareness,
    capacity: capacityOf(sheet),
    scars,
    isAlive: isAlive(sheet),
  };
}
