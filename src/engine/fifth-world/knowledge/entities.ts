import { someone, type Entity, type Played } from '../../kernel/entity';
import { placeEntity } from '../core/entities';
import { placeMeant } from '../core/row';
import type { FifthTable } from '../core/table';

/** Whom or which place an item of knowledge is about. */
export function entities(table: FifthTable, played?: Played): Entity[] {
  const about = played?.move.about;
  if (typeof about !== 'string' || played?.entry.fields.about?.schema['x-may-refer'] !== 'character place') return [];
  const place = placeMeant(table, about);
  return [place ? placeEntity(table, place) : someone(table, about)];
}
