import { botName } from '../../kernel/bot-words';
import type { Card } from '../../kernel/cards';
import { chance } from '../../kernel/chance';
import { character, choice, line, many, number, offering, optional, playersOf, words } from '../../kernel/fields';
import { refuse, refuseAt } from '../../kernel/problem';
import { namingSomeone } from '../../kernel/shapes';
import { characterName, characterStep } from '../../kernel/sheet-steps';
import { alternatives, matchName, sentence } from '../../kernel/spelling';
import { anyone } from '../../kernel/who';
import { asSpeech, inNewParagraph } from '../../kernel/wording';
import { exampleNames } from '../book/examples';
import { personsDeck } from '../book/persons';
import { introductoryQuestions, stances, values } from '../book/questions';
import { characterCard } from '../core/character-card';
import { custom } from '../core/custom-field';
import { living, playersWithoutCharacter } from '../core/games';
import { keepsCustom, stanceSynonyms, valueRefusal, valuesOpenTo, valueSynonyms } from '../core/sheets';
import { characterOf, during, move, type FifthTable } from '../core/table';
import { playsetOf } from '../core/playset';
import { stageOf } from './history';
import { questionInWords } from '../core/wording';

export function ageClassOf(age: number): 'child' | 'young adult' | 'mature adult' | 'elder' {
  return age <= 1 ? 'child' : age <= 3 ? 'young adult' : age <= 6 ? 'mature adult' : 'elder';
}

function freeCards(table: FifthTable): Card[] {
  const held = living(table).map((name) => characterOf(table, name).card);
  const free = personsDeck.filter((card) => !held.includes(card));
  return free.length ? free : [...personsDeck];
}

function unusedName(table: FifthTable): string {
  const luck = chance('character', table.characters.size);
  let name = exampleNames.find((example) => !matchName(example, table.characters.keys())) ?? botName(luck);
  while (matchName(name, table.characters.keys())) name = `${name}-${botName(luck)}`;
  return name;
}

function relatives(help: string): ReturnType<typeof many<ReturnType<typeof line>['schema']>> {
  return { ...many(offering(line(help, namingSomeone), (table: FifthTable) => living(table))), control: 'list' };
}

function isBeingTold(table: FifthTable): boolean {
  return table.game === 0 && !['unbegun', 'told'].includes(stageOf(table));
}

const create = characterStep({
  fields: {
    character: offering(characterName, (table) => exampleNames.filter((name) => !table.characters.has(name))),
    card: characterCard('Card', ({ character }) => character),
    age: number('Age, in dots of about twelve years: 0-1 child, 2-3 young, 4-6 mature, 7-10 elder', 0, 10),
    custom: optional(custom('The custom that matters most')),
    stance: optional(choice('Stance toward that custom', stances, stanceSynonyms)),
    value: optional(
      choice<string>("Highest value: to rebel or subvert, choose one other than the custom's", values, valueSynonyms),
    ),
    look: optional(words('Look and reputation')),
    parents: optional(relatives('Parents')),
    partners: optional(relatives('Partners')),
  },
  rule: 'Choose a card, a custom and a name, in any order. If she embodies the custom or aspires to it, its value is hers; if she rebels against it or subverts it, pick any other. Then give her an age, a look and a place in the family.',
  page: 26,
  when: (table: FifthTable) => (isBeingTold(table) ? "Finish the family's history first." : undefined),
  candidates: (table) => {
    const [first] = table.family.customs.keys();
    const player = playersWithoutCharacter(table)[0];
    const sheet = { character: unusedName(table), card: freeCards(table)[0], age: 2 };
    return [{ ...sheet, ...(player && { player }), ...(first && { custom: first, stance: 'embody' as const }) }];
  },
  draw: (table, { custom, stance }) =>
    keepsCustom(stance) ? { value: table.family.customs.get(custom ?? '')?.value } : {},
  refusal: (table, sheet) => {
    const open = valuesOpenTo(table, sheet.custom, sheet.stance);
    if (sheet.custom && !sheet.stance)
      return refuse(`Say how she relates to ${sheet.custom}: ${alternatives(stances)}.`, ['stance']);
    const missing =
      sheet.stance && !sheet.value && !keepsCustom(sheet.stance) && `Choose her highest value: ${alternatives(open)}.`;
    const isLate = playsetOf(table).values.get(sheet.value ?? '')?.fitsSheets === false;
    const late =
      isLate &&
      `A new sheet cannot hold ${sheet.value}, which came with a bundle after the saga began. Create her with another value, then correct it with "adjust".`;
    return refuseAt(missing || late || valueRefusal(table, sheet), 'value');
  },
  eagerness: (table) => {
    if (!table.family.customs.size || (table.game > 0 && table.phase !== 'ended')) return 0;
    return playersWithoutCharacter(table).length ? 5 : living(table).length < playersOf(table).length + 2 ? 0.5 : 0;
  },
  improvise: (table, { player }, luck) => {
    const [custom, stance] = [luck.pick([...table.family.customs.keys()]), luck.pick(stances)];
    return {
      character: botName(luck),
      player: player ?? luck.pick(playersOf(table)),
      pronouns: luck.pick(['she/her', 'he/him', 'they/them']),
      card: luck.pick(freeCards(table)),
      age: luck.roll(8),
      ...{ custom, stance, value: luck.pick(valuesOpenTo(table, custom, stance)) },
    };
  },
});

function newcomers(table: FifthTable): string[] {
  return living(table).filter((name) => !characterOf(table, name).entered);
}

function introductions(table: FifthTable): string[] {
  return introductoryQuestions.map((question) => questionInWords(table, question));
}

const introduce = move({
  fields: {
    introduce: character('Who is introduced', newcomers),
    question: optional(offering(line('A question about her, from the list or your own'), introductions)),
    answer: optional(words("Her player's answer")),
  },
  title: 'Introduce a character',
  rule: 'Introduce your character. Each of the others then asks one question about her, and you answer.',
  page: 28,
  group: 'Characters',
  asks: ['question', 'answer', 'by'],
  eagerness: 0.3,
  when: during('creation', 'ended', 'setup', 'between'),
  label: ({ introduce }) => `Ask about ${introduce}`,
  improvise: (table, _, luck) => ({ question: luck.pick(introductions(table)) }),
  who: (table, { introduce }) =>
    playersOf(table).length > 1
      ? { except: [introduce], why: `It is for the other players to ask about ${introduce}.` }
      : anyone(),
  narrate: ({ introduce, question, by }) =>
    question ? `${by ?? 'Someone'} asks ${introduce}: “${sentence(question)}”` : `${introduce} is introduced.`,
  tell: ({ introduce, question, answer, text }) => {
    if (question) return inNewParagraph(`${introduce} is asked: ${asSpeech(question)}`);
    return answer || text ? inNewParagraph(`This is ${introduce}.`) : undefined;
  },
});

export const characterMoves = [create, introduce];
