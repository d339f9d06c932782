import { named, related } from '../../kernel/entity';
import { inMidSentence } from '../../kernel/spelling';
import { pursuitEntities } from '../core/pursuit-entities';
import { events } from './events';
import { destinations } from './sheet';

export const entities = pursuitEntities(events, 'destination', destinations, (name) => {
  const place = named('place', name);
  return [
    {
      ...named('journey', name),
      id: `to ${place.id}`,
      name: `The journey to ${inMidSentence(name)}`,
      isUnnamed: true,
      relations: [related('destination', place)],
    },
    place,
  ];
});
