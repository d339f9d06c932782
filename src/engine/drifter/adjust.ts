import { sidesOf } from '../kernel/dice';
import { choice, flag, line, number, type Move } from '../kernel/fields';
import { isRefused, refuse, type Path, type Refusal } from '../kernel/problem';
import { capitalised, matchName } from '../kernel/spelling';
import { sheetReason } from '../kernel/wording';
import { adjustable, adjustableCharacters, adjustMove } from '../party/adjust';
import { needsOnSheet, onSheet } from '../party/sheet-names';
import { sheetOf } from '../party/table';
import { creatureOf, moraleScore } from './creatures';
import { gritDie, perStat } from './sheets';
import { attitudes, stats, type Drifter, type DrifterTable } from './table';

const health = { hp: number('HP now'), 'max-hp': number('Full HP', 1) };

function needsRoomFor(name: string, hp = 0, full = Infinity): Refusal {
  return hp > full ? refuse(`${name} has ${full} HP at most. Give less, or raise the full HP.`, ['hp']) : undefined;
}

const drifters = adjustableCharacters({
  fields: {
    ...health,
    ...perStat((stat) => number(capitalised(stat), 1, 20)),
    grit: gritDie,
    exhausted: flag('Has Disadvantage from running out of Grit'),
    kin: line('Kin'),
    trade: line('Trade'),
    ability: line('An ability to add'),
    remove: onSheet('An ability to take off', ({ abilities }: Drifter) => abilities),
  },
  usual: (table: DrifterTable, name) => ({ hp: sheetOf(table, name).hp }),
  refusal: (table, name, changes) => {
    const { maxHp, abilities } = sheetOf(table, name);
    const stray = needsOnSheet(name, 'ability', changes.remove, abilities);
    if (isRefused(stray)) return refuse(stray.refused, ['remove'], stray.suggestion);
    return needsRoomFor(name, changes.hp, changes['max-hp'] ?? maxHp);
  },
  apply: (table, name, changes) => {
    const sheet = sheetOf(table, name);
    const { kin = sheet.kin, trade = sheet.trade, 'max-hp': maxHp = sheet.maxHp, grit, ability, remove = '' } = changes;
    Object.assign(sheet, { kin, trade, maxHp, hp: Math.min(maxHp, changes.hp ?? sheet.hp) });
    for (const stat of stats) sheet[stat] = changes[stat] ?? sheet[stat];
    if (grit) sheet.grit = sidesOf(grit);
    sheet.exhausted = changes.exhausted ?? (grit === 'spent' || sheet.exhausted);
    const removed = matchName(remove, sheet.abilities);
    sheet.abilities = sheet.abilities.filter((other) => other !== removed);
    if (ability && !matchName(ability, sheet.abilities)) sheet.abilities.push(ability);
  },
});

const creatures = adjustable({
  names: (table: DrifterTable) => [...table.creatures.keys()],
  fields: {
    ...health,
    number: number('How many there were', 1),
    killed: number('How many of them are killed'),
    'morale-score': moraleScore,
    attitude: choice('How it feels about the drifters', attitudes),
    rallied: flag('It is back in the fight after its morale broke'),
  },
  usual: (table, name) => ({ hp: creatureOf(table, name).hp ?? 1 }),
  refusal: (table, name, changes) => needsRoomFor(name, changes.hp, changes['max-hp'] ?? creatureOf(table, name).maxHp),
  apply: (table, name, changes) => {
    const met = creatureOf(table, name);
    const { number = met.number, killed = met.killed, attitude = met.attitude } = changes;
    const maxHp = changes['max-hp'] ?? met.maxHp ?? changes.hp;
    const hp = maxHp === undefined ? undefined : Math.min(maxHp, changes.hp ?? met.hp ?? maxHp);
    const moraleScore = changes['morale-score'] ?? met.moraleScore;
    Object.assign(met, { hp, maxHp, number, killed: Math.min(number, killed), attitude, moraleScore });
    if (changes.rallied) met.broken = undefined;
  },
});

export const adjust = adjustMove('What to correct: a drifter or a creature', ['hp'], [drifters, creatures]);

export function fromNowOn([sheet, name, part, item]: Path, value: unknown): Move | undefined {
  if (sheet !== 'characters') return undefined;
  if (part === 'hp') return { adjust: name, 'max-hp': value, reason: sheetReason };
  if (part !== 'gear' || item === undefined) return undefined;
  return value === undefined ? { drop: name, item } : { carry: name, item, ...(value !== 'lasting' && { die: value }) };
}
