import { refuse, refuseAt, type Refusal } from '../../kernel/problem';
import { alternatives, counted, matchName } from '../../kernel/spelling';
import { isAble, needsLiving } from '../core/presence';
import { atPlace, inPlay } from '../core/row';
import { characterOf, hasEntered, type FifthTable, type Place } from '../core/table';
import { whoseTurn } from '../core/turns';
import { journeyOf, journeysOf, placeOf, travelers, type Journey } from './sheet';
import { personMeant } from '../core/wording';

/** Who sets out, as the move names them. */
export interface Going {
  party?: string[];
  bring?: string[];
}

/** The secondary character on the table whom a name means. */
export function personCalled(table: FifthTable, typed: string): string | undefined {
  return matchName(
    personMeant(table, typed),
    table.persons.map(({ name }) => name),
  );
}

function isSecondary(table: FifthTable, name: string): boolean {
  return !hasEntered(table, name) && personCalled(table, name) !== undefined;
}

function charactersNamed(table: FifthTable, { party }: Going): string[] | undefined {
  return party?.filter((name) => !isSecondary(table, name));
}

/** The secondary characters who are named, under `bring` or among the party. */
export function broughtBy(table: FifthTable, { party = [], bring = [] }: Going): string[] {
  const named = [...party.filter((name) => isSecondary(table, name)), ...bring];
  return named.map((name) => personCalled(table, name) ?? matchName(name, table.characters.keys()) ?? name);
}

/** The journey that these travelers are already on, of which this is a further stage. */
export function earlier(table: FifthTable, { party }: Going): Journey | undefined {
  return (party ?? [whoseTurn(table)]).map((name) => journeyOf(table, name)).find(Boolean);
}

/** The travelers at the table who stay on the earlier journey. */
export function leftBehind(table: FifthTable, going: Going): string[] {
  const [before, named] = [earlier(table, going), going.party];
  return before && named ? travelers(table, before).filter((name) => !named.includes(name)) : [];
}

export function partyOf(table: FifthTable, going: Going): string[] {
  const whole = leftBehind(table, going).length ? undefined : earlier(table, going)?.party;
  return whole ?? charactersNamed(table, going) ?? [whoseTurn(table) ?? []].flat();
}

/** The secondary characters who go: those named, and all of a party's own unless it splits. */
export function companionsOf(table: FifthTable, going: Going): string[] {
  const kept = leftBehind(table, going).length ? [] : (earlier(table, going)?.companions ?? []);
  return [...new Set([...kept, ...broughtBy(table, going)])];
}

function placesOf(table: FifthTable, going: Going): (Place | undefined)[] {
  return partyOf(table, going).map((name) => characterOf(table, name).at);
}

/** The secondary characters who stand beside one of the party. */
export function personsAtHand(table: FifthTable, going: Going): string[] {
  const places = placesOf(table, going);
  return table.persons.flatMap(({ name, at }) => (places.includes(at) ? name : []));
}

function charactersRefusal(table: FifthTable, going: Going): Refusal {
  const [before, named] = [earlier(table, going), charactersNamed(table, going) ?? partyOf(table, going)];
  const stranger = named.find((name) => !(before?.party ?? inPlay(table)).includes(name));
  if (!named.length) return `A party needs a player's character. Choose from ${alternatives(inPlay(table))}.`;
  if (new Set(named).size < named.length) return 'List who goes, once each.';
  if (!stranger) return undefined;
  return before
    ? `${stranger} is not with the party ${atPlace(table, placeOf(before))}. List only those who are.`
    : `${stranger} is not at the table. Choose from ${alternatives(inPlay(table))}.`;
}

function companionRefusal(table: FifthTable, going: Going, name: string): string | undefined {
  if (matchName(name, table.cast) || journeyOf(table, matchName(name, table.characters.keys())))
    return `${name} is a player's character, who goes under "party" when she is at the table.`;
  const at = table.persons.find((person) => person.name === name)?.at;
  if (at && !personsAtHand(table, going).includes(name))
    return `${name} is ${atPlace(table, at)}. Bring someone who is with the party.`;
  return needsLiving(table, name);
}

/** Each who goes may bring one secondary character, as on any move (p. 42). */
function companionsRefusal(table: FifthTable, going: Going): Refusal {
  const [brought, most] = [broughtBy(table, going), partyOf(table, going).length];
  const why = brought.map((name) => companionRefusal(table, going, name)).find(Boolean);
  const key = going.bring?.length ? 'bring' : 'party';
  if (why || !brought.length || companionsOf(table, going).length <= most) return refuseAt(why, key);
  return refuse(`Each who goes brings one person at most, so bring ${counted(most, 'person')} or fewer.`, [key]);
}

export function partyRefusal(table: FifthTable, going: Going): Refusal {
  return refuseAt(charactersRefusal(table, going), 'party') ?? companionsRefusal(table, going);
}

/** Someone who can hold no awareness may be carried along, but cannot lead the way. */
export function needsLeader(table: FifthTable, going: Going): Refusal {
  if (partyOf(table, going).some((name) => isAble(table, name))) return undefined;
  return refuse('Nobody in that party can hold awareness. Add someone who can.', ['party']);
}

/** Puts a party's companions where it is. One who is not on the table yet has no card. */
export function placeCompanions(table: FifthTable, journey: Journey, from: (Place | undefined)[] = []): void {
  for (const name of journey.companions) {
    const person = table.persons.find((one) => one.name === name && [...from, placeOf(journey)].includes(one.at));
    if (person) person.at = placeOf(journey);
    else table.persons.push({ name, at: placeOf(journey) });
  }
}

/** Companions travel on from game to game, unless they are dead or missing. One who is cast joins the party. */
export function seatCompanions(table: FifthTable): void {
  for (const name of table.cast) takeOverCompanion(table, name);
  for (const journey of journeysOf(table).underWay) {
    journey.companions = journey.companions.filter((name) => !needsLiving(table, name));
    placeCompanions(table, journey);
  }
}

/** A stranger who travels along may be given her name on the way. */
export function renameCompanion(table: FifthTable, { about }: Record<string, unknown>): void {
  for (const journey of journeysOf(table).underWay)
    journey.companions = journey.companions.map((name) => personCalled(table, name) ?? String(about));
}

/** A companion whose player arrives is a secondary character no longer. */
export function takeOverCompanion(table: FifthTable, name: string): void {
  const journey = journeysOf(table).underWay.find(({ companions }) => companions.includes(name));
  if (!journey) return;
  journey.companions = journey.companions.filter((other) => other !== name);
  table.persons = table.persons.filter((person) => person.name !== name);
  if (!journeyOf(table, name)) journey.party.push(name);
}
