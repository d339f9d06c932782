import { namingQuestions } from '../../engine/fifth-world/book/places';
import { needInWords } from '../../engine/fifth-world/core/endgame';
import { atPlace, spotOf } from '../../engine/fifth-world/core/row';
import { characterOf, type FifthTable } from '../../engine/fifth-world/core/table';
import { whoseTurn } from '../../engine/fifth-world/core/turns';
import type { Suit } from '../../engine/kernel/cards';
import { encounterView, type EncounterView } from './encounter';
import { characterFace, placeFace, type CharacterFace, type PlaceFace } from './faces';
import { needCardOf, personInWords, questionInWords } from '../../engine/fifth-world/core/wording';

export interface SpotView extends PlaceFace {
  awareness: number;
  faceDown: boolean;
  /** The names of the cast who are here, and of the secondary characters. */
  characters: string[];
  persons: string[];
}

export interface NeedView {
  suit: Suit;
  text: string;
}

export interface Recap {
  needs: NeedView[];
  scars: { name: string; scars: number }[];
  wonders: { about: string; text: string }[];
}

export interface FifthBoard {
  kind: 'fifth-world';
  round: number;
  rounds: number;
  turn?: string;
  row: SpotView[];
  /** `where` is given for those who are at no place of the row. */
  cast: (CharacterFace & { where?: string })[];
  /** An encounter is being played, and not yet closed. */
  isScene: boolean;
  /** The verbs that its cards offer, which the list of moves then leaves out. */
  verbs: string[];
  needs: NeedView[];
  encounter?: EncounterView;
  recap?: Recap;
  /** Questions for the whole table to talk through, such as how to find a place's name. */
  talk?: { title: string; questions: string[] };
}

export function needsOf(table: FifthTable, beforeGame = Infinity): NeedView[] {
  return table.family.needs
    .filter(({ game }) => game < beforeGame)
    .map((need) => ({ suit: need.suit, text: needInWords(need) }));
}

function recapOf(table: FifthTable): Recap | undefined {
  const cast = table.cast.map((name) => ({ name, ...characterOf(table, name) }));
  const recap = {
    needs: needsOf(table, table.game),
    scars: cast.filter(({ scars }) => scars > 0).map(({ name, scars }) => ({ name, scars })),
    wonders: cast.flatMap(({ name, wonders }) => wonders.map(({ text }) => ({ about: name, text }))),
  };
  return Object.values(recap).some((list) => list.length) ? recap : undefined;
}

function talkOf(table: FifthTable): FifthBoard['talk'] {
  const need = table.family.needs.at(-1);
  if (table.phase === 'setup' && table.setup.need && need) {
    const { life, examples } = needCardOf(table, need.suit);
    const questions = [
      `What does the family lack? It might be ${examples}.`,
      'How has it touched each of your characters?',
    ];
    return { title: `The need is ${life}`, questions };
  }
  return table.phase === 'endgame' && !table.ending.named
    ? { title: "To find a place's name, ask", questions: namingQuestions.map((one) => questionInWords(table, one)) }
    : undefined;
}

export function boardOf(table: FifthTable): FifthBoard {
  return {
    kind: 'fifth-world',
    round: table.round,
    rounds: table.rounds,
    turn: whoseTurn(table),
    row: table.row.map(({ place, awareness, faceDown }) => ({
      ...placeFace(table, place),
      awareness,
      faceDown,
      characters: table.cast.filter((name) => characterOf(table, name).at === place),
      persons: table.persons.filter(({ at }) => at === place).map(({ name }) => personInWords(table, name)),
    })),
    isScene: table.phase === 'encounter',
    verbs: ['begin', 'describe'],
    cast: table.cast.map((name) => {
      const { at } = characterOf(table, name);
      return { ...characterFace(table, name), where: at && !spotOf(table, at) ? atPlace(table, at) : undefined };
    }),
    needs: needsOf(table),
    encounter: encounterView(table),
    recap: table.phase === 'setup' ? recapOf(table) : undefined,
    talk: talkOf(table),
  };
}
