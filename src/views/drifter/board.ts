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
import { otherwise, partyBoard, prospect, seated, type PartyBoard, type Prospect } from '../party/board';

export interface UsageFace {
  sides: number;
  /** The chance that a cast makes it smaller, in words. */
  risk: string;
}

export interface DrifterFace extends Pick<Drifter, 'player' | 'hp' | 'maxHp' | 'exhausted' | 'abilities'> {
  name: string;
  calling: string;
  /** Why the drifter is not on their feet at the table. */
  state?: string;
  stats: { stat: string; short: string; covers: string; value: number }[];
  grit?: UsageFace;
  gear: { item: string; die?: UsageFace }[];
}

export interface CreatureFace extends Pick<Creature, 'hp' | 'maxHp' | 'number' | 'moraleScore'> {
  name: string;
  left: number;
  marks: string[];
  isFighting: boolean;
  isShaken: boolean;
  reaction?: Prospect[];
  morale?: Prospect[];
}

export interface DrifterBoard extends PartyBoard {
  kind: 'drifter';
  party: DrifterFace[];
  creatures: CreatureFace[];
  deck: { left: number; drawn: string[] };
  /** By DR, from 0 to 20. Beyond those, nothing changes. */
  checks: { plain: Prospect[]; disadvantaged: Prospect[] }[];
  commune: Prospect[];
}

function checkProspects(rating: number, dice: number[]): Prospect[] {
  const odds = checkOdds(rating, dice);
  return [prospect('Success', 'good', odds), prospect('Failure', 'bad', otherwise(odds))];
}

const checks = Array.from({ length: 21 }, (_, rating) => ({
  plain: checkProspects(rating, [20]),
  disadvantaged: checkProspects(rating, [20, 20]),
}));

function usageFace(sides: number): UsageFace | undefined {
  return sides
    ? { sides, risk: `${percent(shrinkOdds(sides))} to ${smaller(sides) ? 'shrink' : 'run out'}` }
    : undefined;
}

function drifterFace(table: DrifterTable, name: string): DrifterFace {
  const sheet = sheetOf(table, name);
  const { player, hp, maxHp, exhausted, abilities, gone, kin, trade } = sheet;
  const isAway = table.phase !== 'ended' && table.away.includes(name);
  return {
    ...{ name, player, hp, maxHp, exhausted, abilities },
    calling: [trade, kin].filter(Boolean).join(', '),
    state: gone ? capitalised(gone) : isAway ? 'Away' : hp ? undefined : 'Down',
    stats: stats.map((stat) => ({ stat, ...statTerms[stat], value: sheet[stat] })),
    grit: usageFace(sheet.grit),
    gear: [...sheet.gear].map(([item, sides]) => ({ item, die: usageFace(sides) })),
  };
}

function reactionProspects(table: DrifterTable): Prospect[] {
  const odds = reactionOdds(table);
  return [
    prospect('Hostile', 'bad', odds('hostile')),
    prospect('May attack', 'mixed', odds('may attack')),
    prospect('Indifferent', 'plain', odds('indifferent')),
    prospect('Friendly', 'good', odds('friendly')),
  ];
}

function moraleProspects(table: DrifterTable, score: number): Prospect[] {
  const odds = readingOdds(table, 'morale', score);
  return [
    prospect('Holds', 'bad', odds('hold')),
    prospect('Flees', 'mixed', odds('flee')),
    prospect('Surrenders', 'good', odds('surrender')),
    prospect('Breaks on a tie', 'plain', odds('tie')),
    prospect('Joker', 'plain', odds('joker')),
  ];
}

function creatureFace(table: DrifterTable, name: string, met: Creature): CreatureFace {
  const { hp, maxHp, number, killed, moraleScore, attitude, broken, leaderDown } = met;
  const isFighting = !broken && !isBeaten(met);
  const fate = isBeaten(met) ? 'beaten' : broken && { flee: 'fled', surrender: 'surrendered' }[broken];
  return {
    ...{ name, hp, maxHp, number, moraleScore, isFighting },
    left: number - killed,
    marks: [attitude, leaderDown && 'leader down', fate].flatMap((mark) => mark || []),
    isShaken: dueChecks(met).length > 0,
    reaction: attitude ? undefined : reactionProspects(table),
    morale: isFighting && moraleScore !== undefined ? moraleProspects(table, moraleScore) : undefined,
  };
}

const groupsOnBoard = ['Checks', 'Grit', 'Gear', 'The Fate Deck', 'Creatures and wounds'];

export function boardOf(position: Position<DrifterTable>): DrifterBoard {
  const { table } = position;
  const prayer = readingOdds(table, 'commune', communeScore);
  return {
    ...partyBoard(position, groupsOnBoard),
    kind: 'drifter',
    party: seated(table).map((name) => drifterFace(table, name)),
    creatures: [...table.creatures].map(([name, met]) => creatureFace(table, name, met)),
    deck: { left: remaining(table).length, drawn: table.drawn },
    checks,
    commune: [
      prospect('Miracle', 'good', prayer('miracle')),
      prospect('No answer', 'bad', prayer('silence')),
      prospect('Joker', 'plain', prayer('joker')),
    ],
  };
}
