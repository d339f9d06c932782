import type { TInteger, TOptional } from '@sinclair/typebox';
import { botName } from '../../kernel/bot-words';
import type { Field } from '../../kernel/fields';
import {
  character,
  choice,
  line,
  many,
  number,
  offering,
  onlyIf,
  optional,
  reference,
  type Move,
} from '../../kernel/fields';
import { refuse, refuseAt, type Refusal } from '../../kernel/problem';
import { namingSomeone } from '../../kernel/shapes';
import { counted, fold, freeName, listed, matchName, sentence } from '../../kernel/spelling';
import { warn } from '../../kernel/table';
import { only } from '../../kernel/who';
import { asObject } from '../../kernel/wording';
import { companyInWords } from '../core/moving';
import { inPlay, placeMeant } from '../core/row';
import { characterOf, during, move, type FifthTable } from '../core/table';
import { daysFor, hasClimb, measures, month, paces, type Distance, type Pace } from './distance';
import { emit } from './events';
import {
  broughtBy,
  companionsOf,
  earlier,
  leftBehind,
  needsLeader,
  partyOf,
  partyRefusal,
  personCalled,
  personsAtHand,
  placeCompanions,
  type Going,
} from './party';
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
import { personOptions } from '../core/wording';

export const group = 'Journey';
const somewhere = 'A distant land';

interface Plan extends Distance, Going {
  journey: string;
  pace?: Pace;
}

/** A form asks only for the measure that its candidate uses. */
function measure(key: string, help: string, minimum: number, maximum: number): Field<TOptional<TInteger>> {
  const isUsed = (_: FifthTable, plan: Move): boolean => key in plan || !measures.some((other) => other in plan);
  return optional(onlyIf(number(help, minimum, maximum), isUsed));
}

/** The way back is as long as the way out (p. 53). */
function daysHome({ daysOut, stage, traveled }: Journey): number {
  return Math.min(999, Math.max(1, daysOut + (stage === 'outward' ? traveled : 0)));
}

function lengthOf(table: FifthTable, plan: Plan): number | undefined {
  const before = earlier(table, plan);
  return daysFor(plan) ?? (before && plan.journey === 'home' ? daysHome(before) : undefined);
}

export function destinationRefusal(table: FifthTable, destination: string): string | undefined {
  if (matchName(destination, destinations(table)))
    return `A party has already made for ${destination}. Name another destination.`;
  const isNear = placeMeant(table, destination) !== undefined;
  return isNear
    ? `The family's own land includes ${destination}. "move" there, or name somewhere beyond it.`
    : undefined;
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

function setOut(table: FifthTable, plan: Plan): void {
  const [before, days, isHomeward] = [earlier(table, plan), lengthOf(table, plan) ?? 1, plan.journey === 'home'];
  const [party, companions] = [[...partyOf(table, plan)], companionsOf(table, plan)];
  const [isSplit, from] = [leftBehind(table, plan).length > 0, party.map((name) => characterOf(table, name).at)];
  const lastGoal = isSplit
    ? freeName(`${before?.destination} (${party[0]}'s party)`, destinations(table))
    : before?.destination;
  const next: Journey = {
    destination: isHomeward && lastGoal ? lastGoal : plan.journey,
    stage: isHomeward ? 'homeward' : 'outward',
    party,
    companions,
    daysOut: before?.daysOut ?? 0,
    reached: before?.reached ?? false,
    ...freshDecks(days, plan.pace ?? 'steady'),
  };
  if (before && !isSplit) dropJourney(table, before);
  for (const other of journeysOf(table).underWay) {
    other.party = other.party.filter((name) => other !== before || !party.includes(name));
    other.companions = other.companions.filter((name) => !companions.includes(name));
  }
  journeysOf(table).underWay.push(next);
  moveParty(table, next, before && !isSplit ? placeOf(before) : undefined, placeOf(next));
  placeCompanions(table, next, from);
  emit(table, 'journey-started', factsOf(next));
  if (days > month)
    warn(table, `${days} days is more than a month. The book suggests stages, each with its own destination.`);
}

function couldGo(table: FifthTable, going: Going): string[] {
  const before = going.party && earlier(table, going);
  return before ? travelers(table, before) : inPlay(table);
}

const playersCharacter = character('Who goes; by default, whoever has the turn', couldGo);

/** The book has everyone who goes put her card under the journey deck (p. 52), so a party may list a secondary character. */
const traveler: typeof playersCharacter = {
  ...playersCharacter,
  resolve: (table: FifthTable, typed: string) =>
    (matchName(typed, table.characters.keys()) ? undefined : personCalled(table, typed)) ??
    playersCharacter.resolve?.(table, typed),
};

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
        many({ ...traveler, schema: { ...traveler.schema, ...namingSomeone } }),
        (table: FifthTable, plan) => !earlier(table, plan) || couldGo(table, plan).length > 1,
      ),
    ),
    bring: optional(
      many(
        offering(
          line('Secondary characters brought along, one for each who goes', namingSomeone),
          (table: FifthTable, going) => personOptions(table, personsAtHand(table, going)),
        ),
      ),
    ),
  },
  title: 'Set out on a journey',
  who: (table, plan) => only(partyOf(table, plan)),
  rule: 'The journey deck gets one card for each day, on top of three that hide the destination. An easy pace adds one for each full four, and a hard pace removes one. From a destination, journey onward or home. Each who goes may bring one secondary character. Name only some of a party, and it splits.',
  page: 52,
  group,
  asks: ['journey', ...measures, 'climb-feet', 'climb-meters', 'pace', 'party', 'bring'],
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
    ...((!earlier(table, plan) || luck.roll(4) === 1) && {
      party: luck.shuffled(plan.party ?? []).slice(0, luck.roll(3)),
    }),
    ...(luck.roll(4) === 1 && { bring: [luck.pick(personsAtHand(table, plan)) ?? botName(luck)] }),
  }),
  refusal: (table, plan) =>
    partyRefusal(table, plan) ?? refuseAt(routeRefusal(table, plan), 'journey') ?? lengthRefusal(table, plan),
  forbids: (table, plan) => (plan.journey === 'home' ? undefined : needsLeader(table, plan)),
  apply: (table, plan) => setOut(table, plan),
  narrate: (plan, table) => {
    const [party, brought, left] = [partyOf(table, plan), broughtBy(table, plan), leftBehind(table, plan)];
    const pace = plan.pace === 'easy' ? ' at an easy pace' : plan.pace === 'hard' ? ' at a hard pace' : '';
    const who = `${listed(party)} ${party.length === 1 ? 'sets' : 'set'} out for ${asObject(plan.journey)}${companyInWords(table, { bring: brought })}`;
    const parting = left.length ? ` The party splits, and leaves ${listed(left)} behind.` : '';
    return `${who}: ${counted(lengthOf(table, plan) ?? 1, 'day')}${pace}.${parting}`;
  },
  tell: (plan, table) => {
    const [party, left] = [partyOf(table, plan), leftBehind(table, plan)];
    const goal = plan.journey === 'home' ? 'home' : asObject(plan.journey);
    const others = companyInWords(table, { bring: broughtBy(table, plan) });
    const parting = left.length ? `, leaving ${listed(left)} behind` : '';
    return sentence(`${listed(party)} ${party.length === 1 ? 'sets' : 'set'} out for ${goal}${others}${parting}`);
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
  tell: ({ 'abandon-journey': to }) => `The journey to ${asObject(to)} is given up.`,
});

export const settingOutMoves = [journey, abandon];
