import { cardInWords, type Suit } from '../../kernel/cards';
import type { Explanation } from '../../kernel/rule-set';
import { capitalised, counted, listed } from '../../kernel/spelling';
import { archetypeOf, personCards } from '../book/persons';
import { placeCards } from '../book/places';
import { needs, valueQuestions } from '../book/questions';
import { capacityOf, isAlive } from './awareness';
import { ancestorOf, descriptorOf, inPlay, placeName, spotOf, trueNameOf } from './row';
import { characterOf, type FifthTable } from './table';

function explanation(title: string, facts: (string | false | undefined)[], epithet?: string): Explanation {
  return { title, epithet, facts: facts.filter((fact): fact is string => Boolean(fact)) };
}

const stancesInWords = { embody: 'Embodies', aspire: 'Aspires to', rebel: 'Rebels against', subvert: 'Subverts' };

function character(table: FifthTable, name: string): Explanation | undefined {
  const sheet = table.characters.get(name);
  if (!sheet) return undefined;
  const { card, player, pronouns, awareness, scars, at, age, custom, stance, value, look } = sheet;
  return explanation(
    [name, card && archetypeOf(card)].filter(Boolean).join(', ') + (pronouns ? ` (${pronouns})` : ''),
    [
      isAlive(sheet)
        ? `Awareness ${awareness} of ${capacityOf(sheet)}, ${scars ? counted(scars, 'scar') : 'no scars'}.`
        : 'Has passed out of the story.',
      at && `At ${placeName(table, at)}.`,
      `${counted(age, 'dot')} of age.${player ? ` Played by ${player}.` : ''}`,
      custom && stance && `${stancesInWords[stance]} ${custom}.`,
      value && `Holds ${value} highest: “${valueQuestions[value]}”`,
      look,
    ],
  );
}

function custom(table: FifthTable, name: string): Explanation | undefined {
  const known = table.family.customs.get(name);
  if (!known) return undefined;
  const { text, value, ancestor, era, marked } = known;
  return explanation(name, [
    text,
    value && `Reflects ${value}: “${valueQuestions[value]}”`,
    ancestor && `Honors ${ancestor}${era ? `, of era ${era}` : ''}.`,
    marked ? 'Marked, until an offering renews it.' : 'Not marked.',
  ]);
}

function place(table: FifthTable, card: string): Explanation | undefined {
  const printed = placeCards.get(card);
  if (!printed && card !== 'home') return undefined;
  const [spot, trueName, ancestor] = [spotOf(table, card), trueNameOf(table, card), ancestorOf(table, card)];
  const here = inPlay(table).filter((name) => characterOf(table, name).at === card);
  const names = [trueName, descriptorOf(card)].filter(Boolean).join(', ');
  const facts = [
    spot
      ? `In the row, with ${spot.awareness} awareness${spot.faceDown ? ' and a person face down' : ''}.`
      : printed && 'In the deck.',
    here.length > 0 && `Here: ${listed(here)}.`,
    printed && `${printed.set}. To gather awareness: ${printed.gathering.toLowerCase()}.`,
    printed && `Opens with “${printed.opening}”`,
    printed && trueName && `Its name lets you ask “${printed.question}”`,
    ancestor && `The legacy of ${ancestor} is felt here.`,
  ];
  return printed
    ? explanation(`${capitalised(names)} (${cardInWords(card)})`, facts, descriptorOf(card))
    : explanation('Home', facts);
}

function person(table: FifthTable, card: string): Explanation | undefined {
  const printed = personCards.get(card);
  if (!printed) return undefined;
  const holder =
    table.cast.find((name) => characterOf(table, name).card === card) ??
    table.persons.find((known) => known.card === card)?.name;
  const facts = [`${printed.meaning}: ${printed.concepts}.`, holder && `On the table as ${holder}.`];
  return explanation(`${capitalised(printed.archetype)} (${cardInWords(card)})`, facts, printed.archetype);
}

function suit(_: FifthTable, name: string): Explanation | undefined {
  if (!Object.hasOwn(needs, name)) return undefined;
  const { aspect, life, examples } = needs[name as Suit];
  return explanation(capitalised(name), [`A need of the ${aspect}, in ${life} life: ${examples}.`], aspect);
}

export function explain(table: FifthTable, kind: string, name: string): Explanation | undefined {
  if (kind === 'card') return place(table, name) ?? person(table, name);
  return new Map(Object.entries({ character, custom, place, suit })).get(kind)?.(table, name);
}
