import { character } from '../../kernel/fields';
import { refuse, type Refusal } from '../../kernel/problem';
import { alternatives, fold, sentence } from '../../kernel/spelling';
import { asKnown, asObject } from '../../kernel/wording';
import { gain, isAlive, needsAwareness, spend } from '../core/awareness';
import { needsRoom } from '../core/gathering';
import { doer } from '../core/pursuits';
import {
  ancestorOf,
  atPlace,
  needsUnseen,
  personCard,
  place,
  placeName,
  present,
  settlePersons,
  unseenPersons,
} from '../core/row';
import { actor, actorOf, needsActorHere, theActor } from '../core/speakers';
import { characterOf, during, duringEncounter, encounterOf, hasEntered, move, type FifthTable } from '../core/table';
import { emit } from './events';
import { group, namesKnownTo, needsItem, person } from './learning';
import { acquaintanceOf, depthOf, keyOf, knowledgeOf, nameOf, restingPlaces, sheetOf } from './sheet';

/** Why this person cannot give help in this encounter, whoever asks. */
function helpRefusal(table: FifthTable, name: string): Refusal {
  if (hasEntered(table, name)) return `${name} is a player's character, who helps with "pay".`;
  const { place: here } = encounterOf(table);
  const key = keyOf(table, name);
  const at = table.family.places.has(key) ? key : table.persons.find((met) => fold(met.name) === key)?.at;
  if (at && at !== here) return `${name} is not here, ${atPlace(table, here)}. Only someone in the encounter can help.`;
  return undefined;
}

function circleRefusal(table: FifthTable, who: string, name: string): Refusal {
  const known = acquaintanceOf(table, who, name);
  if (!known || !depthOf(known)) return `${who} does not know ${name} yet. That takes one item in each suit.`;
  if (known.helped < depthOf(known)) return undefined;
  return `${name} has helped ${who} ${known.helped > 1 ? 'twice' : 'once'} in this game, and can again in the next.`;
}

function takeHelp(table: FifthTable, who: string, name: string): void {
  const known = acquaintanceOf(table, who, name);
  if (known) known.helped += 1;
  gain(table, who, 1);
}

const aid = move({
  fields: { aid: person('Who helps. Does she appear in this encounter?'), by: actor },
  title: 'Get help from someone you know',
  who: theActor,
  rule: 'A secondary character whom you know gives you one moment of awareness, if she is part of the encounter. Say how she helps. She does so once in a game, or twice if you know her well.',
  page: 47,
  group,
  eagerness: 0.8,
  when: duringEncounter,
  candidates: (table) =>
    present(table).flatMap((by) =>
      [...sheetOf(table, by).people.values()].flatMap((known) =>
        known.helped < depthOf(known) ? { aid: nameOf(table, known), by } : [],
      ),
    ),
  label: ({ aid: name, by }) => `${name} is here, and helps ${by}`,
  refusal: (table, { aid: name, by }) => {
    const who = actorOf(table, by);
    return (
      needsActorHere(table, by) ??
      helpRefusal(table, name) ??
      circleRefusal(table, who, name) ??
      needsRoom(table, who, 1)
    );
  },
  apply: (table, { aid: name, by }) => takeHelp(table, actorOf(table, by), name),
  narrate: ({ aid: name, by }, table) =>
    `${actorOf(table, by)} has help from ${asObject(name)}, and gains a moment of awareness.`,
  tell: ({ aid: name, by }, table) => sentence(`${actorOf(table, by)} has help from ${asKnown(name)}`),
});

/** Helping another player's character whom you know gives the awareness back (pp. 47-48). */
export function repayHelp(table: FifthTable, { who, whom }: { who: string; whom: string }): void {
  if (circleRefusal(table, who, whom)) return;
  takeHelp(table, who, whom);
  emit(table, 'help-repaid', { who, whom }, `${who} knows ${whom}, and regains that awareness.`);
}

function guestRefusal(table: FifthTable, who: string, name: string): Refusal {
  const sheet = table.characters.get(name);
  if (!table.cast.includes(who))
    return refuse(`${who} is not in this game. Choose ${alternatives(table.cast)}.`, ['by']);
  if (knowledgeOf(table).guests.has(who)) return `${who} has already brought someone in. Another player still may.`;
  if (!sheet && acquaintanceOf(table, who, name)?.place)
    return `That is the name of a place. Call it into the row instead.`;
  if (sheet && !isAlive(sheet)) return `${name} has passed out of the story. Choose someone else.`;
  const isIn = table.cast.includes(name) || table.persons.some((met) => fold(met.name) === fold(name));
  return isIn ? `${name} is already in this game. Choose someone else.` : needsItem(table, who, name);
}

const invite = move({
  fields: {
    invite: person('Whom she brings in'),
    by: doer('Who knows her'),
    card: personCard('The card that stands for her', unseenPersons),
  },
  title: 'Bring in someone you know',
  rule: 'At setup, one moment of awareness lets a player bring in anyone who is on her Knowledge sheet, on a card of her choosing. That person starts the game beside her.',
  page: 48,
  group: 'Bring someone in',
  asks: ['card'],
  eagerness: 0.4,
  when: during('setup'),
  candidates: (table) => {
    const [card] = unseenPersons(table);
    const hosts = table.cast.filter((by) => card && !knowledgeOf(table).guests.has(by));
    return hosts.flatMap((by) => namesKnownTo(table, by).map((name) => ({ invite: name, by, card })));
  },
  label: ({ invite: name, by }) => `${by} brings in ${name}`,
  refusal: (table, { invite: name, by, card }) =>
    guestRefusal(table, actorOf(table, by), name) ??
    needsUnseen(table, card) ??
    needsAwareness(table, actorOf(table, by), 1, 'Go on with the setup.'),
  apply: (table, { invite: name, by, card }) => {
    const who = actorOf(table, by);
    spend(table, who);
    knowledgeOf(table).guests.set(who, name);
    table.persons.push({ name, card, at: characterOf(table, who).at ?? 'home' });
    settlePersons(table);
  },
  narrate: ({ invite: name, by }, table) =>
    `${actorOf(table, by)} spends a moment of awareness to bring ${asObject(name)} into the story.`,
  tell: ({ invite: name, by }, table) => sentence(`${actorOf(table, by)} sends for ${asKnown(name)}`),
});

export function seatGuest(table: FifthTable, { begin, at }: Record<string, unknown>): void {
  const guest = knowledgeOf(table).guests.get(String(begin));
  for (const met of table.persons) if (met.name === guest) met.at = String(at);
}

function departed(table: FifthTable): string[] {
  return [...knowledgeOf(table).sheets.keys()].filter((name) => !isAlive(characterOf(table, name)));
}

const becomeAncestor = move({
  fields: {
    'become-ancestor': character('Who has died', departed),
    at: place('A place that she knew well', (table) => [
      ...new Set(departed(table).flatMap((name) => restingPlaces(table, name))),
    ]),
  },
  title: 'Become an ancestor',
  rule: 'A character who has died may be remembered as the ancestor of a single place. She must have known it well, and it must have no ancestor yet.',
  page: 48,
  group,
  eagerness: 20,
  candidates: (table) =>
    departed(table).flatMap((name) => restingPlaces(table, name).map((at) => ({ 'become-ancestor': name, at }))),
  label: ({ 'become-ancestor': name, at }, table) => `${name} becomes the ancestor of ${placeName(table, at)}`,
  refusal: (table, { 'become-ancestor': name, at }) => {
    if (isAlive(characterOf(table, name))) return `${name} is alive. Only the dead become ancestors.`;
    const places = restingPlaces(table, name);
    if (places.includes(at)) return undefined;
    const why = ancestorOf(table, at)
      ? `There is already an ancestor ${atPlace(table, at)}.`
      : `${name} has no claim on ${placeName(table, at)}: it takes knowing it well, and she rests in one place only.`;
    const way = places.length
      ? `Choose ${alternatives(places.map((one) => placeName(table, one)))}.`
      : 'Remember her in the story instead.';
    return refuse(`${why} ${way}`, ['at']);
  },
  apply: (table, { 'become-ancestor': name, at }) => {
    table.family.places.set(at, { ...table.family.places.get(at), ancestor: name });
    knowledgeOf(table).sheets.delete(name);
    emit(table, 'became-ancestor', { who: name, place: at });
  },
  narrate: ({ 'become-ancestor': name, at }, table) => `${name} becomes the ancestor of ${placeName(table, at)}.`,
  tell: ({ 'become-ancestor': name, at }, table) => sentence(`${name} becomes the ancestor of ${placeName(table, at)}`),
});

export const benefitMoves = [aid, invite, becomeAncestor];
