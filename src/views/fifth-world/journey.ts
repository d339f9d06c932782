import { travelCards } from '../../engine/fifth-world/book/travel';
import { journeyHere, journeysOf, lastCards, type Journey } from '../../engine/fifth-world/journey/sheet';
import { listed } from '../../engine/kernel/spelling';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { BasePanel, FinishedView } from '../panel';

export interface RouteView extends Pick<
  Journey,
  'destination' | 'stage' | 'party' | 'companions' | 'days' | 'pace' | 'traveled' | 'route'
> {
  /** Face-down cards that cannot be the destination, and those that may be. */
  ahead: number;
  last: number;
  /** This encounter is theirs. */
  isHere: boolean;
  today?: { card: string; instruction: string; isRest: boolean };
}

export interface JourneyPanel extends BasePanel {
  kind: 'fifth-world-journey';
  open: RouteView[];
  finished: FinishedView;
}

export function journeyPanel({ table }: Position<FifthTable>): JourneyPanel | undefined {
  if (!table.unlocked.includes('journey')) return undefined;
  const { underWay, returned, day } = journeysOf(table);
  const today = day && {
    card: day.card,
    instruction: travelCards.get(day.card)?.instruction ?? 'You reach your destination.',
    isRest: day.resting,
  };
  return {
    kind: 'fifth-world-journey',
    title: 'Journeys',
    isPressing: table.phase === 'encounter' && journeyHere(table) !== undefined,
    verbs: ['journey', 'abandon-journey'],
    open: underWay.map((journey) => {
      const { destination, stage, party, companions, days, pace, traveled, route, cards } = journey;
      const [last, isHere] = [Math.min(lastCards, cards), journey === journeyHere(table)];
      const road = { route, ahead: cards - last, last };
      return {
        destination,
        stage,
        party,
        companions,
        days,
        pace,
        traveled,
        ...road,
        isHere,
        today: isHere ? today : undefined,
      };
    }),
    finished: {
      count: returned.count,
      latest: returned.latest.map(({ destination, party }) => `${destination}: ${listed(party)}`),
    },
  };
}
