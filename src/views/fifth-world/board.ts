import { archetypeOf, personCards } from '../../engine/fifth-world/book/persons';
import { namingQuestions } from '../../engine/fifth-world/book/places';
import { needs } from '../../engine/fifth-world/book/questions';
import { questionsOf } from '../../engine/fifth-world/core/asking';
import { needInWords } from '../../engine/fifth-world/core/endgame';
import { atPlace, gatheringAt, present, spotOf } from '../../engine/fifth-world/core/row';
import { characterOf, type Askable, type FifthTable, type Other } from '../../engine/fifth-world/core/table';
import { whoseTurn } from '../../engine/fifth-world/core/turns';
import type { Suit } from '../../engine/kernel/cards';
import { inMidSentence } from '../../engine/kernel/spelling';
import { characterFace, placeFace, type CharacterFace, type PlaceFace } from './faces';

export interface SpotView extends PlaceFace {
  awareness: number;
  faceDown: boolean;
  characters: CharacterFace[];
  persons: { name: string; card?: string }[];
}

export interface EncounterView {
  main: string;
  place: string;
  /** "at the Garden". */
  where: string;
  /** How awareness is gathered here. */
  gathering?: string;
  other?: Other & { archetype?: string; concepts?: string };
  isNeedHidden: boolean;
  ruledOut: Suit[];
  need?: { suit: Suit; life: string };
  /** Oldest first, in the words that were said. */
  challenges: string[];
  /** What each character present may ask, the main character first. */
  askers: { name: string; questions: Askable[] }[];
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
  /** Those of the cast who are beneath no place of the row. */
  elsewhere: (CharacterFace & { where?: string })[];
  needs: NeedView[];
  encounter?: EncounterView;
  recap?: Recap;
  /** Questions for the whole table to talk through, such as how to find a place's name. */
  talk?: { title: string; questions: string[] };
}

export function isNeedHidden({ phase, encounter }: FifthTable): boolean {
  return phase === 'encounter' && encounter?.other !== undefined && encounter.appeal === undefined;
}

function encounterView(table: FifthTable): EncounterView | undefined {
  if (!table.encounter) return undefined;
  const { main, place, other, appeal, challenges, ruledOut, source } = table.encounter;
  const askers = present(table).sort((one, another) => Number(another === main) - Number(one === main));
  return {
    main,
    place,
    where: atPlace(table, place),
    gathering: gatheringAt(table, source ?? place),
    other: other && {
      ...other,
      name: inMidSentence(other.name),
      archetype: other.card && archetypeOf(other.card),
      concepts: personCards.get(other.card ?? '')?.concepts,
    },
    isNeedHidden: isNeedHidden(table),
    ruledOut,
    need: appeal && { suit: appeal.need, life: needs[appeal.need].life },
    challenges: challenges.map(
      ({ kind, degree }) => ({ plain: kind, very: `very ${kind}`, gamble: 'the lost gamble' })[degree],
    ),
    askers: askers.map((name) => ({ name, questions: questionsOf(table, name) })),
  };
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
    const { life, examples } = needs[need.suit];
    const questions = [
      `What does the family lack? It might be ${examples}.`,
      'How has it touched each of your characters?',
    ];
    return { title: `The need is ${life}`, questions };
  }
  return table.phase === 'endgame' && !table.ending.named
    ? { title: "To find a place's name, ask", questions: namingQuestions }
    : undefined;
}

export function boardOf(table: FifthTable): FifthBoard {
  const facesOf = (isThere: (at: string) => boolean): CharacterFace[] =>
    table.cast.filter((name) => isThere(characterOf(table, name).at ?? '')).map((name) => characterFace(table, name));
  return {
    kind: 'fifth-world',
    round: table.round,
    rounds: table.rounds,
    turn: whoseTurn(table),
    row: table.row.map(({ place, awareness, faceDown }) => ({
      ...placeFace(table, place),
      awareness,
      faceDown,
      characters: facesOf((at) => at === place),
      persons: table.persons.filter(({ at }) => at === place).map(({ name, card }) => ({ name, card })),
    })),
    elsewhere: facesOf((at) => !spotOf(table, at)).map((face) => {
      const { at } = characterOf(table, face.name);
      return { ...face, where: at && atPlace(table, at) };
    }),
    needs: needsOf(table),
    encounter: encounterView(table),
    recap: table.phase === 'setup' ? recapOf(table) : undefined,
    talk: talkOf(table),
  };
}
