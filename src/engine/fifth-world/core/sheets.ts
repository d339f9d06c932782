import type { Static } from '@sinclair/typebox';
import type { Mapping } from '../../kernel/normalize';
import { asProblem, unknownName, type Problem } from '../../kernel/problem';
import { clearedProblems } from '../../kernel/provisional-problems';
import type { SheetKeys, Sheets } from '../../kernel/rule-set';
import {
  byNameShape,
  cardShape,
  choiceShape,
  flagShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  suitShape,
  wordsShape,
  namingSomeone,
} from '../../kernel/shapes';
import { valueMeanings } from '../book/meanings';
import { alternatives, fold, matchName, quoted } from '../../kernel/spelling';
import { slot, type BaseCharacter } from '../../kernel/table';
import { personsDeck } from '../book/persons';
import { placesDeck } from '../book/places';
import { stances, values, type Stance } from '../book/questions';
import { capacityOf, fullCapacity } from './awareness';
import { setFate } from './presence';
import type { Character, FifthTable } from './table';
import { valuesAt } from './playset';

export const valueSynonyms = { 'x-synonyms': { honour: 'honor' }, 'x-hints': valueMeanings, 'x-extensible': 'value' };
export const stanceSynonyms = {
  'x-synonyms': { transgress: 'rebel', embodies: 'embody', aspires: 'aspire', rebels: 'rebel', subverts: 'subvert' },
};

const relative = nameShape('A name', { 'x-may-refer': 'character' });

const family = sheetShape('The family sheet', {
  name: wordsShape("The family's name"),
  customs: byNameShape(
    'The customs, by name',
    nameShape('A custom', { 'x-defines': 'custom' }),
    sheetShape('A custom', {
      value: choiceShape('The value that it reflects', values, valueSynonyms),
      ancestor: nameShape('The ancestor who is honored for it', namingSomeone),
      era: numberShape('The era that it comes from', 1, 4),
      text: { ...wordsShape('What the family does'), title: 'What the family does' },
      marked: flagShape('It starts out marked'),
    }),
  ),
  places: byNameShape(
    'The places whose true names are known, by card',
    cardShape('A place', placesDeck),
    sheetShape('A named place', {
      name: nameShape('Its true name', { 'x-defines': 'place' }),
      ancestor: nameShape('The ancestor whose legacy is felt there', namingSomeone),
    }),
  ),
  needs: listShape(
    'Unmet needs that the saga starts with',
    sheetShape('A need', { suit: suitShape('The kind of need'), text: wordsShape('What the family lacks') }),
  ),
  'the-dead': listShape('People without a sheet who have died, and cannot be met', nameShape('A name', namingSomeone)),
  'the-missing': listShape(
    'People without a sheet who are missing, and cannot be met',
    nameShape('A name', namingSomeone),
  ),
  milestones: listShape('Milestones reached before this file starts', nameShape('The title of a milestone')),
  bundles: listShape('Bundles that are unlocked from the start', nameShape('The name of a bundle')),
});

const character = sheetShape('A character', {
  card: cardShape('Her card from the persons deck', personsDeck),
  age: numberShape('Dots on the ageing track, of about twelve years each', 0, 10),
  custom: nameShape('The custom that matters most to her', { 'x-refers': 'custom' }),
  stance: choiceShape('How she relates to that custom', stances, stanceSynonyms),
  value: choiceShape('The value that she holds highest', values, valueSynonyms),
  scars: numberShape('The scars that she starts with', 0, fullCapacity),
  look: wordsShape('How she looks, and what she is known for'),
  parents: listShape('Her parents, who need not be characters', relative),
  partners: listShape('Her partners, who need not be characters', relative),
  wonders: listShape('What the others wondered about her before this file', wordsShape('Something wondered')),
  burdens: numberShape('Slots of awareness closed by something other than a scar, such as sickness', 0, fullCapacity),
  played: flagShape('She was played before this file starts'),
  withdrawn: flagShape('She is missing, and cannot be played until found'),
  dead: flagShape('She died before this file starts'),
});

export const sheets: SheetKeys = {
  family: family.properties,
  character: character.properties,
  houseRules: { 'free-custom-questions': flagShape('A question through a custom marks it, and costs no awareness') },
  game: { rounds: numberShape('How many rounds: 2 is short, 3 average, 4 long and 5 epic', 1, 99) },
};

export function openFamily(table: FifthTable, opening: Sheets): Problem[] {
  const sheet = (opening.family ?? {}) as Static<typeof family>;
  table.family = {
    name: sheet.name ?? '',
    customs: new Map(Object.entries(sheet.customs ?? {}).map(([name, custom]) => [name, { marked: false, ...custom }])),
    places: new Map(Object.entries(sheet.places ?? {}).map(([card, known]) => [card, { ...known }])),
    needs: (sheet.needs ?? []).flatMap(({ suit, text = '' }, order) =>
      suit ? { suit, text, game: 0, ...(order && { order }) } : [],
    ),
  };
  for (const name of sheet['the-dead'] ?? []) setFate(table, name, 'dead');
  for (const name of sheet['the-missing'] ?? []) setFate(table, name, 'missing');
  table.milestones = [...(sheet.milestones ?? [])];
  table.unlocked = (sheet.bundles ?? []).map(fold).filter((id) => id !== 'core');
  return (sheet.needs ?? []).flatMap(({ suit }, index) =>
    suit
      ? []
      : asProblem('This need has no "suit". Give clubs, hearts, diamonds or spades.', ['family', 'needs', index]),
  );
}

export function keepsCustom(stance: Stance | undefined): boolean {
  return stance === 'embody' || stance === 'aspire';
}

/** The values that she may hold highest, given her custom and her stance toward it (p. 26). */
export function valuesOpenTo(table: FifthTable, custom: string | undefined, stance: Stance | undefined): string[] {
  const reflected = table.family.customs.get(custom ?? '')?.value;
  if (!reflected || !stance) return valuesAt(table);
  return keepsCustom(stance) ? [reflected] : valuesAt(table).filter((value) => value !== reflected);
}

export function valueRefusal(table: FifthTable, { custom, stance, value }: Stand): string | undefined {
  const open = valuesOpenTo(table, custom, stance);
  const reflected = table.family.customs.get(custom ?? '')?.value;
  if (!value || !reflected || !stance || (value === reflected) === keepsCustom(stance)) return undefined;
  const why = keepsCustom(stance) ? 'holds its value highest' : 'holds another value highest';
  return `Whoever chooses to ${stance}${{ aspire: ' to', rebel: ' against' }[stance as string] ?? ''} ${custom} ${why}. Choose ${alternatives(open)}.`;
}

export function welcomeCharacter(table: FifthTable, name: string, raw: Mapping): Problem[] {
  const sheet = raw as Static<typeof character> & BaseCharacter;
  const { player, pronouns, card, stance, look, age = 2, scars = 0, parents = [], partners = [] } = sheet;
  const known = sheet.custom && matchName(sheet.custom, table.family.customs.keys());
  const custom = known ?? (sheet.played ? sheet.custom : undefined);
  const value = sheet.value ?? (keepsCustom(stance) ? table.family.customs.get(custom ?? '')?.value : undefined);
  const chosen = { player, pronouns, card, age, custom, stance, value, look, parents, partners, scars };
  const { burdens = 0, played: entered = false, dead = false, withdrawn } = sheet;
  const wonders = (sheet.wonders ?? []).map((text) => ({ text, game: 0 }));
  const welcomed: Character = { ...chosen, burdens, awareness: 0, entered, dead, withdrawn, wonders };
  table.characters.set(name, { ...welcomed, awareness: dead ? 0 : capacityOf(welcomed) });

  const problems = customProblems(table, sheet);
  // She may hold to a custom that the family has since given up or changed (p. 60).
  if (entered) return problems.map((problem) => ({ ...problem, severity: 'warning' }));
  lastChecked(table).clear();
  if (problems.length) provisionalSheets(table).set(name, { custom: sheet.custom, stance, value: sheet.value });
  return problems.map((problem) => ({ ...problem, provisional: name }));
}

type Stand = Pick<Character, 'custom' | 'stance' | 'value'>;

/** The sheets that do not fit the customs so far, of characters whom no game has cast yet. */
const provisionalSheets = slot('provisional-sheets', () => new Map<string, Stand>());

/** It is asked after every move, and the answer changes only with the customs. */
const lastChecked = slot('last-checked', () => new Map<string, string>());

/** A sheet is as of the first game that casts her, and the customs may have changed by then (p. 60). */
export function recheckSheets(table: FifthTable): void {
  if (!provisionalSheets(table).size) return;
  const { customs } = table.family;
  const checked = lastChecked(table);
  let isSame = checked.size === customs.size;
  customs.forEach(({ value }, name) => (isSame &&= checked.get(name) === (value ?? '')));
  if (isSame) return;
  checked.clear();
  customs.forEach(({ value }, name) => checked.set(name, value ?? ''));

  for (const [name, stand] of provisionalSheets(table)) {
    const character = table.characters.get(name);
    if (character && !character.entered) {
      if (customProblems(table, stand).length) continue;
      character.custom ??= stand.custom && matchName(stand.custom, table.family.customs.keys());
      if (keepsCustom(stand.stance)) character.value ??= table.family.customs.get(character.custom ?? '')?.value;
      clearedProblems(table).push(name);
    }
    provisionalSheets(table).delete(name);
  }
}

function customProblems(table: FifthTable, sheet: Stand): Problem[] {
  const custom = sheet.custom && matchName(sheet.custom, table.family.customs.keys());
  if (sheet.custom && !custom) {
    const complaint = `The family has no custom called ${quoted(sheet.custom)}.`;
    return [asProblem(unknownName(complaint, sheet.custom, table.family.customs.keys()), ['custom'])];
  }
  const why = valueRefusal(table, { ...sheet, custom });
  return why ? [asProblem(why, ['value'])] : [];
}
