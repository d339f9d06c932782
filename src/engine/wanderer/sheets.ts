import type { Static } from '@sinclair/typebox';
import { die, sidesOf } from '../kernel/dice';
import { asProblem, asWarning, type Problem } from '../kernel/problem';
import type { SheetKeys } from '../kernel/rule-set';
import {
  byNameShape,
  choiceShape,
  flagShape,
  listShape,
  nameShape,
  namingSomeone,
  numberShape,
  sheetShape,
  wordsShape,
} from '../kernel/shapes';
import { capitalised, counted, matchName, quoted } from '../kernel/spelling';
import type { BaseCharacter } from '../kernel/table';
import type { Mapping } from '../kernel/normalize';
import { goneShape } from '../party/table';
import { addSetback, setbacksOf } from './setbacks';
import {
  baseFocus,
  burdenOf,
  fatigueSlots,
  maxFatigue,
  newProject,
  newSceneState,
  type Wanderer,
  type WandererTable,
} from './table';
import { approaches, approachUses, attributes, roleSources, scars, severities, usualSlots } from './terms';

export const usualAttribute = 3;

export const attributeShapes = {
  strength: numberShape('Strength: half of it, plus 10, is the fatigue', 0, 99),
  poise: numberShape('Poise: the base focus', 1, 99),
  insight: numberShape('Insight: the number of skills', 0, 99),
};

function keyed<Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

const character = sheetShape('A wanderer', {
  look: wordsShape('How the wanderer looks'),
  ...attributeShapes,
  approaches: sheetShape(
    'The die of each approach; d4 unless stated',
    keyed(approaches, (approach) => die(approachUses[approach], 12).schema),
  ),
  skills: byNameShape('The skills, each with its die', nameShape('A skill'), die("The skill's die", 12).schema),
  disciplines: byNameShape(
    'The disciplines, each with its advancements',
    nameShape('A discipline'),
    listShape('Its advancements', nameShape('An advancement')),
  ),
  role: sheetShape(
    'The expectations, by where they come from',
    keyed(roleSources, (source) => listShape(`What comes from the ${source}`, nameShape('An expectation'))),
  ),
  possessions: byNameShape(
    'What is carried, each with its burden',
    nameShape('A possession'),
    numberShape('The slots of fatigue that it fills', 0, 99),
  ),
  level: numberShape('The level; 1 unless stated', 0, 999),
  exp: numberShape('Expectation points not yet spent'),
  fatigue: numberShape('Marks of fatigue to start with', 0, 99),
  slots: sheetShape(
    'How many setbacks of each level there is room for',
    keyed(severities, (level) => numberShape(`Slots for ${level} setbacks; ${usualSlots[level]} unless stated`, 0, 9)),
  ),
  setbacks: byNameShape('Setbacks to start with', nameShape('A setback'), choiceShape('How bad it is', severities)),
  scars: listShape('Scars to start with', choiceShape('A scar', scars)),
  god: nameShape('The god that an indebted wanderer owes'),
  worn: listShape('The possessions that are worn', nameShape('A possession')),
  broken: listShape('The possessions that are broken', nameShape('A possession')),
  'extra-skills': numberShape('Places for skills beyond those that Insight gives', 0, 99),
  'discipline-slots': numberShape('How many disciplines there is room for', 1, 99),
  projects: byNameShape(
    'Projects under way, with what is being learned or recovered from',
    nameShape('A project', { 'x-defines': 'project' }),
    sheetShape('A project', {
      kind: choiceShape('What it is for; a plain project unless stated', [
        'project',
        'skill',
        'discipline',
        'recovery',
      ]),
      steps: numberShape('How many circles it has; 1 unless stated', 1, 99),
      sections: numberShape('The sections filled, over all its circles'),
      due: numberShape('The first day on which it may be worked on again', 0, 999999),
      teacher: nameShape('Who teaches it', namingSomeone),
    }),
  ),
  gone: goneShape,
});

export const sheets: SheetKeys = {
  family: sheetShape('', { day: numberShape('The day that the calendar starts on', 1, 999999) }).properties,
  character: character.properties,
  houseRules: { 'sleep-clears-fatigue': flagShape('A night of sleep also erases the marks of fatigue') },
  game: { 'world-player': nameShape('Who plays the world') },
};

type Sheet = Static<typeof character> & BaseCharacter;

function mapOf<From, To>(entries: Record<string, From> | undefined, convert: (value: From) => To): Map<string, To> {
  return new Map(Object.entries(entries ?? {}).map(([name, value]) => [name, convert(value)]));
}

function wandererFrom(sheet: Sheet): Wanderer {
  const { player, pronouns, look, god, level = 1, exp = 0, fatigue = 0, insight = usualAttribute } = sheet;
  const skills = mapOf(sheet.skills, sidesOf);
  const disciplines = mapOf(sheet.disciplines, (advancements) => [...advancements]);
  const role = roleSources.flatMap((from) =>
    (sheet.role?.[from] ?? []).map((expectation) => [expectation, { from, checked: false }] as const),
  );
  return {
    ...{ player, pronouns, look, god, level, exp, fatigue, skills, disciplines, gone: sheet.gone },
    ...keyed(attributes, (attribute) => sheet[attribute] ?? usualAttribute),
    approaches: keyed(approaches, (approach) => sidesOf(sheet.approaches?.[approach] ?? 'd4')),
    extraSkills: Math.max(sheet['extra-skills'] ?? 0, skills.size - insight),
    disciplineCapacity: Math.max(sheet['discipline-slots'] ?? 1, disciplines.size),
    role: new Map(role),
    possessions: mapOf(sheet.possessions, (burden) => ({ burden, wear: 0 })),
    slots: { ...usualSlots, ...sheet.slots },
    scars: [...new Set(sheet.scars)],
    ...{ focus: 0, scarsOwed: 0, setbacks: new Map(), projects: new Map(), now: newSceneState() },
  };
}

function problemsOf(name: string, sheet: Sheet, wanderer: Wanderer): Problem[] {
  const { insight, level, skills, fatigue, slots } = wanderer;
  const missing = attributes.filter((attribute) => sheet[attribute] === undefined).map(capitalised);
  const crowded = severities.find((severity) => setbacksOf(wanderer, severity).length > slots[severity]);
  const skilled = `${name} has ${counted(skills.size, 'skill')}, and Insight ${insight} at level ${level} gives room for fewer.`;
  const heavy = `${name} carries ${burdenOf(wanderer)}, and has only ${fatigueSlots(wanderer)} slots of fatigue. Leave something behind.`;
  return [
    missing.length > 0 && asWarning(`${name}'s sheet gives no ${missing.join(' or ')}, so ${usualAttribute} is used.`),
    wanderer.extraSkills > Math.max(0, level - 1) && asWarning(skilled, ['skills']),
    burdenOf(wanderer) > fatigueSlots(wanderer) && asProblem(heavy, ['possessions']),
    fatigue > maxFatigue(wanderer) &&
      asProblem(`${name} has room for ${maxFatigue(wanderer)} marks of fatigue. Give fewer.`, ['fatigue']),
    crowded &&
      asProblem(`${name} has more ${crowded} setbacks than slots. Make one worse, or add to "slots".`, ['setbacks']),
  ].flatMap((problem) => problem || []);
}

function wearOut({ possessions }: Wanderer, sheet: Sheet): Problem[] {
  return (['worn', 'broken'] as const).flatMap((key, level) =>
    (sheet[key] ?? []).flatMap((typed, index): Problem[] => {
      const possession = possessions.get(matchName(typed, possessions.keys()) ?? '');
      if (possession) possession.wear = level + 1;
      const message = `${quoted(typed)} is not among the possessions. Add it there, or take it off this list.`;
      return possession ? [] : [{ severity: 'warning', message, path: [key, index] }];
    }),
  );
}

export function welcomeWanderer(table: WandererTable, name: string, raw: Mapping): Problem[] {
  const sheet = raw as Sheet;
  const wanderer = wandererFrom(sheet);
  for (const [setback, severity] of Object.entries(sheet.setbacks ?? {})) addSetback(wanderer, setback, severity);
  // A setback has brought its own recovery, which a project of its name takes further.
  for (const [title, stated] of Object.entries(sheet.projects ?? {})) {
    const begun = wanderer.projects.get(title) ?? newProject();
    wanderer.projects.set(title, { ...begun, ...stated });
  }
  const problems = [...problemsOf(name, sheet, wanderer), ...wearOut(wanderer, sheet)];
  wanderer.focus = baseFocus(wanderer);
  wanderer.fatigue = Math.min(wanderer.fatigue, maxFatigue(wanderer));
  table.characters.set(name, wanderer);
  return problems;
}
