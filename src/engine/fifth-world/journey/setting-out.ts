import type { TInteger, TOptional } from '@sinclair/typebox';
import { botName } from '../../kernel/bot-words';
import type { Field } from '../../kernel/fields';
import { character, choice, line, many, number, onlyIf, optional, reference, type Move } from '../../kernel/fields';
import { refuse, refuseAt, type Refusal } from '../../kernel/problem';
import { alternatives, counted, fold, listed, matchName } from '../../kernel/spelling';
import { warn } from '../../kernel/table';
import { only } from '../../kernel/who';
import { freeName } from '../core/pursuits';
import { atPlace, findPlace, inPlay } from '../core/row';
import { during, move, type FifthTable } from '../core/table';
import { whoseTurn } from '../core/turns';
import { daysFor, hasClimb, measures, month, paces, type Distance } from './distance';
import { emit } from './events';
import {
  destinations,
  dropJourney,
  factsOf,
  freshDecks,
  journeyOf,
  journeysOf,
  journeyTo,
  moveParty,
  placeOf,
  travelers,
  type Journey,
} from './sheet';

export const group = 'Journey';
const somewhere = 'A distant land';

interface Plan extends Distance {
  journey: string;
  party?: string[];
}

/** A form asks only for the measure that its candidate uses. */
function measure(key: string, help: string, minimum: number, maximum: number): Field<TOptional<TInteger>> {
  const isUsed = (_: FifthTable, plan: Move): boolean => key in plan || !measures.some((other) => other in plan);
  return optional(onlyIf(number(help, minimum, maximum), isUsed));
}

/** The journey that these travelers are already on, of which this is a further stage. */
function earlier(table: FifthTable, { party }: Pick<Plan, 'party'>): Journey | undefined {
  return (party ?? [whoseTurn(table)]).map((name) => journeyOf(table, name)).find(Boolean);
}

function partyOf(table: FifthTable, plan: Pick<Plan, 'party'>): string[] {
  return earlier(table, plan)?.party ?? plan.party ?? [whoseTurn(table) ?? []].flat();
}

/** The way back is as long as the way out (p. 53). */
function daysHome({ daysOut, stage, traveled }: Journey): number {
  return Math.min(999, Math.max(1, daysOut + (stage === 'outward' ? traveled : 0)));
}

function lengthOf(table: FifthTable, plan: Plan): number | undefined {
  const before = earlier(table, plan);
  return daysFor(plan) ?? (before && plan.journey === 'home' ? daysHome(before) : undefined);
}

function partyRefusal(table: FifthTable, plan: Plan): Refusal {
  const [before, named] = [earlier(table, plan), plan.party ?? partyOf(table, plan)];
  const stranger = named.find((name) => !(before?.party ?? inPlay(table)).includes(name));
  if (!named.length || new Set(named).size < named.length) return 'List who goes, once each.';
  if (!before) return stranger && `${stranger} is not at the table. Choose from ${alternatives(inPlay(table))}.`;
  if (stranger) return `${stranger} is not with the party ${atPlace(table, placeOf(before))}. List only those who are.`;
  const left = travelers(table, before).find((name) => !named.includes(name));
  return left && `A party keeps together. Add ${left}.`;
}

export function destinationRefusal(table: FifthTable, destination: string): string | undefined {
  if (matchName(destination, destinations(table)))
    return `A party has already made for ${destination}. Name another destination.`;
  const isNear = typeof findPlace(table, destination) === 'string';
  return isNear ? `${destination} is in the family's own land. "move" there, or name somewhere beyond it.` : undefined;
}

function routeRefusal(table: FifthTable, plan: Plan): string | undefined {
  const before = earlier(table, plan);
  if (before?.stage === 'homeward') return 'That party is already on its way home. Draw from its journey deck.';
  if (plan.journey === 'home')
    return before ? undefined : 'Only a party that is away can journey home. Name a destination.';
  if (before?.stage === 'outward')
    return `That party has not reached ${before.destination}. It can go on, or journey "home".`;
  return destinationRefusal(table, plan.journey);
}

function lengthRefusal(table: FifthTable, plan: Plan): Refusal {
  const given = measures.filter((key) => plan[key] !== undefined);
  if (given.length > 1) return refuse(`Give only one of ${listed(given)}.`, [given[1] ?? '']);
  if (hasClimb(plan) && !plan.miles && !plan.kilometers)
    return 'A climb is added to a distance. Give "miles" or "kilometers" with it.';
  return lengthOf(table, plan)
    ? undefined
    : 'Say how long the journey is, in "days", "miles", "kilometers" or "hours".';
}

const journey = move({
  fields: {
    journey: {
      ...onlyIf(line('The destination', { 'x-defines': 'destination' }), (_, plan) => plan.journey !== 'home'),
      resolve: (_, typed: string) => (fold(typed) === 'home' ? 'home' : typed),
    },
    days: measure('days', 'How many days it should take', 1, 999),
    miles: measure('miles', 'How many miles; a day covers 25', 1, 24_000),
    kilometers: measure('kilometers', 'How many kilometers; a day covers 40', 1, 39_000),
    hours: measure('hours', 'How many hours of walking; a day has 8', 1, 7900),
    'climb-feet': measure('climb-feet', "Feet of ascent, to count by Naismith's rule", 0, 999_999),
    'climb-meters': measure('climb-meters', "Meters of ascent, to count by Naismith's rule", 0, 999_999),
    pace: optional(choice('The pace: easy is longer and restores awareness, hard is shorter and costs it', paces)),
    party: optional(
      onlyIf(
        many(character('Who goes; by default, whoever has the turn', inPlay)),
        (table: FifthTable, plan) => !plan.party || !earlier(table, plan),
      ),
    ),
  },
  title: 'Set out on a journey',
  who: (table, plan) => only(partyOf(table, plan)),
  rule: 'The journey deck gets one card for each day, on top of three that hide the destination. An easy pace adds one for each full four, and a hard pace removes one. From a destination, journey onward or home.',
  page: 52,
  group,
  asks: ['journey', ...measures, 'climb-feet', 'climb-meters', 'pace', 'party'],
  eagerness: (table, plan) => {
    const before = earlier(table, plan);
    if (!before) return journeysOf(table).underWay.length ? 0.01 : 0.5;
    return before.stage !== 'arrived' ? 0.02 : plan.journey === 'home' ? 6 : 0.4;
  },
  when: during('between'),
  candidates: (table) => {
    const away = journeysOf(table).underWay.filter((one) => one.stage !== 'homeward' && travelers(table, one).length);
    const [free, to] = [
      inPlay(table).filter((name) => !journeyOf(table, name)),
      freeName(somewhere, destinations(table)),
    ];
    const parties = [
      ...away.filter(({ stage }) => stage === 'arrived').map((one) => travelers(table, one)),
      ...(free.length ? [free] : []),
    ];
    const lengths: Distance[] = [
      { days: 4 },
      { miles: 100 },
      { kilometers: 160 },
      { miles: 75, 'climb-feet': 4000 },
      { kilometers: 120, 'climb-meters': 1200 },
    ];
    return [
      ...away.map((one) => ({
        journey: 'home',
        days: daysHome(one),
        pace: 'steady' as const,
        party: travelers(table, one),
      })),
      ...parties.flatMap((party) =>
        lengths.map((length) => ({ journey: to, ...length, pace: 'steady' as const, party })),
      ),
    ];
  },
  label: (plan, table) => {
    const before = earlier(table, plan);
    if (plan.journey === 'home')
      return `${before?.stage === 'arrived' ? 'Journey home from' : 'Turn back from the road to'} ${before?.destination}`;
    const by = `${measures.find((key) => key in plan)}${hasClimb(plan) ? ' and climb' : ''}`;
    return `${before ? `Journey on from ${before.destination}` : 'Set out'}, by ${by}`;
  },
  draw: (table, { party }) => (party ? {} : { party: partyOf(table, {}) }),
  improvise: (table, plan, luck) => ({
    pace: luck.pick(paces),
    ...(plan.journey.startsWith(somewhere) && { journey: `The Land of ${botName(luck)}` }),
    ...(!earlier(table, plan) && { party: luck.shuffled(plan.party ?? []).slice(0, luck.roll(3)) }),
  }),
  refusal: (table, plan) =>
    refuseAt(partyRefusal(table, plan), 'party') ??
    refuseAt(routeRefusal(table, plan), 'journey') ??
    lengthRefusal(table, plan),
  apply: (table, plan) => {
    const [before, days, isHomeward] = [earlier(table, plan), lengthOf(table, plan) ?? 1, plan.journey === 'home'];
    const next: Journey = {
      destination: isHomeward && before ? before.destination : plan.journey,
      stage: isHomeward ? 'homeward' : 'outward',
      party: [...partyOf(table, plan)],
      daysOut: before?.daysOut ?? 0,
      reached: before?.reached ?? false,
      ...freshDecks(days, plan.pace ?? 'steady'),
    };
    if (before) dropJourney(table, before);
    journeysOf(table).underWay.push(next);
    moveParty(table, next, before && placeOf(before), placeOf(next));
    emit(table, 'journey-started', factsOf(next));
    if (days > month)
      warn(table, `${days} days is more than a month. The book suggests stages, each with its own destination.`);
  },
  narrate: (plan, table) => {
    const party = partyOf(table, plan);
    const pace = plan.pace === 'easy' ? ' at an easy pace' : plan.pace === 'hard' ? ' at a hard pace' : '';
    return `${listed(party)} ${party.length === 1 ? 'sets' : 'set'} out for ${plan.journey}: ${counted(lengthOf(table, plan) ?? 1, 'day')}${pace}.`;
  },
});

const abandon = move({
  fields: { 'abandon-journey': reference('destination', 'The destination of the journey', destinations) },
  title: 'Abandon a journey',
  rule: 'Drop a journey from the story. The party is simply home again, and it does not count as a return.',
  group,
  eagerness: (table, { 'abandon-journey': to }) =>
    journeyTo(table, to)?.party.some((name) => table.cast.includes(name)) ? 0.01 : 0.1,
  when: during('between'),
  label: ({ 'abandon-journey': to }) => `Abandon the journey to ${to}`,
  apply: (table, { 'abandon-journey': to }) => {
    const found = journeyTo(table, to);
    if (!found) return;
    moveParty(table, found, placeOf(found), 'home');
    dropJourney(table, found);
    emit(table, 'journey-abandoned', factsOf(found));
  },
  narrate: ({ 'abandon-journey': to }) => `The journey to ${to} is abandoned.`,
});

export const settingOutMoves = [journey, abandon];
