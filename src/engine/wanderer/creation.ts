import { botName, botProse } from '../kernel/bot-words';
import { choice, line, many, offering, optional, words, type Field, type MoveOf } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import { refuse } from '../kernel/problem';
import { characterStep, reservedName } from '../kernel/sheet-steps';
import { counted } from '../kernel/spelling';
import { mappingOf, type Mapping } from '../kernel/normalize';
import { blankCharacter, botCharacter, partyQuickStart, wantsCharacter } from '../party/games';
import { readyMade } from './ready-made';
import { attributeShapes, usualAttribute } from './sheets';
import { fatigueSlots, type WandererTable } from './table';
import { approaches, approachUses } from './terms';

function attribute<Name extends keyof typeof attributeShapes>(name: Name): Field<(typeof attributeShapes)[Name]> {
  return { schema: attributeShapes[name], control: 'number' };
}

const explained = approaches.map((value) => ({ value, label: `${value}: ${approachUses[value]}` }));

const fields = {
  look: optional(words('What do people notice first?')),
  strength: attribute('strength'),
  poise: attribute('poise'),
  insight: attribute('insight'),
  confident: optional(
    many(offering(choice('Approaches that start at d6, if your table allows any', approaches), () => explained)),
  ),
  skills: optional(many(line('Skills: rare things that this wanderer can do, one for each point of Insight'))),
  discipline: optional(line('The discipline: a craft or a calling')),
  possessions: optional(many(line('What is in the pack? Each thing fills a slot of fatigue'))),
  'from-heritage': optional(line('What do people expect of someone born where this wanderer was?')),
  'from-background': optional(line('What do they expect because of the life that was left behind?')),
  'from-discipline': optional(line('What do they expect of anyone in that discipline?')),
  'from-journey': optional(line('What does this journey ask of the one who makes it?')),
};

export type Answers = MoveOf<typeof fields> & { player?: string; pronouns?: string };

/** The sheet that the answers make. A part with nothing in it is left out. */
function sheetFrom(answers: Answers): Mapping {
  const { player, pronouns, look, strength, poise, insight, confident, skills, discipline, possessions } = answers;
  const each = <Value>(names: string[] = [], value: Value): Mapping | undefined =>
    names.length ? mappingOf(names.map((name) => [name, value])) : undefined;
  const role = Object.entries(answers).flatMap(([key, expectation]) =>
    key.startsWith('from-') ? [[key.slice('from-'.length), [expectation]] as const] : [],
  );
  const sheet = {
    ...{ player, pronouns, look, strength, poise, insight },
    approaches: each(confident, 'd6'),
    skills: each(skills, 'd4'),
    disciplines: each(discipline ? [discipline] : [], []),
    role: role.length ? mappingOf(role) : undefined,
    possessions: each(possessions, 1),
  };
  return Object.fromEntries(Object.entries(sheet).filter(([, value]) => value !== undefined));
}

const step = characterStep({
  fields,
  rule: 'Share out Strength, Poise and Insight: nine points in all make a good start. Every approach begins at d4. Name a skill for each point of Insight, a discipline and what is in the pack, then say what people expect of this wanderer.',
  candidates: (table: WandererTable) => [
    { ...blankCharacter(table), strength: usualAttribute, poise: usualAttribute, insight: usualAttribute },
  ],
  refusal: (_, { strength, insight, skills = [], discipline = '', possessions = [] }) => {
    if (skills.length > insight) {
      return refuse(`Insight ${insight} gives ${counted(insight, 'skill')}. Name fewer, or raise it.`, ['skills']);
    }
    if (possessions.length > fatigueSlots({ strength })) {
      const why = `With Strength ${strength}, ${fatigueSlots({ strength })} things can be carried. Leave some behind.`;
      return refuse(why, ['possessions']);
    }
    return Object.entries({ skills, possessions, discipline: [discipline] })
      .flatMap(([key, names]) => names.map((name) => reservedName(name, key)))
      .find(Boolean);
  },
  eagerness: wantsCharacter,
  improvise: (_, __, luck) => ({
    ...botCharacter(luck),
    ...{ strength: luck.roll(5), poise: 1 + luck.roll(4), insight: 1 + luck.roll(3) },
    confident: luck.shuffled(approaches).slice(0, 3),
    ...{ skills: [botName(luck)], discipline: botName(luck), possessions: [botName(luck), botName(luck)] },
    ...{ 'from-heritage': botProse(luck, 4), 'from-background': botProse(luck, 4) },
    ...{ 'from-discipline': botProse(luck, 4), 'from-journey': botProse(luck, 4) },
  }),
});

const create: MoveRule = {
  ...step,
  writes: (made) => ({ sheets: [{ path: ['characters', String(made.character)], value: sheetFrom(made as Answers) }] }),
};

const quickStart = partyQuickStart(
  'wanderer',
  'the world player',
  mappingOf(Object.entries(readyMade).map(([name, answers]) => [name, sheetFrom(answers)])),
);

export const creationMoves = [quickStart, create];
