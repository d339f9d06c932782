import type { TString } from '@sinclair/typebox';
import { botName } from '../../kernel/bot-words';
import type { Card } from '../../kernel/cards';
import { line, offering, optional, reference, type Field } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { capitalised, freeName, matchName } from '../../kernel/spelling';
import { asKnown, asObject, wordings } from '../../kernel/wording';
import { fateOf, needsLiving } from '../core/presence';
import { whoActs } from '../core/pursuits';
import { layPlace, needsUnseen, personCard, placeName, unseenPersons } from '../core/row';
import { during, duringGame, move, type FifthTable } from '../core/table';
import { needsOwnCard, ownCard } from '../knowledge/guests';
import { isNameless, placeCalled, properName } from '../knowledge/sheet';
import { emit } from './events';
import { declareHunt, endHunt, huntOf, huntsAt, huntsOf, preyNames, setAside, placeOfPrey } from './sheet';
import { personCardName } from '../core/wording';

export const group = 'The hunt';
const knownPrey = reference('prey', 'The prey', preyNames);
export const preyField: Field<TString> = { ...knownPrey, schema: { ...knownPrey.schema, 'x-may-refer': 'character' } };

function needsAbsent(table: FifthTable, prey: string): Refusal {
  if (!matchName(prey, [...table.cast, ...table.persons.map(({ name }) => name)])) return undefined;
  return `${prey} is on the table in this game, and need not be tracked. Hunt someone who is not.`;
}

/** The card on her sheet, if she has one and nobody else holds it. */
function cardOfPrey(table: FifthTable, prey: string): Card | undefined {
  return unseenPersons(table).find((card) => card === ownCard(table, prey));
}

/** The missing may be hunted for, but not the dead. */
function preyProhibition(table: FifthTable, prey: string, card: Card): Refusal {
  if (fateOf(table, prey) === 'dead') return needsLiving(table, prey, 'Hunt someone else, or call that hunt off.');
  return cardOfPrey(table, prey) && needsOwnCard(table, prey, card);
}

function missingCharacters(table: FifthTable): string[] {
  return [...table.characters.keys()].filter((name) => fateOf(table, name) === 'missing' && !huntOf(table, name));
}

const hunt = move({
  fields: {
    hunt: {
      ...offering(line("The prey's name", { 'x-defines': 'prey', 'x-may-refer': 'character' }), missingCharacters),
      resolve: properName,
    },
    card: personCard('The card that stands for her', unseenPersons),
  },
  title: 'Declare a hunt',
  rule: 'At setup, declare any number of hunts for powerful, dangerous or spectacular prey. Choose a person card for each, and set it aside with a trail marker on it.',
  page: 49,
  group,
  asks: ['hunt', 'card'],
  eagerness: (table) => (huntsOf(table).open.size ? 0.01 : 1.5),
  when: during('setup'),
  candidates: (table) =>
    unseenPersons(table)
      .slice(0, 1)
      .flatMap((spare) => [
        { hunt: freeName('A prey', preyNames(table)), card: spare },
        ...missingCharacters(table).map((name) => ({ hunt: name, card: cardOfPrey(table, name) ?? spare })),
      ]),
  label: ({ hunt: prey }, table) => (table.characters.has(prey) ? `Hunt for ${prey}` : 'Declare a hunt'),
  draw: (table, { hunt: prey = '' }) => ({ card: cardOfPrey(table, prey) }),
  improvise: (table, { hunt: prey }, luck) =>
    prey.startsWith('A prey') ? { hunt: botName(luck), card: luck.pick(unseenPersons(table)) } : {},
  refusal: (table, { hunt: prey, card }) => {
    const same = huntOf(table, prey);
    if (same)
      return `${same.prey} is already hunted. ${same.stage === 'resting' ? 'Pick up her trail with "resume-hunt".' : 'Name other prey.'}`;
    if (isNameless(prey) || placeCalled(table, prey))
      return refuse('Prey must be known before a hunt can end, so give her a name of her own.', ['hunt']);
    return needsAbsent(table, prey) ?? needsUnseen(table, card);
  },
  forbids: (table, { hunt: prey, card }) => preyProhibition(table, prey, card),
  apply: (table, { hunt: prey, card, by }) => declareHunt(table, prey, card, whoActs(table, by)),
  narrate: ({ hunt: prey, card }, table) =>
    `A hunt is declared for ${asObject(prey)} (${personCardName(table, card)}).`,
  tell: ({ hunt: prey }) =>
    wordings(`A hunt begins for ${asObject(prey)}`, `The family means to find ${asObject(prey)}`),
});

const resume = move({
  fields: {
    'resume-hunt': preyField,
    card: optional(personCard('Another card for her, if hers is taken', unseenPersons)),
  },
  title: 'Continue a hunt',
  rule: "At setup, take up a hunt from an earlier game. Set the prey's card aside, add the place of her last trail to the row, and put the marker on it.",
  page: 49,
  group,
  eagerness: 25,
  when: during('setup'),
  candidates: (table) => {
    const unseen = unseenPersons(table);
    return huntsAt(table, 'resting').map(({ prey, card }) => {
      const fitting = cardOfPrey(table, prey) ?? (unseen.includes(card) ? card : unseen[0]);
      return { 'resume-hunt': prey, ...(fitting && fitting !== card && { card: fitting }) };
    });
  },
  label: ({ 'resume-hunt': prey }) => `Continue the hunt for ${prey}`,
  draw: (table, { 'resume-hunt': prey = '' }) => {
    const own = cardOfPrey(table, prey);
    return own === huntOf(table, prey)?.card ? {} : { card: own };
  },
  refusal: (table, { 'resume-hunt': prey, card }) => {
    const found = huntOf(table, prey);
    if (found?.stage !== 'resting') return `The hunt for ${prey} is already on the table. Go on with the setup.`;
    return needsAbsent(table, prey) ?? needsUnseen(table, card ?? found.card);
  },
  forbids: (table, { 'resume-hunt': prey, card }) =>
    preyProhibition(table, prey, card ?? huntOf(table, prey)?.card ?? ''),
  apply: (table, { 'resume-hunt': prey, card }) => {
    const found = huntOf(table, prey);
    if (!found) return;
    const at = placeOfPrey(table, found);
    Object.assign(found, { card: card ?? found.card, stage: at ? 'tracked' : 'sought' });
    if (at) layPlace(table, at, 1);
    setAside(table, found.card);
  },
  narrate: ({ 'resume-hunt': prey }, table) => {
    const at = huntOf(table, prey)?.trail.at(-1);
    return `The hunt for ${asKnown(prey)} goes on${at ? ` from ${placeName(table, at)}` : ''}.`;
  },
  tell: ({ 'resume-hunt': prey }) => `The hunt for ${asKnown(prey)} goes on.`,
});

const abandon = move({
  fields: { 'abandon-hunt': preyField },
  title: 'Call off a hunt',
  rule: 'The family lets the prey go. What they know of her, they keep.',
  group,
  eagerness: 0.002,
  when: (table) => duringGame(table) ?? (table.encounter ? 'A hunt is called off between turns.' : undefined),
  label: ({ 'abandon-hunt': prey }) => `Call off the hunt for ${prey}`,
  apply: (table, { 'abandon-hunt': prey }) => {
    const found = huntOf(table, prey);
    if (found) endHunt(table, found);
    emit(table, 'hunt-abandoned', { prey });
  },
  narrate: ({ 'abandon-hunt': prey }) => `The hunt for ${asKnown(prey)} is called off.`,
  tell: ({ 'abandon-hunt': prey }) => `The hunt for ${asKnown(prey)} is called off.`,
});

/** Trails go on the hunt sheet for another game; a hunt that never found one ends (p. 51). */
export function restHunts(table: FifthTable): void {
  for (const one of huntsOf(table).open.values()) {
    if (one.stage === 'resting') continue;
    if (one.trail.length) {
      one.stage = 'resting';
    } else {
      endHunt(table, one);
      const { prey } = one;
      emit(
        table,
        'hunt-lapsed',
        { prey },
        `${capitalised(prey)} left no trail to follow, and that hunt ends.`,
        `With no trail to follow, the hunt for ${asKnown(prey)} ends.`,
      );
    }
  }
}

export const declaringMoves = [resume, hunt, abandon];
