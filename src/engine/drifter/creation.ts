import { botName } from '../kernel/bot-words';
import { fullDeck, type Card } from '../kernel/cards';
import type { Chance } from '../kernel/chance';
import { rollDice } from '../kernel/dice';
import { card, choice, drawn, line, many, number, onlyIf, optional, words, type Move } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import { impossible, type Refusal } from '../kernel/problem';
import { characterStep, reservedName } from '../kernel/sheet-steps';
import { capitalised } from '../kernel/spelling';
import { sceneChance } from '../kernel/table';
import { mappingOf, type Mapping } from '../kernel/normalize';
import { blankCharacter, botCharacter, partyQuickStart, wantsCharacter } from '../party/games';
import { numberRepeats } from '../party/sheet-names';
import { isJoker, repeatRefusal, valueOf } from './fate-deck';
import { readyMade } from './ready-made';
import { perStat, statShape, usualHp } from './sheets';
import { stats, type DrifterTable, type Stat } from './table';

/** A Joker is drawn again, so it stays in the list and counts for nothing. */
function drawStats(luck: Chance): Card[] {
  const deck = luck.shuffled(fullDeck);
  const last = deck.filter((card) => !isJoker(card))[stats.length - 1] ?? '';
  return deck.slice(0, deck.indexOf(last) + 1);
}

function statsFrom(drew: Card[]): Record<Stat, number> {
  const counted = drew.filter((card) => fullDeck.includes(card) && !isJoker(card));
  return perStat((_, index) => 20 - valueOf(counted[index] ?? '10S'));
}

function cardsRefusal(made: Record<Stat, number>, drew: Card[]): Refusal {
  const count = drew.filter((card) => !isJoker(card)).length;
  if (count !== stats.length) {
    return impossible(`Six stats take six cards, not ${count}. A Joker does not count: draw again.`, ['drew']);
  }
  const given = statsFrom(drew);
  const wrong = stats.find((stat) => made[stat] !== given[stat]);
  const why = wrong && `The cards give ${capitalised(wrong)} ${given[wrong]}. Leave it out, or use "method: dice".`;
  return repeatRefusal(drew) ?? (wrong && impossible(why ?? '', [wrong]));
}

function diceRefusal(made: Record<Stat, number>): Refusal {
  const wrong = stats.find((stat) => made[stat] < 3 || made[stat] > 18);
  return wrong && impossible(`3d6 cannot come to ${made[wrong]}. Give a total from 3 to 18.`, [wrong]);
}

function usesCards({ method, drew }: Move): boolean {
  return method === 'cards' || (Array.isArray(drew) && drew.length > 0);
}

const statCards = { ...many(card('A card for each stat, Might first', fullDeck)), control: 'list' as const };

const step = characterStep({
  fields: {
    kin: optional(line('Which people does this drifter come from?')),
    trade: optional(line('What does this drifter do for a living?')),
    look: optional(words('What do strangers notice first?')),
    method: optional(choice('Where the stats come from: 3d6 each, or 20 less a card', ['dice', 'cards'])),
    ...perStat((stat) =>
      drawn(onlyIf({ schema: statShape(stat), control: 'number' as const }, (_, made) => !usesCards(made))),
    ),
    drew: optional(drawn(onlyIf(statCards, (_, made) => usesCards(made)))),
    hp: optional(number('Full HP; leave it empty for 20 less Stamina', 1)),
    abilities: optional(many(line('What do kin and trade let this drifter do?'))),
    supplies: optional(many(line('What is carried that can run out? Each starts as a ud8'))),
  },
  rule: 'Roll 3d6 for each of the six stats, or draw a card for each and take it from 20. A stat is the number to beat, so lower is better. Then give the drifter a kin, a trade and their abilities. Grit starts as a ud8.',
  candidates: (table: DrifterTable) =>
    (['dice', 'cards'] as const).map((method) => ({ ...blankCharacter(table), method })),
  draw: (table, made) => {
    // No ledger counts this step, so the number of sheets is what sets one drifter's luck apart from the next.
    const luck = sceneChance(table, 'stats', table.characters.size);
    if (!usesCards(made)) return perStat(() => rollDice([6, 6, 6], luck).reduce((sum, face) => sum + face));
    const drew = Array.isArray(made.drew) && made.drew.length ? made.drew : drawStats(luck);
    return { drew, ...statsFrom(drew) };
  },
  refusal: (_, made) =>
    (usesCards(made) ? cardsRefusal(made, made.drew ?? []) : diceRefusal(made)) ??
    made.supplies?.map((item) => reservedName(item, 'supplies')).find(Boolean),
  eagerness: wantsCharacter,
  improvise: (_, __, luck) => ({ ...botCharacter(luck), abilities: [botName(luck)], supplies: [botName(luck)] }),
});

function sheetFrom({ character, method, drew, hp, abilities, supplies, ...sheet }: Move): Mapping {
  const listedIf = (key: string, list: unknown): Mapping => (Array.isArray(list) && list.length ? { [key]: list } : {});
  const gear = numberRepeats(supplies as string[] | undefined).map((item) => [item, 'ud8'] as const);
  return {
    ...sheet,
    ...listedIf('drew', drew),
    hp: hp ?? usualHp(Number(sheet.stamina)),
    ...listedIf('abilities', abilities),
    ...(gear.length && { gear: mappingOf(gear) }),
  };
}

const create: MoveRule = {
  ...step,
  asks: step.asks?.filter((key) => key !== 'method'),
  label: ({ method }) => `Create a drifter from ${String(method)}`,
  writes: (made) => ({ sheets: [{ path: ['characters', String(made.character)], value: sheetFrom(made) }] }),
};

const quickStart = partyQuickStart('drifter', 'the Fateweaver', readyMade);

export const creationMoves = [quickStart, create];
