import { colourOf } from '../kernel/cards';
import { choice, line, number, onlyIf, optional, type Move } from '../kernel/fields';
import { oddsInWords, pairOdds, type Odds } from '../kernel/odds';
import { capitalised, sentence } from '../kernel/spelling';
import { duringGame, member, theReferee, type Throw } from '../party/table';
import { showThrow } from '../party/throws';
import { asObject, wordings } from '../kernel/wording';
import { emit } from './events';
import { creature, creatureOf, dueChecks, isBeaten, moraleScore } from './creatures';
import {
  cardsInWords,
  deckGroup,
  drawRefusal,
  drawTwo,
  isJoker,
  remaining,
  takeCards,
  twoCards,
  valueOf,
} from './fate-deck';
import { move, needsStanding, triggers, type Creature, type DrifterTable, type Reading } from './table';

/** A prayer has to beat this total. */
export const communeScore = 14;

const verdicts = {
  joker: ['a Joker waits for its value', 'mixed'],
  tie: ['morale breaks, and the Fateweaver chooses how', 'good'],
  hold: ['morale holds', 'bad'],
  flee: ['morale breaks, and they flee', 'good'],
  surrender: ['morale breaks, and they surrender', 'good'],
  miracle: ['the miracle happens', 'good'],
  silence: ['no answer comes', 'bad'],
} satisfies Record<string, [string, Throw['tone']]>;
export type Verdict = keyof typeof verdicts;

/** Undefined while a Joker has no value. */
function valuesOf({ drew, jokers }: Reading): number[] | undefined {
  if (drew.filter(isJoker).length > jokers.length) return undefined;
  let given = 0;
  return drew.map((card) => (isJoker(card) ? (jokers[given++] ?? 0) : valueOf(card)));
}

export function verdictOf(reading: Reading): Verdict {
  const [one, other = 0] = valuesOf(reading) ?? [];
  if (one === undefined) return 'joker';
  const beats = one + other > reading.score;
  if (reading.check === 'commune') return beats ? 'miracle' : 'silence';
  if (!beats) return 'hold';
  const high = new Set(reading.drew.filter((_, index) => (index ? other >= one : one >= other)).map(colourOf));
  return high.size > 1 ? 'tie' : high.has('black') ? 'flee' : 'surrender';
}

export function readingOdds(table: DrifterTable, check: Reading['check'], score: number): (verdict: Verdict) => Odds {
  return pairOdds(remaining(table), (drew) => verdictOf({ check, who: '', drew, score, jokers: [] }));
}

function verdictInWords(reading: Reading, verdict = verdictOf(reading)): string {
  const total = valuesOf(reading)?.reduce((sum, value) => sum + value, 0);
  return `${total === undefined ? '' : `${total} against ${reading.score}, so `}${verdicts[verdict][0]}`;
}

/** Nothing while the cards wait for the Fateweaver. */
function verdictTold(reading: Reading, verdict = verdictOf(reading)): string[] {
  const who = asObject(reading.who);
  const told: Partial<Record<Verdict, string[]>> = {
    hold: [`That is not enough to break ${who}`, `There is still fight in ${who}`],
    flee: [`Fear puts ${who} to flight`],
    surrender: [`That is enough to make ${who} surrender`],
    miracle: ['The prayer is answered'],
    silence: ['No answer comes'],
  };
  return wordings(...(told[verdict] ?? []));
}

function read(table: DrifterTable, reading: Reading, verdict = verdictOf(reading)): void {
  const { who, check, drew } = reading;
  // The same two cards are already lying there.
  if (table.reading && table.throws.at(-1)?.cards.join() === drew.join()) table.throws.pop();
  const outcome = capitalised(verdictInWords(reading, verdict));
  showThrow(table, { who, what: check, cards: drew, outcome, tone: verdicts[verdict][1] });
  table.reading = verdict === 'joker' || verdict === 'tie' ? reading : undefined;
  if (verdict === 'flee' || verdict === 'surrender') creatureOf(table, who).broken = verdict;
  if (!table.reading) emit(table, 'cards-read', { who, check, verdict });
}

function moraleReading(
  table: DrifterTable,
  made: { morale: string; drew: string[]; 'morale-score'?: number },
): Reading {
  const score = made['morale-score'] ?? creatureOf(table, made.morale).moraleScore ?? 0;
  return { check: 'morale', who: made.morale, drew: made.drew, score, jokers: [] };
}

function fightIsOver(name: string): string {
  return `The fight is over for ${name}. Dismiss them to clear the table.`;
}

function rally(table: DrifterTable, who: string): void {
  creatureOf(table, who).broken = undefined;
  emit(table, 'fought-on', { who });
}

const usualMorale = 16;
const cause = choice('Why: half its HP lost, its leader down, or half its number killed', triggers);
const tested = (table: DrifterTable, { morale }: Move): Creature => creatureOf(table, String(morale));

const morale = move({
  fields: {
    morale: creature('Whose nerve is tested'),
    because: optional(onlyIf(cause, (table: DrifterTable, made) => !dueChecks(tested(table, made)).length)),
    'morale-score': optional(
      onlyIf(moraleScore, (table: DrifterTable, made) => tested(table, made).moraleScore === undefined),
    ),
    drew: twoCards('The two cards'),
  },
  title: 'Make a morale check',
  rule: 'When an enemy has lost half its HP, its leader or half its number, add two cards. A total above its Morale score breaks it: it flees if the higher card is black, and surrenders if it is red, unless the Fateweaver has it fight on.',
  group: deckGroup,
  asks: ['because', 'morale-score'],
  eagerness: (table, { morale }) => (dueChecks(creatureOf(table, morale)).length ? 12 : 0.1),
  who: theReferee,
  candidates: (table) =>
    [...table.creatures]
      .filter(([, met]) => !met.broken)
      .map(([morale, met]) => ({
        morale,
        because: dueChecks(met)[0] ?? triggers.find((trigger) => !met.checked.includes(trigger)),
        ...(met.moraleScore === undefined && { 'morale-score': usualMorale }),
      })),
  label: (made, table) => {
    const { score } = moraleReading(table, made);
    return `Morale of ${made.morale}: at ${score}, holds ${oddsInWords(readingOdds(table, 'morale', score)('hold'))}`;
  },
  draw: drawTwo,
  refusal: (table, { morale: name, because, drew, 'morale-score': score }) => {
    const met = creatureOf(table, name);
    if (isBeaten(met)) return fightIsOver(name);
    if (!because && !dueChecks({ ...met, broken: undefined }).length) {
      return `Nothing on record shakes ${name}. Record the harm, or give the cause: wounds, leader or losses.`;
    }
    if ((score ?? met.moraleScore) === undefined) return `The Morale of ${name} is not known. Give its Morale score.`;
    return drawRefusal(table, drew);
  },
  apply: (table, made) => {
    const met = creatureOf(table, made.morale);
    const reading = moraleReading(table, made);
    // Only an enemy that is still fighting has its morale checked.
    if (met.broken) rally(table, made.morale);
    met.checked = [...new Set([...met.checked, ...dueChecks(met), ...(made.because ? [made.because] : [])])];
    met.moraleScore = reading.score;
    read(table, reading);
    takeCards(table, made.drew);
  },
  narrate: (made, table) =>
    `The morale of ${asObject(made.morale)} is checked with ${cardsInWords(made.drew)}: ${verdictInWords(moraleReading(table, made))}.`,
  tell: (made, table) => verdictTold(moraleReading(table, made)),
});

const fightOn = move({
  fields: { 'fight-on': creature('Who stays in the fight') },
  title: 'Have an enemy fight on',
  rule: 'A failed morale check lets an enemy flee or surrender, and does not force it to. The Fateweaver may keep it fighting, and a new cause then calls for a new check.',
  group: deckGroup,
  eagerness: 1,
  who: theReferee,
  label: ({ 'fight-on': name }) => `Have ${name} fight on`,
  refusal: (table, { 'fight-on': name }) => {
    const met = creatureOf(table, name);
    if (isBeaten(met)) return fightIsOver(name);
    return met.broken ? undefined : `The morale of ${name} has not broken, so the fight goes on as it is.`;
  },
  apply: (table, { 'fight-on': name }) => rally(table, name),
  narrate: ({ 'fight-on': name }) => `There is fight left in ${asObject(name)} after all.`,
  tell: ({ 'fight-on': name }) => `There is fight left in ${asObject(name)} after all.`,
});

function prayer(who: string, drew: string[]): Reading {
  return { check: 'commune', who, drew, score: communeScore, jokers: [] };
}

function praying(who: string, deity?: string, wish?: string): string {
  return `${who} prays${deity ? ` to ${asObject(deity)}` : ''}${wish ? ` for ${asObject(wish)}` : ''}`;
}

const commune = move({
  fields: {
    commune: member('Who prays'),
    deity: optional(line('To whom')),
    for: optional(line('The prayer, blessing or miracle that is asked for')),
    drew: twoCards('The top card, then the bottom card'),
  },
  title: 'Commune with the divine',
  rule: 'Pray, take one card from each end of the Fate Deck, and add them. From 15 up, what was asked for happens.',
  group: deckGroup,
  asks: ['deity', 'for'],
  eagerness: 1,
  label: ({ commune }, table) =>
    `${commune} communes: a miracle ${oddsInWords(readingOdds(table, 'commune', communeScore)('miracle'))}`,
  draw: (table, _, luck) => {
    const deck = luck.shuffled(remaining(table));
    return { drew: [...deck.slice(0, 1), ...deck.slice(-1)] };
  },
  refusal: (table, { commune, drew }) => needsStanding(table, commune) ?? drawRefusal(table, drew),
  apply: (table, { commune, drew }) => {
    read(table, prayer(commune, drew));
    takeCards(table, drew);
  },
  narrate: ({ commune, deity, for: wish, drew }) =>
    `${praying(commune, deity, wish)}, and draws ${cardsInWords(drew)}: ${verdictInWords(prayer(commune, drew))}.`,
  tell: ({ commune, deity, for: wish, drew }) =>
    [sentence(praying(commune, deity, wish)), ...verdictTold(prayer(commune, drew))].join(' '),
});

function awaiting(verdict: Verdict, otherwise: string): (table: DrifterTable) => string | undefined {
  return (table) =>
    duringGame(table) ?? (table.reading && verdictOf(table.reading) === verdict ? undefined : otherwise);
}

function openReading({ reading }: DrifterTable, ...jokers: number[]): Reading {
  if (!reading) throw new Error('No cards are waiting to be read.');
  return { ...reading, jokers: [...reading.jokers, ...jokers] };
}

const joker = move({
  fields: { joker: number('What the Joker is worth', 1, 14) },
  title: 'Give a Joker its value',
  rule: 'In a morale or commune check, the Fateweaver says what a Joker is worth, from 1 to 14. It keeps its colour.',
  group: deckGroup,
  asks: ['joker'],
  eagerness: 50,
  who: theReferee,
  when: awaiting('joker', 'No Joker is waiting for a value.'),
  candidates: () => [{ joker: 7 }],
  improvise: (table, _, luck) => ({
    joker: (luck.roll(2) === 1 && Math.max(...openReading(table).drew.map(valueOf))) || luck.roll(14),
  }),
  apply: (table, { joker }) => read(table, openReading(table, joker)),
  narrate: ({ joker }, table) => `The Joker is worth ${joker}: ${verdictInWords(openReading(table, joker))}.`,
  tell: ({ joker }, table) => verdictTold(openReading(table, joker)),
});

const decide = move({
  fields: { decide: choice('What the enemy does', ['flee', 'surrender']) },
  title: 'Settle a tie of morale',
  rule: 'When morale breaks on a red and a black card of one value, the Fateweaver chooses between flight and surrender.',
  group: deckGroup,
  eagerness: 50,
  who: theReferee,
  when: awaiting('tie', 'No morale check is tied between red and black.'),
  label: ({ decide }) => `They ${decide}`,
  apply: (table, { decide }) => read(table, openReading(table), decide),
  narrate: ({ decide }, table) => `The Fateweaver settles it for ${asObject(openReading(table).who)}: they ${decide}.`,
  tell: ({ decide }, table) => verdictTold(openReading(table), decide),
});

export const readingMoves = [joker, decide, morale, fightOn, commune];
