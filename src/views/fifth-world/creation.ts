import type { Era } from '../../engine/fifth-world/book/eras';
import { namingQuestions } from '../../engine/fifth-world/book/places';
import { erasAt, playsetOf } from '../../engine/fifth-world/core/playset';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { eraOf, promptingSide, stageOf } from '../../engine/fifth-world/creation/history';
import { characterFace, placeFace, type CharacterFace, type PlaceFace } from './faces';
import { questionInWords } from '../../engine/fifth-world/core/wording';

export interface CreationBoard {
  kind: 'fifth-world-creation';
  family: string;
  /** The family that a bundle gives Quick start. */
  starter?: { name: string; text?: string };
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
  const [era, { starter }] = [eraOf(table), playsetOf(table)];
  const prompt = stageOf(table) === 'customs' ? promptingSide(table)?.prompt : undefined;
  return {
    kind: 'fifth-world-creation',
    family: family.name,
    starter: starter && { name: starter.name, text: starter.text },
    eras: erasAt(table).map(({ name }) => name),
    era: era && { ...era, number: creation.era, marker: creation.marker, prompt },
    naming: creation.place
      ? { face: placeFace(table, creation.place), questions: namingQuestions.map((one) => questionInWords(table, one)) }
      : undefined,
    customs: [...family.customs].map(([name, { value, text }]) => ({ name, value, text })),
    places: [...family.places.keys()].map((place) => placeFace(table, place)),
    characters: [...table.characters.keys()].map((name) => characterFace(table, name)),
  };
}
