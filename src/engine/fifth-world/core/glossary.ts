import { cardInWords, type Suit } from '../../kernel/cards';
import { cardEntity, named, type Entity, type Explanation } from '../../kernel/entity';
import { capitalised, counted, listed, sentence } from '../../kernel/spelling';
import { personCards, type PersonCard } from '../book/persons';
import { placeCards } from '../book/places';
import { needs, stanceVerbs } from '../book/questions';
import { capacityOf, isAlive } from './awareness';
import { placeEntity } from './entities';
import { ancestorOf, atPlace, descriptorOf, inPlay, spotOf, trueNameOf } from './row';
import { characterOf, type Custom, type FifthTable } from './table';
import { questionOfValue } from './playset';
import { needCardOf, personCardOf, personInWords, placeCardOf, questionInWords, personCardName } from './wording';

function explanation(title: string, facts: (string | false | undefined)[], epithet?: string): Explanation {
  return { title, epithet, facts: facts.filter((fact): fact is string => Boolean(fact)) };
}

function character(table: FifthTable, name: string): Explanation {
  const sheet = characterOf(table, name);
  const { card, player, pronouns, awareness, scars, at, age, custom, stance, value, look } = sheet;
  return explanation(
    [name, card && personCardName(table, card)].filter(Boolean).join(', ') + (pronouns ? ` (${pronouns})` : ''),
    [
      isAlive(sheet)
        ? `Awareness ${awareness} of ${capacityOf(sheet)}, ${scars ? counted(scars, 'scar') : 'no scars'}.`
        : 'Has passed out of the story.',
      at && sentence(capitalised(atPlace(table, at))),
      `${counted(age, 'dot')} of age.${player ? ` Played by ${player}.` : ''}`,
      custom && stance && `${capitalised(stanceVerbs[stance])} ${custom}.`,
      value && `Holds ${value} highest: “${questionInWords(table, questionOfValue(table, value) ?? '…')}”`,
      look,
    ],
  );
}

function custom(table: FifthTable, name: string, { text, value, ancestor, era, marked }: Custom): Explanation {
  return explanation(name, [
    text,
    value && `Reflects ${value}: “${questionInWords(table, questionOfValue(table, value) ?? '…')}”`,
    ancestor && `Honors ${ancestor}${era ? `, of era ${era}` : ''}.`,
    marked ? 'Marked, until an offering renews it.' : 'Not marked.',
  ]);
}

function place(table: FifthTable, card: string): Explanation {
  const printed = placeCardOf(table, card);
  const [spot, trueName, ancestor] = [spotOf(table, card), trueNameOf(table, card), ancestorOf(table, card)];
  const here = inPlay(table).filter((name) => characterOf(table, name).at === card);
  const names = [trueName, descriptorOf(table, card)].filter(Boolean).join(', ');
  const facts = [
    spot
      ? `In the row, with ${spot.awareness} awareness${spot.faceDown ? ' and a person face down' : ''}.`
      : printed && 'In the deck.',
    here.length > 0 && `Here: ${listed(here)}.`,
    printed &&
      `${printed.set}. To gather awareness: ${printed.gathering.replace(/^./, (first) => first.toLowerCase())}.`,
    printed && `Opens with “${printed.opening}”`,
    printed && trueName && `Its name lets you ask “${printed.question}”`,
    ancestor && `The legacy of ${ancestor} is felt here.`,
  ];
  return printed
    ? explanation(`${capitalised(names)} (${cardInWords(card)})`, facts, descriptorOf(table, card))
    : explanation('Home', facts);
}

function person(table: FifthTable, card: string, book: PersonCard): Explanation {
  const printed = personCardOf(table, card) ?? book;
  const holder =
    table.cast.find((name) => characterOf(table, name).card === card) ??
    table.persons.find((known) => known.card === card)?.name;
  const facts = [
    `${printed.meaning}: ${printed.concepts}.`,
    holder && `On the table as ${personInWords(table, holder)}.`,
  ];
  return explanation(`${capitalised(printed.archetype)} (${cardInWords(card)})`, facts, printed.archetype);
}

function suit(table: FifthTable, name: string): Explanation {
  const { aspect, life, examples } = needCardOf(table, name as Suit);
  return explanation(capitalised(name), [`A need of the ${aspect}, in ${life} life: ${examples}.`], aspect);
}

/** Whatever a reader may ask about, whether or not the saga has come to it. */
export function glossary(table: FifthTable): Entity[] {
  return [
    ...[...table.characters.keys()].map((name) => ({
      ...named('character', name),
      explain: () => character(table, name),
    })),
    ...[...table.family.customs].map(([name, known]) => ({
      ...named('custom', name),
      explain: () => custom(table, name, known),
    })),
    {
      ...placeEntity(table, 'home'),
      name: 'home',
      isUnnamed: false,
      path: ['family'],
      explain: () => place(table, 'home'),
    },
    ...[...placeCards.keys()].flatMap((card) => {
      const explain = (): Explanation => place(table, card);
      return [
        { ...placeEntity(table, card), path: ['family', 'places', card], explain },
        { ...cardEntity(card), explain },
      ];
    }),
    ...[...personCards].map(([card, printed]) => ({
      ...cardEntity(card),
      aliases: [...new Set([personCardName(table, card), printed.archetype])],
      explain: () => person(table, card, printed),
    })),
    ...Object.keys(needs).map((name) => ({ ...named('suit', name), explain: () => suit(table, name) })),
  ];
}
