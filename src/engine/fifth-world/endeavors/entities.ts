import { named } from '../../kernel/entity';
import { pursuitEntities } from '../core/pursuit-entities';
import { events } from './events';
import { endeavorsOf } from './sheet';

export const entities = pursuitEntities(
  events,
  'name',
  (table) => endeavorsOf(table).open.keys(),
  (name) => [named('endeavor', name)],
);
