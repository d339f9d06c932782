import { botName } from '../../kernel/bot-words';
import { suitOf, suits } from '../../kernel/cards';
import { choice, line, reference, shares, suit } from '../../kernel/fields';
import { refuse, refuseAt } from '../../kernel/problem';
import type { Reaction } from '../../kernel/rule-set';
import { freeName, listed, matchName, quoted, sentence, withArticle } from '../../kernel/spelling';
import { asSpeech, inQuotes, wordings } from '../../kernel/wording';
import { needs } from '../book/questions';
import { whileMainActs } from '../core/challenges';
import { on } from '../core/events';
import { beforeTheOther, whoActs } from '../core/pursuits';
import { atPlace } from '../core/row';
import { mainCharacter } from '../core/speakers';
import { duringGame, encounterOf, move, type FifthTable } from '../core/table';
import { emit } from './events';
import {
  divisionRefusal,
  endeavorsOf,
  finishIfDone,
  laborFrom,
  laborInWords,
  laborLeft,
  laborOfScale,
  scales,
  startEndeavor,
  type Scale,
} from './sheet';

const group = 'Endeavors';

export function endeavorNames(table: FifthTable): string[] {
  return [...endeavorsOf(table).open.keys()];
}

function tallied(labors: string[]): Record<string, number> {
  return Object.fromEntries(
    suits.filter((kind) => labors.includes(kind)).map((kind) => [kind, labors.filter((one) => one === kind).length]),
  );
}

function evenly(scale: Scale): Record<string, number> {
  return tallied(Array.from({ length: laborOfScale[scale] }, (_, index) => suits[index % 4] ?? ''));
}

const endeavor = move({
  fields: {
    endeavor: line('What the endeavor is called', { 'x-defines': 'endeavor' }),
    scale: choice('Its scale: small takes 3 labor, medium 5, large 7, massive 9, enormous 11', scales),
    labor: shares(suit('Its labor: spiritual (clubs), emotional (hearts), physical (diamonds), mental (spades)'), 11),
  },
  title: 'Start an endeavor',
  rule: 'Name a long or shared effort, and choose its scale. Does that scale fit what it is meant to achieve? If not, say "I don\'t see it". Then divide its labor among the four suits.',
  page: 48,
  group,
  asks: ['endeavor', 'labor'],
  eagerness: (table, { scale }) => (endeavorsOf(table).open.size ? 0.004 : 0.9 / laborOfScale[scale]),
  when: duringGame,
  candidates: (table) =>
    scales.map((scale) => ({ endeavor: freeName('An endeavor', endeavorNames(table)), scale, labor: evenly(scale) })),
  label: ({ scale }) => `Start ${withArticle(scale)} endeavor (${laborOfScale[scale]} labor)`,
  draw: (_, { scale }) => (scale && scales.includes(scale) ? { labor: evenly(scale) } : {}),
  improvise: (_, { endeavor: name, scale }, luck) =>
    name.startsWith('An endeavor')
      ? {
          endeavor: `The Making of ${botName(luck)}`,
          labor: tallied(Array.from({ length: laborOfScale[scale] }, () => luck.pick(suits) ?? '')),
        }
      : {},
  refusal: (table, { endeavor: name, scale, labor }) => {
    const taken = matchName(name, endeavorNames(table));
    if (taken)
      return refuse(`${quoted(taken)} is already under way. Work on it, or choose another name.`, ['endeavor']);
    return refuseAt(divisionRefusal(scale, laborFrom(labor)), 'labor');
  },
  apply: (table, { endeavor: name, scale, labor, by }) =>
    startEndeavor(table, { name, scale, labor: laborFrom(labor), who: whoActs(table, by) }),
  narrate: ({ endeavor: name, scale, labor }) =>
    `An endeavor begins: “${name}”. It is ${scale}, and takes ${laborInWords(labor)} labor.`,
  tell: ({ endeavor: name }) =>
    wordings(`The family sets itself a task: ${asSpeech(name)}`, `A new work is begun: ${asSpeech(name)}`),
});

function whileAbleToWork(table: FifthTable): string | undefined {
  const { place } = encounterOf(table);
  if (!suitOf(place)) return `No labor can be done ${atPlace(table, place)}: it takes a place with a suit.`;
  return table.tally.has('work') ? 'An encounter gives one chance at labor, and this one has had it.' : undefined;
}

const work = move({
  fields: { work: reference('endeavor', 'The endeavor', endeavorNames) },
  title: 'Work on an endeavor',
  who: mainCharacter,
  rule: "As your encounter starts, describe one labor of the place's suit. Is it difficult, or dangerous? Unless you relent, it is marked as done when you go on to the Other. Home has no suit.",
  page: 49,
  group,
  eagerness: 60,
  when: (table) => whileMainActs(table) ?? beforeTheOther(table) ?? whileAbleToWork(table),
  label: ({ work: name }) => `Work on ${name}`,
  refusal: (table, { work: name }) => {
    const found = endeavorsOf(table).open.get(name);
    const here = suitOf(encounterOf(table).place);
    if (!found || !here || laborLeft(found, here)) return undefined;
    const wanted = suits.filter((kind) => laborLeft(found, kind));
    return `${quoted(name)} needs no more ${needs[here].life} labor. Work on it at a place of ${listed(wanted, 'or')}.`;
  },
  apply: (table, { work: name }) => {
    const { main, place, actions } = encounterOf(table);
    endeavorsOf(table).attempt = { name, suit: suitOf(place) ?? 'clubs', who: main, after: actions };
  },
  narrate: ({ work: name }, table) => {
    const { main, place } = encounterOf(table);
    return `${main} takes up ${needs[suitOf(place) ?? 'clubs'].life} labor for “${name}”.`;
  },
  tell: ({ work: name }, table) => {
    const { main } = encounterOf(table);
    return wordings(`${main} works on ${inQuotes(name)}`, `${main} takes up the work on ${inQuotes(name)}`);
  },
});

const abandon = move({
  fields: { 'abandon-endeavor': reference('endeavor', 'The endeavor', endeavorNames) },
  title: 'Abandon an endeavor',
  rule: 'The family gives an endeavor up, with the labor that went into it.',
  group,
  eagerness: 0.002,
  when: duringGame,
  label: ({ 'abandon-endeavor': name }) => `Abandon ${name}`,
  apply: (table, { 'abandon-endeavor': name }) => {
    const state = endeavorsOf(table);
    state.open.delete(name);
    if (state.attempt?.name === name) state.attempt = undefined;
    emit(table, 'endeavor-abandoned', { name });
  },
  narrate: ({ 'abandon-endeavor': name }) => `The endeavor “${name}” is abandoned.`,
  tell: ({ 'abandon-endeavor': name }) => sentence(`The family gives up its work on ${inQuotes(name)}`),
});

function settleAttempt(table: FifthTable): void {
  const state = endeavorsOf(table);
  const { attempt } = state;
  const { encounter } = table;
  if (!attempt || (table.phase === 'encounter' && !encounter?.other)) return;
  const until = (attempt.until ??= encounter?.actions ?? 0);
  const open = [...(encounter?.challenges ?? []), ...(encounter?.lingering ?? [])];
  if (open.some(({ action }) => action > attempt.after && action <= until)) return;
  state.attempt = undefined;
  const found = state.open.get(attempt.name);
  if (!found || !laborLeft(found, attempt.suit)) return;
  found.done[attempt.suit] += 1;
  const { name, suit: kind, who } = attempt;
  emit(table, 'labor-done', { name, suit: kind, who }, `One ${needs[kind].life} labor of “${name}” is done.`);
  finishIfDone(table, found, who);
}

function giveUpAttempt(table: FifthTable, { action }: { action: number }): void {
  const state = endeavorsOf(table);
  const { attempt } = state;
  if (!attempt || action <= attempt.after || action > (attempt.until ?? Infinity)) return;
  state.attempt = undefined;
  emit(
    table,
    'labor-given-up',
    { name: attempt.name, who: attempt.who },
    'The labor is left undone.',
    'The work is left undone.',
  );
}

export const laborReactions: Reaction<FifthTable>[] = [
  on('relented', giveUpAttempt),
  ...['other', 'pay', 'scar', 'gamble', 'encounter-ended', 'turn-ended'].map((on) => ({ on, apply: settleAttempt })),
];

export const endeavorMoves = [work, endeavor, abandon];
