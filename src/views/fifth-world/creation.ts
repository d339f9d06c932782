import { eras, type Era } from '../../engine/fifth-world/book/eras';
import { namingQuestions } from '../../engine/fifth-world/book/places';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { eraOf, promptingSide, stageOf } from '../../engine/fifth-world/creation/history';
import { characterFace, placeFace, type CharacterFace, type PlaceFace } from './faces';
import { questionInWords } from '../../engine/fifth-world/core/wording';

export interface CreationBoard {
  kind: 'fifth-world-creation';
  family: string;
  eras: string[];
  era?: Era & { number: number; marker: number; prompt?: string };
  /** The place that waits for its name, and how to find it. */
  naming?: { face: PlaceFace; questions: string[] };
  customs: { name: string; value?: string; text?: string }[];
  places: PlaceFace[];
  characters: CharacterFace[];
}

export function creationBoardOf(table: FifthTable): CreationBoard {
  const { family, creation } = table;
  const era = eraOf(table);
  const prompt = stageOf(table) === 'customs' ? promptingSide(table)?.prompt : undefined;
  return {
    kind: 'fifth-world-creation',
    family: family.name,
    eras: eras.map(({ name }) => name),
    era: era && { ...era, number: creation.era, marker: creation.marker, prompt },
    naming: creation.place
      ? { face: placeFace(table, creation.place), questions: namingQuestions.map((one) => questionInWords(table, one)) }
      : undefined,
    customs: [...family.customs].map(([name, { value, text }]) => ({ name, value, text })),
    places: [...family.places.keys()].map((place) => placeFace(table, place)),
    characters: [...table.characters.keys()].map((name) => characterFace(table, name)),
  };
}
