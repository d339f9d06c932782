import { checkOdds } from '../../engine/drifter/checks';
import { dueChecks, isBeaten, reactionOdds } from '../../engine/drifter/creatures';
import { remaining } from '../../engine/drifter/fate-deck';
import { communeScore, readingOdds } from '../../engine/drifter/readings';
import { stats, statTerms, type Creature, type Drifter, type DrifterTable } from '../../engine/drifter/table';
import { shrinkOdds } from '../../engine/drifter/usage';
import { smaller } from '../../engine/kernel/dice';
import { percent } from '../../engine/kernel/odds';
import type { Position } from '../../engine/kernel/rulebook';
import { capitalised } from '../../engine/kernel/spelling';
import { sheetOf } from '../../engine/party/table';
import { eitherOr, outcomeOdds, partyBoard, type OutcomeOdds, type PartyBoard } from '../party/board';
import { creationSteps } from './creation';

export interface UsageDieView {
  sides: number;
  /** The chance that a cast makes it smaller, in words. */
  risk: string;
}

export interface DrifterView extends Pick<Drifter, 'player' | 'hp' | 'maxHp' | 'exhausted' | 'abilities'> {
  name: string;
  calling: string;
  /** Why the drifter is not on their feet at the table. */
  state?: string;
  stats: { stat: string; covers: string; value: number }[];
  grit?: UsageDieView;
  gear: { item: string; die?: UsageDieView }[];
}

export interface CreatureView extends Pick<Creature, 'hp' | 'maxHp' | 'number' | 'moraleScore'> {
  name: string;
  left: number;
  marks: string[];
  isFighting: boolean;
  isShaken: boolean;
  reaction?: OutcomeOdds[];
  morale?: OutcomeOdds[];
}

export interface DrifterBoard extends PartyBoard<DrifterView> {
  kind: 'drifter';
  creatures: CreatureView[];
  deck: { left: number; drawn: string[] };
  /** By DR, from 0 to 20. Beyond those, nothing changes. */
  checks: { plain: OutcomeOdds[]; disadvantaged: OutcomeOdds[] }[];
  commune: OutcomeOdds[];
}

const checks = Array.from({ length: 21 }, (_, rating) => ({
  plain: eitherOr('Success', 'Failure', checkOdds(rating, [20])),
  disadvantaged: eitherOr('Success', 'Failure', checkOdds(rating, [20, 20])),
}));

function usageDieView(sides: number): UsageDieView | undefined {
  return sides
    ? { sides, risk: `${percent(shrinkOdds(sides))} to ${smaller(sides) ? 'shrink' : 'run out'}` }
    : undefined;
}

export function drifterView(table: DrifterTable, name: string): DrifterView {
  const sheet = sheetOf(table, name);
  const { player, hp, maxHp, exhausted, abilities, gone, kin, trade } = sheet;
  const isAway = table.phase !== 'ended' && table.away.includes(name);
  return {
    ...{ name, player, hp, maxHp, exhausted, abilities },
    calling: [trade, kin].filter(Boolean).join(', '),
    state: gone ? capitalised(gone) : isAway ? 'Away' : hp ? undefined : 'Down',
    stats: stats.map((stat) => ({ stat, covers: statTerms[stat].covers, value: sheet[stat] })),
    grit: usageDieView(sheet.grit),
    gear: [...sheet.gear].map(([item, sides]) => ({ item, die: usageDieView(sides) })),
  };
}

function reactionOutcomes(table: DrifterTable): OutcomeOdds[] {
  const odds = reactionOdds(table);
  return [
    outcomeOdds('Hostile', 'bad', odds('hostile')),
    outcomeOdds('May attack', 'mixed', odds('may attack')),
    outcomeOdds('Indifferent', 'plain', odds('indifferent')),
    outcomeOdds('Friendly', 'good', odds('friendly')),
  ];
}

function moraleOutcomes(table: DrifterTable, score: number): OutcomeOdds[] {
  const odds = readingOdds(table, 'morale', score);
  return [
    outcomeOdds('Holds', 'bad', odds('hold')),
    outcomeOdds('Flees', 'mixed', odds('flee')),
    outcomeOdds('Surrenders', 'good', odds('surrender')),
    outcomeOdds('Breaks on a tie', 'plain', odds('tie')),
    outcomeOdds('Joker', 'plain', odds('joker')),
  ];
}

function creatureView(table: DrifterTable, name: string, met: Creature): CreatureView {
  const { hp, maxHp, number, killed, moraleScore, attitude, broken, leaderDown } = met;
  const isFighting = !broken && !isBeaten(met);
  const fate = isBeaten(met) ? 'beaten' : broken && { flee: 'fled', surrender: 'surrendered' }[broken];
  return {
    ...{ name, hp, maxHp, number, moraleScore, isFighting },
    left: number - killed,
    marks: [attitude, leaderDown && 'leader down', fate].flatMap((mark) => mark || []),
    isShaken: dueChecks(met).length > 0,
    reaction: attitude ? undefined : reactionOutcomes(table),
    morale: isFighting && moraleScore !== undefined ? moraleOutcomes(table, moraleScore) : undefined,
  };
}

const groupsOnBoard = ['Checks', 'Grit', 'Gear', 'The Fate Deck', 'Creatures and wounds'];

export function boardOf(position: Position<DrifterTable>): DrifterBoard {
  const { table } = position;
  const prayer = readingOdds(table, 'commune', communeScore);
  const creatures = [...table.creatures].map(([name, met]) => creatureView(table, name, met));
  const stranger = creatures.slice(-1).find(({ reaction, isFighting }) => reaction && isFighting);
  return {
    ...partyBoard(position, groupsOnBoard, creationSteps, drifterView),
    kind: 'drifter',
    creatures,
    suggested: (creatures.find(({ isShaken }) => isShaken) ?? stranger)?.name,
    deck: { left: remaining(table).length, drawn: table.drawn },
    checks,
    commune: [
      outcomeOdds('Miracle', 'good', prayer('miracle')),
      outcomeOdds('No answer', 'bad', prayer('silence')),
      outcomeOdds('Joker', 'plain', prayer('joker')),
    ],
  };
}
