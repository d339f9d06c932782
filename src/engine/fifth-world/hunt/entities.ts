import { named, related, someone } from '../../kernel/entity';
import { inMidSentence } from '../../kernel/spelling';
import { pursuitEntities } from '../core/pursuit-entities';
import { events } from './events';
import { preyNames } from './sheet';

export const entities = pursuitEntities(events, 'prey', preyNames, (name, table) => {
  const prey = someone(table, name);
  return [
    {
      ...named('hunt', name),
      id: `for ${prey.id}`,
      name: `The hunt for ${inMidSentence(name)}`,
      isUnnamed: true,
      relations: [related('prey', prey)],
    },
    prey,
  ];
});
