import { placeName } from '../../engine/fifth-world/core/row';
import { huntsOf, knowsPrey, placeOfPrey, type Hunt } from '../../engine/fifth-world/hunt/sheet';
import { acquaintanceOf } from '../../engine/fifth-world/knowledge/sheet';
import { suits, type Suit } from '../../engine/kernel/cards';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import type { Position } from '../../engine/kernel/rulebook';
import type { BasePanel, FinishedView } from '../panel';

export interface HuntView extends Pick<Hunt, 'prey' | 'card' | 'stage'> {
  /** Where things stand, and what comes next. */
  status: string;
  trail: { place: string; name: string }[];
  /** What each of the cast knows of the prey. */
  hunters: { name: string; isReady: boolean; suits: { suit: Suit; filled: number }[] }[];
  /** How many items in each suit it takes to resolve the hunt. */
  depth: number;
}

export interface HuntPanel extends BasePanel {
  kind: 'fifth-world-hunt';
  open: HuntView[];
  finished: FinishedView;
}

function statusOf(table: FifthTable, hunt: Hunt): string {
  const at = placeName(table, placeOfPrey(table, hunt) ?? '');
  return {
    resting: `The trail was last seen at ${at}. Pick it up at a setup.`,
    sought: 'No trail yet. Look for it as an encounter starts, away from home.',
    tracked: `The trail is at ${at}. Meet the tracks there, and appeal to them.`,
    found: `Found at ${at}. Someone who knows this prey${hunt.mustKnowWell ? ' well' : ''} can end the hunt.`,
  }[hunt.stage];
}

export function huntPanel({ table }: Position<FifthTable>): HuntPanel | undefined {
  if (!table.unlocked.includes('hunt')) return undefined;
  const { open, succeeded } = huntsOf(table);
  return {
    kind: 'fifth-world-hunt',
    title: 'The hunt',
    isPressing:
      table.phase === 'encounter' &&
      [...open.values()].some(
        (hunt) => ['tracked', 'found'].includes(hunt.stage) && placeOfPrey(table, hunt) === table.encounter?.place,
      ),
    verbs: ['abandon-hunt'],
    open: [...open.values()].map((hunt) => ({
      prey: hunt.prey,
      card: hunt.card,
      stage: hunt.stage,
      status: statusOf(table, hunt),
      trail: hunt.trail.map((place) => ({ place, name: placeName(table, place) })),
      depth: hunt.mustKnowWell ? 2 : 1,
      hunters: table.cast.map((name) => ({
        name,
        isReady: knowsPrey(table, name, hunt),
        suits: suits.map((suit) => ({ suit, filled: acquaintanceOf(table, name, hunt.prey)?.items[suit].length ?? 0 })),
      })),
    })),
    finished: { count: succeeded.count, latest: succeeded.latest.map(({ prey, who }) => `${prey}, by ${who}`) },
  };
}
