import { Type, type Static } from '@sinclair/typebox';
import { placesDeck } from '../../book/places';
import {
  byNameShape,
  cardShape,
  flagShape,
  listShape,
  nameShape,
  numberShape,
  sheetShape,
  suitShape,
  wordsShape,
} from '../../../kernel/shapes';
import { formulaShape, partShape } from '../shapes';

const given = sheetShape(
  'The table that the moves start from. A game is set up, and the first of the cast has the turn',
  {
    cast: listShape('Who plays; by default, Ash, Birch and Cedar', nameShape('A character')),
    starter: flagShape("Whether the family is the bundle's starter; the cast is then its first three"),
    rounds: numberShape('How many rounds; by default, 2', 1, 99),
    places: listShape(
      'The row, one place for each of the cast; by default, 7D, 5C, 3S and so on',
      cardShape('A place', placesDeck),
    ),
    need: suitShape("The family's new need; by default, hearts"),
    at: byNameShape('Where characters begin; by default, at home', nameShape('A character'), nameShape('A place')),
    tracks: byNameShape(
      'What stands on tracks as the game starts',
      nameShape('A track, as stores, Ash.fatigue or 7D.worn'),
      wordsShape('Its value; for a track of names, all of them with commas between'),
    ),
    family: Type.Unknown({ description: "Keys of a saga's family sheet, such as milestones, bundles and needs" }),
    characters: Type.Unknown({ description: "Keys of characters' sheets, by name" }),
  },
);

const move = Type.Unknown({ description: 'A move, as a saga writes it' });

const refusal = partShape(
  'A move that must be refused',
  { move },
  { because: nameShape('Words that the refusal must contain') },
);

export const scenarioShape = partShape(
  'An example that is also a test: given this table, play these moves, expect this',
  { name: nameShape('What it shows') },
  {
    given,
    play: listShape('The moves. After "end", "next-game" sets the same table up again', move),
    expect: listShape('What must hold afterwards', formulaShape('A formula, which can also read Ash.scars or 7D.worn')),
    refuses: listShape('Moves that must be refused afterwards', refusal),
  },
);

export type ScenarioPart = Static<typeof scenarioShape>;
export type Given = Static<typeof given>;
