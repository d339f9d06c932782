import { choice, line, many, offering, optional, words, type Field, type MoveOf } from '../kernel/fields';
import { mappingOf, type Mapping } from '../kernel/normalize';
import { numberRepeats } from '../party/sheet-names';
import { attributeShapes } from './sheets';
import { approaches, approachUses } from './terms';

function attribute<Name extends keyof typeof attributeShapes>(name: Name): Field<(typeof attributeShapes)[Name]> {
  return { schema: attributeShapes[name], control: 'number' };
}

const explained = approaches.map((value) => ({ value, label: `${value}: ${approachUses[value]}` }));

export const fields = {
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
export function sheetFrom(answers: Answers): Mapping {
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
    possessions: each(numberRepeats(possessions), 1),
  };
  return Object.fromEntries(Object.entries(sheet).filter(([, value]) => value !== undefined));
}
