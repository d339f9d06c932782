import type { TString } from '@sinclair/typebox';
import { botName } from '../kernel/bot-words';
import type { Card } from '../kernel/cards';
import type { Chance } from '../kernel/chance';
import { line, number, offering, optional, plainOptions, reference, type Field, type MoveOf } from '../kernel/fields';
import { pairOdds, percent, type Odds } from '../kernel/odds';
import { refuse, type Refusal } from '../kernel/problem';
import { capitalised, matchName, sentence } from '../kernel/spelling';
import { entryOf, warnOfTypo } from '../party/sheet-names';
import { present, theReferee } from '../party/table';
import { showThrow } from '../party/throws';
import { asObject, wordings } from '../kernel/wording';
import { allDo, spelledOut } from '../party/wording';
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
import { attitudes, move, triggers, type Attitude, type Creature, type DrifterTable, type Trigger } from './table';

export const creatureGroup = 'Creatures and wounds';

export function creature(help: string): Field<TString> {
  return reference('creature', help, (table: DrifterTable) => table.creatures.keys());
}

export function creatureOf(table: DrifterTable, name: string): Creature {
  return table.creatures.get(name) ?? newCreature({});
}

export function isBeaten({ hp, number, killed }: Creature): boolean {
  return hp === 0 || killed >= number;
}

/** What calls for a morale check that has not been made. */
export function dueChecks(creature: Creature): Trigger[] {
  const { hp, maxHp, number, killed, leaderDown, checked, broken } = creature;
  const met = { wounds: hp !== undefined && hp * 2 <= (maxHp ?? 0), leader: leaderDown, losses: killed * 2 >= number };
  return broken || isBeaten(creature) ? [] : triggers.filter((trigger) => met[trigger] && !checked.includes(trigger));
}

export const moraleScore = number('Its Morale score: the total that two cards must beat to break it', 0, 28);

const particulars = {
  hp: optional(number('Its HP; for a group, all together', 1)),
  number: optional(number('How many there are; 1 by default', 1)),
  'morale-score': optional(moraleScore),
};

function newCreature({ hp, number = 1, 'morale-score': moraleScore }: MoveOf<typeof particulars>): Creature {
  return { hp, maxHp: hp, number, moraleScore, killed: 0, leaderDown: false, checked: [] };
}

function needsNewName(table: DrifterTable, name: string): Refusal {
  const taken = matchName(name, [...table.cast, ...table.creatures.keys()]);
  return taken && `${taken} is already in the story. Give this creature or group another name.`;
}

function botCreature(luck: Chance): MoveOf<typeof particulars> {
  return { hp: 4 + luck.roll(16), number: luck.roll(6), 'morale-score': 10 + luck.roll(10) };
}

/** One or two are named, and more are "the drifters". */
function partyDoes(table: DrifterTable, verb: string): string {
  const here = present(table);
  return here.length === 1 || here.length === 2 ? allDo(here, verb) : `The drifters ${verb}`;
}

const meet = move({
  fields: { meet: line('The creature or group', { 'x-defines': 'creature' }), ...particulars },
  title: 'Bring in a creature or group',
  rule: 'Put a creature or a group on the table, with whatever numbers the Fateweaver wants to track. It stays until it is dismissed or the game ends.',
  group: creatureGroup,
  asks: ['meet', 'hp', 'number', 'morale-score'],
  eagerness: (table) => (table.creatures.size < 2 ? 1.5 : 0),
  who: theReferee,
  candidates: (table) => [{ meet: `Strangers ${table.creatures.size + 1}` }],
  improvise: (_, __, luck) => ({ meet: botName(luck), ...botCreature(luck) }),
  refusal: (table, { meet }) => needsNewName(table, meet),
  apply: (table, met) => void table.creatures.set(met.meet, newCreature(met)),
  narrate: ({ meet, number = 1 }) =>
    sentence(`The drifters meet ${asObject(meet)}${number > 1 ? `, ${number} in all` : ''}`),
  tell: ({ meet, number = 1 }, table) => {
    const met = `${asObject(meet)}${number > 1 ? `, ${spelledOut(number)} in all` : ''}`;
    return wordings(`${partyDoes(table, 'meet')} ${met}`, `${partyDoes(table, 'come')} upon ${met}`);
  },
});

const dismiss = move({
  fields: { dismiss: creature('Who is gone from the story') },
  title: 'Dismiss a creature or group',
  rule: 'Take a creature or a group off the table.',
  group: creatureGroup,
  eagerness: (table, { dismiss }) => {
    const met = creatureOf(table, dismiss);
    return isBeaten(met) || met.broken ? 3 : 0.1;
  },
  who: theReferee,
  label: ({ dismiss }) => `Dismiss ${dismiss}`,
  apply: (table, { dismiss }) => void table.creatures.delete(dismiss),
  narrate: ({ dismiss }) => `The story leaves ${asObject(dismiss)} behind.`,
});

/** The first Joker decides alone. The black one is the one-eyed one. */
function attitudeOf(drew: Card[]): Attitude {
  const joker = drew.find(isJoker);
  if (joker) return joker === 'black joker' ? 'hostile' : 'friendly';
  const total = drew.reduce((sum, card) => sum + valueOf(card), 0);
  return total <= 8 ? 'hostile' : total <= 15 ? 'may attack' : total <= 23 ? 'indifferent' : 'friendly';
}

export function reactionOdds(table: DrifterTable): (attitude: Attitude) => Odds {
  return pairOdds(remaining(table), attitudeOf);
}

function unmet(table: DrifterTable): string[] {
  return [...table.creatures].filter(([, { attitude }]) => !attitude).map(([name]) => name);
}

const reaction = move({
  fields: {
    reaction: offering(line('The creature or group', { 'x-may-refer': 'creature' }), (table: DrifterTable) =>
      plainOptions(unmet(table)),
    ),
    drew: twoCards('The two cards, in the order drawn'),
  },
  title: 'Make a reaction check',
  rule: 'At a first meeting, add two cards: 4-8 hostile, 9-15 may attack, 16-23 indifferent, 24-28 friendly. The black Joker means hostile and the red one friendly; of both, the first counts.',
  group: deckGroup,
  eagerness: 6,
  who: theReferee,
  label: ({ reaction }, table) => {
    const odds = reactionOdds(table);
    return `Reaction of ${reaction}: ${attitudes.map((attitude) => `${attitude} ${percent(odds(attitude))}`).join(', ')}`;
  },
  draw: drawTwo,
  refusal: (table, { reaction, drew }) => {
    const [name, known] = entryOf(table.creatures, reaction) ?? [];
    const again = `The reaction of ${name} is known: ${known?.attitude}. It is drawn once; adjust it by hand to change it.`;
    if (known?.attitude) return refuse(again, ['reaction']);
    return (known ? undefined : needsNewName(table, reaction)) ?? drawRefusal(table, drew);
  },
  apply: (table, { reaction, drew }) => {
    warnOfTypo(table, 'reaction', reaction, table.creatures.keys());
    const [who, met] = entryOf(table.creatures, reaction) ?? [reaction, newCreature({})];
    const attitude = attitudeOf(drew);
    table.creatures.set(who, { ...met, attitude });
    const tone = attitude === 'friendly' ? 'good' : attitude === 'hostile' ? 'bad' : 'mixed';
    showThrow(table, { who, what: 'reaction', cards: drew, outcome: capitalised(attitude), tone });
    takeCards(table, drew);
  },
  narrate: ({ reaction, drew }) =>
    `The reaction of ${asObject(reaction)} is drawn with ${cardsInWords(drew)}: ${attitudeOf(drew)}.`,
  tell: ({ reaction, drew }) => {
    const shown = {
      hostile: 'There is only hostility',
      'may attack': 'An attack may come',
      indifferent: 'There is only indifference',
      friendly: 'There is a friendly welcome',
    };
    return sentence(`${shown[attitudeOf(drew)]} from ${asObject(reaction)}`);
  },
});

export const creatureMoves = [meet, reaction, dismiss];
