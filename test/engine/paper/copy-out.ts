import { fatesOf } from '../../../src/engine/fifth-world/core/presence';
import { generationOf } from '../../../src/engine/fifth-world/crisis/generation';
import { headStarts } from '../../../src/engine/fifth-world/crisis/order';
import { endeavorsOf } from '../../../src/engine/fifth-world/endeavors/sheet';
import { contextsOf, verbFor } from '../../../src/engine/fifth-world/homebrew/context';
import { crisisOf } from '../../../src/engine/fifth-world/homebrew/crisis-state';
import { isMet } from '../../../src/engine/fifth-world/homebrew/goals';
import { lastingConditions, milestonesIn, milestoneStateOf } from '../../../src/engine/fifth-world/homebrew/milestones';
import { heldOn, ownersOn } from '../../../src/engine/fifth-world/homebrew/tracks';
import { huntsOf } from '../../../src/engine/fifth-world/hunt/sheet';
import { journeysOf } from '../../../src/engine/fifth-world/journey/sheet';
import { knowledgeOf, nameOf } from '../../../src/engine/fifth-world/knowledge/sheet';
import { lastingTracks } from '../../../src/engine/fifth-world/milestones/opening-tracks';
import { mysteriesOf } from '../../../src/engine/fifth-world/mystery/sheet';
import { suits } from '../../../src/engine/kernel/cards';

/* Writes a table between two games as opening sheets, as a group does that copies in its paper. */

export const each = (map, convert) => Object.fromEntries([...map].map(([key, value]) => [key, convert(value, key)]));
const pick = (from, keys) => Object.fromEntries(keys.split(' ').map((key) => [key, from[key]]));

export const wondered = ({ wonders }) => wonders.map(({ text, by }) => (by ? `${by}: ${text}` : text));
/** On paper, an item of knowledge has words. */
export const worded = (items) =>
  each(Object.entries(items), (texts, suit) => texts.map((text, at) => text || suit + at));
export const namesIn = (marks) => marks.filter((mark) => !/^(#\d+)?$/.test(mark));
const begun = (marks) => ({ times: marks.length, names: namesIn(marks) });

function fifthWorld({ book, table }) {
  const contexts = contextsOf(book.bundles);
  const tracks = (whose, owner) =>
    Object.fromEntries(
      lastingTracks(contexts, whose)
        .filter((track) => ownersOn(table, track).includes(owner))
        .map((track) => [verbFor(track), heldOn(table, track, owner)]),
    );
  const all = tracks('family', '');
  const places = lastingTracks(contexts, 'place').flatMap((track) => ownersOn(table, track));
  const conditions = lastingConditions(milestonesIn(contexts)).map(({ key, part }) => ({
    part,
    marks: milestoneStateOf(table).progress.get(key) ?? [],
  }));
  const [{ facing, resolved }, generation] = [crisisOf(table), generationOf(table)];
  const early = (kind, name) => ({ 'too-early-for': facing && headStarts(table).get(`${kind} ${name}`) });
  const knowledge = (who) => {
    const sheet = knowledgeOf(table).sheets.get(who);
    if (!sheet) return {};
    const people = [...sheet.people.values()].map((person) => [nameOf(table, person), worded(person.items)]);
    return { knowledge: Object.fromEntries(people), unwritten: sheet.unwritten, 'to-forget': sheet.owed };
  };
  return {
    family: {
      name: table.family.name,
      customs: Object.fromEntries(table.family.customs),
      places: Object.fromEntries(table.family.places),
      needs: table.family.needs.map((need) => pick(need, 'suit text')),
      'the-dead': namesWhere(fatesOf(table), (fate) => fate === 'dead'),
      'the-missing': namesWhere(fatesOf(table), (fate) => fate === 'missing'),
      milestones: table.milestones,
      bundles: table.unlocked,
      deeds: conditions.filter(({ part, marks }) => isMet(part, marks)).map(({ part }) => part.text),
      'deeds-begun': Object.fromEntries(
        conditions.flatMap(({ part, marks }) => (isMet(part, marks) ? [] : [[part.text, begun(marks)]])),
      ),
      generation: generation.number,
      marks: Object.fromEntries(suits.map((suit) => [suit, all[`${suit}-marks`]])),
      tracks: Object.fromEntries(Object.entries(all).filter(([key]) => !key.endsWith('-marks'))),
      'place-tracks': Object.fromEntries(places.map((place) => [place, tracks('place', place)])),
      crisis: facing
        ? {
            ...{ name: facing.title, done: facing.done, paths: facing.paths },
            begun: each(new Map([...facing.progress].filter(([id]) => !facing.done.includes(id))), begun),
          }
        : resolved && { name: resolved.title, outcome: resolved.outcome },
      endeavors: each(endeavorsOf(table).open, (one) => ({
        ...pick(one, 'scale labor done'),
        by: one.who,
        ...early('endeavor', one.name),
      })),
      hunts: each(huntsOf(table).open, (one) => ({
        ...{ card: one.card, trail: one.trail.at(-1) },
        'known-well': one.mustKnowWell,
        ...early('hunt', one.prey),
      })),
      mysteries: each(mysteriesOf(table).open, ({ clues }) => ({ clues })),
      journeys: Object.fromEntries(
        journeysOf(table).underWay.map((one) => [
          one.destination,
          {
            ...pick(one, 'party companions days pace stage traveled discards'),
            ...early('journey', one.destination),
            ...{ cards: one.cards || undefined, 'days-out': one.daysOut, 'turned-back': !one.reached },
          },
        ]),
      ),
    },
    characters: each(table.characters, (sheet, who) => ({
      ...pick(sheet, 'player pronouns card age custom stance value look parents partners scars burdens dead withdrawn'),
      ...{ played: sheet.entered, wonders: wondered(sheet), tracks: tracks('character', who), ...knowledge(who) },
      'custom-is': ['changing', 'frozen'].find((list) => generation[list].includes(who)),
    })),
  };
}

const die = (sides) => `d${sides}`;
const namesWhere = (map, fits) => [...map].filter(([, value]) => fits(value)).map(([name]) => name);

function wanderer({ table }) {
  const characters = each(table.characters, (sheet) => ({
    ...pick(sheet, 'player pronouns look strength poise insight level exp fatigue slots scars god gone'),
    approaches: each(Object.entries(sheet.approaches), die),
    skills: each(sheet.skills, die),
    disciplines: Object.fromEntries(sheet.disciplines),
    role: Object.fromEntries(
      [...sheet.role.values()].map(({ from }) => [from, namesWhere(sheet.role, (one) => one.from === from)]),
    ),
    possessions: each(sheet.possessions, ({ burden }) => burden),
    worn: namesWhere(sheet.possessions, ({ wear }) => wear === 1),
    broken: namesWhere(sheet.possessions, ({ wear }) => wear === 2),
    setbacks: Object.fromEntries(sheet.setbacks),
    'extra-skills': sheet.extraSkills,
    'discipline-slots': sheet.disciplineCapacity,
    projects: each(sheet.projects, (one) => pick(one, 'kind steps sections teacher due')),
  }));
  return { family: { day: table.day }, characters };
}

function drifter({ table }) {
  const characters = each(table.characters, (sheet) => ({
    ...pick(sheet, 'player pronouns look kin trade might agility stamina wits empathy spirit abilities exhausted gone'),
    ...{ hp: sheet.maxHp, 'hp-left': sheet.hp, grit: sheet.grit ? `u${die(sheet.grit)}` : 'spent' },
    gear: each(sheet.gear, (sides) => (sides ? `u${die(sides)}` : 'lasting')),
  }));
  return { characters };
}

export function copyOut(position) {
  const { title, seed, players, houseRules } = position.table;
  const rules = position.book.rules.id;
  const sheets = { 'fifth-world': fifthWorld, wanderer, drifter }[rules](position);
  return JSON.parse(JSON.stringify({ fifth: 1, title, seed, rules, players, 'house-rules': houseRules, ...sheets }));
}
