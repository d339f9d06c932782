import { ageClassOf } from '../creation/characters';
import { answerCall, call } from '../homebrew/calls';
import { emit } from '../homebrew/crisis-events';
import { crisisOf } from '../homebrew/crisis-state';
import type { BundleContext } from '../homebrew/context';
import { overwhelmedBy } from '../homebrew/tasks';
import { suits, type Suit } from '../../kernel/cards';
import { character, drawn, many, offering, plainOptions, suit } from '../../kernel/fields';
import type { MoveRule } from '../../kernel/move';
import { refuse } from '../../kernel/problem';
import { alternatives, counted, listed } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { only } from '../../kernel/who';
import { inNewParagraph } from '../../kernel/wording';
import { die, fullCapacity, isAlive, takeScar } from '../core/awareness';
import { characterOf, move, type FifthTable } from '../core/table';
import { demandForgetting, grantItems, takeSheet } from '../knowledge/sheet';
import { setMarks } from './marks';

interface Generation {
  /** Counts from 1. */
  number: number;
  /** Who has yet to live through the twelve years, while they pass. */
  passing?: string[];
  /** The cards that one of them has drawn, and not yet chosen from. */
  hand?: { who: string; cards: Suit[] };
  /** Who may still change her custom. */
  changing: string[];
  /** Whose custom cannot change until the next crisis ends, by the house rule. */
  frozen: string[];
}

export const generationOf = slot<Generation>('generation', () => ({ number: 1, changing: [], frozen: [] }));

export const group = 'Twelve years pass';
const lastDot = 10;
const itemsPerGeneration = 4;

/** How many need cards she draws (pp. 27, 56). */
function cardsFor(age: number): number {
  return { child: 4, 'young adult': 3, 'mature adult': 2, elder: 1 }[ageClassOf(age)];
}

function yetToDraw(table: FifthTable): string[] {
  return (generationOf(table).passing ?? []).filter((name) => isAlive(characterOf(table, name)));
}

/** Nobody waits for a character whom no game has cast and `end` does not name, but she may draw with the rest. */
function mayJoin(table: FifthTable, who: string): boolean {
  const [sheet, { changing, frozen }] = [characterOf(table, who), generationOf(table)];
  return isAlive(sheet) && !sheet.entered && ![...changing, ...frozen].includes(who);
}

function goOn(context: BundleContext, table: FifthTable): void {
  const generation = generationOf(table);
  const { hand } = generation;
  const scope = { context, table, facts: {} };
  const waiting = yetToDraw(table);
  if (hand)
    return call(scope, 'fate', `${hand.who} chooses what the years bring: ${alternatives(hand.cards)}.`, [hand.who]);
  if (waiting.length) return call(scope, 'years', `Twelve years pass. Draw for ${listed(waiting)}.`, waiting);
  Object.assign(generation, { number: generation.number + 1, passing: undefined });
  crisisOf(table).resolved = undefined;
  setMarks(context, table, {});
  const says =
    'A generation has passed. Each survivor may write down four things that she knows, and may change her custom.';
  emit(table, 'generation-passed', { generation: generation.number }, says);
}

/** The years pass after the game in which the crisis ends, unless the family is overwhelmed then (p. 56). */
export function startPassing(context: BundleContext, table: FifthTable): void {
  if (!crisisOf(table).resolved) return;
  const life = overwhelmedBy(table);
  if (life) {
    const says = `The years cannot pass until a game ends with fewer than five ${life} needs unmet.`;
    return emit(table, 'generation-waits', {}, says);
  }
  generationOf(table).passing ??= [...table.characters].filter(([, { entered }]) => entered).map(([name]) => name);
  goOn(context, table);
}

/** Whether old age will take the character who is choosing, although the card does not. */
function isLastFate(table: FifthTable, card: Suit): boolean {
  return card !== 'spades' && characterOf(table, generationOf(table).hand?.who ?? '').age >= lastDot;
}

function fateInWords(table: FifthTable, card: Suit): string {
  const { scars } = characterOf(table, generationOf(table).hand?.who ?? '');
  const diamonds = scars + 1 < fullCapacity ? 'takes a scar' : 'takes a fifth scar';
  const hearts = table.houseRules['hearts-freeze-custom']
    ? 'keeps the same custom until the next crisis ends'
    : 'comes through unchanged';
  return { clubs: 'forgets four things', hearts, diamonds, spades: 'dies' }[card];
}

function liveThrough(table: FifthTable, who: string, card: Suit): void {
  const [sheet, generation] = [characterOf(table, who), generationOf(table)];
  const isFrozen = card === 'hearts' && Boolean(table.houseRules['hearts-freeze-custom']);
  // A sheet handed out later would count her new age twice.
  takeSheet(table, who);
  if (card === 'clubs') demandForgetting(table, who, itemsPerGeneration);
  if (card === 'diamonds') takeScar(table, who);
  if (card === 'spades') die(table, who, `${who} does not live to see the next generation.`);
  if (isAlive(sheet) && sheet.age >= lastDot) die(table, who, `${who} dies of old age.`);
  if (!isAlive(sheet)) return;
  sheet.age += 1;
  grantItems(table, who, itemsPerGeneration);
  generation[isFrozen ? 'frozen' : 'changing'].push(who);
}

export function generationMoves(context: BundleContext): MoveRule[] {
  const betweenGenerations = (table: FifthTable): string | undefined =>
    table.phase === 'ended' && generationOf(table).passing
      ? undefined
      : 'The years pass only after the game in which a crisis has ended.';

  const years = move({
    fields: { years: character('Who draws', yetToDraw), drew: drawn(many(suit('The need cards drawn'))) },
    title: 'Draw for the passing years',
    rule: 'When a crisis is over, twelve years pass. Each character draws from the needs deck: four cards for a child, three for a young adult, two for a mature adult and one for an elder.',
    page: 56,
    group,
    eagerness: 20,
    when: (table) =>
      betweenGenerations(table) ?? (generationOf(table).hand && 'The cards just drawn are still to be chosen from.'),
    label: ({ years: who }, table) => `${who} draws ${counted(cardsFor(characterOf(table, who).age), 'card')}`,
    draw: (table, { years: who = '' }, luck) => ({
      drew: luck.shuffled(suits).slice(0, cardsFor(table.characters.get(who)?.age ?? 0)),
    }),
    refusal: (table, { years: who, drew }) => {
      if (!yetToDraw(table).includes(who) && !mayJoin(table, who))
        return `${who} has no cards to draw. Draw for ${alternatives(yetToDraw(table))}.`;
      const count = cardsFor(characterOf(table, who).age);
      if (drew.length === count && new Set(drew).size === count) return undefined;
      return refuse(
        `At this age ${who} draws ${counted(count, 'card')}. Give ${counted(count, 'suit', 'different suits')}.`,
        ['drew'],
      );
    },
    apply: (table, { years: who, drew }) => {
      generationOf(table).hand = { who, cards: [...drew] };
      answerCall(table, 'years');
      goOn(context, table);
    },
    narrate: ({ years: who, drew }) => `For the twelve years, ${who} draws ${listed(drew)}.`,
    tell: (_, table) => (table.tally.has('years') ? undefined : inNewParagraph('Twelve years go by.')),
  });

  const fate = move({
    fields: {
      fate: offering(suit('The card chosen'), (table: FifthTable) =>
        plainOptions(generationOf(table).hand?.cards ?? []),
      ),
    },
    title: 'Choose what the years bring',
    rule: 'Choose one of the cards drawn. Clubs erases four items of knowledge, hearts does nothing, diamonds is a scar and spades is death. A survivor gains a dot of age and four items; with no dot left, she dies of old age.',
    page: 56,
    group,
    eagerness: (_, { fate: card }) => ({ clubs: 8, hearts: 20, diamonds: 4, spades: 1 })[card],
    when: (table) => betweenGenerations(table) ?? (generationOf(table).hand ? undefined : 'Draw with "years" first.'),
    who: (table) => only(generationOf(table).hand?.who),
    label: ({ fate: card }, table) =>
      `${generationOf(table).hand?.who} ${isLastFate(table, card) ? 'dies of old age' : fateInWords(table, card)} (${card})`,
    refusal: (table, { fate: card }) => {
      const { who, cards = [] } = generationOf(table).hand ?? {};
      return cards.includes(card) ? undefined : `${who} did not draw ${card}. Choose ${alternatives(cards)}.`;
    },
    apply: (table, { fate: card }) => {
      const generation = generationOf(table);
      const who = generation.hand?.who ?? '';
      Object.assign(generation, { hand: undefined, passing: generation.passing?.filter((name) => name !== who) });
      answerCall(table, 'fate');
      liveThrough(table, who, card);
      goOn(context, table);
    },
    narrate: ({ fate: card }, table) =>
      `${generationOf(table).hand?.who} chooses ${card}, ${isLastFate(table, card) ? 'but has no years left' : `and ${fateInWords(table, card)}`}.`,
    tell: ({ fate: card }, table) => {
      const who = generationOf(table).hand?.who;
      const outcome = { clubs: 'forgets much', hearts: 'is little changed', diamonds: 'takes a scar', spades: '' }[
        card
      ];
      return outcome && !isLastFate(table, card) ? `${who} ${outcome}.` : undefined;
    },
  });
  return [years, fate];
}
