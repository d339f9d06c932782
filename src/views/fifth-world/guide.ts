import type { Side } from '../../engine/fifth-world/book/eras';
import { exampleCustoms, exampleNames } from '../../engine/fifth-world/book/examples';
import { awarenessMeaning, needMeanings } from '../../engine/fifth-world/book/meanings';
import { erasAt, meaningOfValue, questionOfValue, valuesAt } from '../../engine/fifth-world/core/playset';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { numberWords } from '../../engine/kernel/normalize';
import { suits } from '../../engine/kernel/cards';
import { capitalised } from '../../engine/kernel/spelling';
import type { Guide } from '../guide';
import { needCardOf, questionInWords } from '../../engine/fifth-world/core/wording';

type Section = Guide['sections'][number];

export const aboutAwareness: Section = {
  title: 'What awareness is',
  entries: [
    ['The tokens', awarenessMeaning],
    ['Spend it freely', 'Every place grows more after each encounter, and a companion who is there can pay for you.'],
  ],
};

export function aboutValues(table: FifthTable): Section {
  const entries = valuesAt(table).map((value): [string, string] => [
    capitalised(value),
    `${meaningOfValue(table, value) ?? ''} It asks: “${questionInWords(table, questionOfValue(table, value) ?? '')}”`.trim(),
  ]);
  return { title: `The ${numberWords[entries.length] ?? entries.length} values`, entries };
}

export const aboutNeeds = (table: FifthTable): Section => ({
  title: 'What a need can be',
  entries: [
    ...suits.map((suit): [string, string] => [
      `${capitalised(suit)}: ${needCardOf(table, suit).aspect}`,
      `She may need ${needMeanings[suit].human}. Or something stranger: ${needMeanings[suit].strange}`,
    ]),
    [
      'Strange needs',
      'When the suit seems wrong for her, keep it. Ask what a creek, a crow or a song would want, if it wanted that way. Then show it plainly: it is not meant to be a puzzle.',
    ],
  ],
});

export const aboutNames: Section = {
  title: 'Names',
  entries: [
    ['Say something about her', 'Name her for what she does, or for what she is like.'],
    ['Some to borrow', `${exampleNames.join(', ')}.`],
  ],
};

export function aboutCustoms({ name, examples = exampleCustoms[name] }: Side): Section {
  return {
    title: `Example customs: ${name}`,
    entries: Object.entries(examples ?? {}).map(([value, custom]) => [capitalised(value), custom]),
  };
}

/** The agenda and the principles (pp. 5-8), and the roles (pp. 32-37), in our own words. */
export const guide = (table: FifthTable): Guide => ({
  kind: 'guide',
  hasCoach: true,
  sections: [
    {
      title: 'What we play for',
      entries: [
        ['Share one picture', 'Describe what you see, even when it seems obvious. It may be news to everyone else.'],
        [
          'Find the person in everyone',
          'A bear, a storm or a memory can have motives and a past. So does your worst enemy.',
        ],
        ['Follow the story', 'Nobody plans it and nobody wins it. When it turns somewhere unwelcome, go with it.'],
      ],
    },
    {
      title: 'How we play',
      entries: [
        ['Let it grow over', 'Take something from your own street, and give it four centuries of weather and roots.'],
        ['Use what you know', 'Real plants, animals and local history make it rich. Offer them without lecturing.'],
        ['Speak to the characters', "Use their names, not the players'."],
        ['Look for the reason', 'When someone seems a caricature, get curious about why she acts so.'],
        ['Let others have lives', 'Whoever you meet was busy before you came, and has somewhere to be after.'],
        ['Heed the place', 'Each has habits of its own. Let them shape what happens there.'],
        ['Leave room', 'A paid question gets a true answer. Give one that opens more than it closes.'],
        [
          'Find the disagreements',
          'People who love each other still want different things. That is where the story is.',
        ],
        ['Keep asking', 'Ask what she smells, fears or remembers, and add to whatever you are told.'],
      ],
    },
    {
      title: 'Who does what in an encounter',
      entries: [
        ['The main character', 'It is your turn. Play her as someone who wants to succeed.'],
        [
          'The Other',
          'Peek at her need and act on it. Portray her freely, but she decides nothing that matters until a question or an appeal makes her.',
        ],
        ['Others who are there', 'Keep to a supporting part. You may gather, ask, and pay for the main character.'],
        ['The audience', 'Ask leading questions, and say when something sounds difficult or dangerous.'],
      ],
    },
    aboutAwareness,
    aboutNeeds(table),
    aboutValues(table),
    aboutNames,
    ...erasAt(table)
      .flatMap(({ name, left, right }) =>
        [left, right].map((side) => ({ ...aboutCustoms(side), title: `Customs of ${name}: ${side.name}` })),
      )
      .filter(({ entries }) => entries.length),
  ],
});
