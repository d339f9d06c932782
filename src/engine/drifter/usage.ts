import { botName } from '../kernel/bot-words';
import { die, dieSizes, faces, rollRefusal, sidesOf, smaller } from '../kernel/dice';
import { line, optional } from '../kernel/fields';
import { diceOdds, oddsInWords, type Odds } from '../kernel/odds';
import { refuse, type Refusal } from '../kernel/problem';
import { capitalised, sentence } from '../kernel/spelling';
import { entryOf, needsOnSheet, onSheet, subjectOf } from '../party/sheet-names';
import { firstOfEach, member, needsPresent, present, refereeOr, sheetOf } from '../party/table';
import { showThrow, thrownDice } from '../party/throws';
import { asObject, wordings } from '../kernel/wording';
import { carrying, parting } from '../party/wording';
import { move, type Drifter, type DrifterTable } from './table';

const group = 'Gear';

export const usageDie = die('Its usage die', 20, 'ud');

/** The size of a usage die after it is cast; 0 once it is used up. */
function sizeAfter(sides: number, [face = sides]: number[]): number {
  return face <= 2 ? smaller(sides) : sides;
}

export function shrinkOdds(sides: number): Odds {
  return diceOdds([sides], (rolled) => sizeAfter(sides, rolled) < sides)(true);
}

export function riskInWords(sides: number): string {
  return `ud${sides}, ${smaller(sides) ? 'shrinks' : 'runs out'} ${oddsInWords(shrinkOdds(sides))}`;
}

function outcomeOf(sides: number, rolled: number[]): string {
  const left = sizeAfter(sides, rolled);
  return left === sides ? 'it holds' : left ? `it shrinks to ud${left}` : 'it is used up';
}

export function castInWords(sides: number, rolled: number[]): string {
  return `${rolled[0]} on the ud${sides}: ${outcomeOf(sides, rolled)}`;
}

/** Lays a usage die on the table, and returns its new size. */
export function castUsage(table: DrifterTable, who: string, what: string, sides: number, rolled: number[]): number {
  const left = sizeAfter(sides, rolled);
  const tone = left === sides ? 'good' : left ? 'mixed' : 'bad';
  showThrow(table, {
    who,
    what,
    dice: thrownDice([sides], rolled),
    outcome: capitalised(outcomeOf(sides, rolled)),
    tone,
  });
  return left;
}

function supplies({ gear }: Drifter): string[] {
  return [...gear].filter(([, sides]) => sides).map(([item]) => item);
}

function gearOf(sheet: Drifter | undefined, item: unknown): [string, number] {
  return (sheet && entryOf(sheet.gear, item)) ?? ['', 0];
}

function needsItem(table: DrifterTable, name: string, item: string): Refusal {
  return needsPresent(table, name) ?? needsOnSheet(name, 'item', item, sheetOf(table, name).gear.keys());
}

const use = move({
  fields: { use: member('Who uses it'), item: onSheet('What is used', supplies), rolled: faces('What its die shows') },
  title: 'Cast a usage die',
  rule: 'Roll the die of something that runs out. On a 1 or 2 it becomes one size smaller: d20, d12, d10, d8, d6, d4, then gone.',
  group,
  eagerness: 2,
  candidates: (table) => present(table).flatMap((use) => supplies(sheetOf(table, use)).map((item) => ({ use, item }))),
  label: ({ use, item }, table) => `${use} uses ${item}: ${riskInWords(gearOf(sheetOf(table, use), item)[1])}`,
  draw: (table, move, luck) => ({ rolled: [luck.roll(gearOf(subjectOf(table, move), move.item)[1])] }),
  refusal: (table, { use, item, rolled }) => {
    const [, sides] = gearOf(sheetOf(table, use), item);
    const lasting = refuse(`${item} has no usage die. Pick it up again to give it one.`, ['item']);
    return needsItem(table, use, item) ?? (sides ? rollRefusal([sides], rolled) : lasting);
  },
  apply: (table, { use, item, rolled }) => {
    const sheet = sheetOf(table, use);
    const [name, sides] = gearOf(sheet, item);
    const left = castUsage(table, use, name, sides, rolled);
    if (left) sheet.gear.set(name, left);
    else sheet.gear.delete(name);
  },
  narrate: ({ use, item, rolled }, table) =>
    `${use} uses ${asObject(item)}, rolling ${castInWords(gearOf(sheetOf(table, use), item)[1], rolled)}.`,
  tell: ({ use, item, rolled, text }, table) => {
    if (!sizeAfter(gearOf(sheetOf(table, use), item)[1], rolled)) return sentence(`${use} uses up ${asObject(item)}`);
    return text && sentence(`${use} uses ${asObject(item)}`);
  },
});

const carry = move({
  fields: { carry: member('Who picks it up'), item: line('What it is'), die: optional(usageDie) },
  title: 'Pick something up',
  rule: 'Add something to the gear, with a usage die if it can run out. Naming something already carried restocks it to that die.',
  group,
  asks: ['item', 'die'],
  eagerness: (table, { carry }) => (sheetOf(table, carry).gear.size < 5 ? 0.5 : 0),
  who: refereeOr('carry'),
  candidates: (table) => present(table).map((carry) => ({ carry, item: 'Something found on the road' })),
  label: ({ carry }) => `${carry} picks something up`,
  improvise: (_, __, luck) => ({ item: botName(luck), die: `ud${luck.pick(dieSizes)}` }),
  refusal: (table, { carry, item, die }) =>
    !die && entryOf(sheetOf(table, carry).gear, item)
      ? refuse(`${carry} already carries ${item}. To restock it, give its usage die.`, ['item'])
      : needsPresent(table, carry),
  apply: (table, { carry, item, die = '' }) => {
    const sheet = sheetOf(table, carry);
    sheet.gear.set(gearOf(sheet, item)[0] || item, sidesOf(die));
  },
  narrate: ({ carry, item, die }) => sentence(`${carry} now carries ${asObject(item)}${die ? ` (${die})` : ''}`),
  tell: ({ carry, item }) => wordings(...carrying(carry, item)),
});

const drop = move({
  fields: {
    drop: member('Who parts with it'),
    item: onSheet('Which piece of gear', ({ gear }: Drifter) => gear.keys()),
    to: optional(member('Who takes it, if anyone')),
  },
  title: 'Put down or hand over',
  rule: 'Part with a piece of gear. A companion who takes it gets its usage die as it stands.',
  group,
  asks: ['item', 'to'],
  eagerness: 0.15,
  candidates: (table) => firstOfEach(table, ({ gear }) => gear.keys()).map(([drop, item]) => ({ drop, item })),
  label: ({ drop }) => `${drop} parts with something`,
  improvise: (table, _, luck) => (luck.roll(2) === 1 ? { to: luck.pick(present(table)) } : {}),
  refusal: (table, { drop, item, to }) => {
    const twice = refuse(`${to} already carries ${item}. Put it down, and pick that up again to restock it.`, ['to']);
    const unfit = to && (entryOf(sheetOf(table, to).gear, item) ? twice : needsPresent(table, to));
    return needsItem(table, drop, item) ?? unfit;
  },
  apply: (table, { drop, item, to }) => {
    const [name, sides] = gearOf(sheetOf(table, drop), item);
    sheetOf(table, drop).gear.delete(name);
    if (to) sheetOf(table, to).gear.set(name, sides);
  },
  narrate: ({ drop, item, to }) => sentence(parting(drop, item, to)),
  tell: ({ drop, item, to }) => sentence(parting(drop, item, to)),
});

export const usageMoves = [use, carry, drop];
