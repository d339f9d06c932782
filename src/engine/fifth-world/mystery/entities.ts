import { named, type Entity, type Played } from '../../kernel/entity';
import { matchName } from '../../kernel/spelling';
import { pursuitEntities } from '../core/pursuit-entities';
import type { FifthTable } from '../core/table';
import { events } from './events';
import { mysteriesOf, openQuestions } from './sheet';

const mysteries = pursuitEntities(events, 'question', openQuestions, (question) => [named('mystery', question)]);

/** A mystery can be met as the Other, until just after it is solved. */
export function entities(table: FifthTable, played?: Played): Entity[] {
  const other = played && table.encounter?.other?.name;
  if (!other) return mysteries(table, played);
  const solved = mysteriesOf(table).solved.latest.map(({ question }) => question);
  const met = matchName(other, [...openQuestions(table), ...solved]);
  return [...mysteries(table, played), ...(met ? [{ ...named('mystery', met), open: false }] : [])];
}
