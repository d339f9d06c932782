import { character, flag, number, onlyIf, optional, shares } from '../../kernel/fields';
import { mappingOf } from '../../kernel/normalize';
import { refuse, type Refusal } from '../../kernel/problem';
import { listed, sentence } from '../../kernel/spelling';
import { asObject } from '../../kernel/wording';
import { coversFor, gain, moments, needsAwareness, roomOf, spend } from './awareness';
import { custom } from './custom-field';
import { ancestorOf, needsPresent, placeName, present, spotOf } from './row';
import { actor, actorOf, needsActorHere, theActor } from './speakers';
import { duringEncounter, encounterOf, move, type FifthTable, type Place } from './table';
import { rewordedGathering } from './wording';
import { homeGathering } from '../book/places';

const group = 'Gather';

function source(table: FifthTable): Place {
  return encounterOf(table).source ?? encounterOf(table).place;
}

function held(table: FifthTable): number {
  return spotOf(table, source(table))?.awareness ?? 0;
}

function here(table: FifthTable): string {
  return placeName(table, source(table));
}

function takeFromPlace(table: FifthTable, name: string, amount: number): void {
  const spot = spotOf(table, source(table));
  if (spot) spot.awareness -= amount;
  gain(table, name, amount);
}

/** An offering is paid first, so it makes room, unless someone else pays. */
function roomMade(table: FifthTable, name: string, offering?: boolean): number {
  return offering && !coversFor(table, name).length ? 1 : 0;
}

function mostFor(table: FifthTable, name: string, offering?: boolean): number {
  return Math.min(held(table), roomOf(table, name) + roomMade(table, name, offering));
}

export function needsRoom(table: FifthTable, name: string, amount: number, freed = 0): Refusal {
  const room = roomOf(table, name) + freed;
  if (amount <= room) return undefined;
  return room
    ? `${name} has room for only ${moments(room)}. Take less.`
    : `${name} is full of awareness. Spend some first.`;
}

function needsHeld(table: FifthTable, amount: number): Refusal {
  if (amount <= held(table)) return undefined;
  return held(table)
    ? `Only ${moments(held(table))} can be gathered from ${here(table)}. Take less.`
    : `There is no awareness left at ${here(table)}. More comes after this encounter.`;
}

function offeringRefusal(table: FifthTable, name: string): Refusal {
  if (ancestorOf(table, source(table))) return needsAwareness(table, name, 1, 'Gather without an offering.');
  return refuse(`There is no ancestor to honor at ${here(table)}. Gather without an offering.`, ['offering']);
}

function atHome(table: FifthTable): string | undefined {
  return duringEncounter(table) ?? (encounterOf(table).place === 'home' ? undefined : 'That can only be done at home.');
}

const gather = move({
  fields: {
    gather: character('Who gathers', present),
    take: optional(number('How many moments she takes; by default, all she can', 1, 5)),
    offering: optional(
      onlyIf(
        flag("Pay one moment to honor the place's ancestor, instead of following its prompt"),
        (table: FifthTable) => Boolean(table.encounter && ancestorOf(table, source(table))),
      ),
    ),
  },
  title: 'Gather awareness',
  rule: "Do what the place asks, or pay one moment to honor its ancestor. Then take as much of the place's awareness as you like and can hold.",
  page: 9,
  group,
  eagerness: (table, { gather }) => roomOf(table, gather) * 0.8,
  when: (table) =>
    duringEncounter(table) ??
    (encounterOf(table).place === 'home' ? 'At home, awareness is gathered only by sharing a "meal".' : undefined),
  label: ({ gather }, table) => `${gather} gathers ${mostFor(table, gather) || ''}`.trim(),
  draw: (table, { gather = '', offering }) =>
    present(table).includes(gather) ? { take: Math.max(1, mostFor(table, gather, offering)) } : {},
  improvise: (_, __, luck) => (luck.roll(6) === 1 ? { offering: true } : {}),
  refusal: (table, { gather, take = 1, offering }) =>
    needsPresent(table, gather) ??
    (offering ? offeringRefusal(table, gather) : undefined) ??
    needsRoom(table, gather, take, roomMade(table, gather, offering)) ??
    needsHeld(table, take),
  apply: (table, { gather, offering, take = mostFor(table, gather, offering) }) => {
    if (offering) spend(table, gather);
    takeFromPlace(table, gather, take);
  },
  narrate: ({ gather, offering, take }, table) => {
    const honors = offering ? `honors ${ancestorOf(table, source(table))} and ` : '';
    return `${gather} ${honors}gathers ${moments(take ?? mostFor(table, gather, offering))}.`;
  },
  tell: ({ gather, offering, text }, table) => {
    const ancestor = offering && ancestorOf(table, source(table));
    return ancestor && !text?.includes(ancestor) ? sentence(`${gather} honors ${asObject(ancestor)}`) : undefined;
  },
});

/** Deals awareness out one moment at a time, each to whoever has the most room. */
export function fairShares(table: FifthTable, names: string[], amount: number): Record<string, number> {
  const split = mappingOf<number>();
  const room = (name: string): number => roomOf(table, name) - (split[name] ?? 0);
  for (let left = amount; left > 0; left--) {
    const [neediest] = names.toSorted((one, other) => room(other) - room(one));
    if (neediest === undefined || room(neediest) === 0) break;
    split[neediest] = (split[neediest] ?? 0) + 1;
  }
  return split;
}

/** Everyone with a share must be here, and have room for it. */
export function sharesRefusal(table: FifthTable, split: Record<string, number>, verb: string): Refusal {
  for (const [name, share] of Object.entries(split)) {
    const why = needsPresent(table, name) ?? needsRoom(table, name, share);
    if (typeof why === 'string') return refuse(why, [verb, name]);
  }
  return undefined;
}

export function totalShared(split: Record<string, number>): number {
  return Object.values(split).reduce((sum, share) => sum + share, 0);
}

export function sharesInWords(split: Record<string, number>): string {
  return listed(Object.entries(split).map(([name, share]) => `${name} takes ${share || 'none'}`));
}

const meal = move({
  fields: { meal: shares(character('How much awareness each takes', present), 5) },
  title: 'Share a meal',
  rule: "At home, everyone present may take from home's awareness by eating together, if they all agree on the shares.",
  page: 9,
  group,
  asks: ['meal'],
  eagerness: 2,
  when: atHome,
  label: (_, table) => rewordedGathering(table, 'home') ?? homeGathering,
  candidates: (table) => [{ meal: fairShares(table, present(table), held(table)) }],
  refusal: (table, { meal }) => {
    const total = totalShared(meal);
    const why = sharesRefusal(table, meal, 'meal');
    if (why) return why;
    return total
      ? needsHeld(table, total)
      : 'Nobody takes anything. Give someone a share, or just tell the story of the meal.';
  },
  apply: (table, { meal }) => Object.entries(meal).forEach(([name, share]) => takeFromPlace(table, name, share)),
  narrate: ({ meal }) => `A meal is shared: ${sharesInWords(meal)}.`,
  tell: ({ meal, text }) => {
    const guests = Object.keys(meal);
    return text ? undefined : guests.length > 1 ? `${listed(guests)} share a meal.` : 'A meal is shared.';
  },
});

const offer = move({
  fields: { offer: custom('The marked custom'), by: actor },
  title: 'Make an offering to an ancestor',
  who: theActor,
  rule: "At home, spend one moment of awareness on an offering to a custom's ancestor. The custom is unmarked, and its question can be asked again.",
  page: 41,
  group,
  when: atHome,
  candidates: (table) =>
    [...table.family.customs].flatMap(([offer, { marked }]) =>
      marked ? present(table).map((by) => ({ offer, by })) : [],
    ),
  label: ({ offer, by }) => `${by} makes an offering for ${offer}`,
  refusal: (table, { offer, by }) =>
    (table.family.customs.get(offer)?.marked
      ? undefined
      : `${offer} is not marked. Its question can be asked as it is.`) ??
    needsActorHere(table, by) ??
    needsAwareness(table, actorOf(table, by)),
  apply: (table, { offer, by }) => {
    spend(table, actorOf(table, by));
    Object.assign(table.family.customs.get(offer) ?? {}, { marked: false });
  },
  narrate: ({ offer, by }, table) =>
    `${actorOf(table, by)} makes an offering to ${table.family.customs.get(offer)?.ancestor ?? 'the ancestors'}, and ${offer} is renewed.`,
  tell: ({ offer, by }, table) => {
    const ancestor = asObject(table.family.customs.get(offer)?.ancestor ?? 'the ancestors');
    return sentence(
      `${actorOf(table, by)} makes an offering to ${ancestor}, and renews the custom of ${asObject(offer)}`,
    );
  },
});

export const gatheringMoves = [gather, meal, offer];
