import { playersOf } from '../../src/engine/kernel/fields';
import { mayMake, offers } from '../../src/engine/kernel/offers';

export const offersFor = (position, player) => offers(position).filter((offer) => mayMake(position, player, offer));

export const playersFor = (position, offer) =>
  playersOf(position.table).filter((player) => mayMake(position, player, offer));
