import { botName, botProse } from '../kernel/bot-words';
import type { MoveRule } from '../kernel/move';
import { refuse } from '../kernel/problem';
import { characterStep, reservedName } from '../kernel/sheet-steps';
import { counted, matchName } from '../kernel/spelling';
import { mappingOf } from '../kernel/normalize';
import { blankCharacter, botCharacter, partyQuickStart, wantsCharacter } from '../party/games';
import { fields, sheetFrom, type Answers } from './creation-form';
import { readyMade } from './ready-made';
import { usualAttribute } from './sheets';
import { fatigueSlots, type WandererTable } from './table';
import { approaches } from './terms';

const step = characterStep({
  fields,
  rule: 'Share out Strength, Poise and Insight: nine points in all make a good start. Every approach begins at d4. Name a skill for each point of Insight, a discipline and what is in the pack, then say what people expect of this wanderer.',
  candidates: (table: WandererTable) => [
    { ...blankCharacter(table), strength: usualAttribute, poise: usualAttribute, insight: usualAttribute },
  ],
  refusal: (_, { strength, insight, skills = [], discipline = '', possessions = [] }) => {
    const twice = skills.find((skill, index) => matchName(skill, skills.slice(0, index)));
    if (twice) return refuse(`${twice} is named twice. Name each skill once.`, ['skills']);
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
  label: () => 'Create a wanderer',
  writes: (made) => ({ sheets: [{ path: ['characters', String(made.character)], value: sheetFrom(made as Answers) }] }),
};

const quickStart = partyQuickStart(
  'wanderer',
  'the world player',
  mappingOf(Object.entries(readyMade).map(([name, answers]) => [name, sheetFrom(answers)])),
);

export const creationMoves = [quickStart, create];
