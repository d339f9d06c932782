import type { TUnsafe } from '@sinclair/typebox';
import type { Chance } from '../kernel/chance';
import { faces, rollDice, rollInWords, rollRefusal } from '../kernel/dice';
import { choice, line, many, offering, optional, plainOptions } from '../kernel/fields';
import type { Field, Move, MoveOf } from '../kernel/fields';
import { diceOdds, oddsInWords, type Odds } from '../kernel/odds';
import type { Refusal } from '../kernel/problem';
import { entryOf, needsOnSheet, onSheet, subjectOf } from '../party/sheet-names';
import { needsPresent, sheetOf, type Throw } from '../party/table';
import { showThrow, thrownDice } from '../party/throws';
import type { Wanderer, WandererTable } from './table';
import { approaches, impacts, positions, target, type Approach, type Impact, type Position } from './terms';

/** The approach's die, then the skill's. It takes a move that is still half written. */
function diceFor(sheet: Wanderer | undefined, { approach, skill }: Move): number[] {
  const own = approaches.includes(approach as Approach) ? sheet?.approaches[approach as Approach] : undefined;
  const skilled = sheet && entryOf(sheet.skills, skill);
  return [own ?? 4, ...(skilled ? [skilled[1]] : [])];
}

/** How far the higher die fell short of a hit; 0 for a hit. */
export function shortfall(rolled: number[]): number {
  return Math.max(0, target - Math.max(...rolled));
}

export function hitOdds(dice: number[]): Odds {
  return diceOdds(dice, shortfall)(0);
}

function withOdds(name: string, dice: number[]): { value: string; label: string } {
  const named = dice.map((sides) => `d${sides}`).join(' and ');
  return { value: name, label: `${name}: ${named}, hits ${oddsInWords(hitOdds(dice))}` };
}

export function approachField(among: readonly Approach[] = approaches): Field<TUnsafe<Approach>> {
  return offering(choice('The approach', among), (table: WandererTable, move) =>
    among.map((approach) => withOdds(approach, diceFor(subjectOf(table, move), { ...move, approach }))),
  );
}

export function bestApproach(sheet: Wanderer, among: readonly Approach[] = approaches): Approach {
  return among.reduce((best, next) => (sheet.approaches[next] > sheet.approaches[best] ? next : best));
}

function reasons(help: string, more: (sheet: Wanderer) => Iterable<string>): ReturnType<typeof many<Reason>> {
  const reason = offering(line(help), (table: WandererTable, move) => {
    const sheet = subjectOf(table, move);
    return plainOptions(['scale', 'potency', ...(sheet ? more(sheet) : [])]);
  });
  return { ...many(reason), control: 'list' };
}
type Reason = ReturnType<typeof line>['schema'];

const skillField = offering(onSheet('A skill, whose die is rolled too'), (table: WandererTable, move) => {
  const sheet = subjectOf(table, move);
  return [...(sheet?.skills.keys() ?? [])].map((skill) => withOdds(skill, diceFor(sheet, { ...move, skill })));
});

/** What every roll takes, after its approach. */
export const rollFields = {
  skill: optional(skillField),
  impact: optional(choice('How much it could achieve, before edges; effective by default', impacts)),
  position: optional(choice('How much danger there is; by default, as it stands', positions)),
  edge: optional(reasons('Each thing that gives an edge, such as scale or potency', ({ skills }) => skills.keys())),
  disadvantage: optional(reasons('Each thing that is a disadvantage', ({ setbacks }) => setbacks.keys())),
  shifts: optional(choice('What edges and disadvantages move; impact by default', ['impact', 'position', 'both'])),
  rolled: faces("What the dice show: the approach's, then the skill's"),
};

export type Roll = MoveOf<typeof rollFields> & { approach: Approach };
export type Stakes = { impact: Impact; position: Position };

function stepped<Word>(scale: readonly Word[], from: Word, steps: number): Word {
  return scale[Math.min(scale.length - 1, Math.max(0, scale.indexOf(from) + steps))] ?? from;
}

/** Impact and position, once edges and disadvantages have moved them. */
export function stakesOf({ now }: Wanderer, roll: Omit<Roll, 'rolled' | 'approach'>, moreEdges = 0): Stakes {
  const { impact = 'effective', position = now.threat?.position ?? now.position, shifts = 'impact' } = roll;
  const net = (roll.edge?.length ?? 0) - (roll.disadvantage?.length ?? 0) - (now.hindered ? 1 : 0);
  return {
    impact: stepped(impacts, impact, (shifts === 'position' ? 0 : net) + moreEdges),
    position: stepped(positions, position, shifts === 'impact' ? 0 : -net),
  };
}

export function isBig(impact: Impact): boolean {
  return impact === 'decisive' || impact === 'critical';
}

export function drawRoll(table: WandererTable, move: Move, luck: Chance): { rolled: number[] } {
  return { rolled: rollDice(diceFor(subjectOf(table, move), move), luck) };
}

export function needsReady(table: WandererTable, name: string): Refusal {
  const owes = sheetOf(table, name).scarsOwed > 0;
  return needsPresent(table, name) ?? (owes ? `${name} has to roll for a scar first.` : undefined);
}

export function needsFocus(table: WandererTable, name: string): Refusal {
  if (sheetOf(table, name).focus > 0) return undefined;
  return `${name} has no focus, and cannot act. ${name} can take a deep breath, or still react.`;
}

export function needsFairRoll(table: WandererTable, name: string, roll: Roll): Refusal {
  const sheet = sheetOf(table, name);
  return needsOnSheet(name, 'skill', roll.skill, sheet.skills.keys()) ?? rollRefusal(diceFor(sheet, roll), roll.rolled);
}

/** Lays the dice on the table. A new roll lets go of what the last one left open. */
export function recordRoll(
  table: WandererTable,
  who: string,
  roll: Roll,
  result: Pick<Throw, 'outcome' | 'tone'>,
): void {
  const sheet = sheetOf(table, who);
  const what = [roll.approach, ...(roll.skill ? [roll.skill] : [])].join(' and ');
  showThrow(table, {
    who,
    what,
    dice: thrownDice(diceFor(sheet, roll), roll.rolled, Math.max(...roll.rolled)),
    ...result,
  });
  Object.assign(sheet.now, { hindered: undefined, missedBy: undefined, questions: undefined });
}

/** "(hunt and Snares), rolling 5 on a d6 and 2 on a d4". */
export function approachRollInWords(sheet: Wanderer, roll: Roll): string {
  const skill = roll.skill ? ` and ${roll.skill}` : '';
  return `(${roll.approach}${skill}), rolling ${rollInWords(diceFor(sheet, roll), roll.rolled)}`;
}

export function botRoll(sheet: Wanderer, luck: Chance, among: readonly Approach[] = approaches): Partial<Roll> {
  const sometimes = <Value>(value: Value): Value | undefined => (luck.roll(4) === 1 ? value : undefined);
  const roll = {
    approach: luck.pick(among),
    skill: sometimes(luck.pick([...sheet.skills.keys()])),
    impact: sometimes(luck.pick(impacts)),
    position: sometimes(luck.pick(positions)),
    edge: sometimes(['potency']),
    disadvantage: sometimes(['scale']),
  };
  return Object.fromEntries(Object.entries(roll).filter(([, value]) => value !== undefined));
}
