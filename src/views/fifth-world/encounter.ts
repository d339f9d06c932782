import { needs } from '../../engine/fifth-world/book/questions';
import { questionsOf } from '../../engine/fifth-world/core/asking';
import { othersPronouns } from '../../engine/fifth-world/core/other';
import { atPlace, gatheringAt, present, spotOf } from '../../engine/fifth-world/core/row';
import type { Askable, FifthTable, Other } from '../../engine/fifth-world/core/table';
import type { Suit } from '../../engine/kernel/cards';
import { inMidSentence } from '../../engine/kernel/spelling';
import { placeFace, type PlaceFace } from './faces';
import { personCardOf, personInWords, placeCardOf, questionInWords } from '../../engine/fifth-world/core/wording';

export interface EncounterView {
  /** Tells this encounter from every other. */
  id: string;
  main: string;
  place: string;
  /** "at the Garden". */
  where: string;
  face: PlaceFace;
  /** What there is to gather. */
  awareness: number;
  /** The question on the place's card. */
  opening?: string;
  /** How awareness is gathered here. */
  gathering?: string;
  other?: Other & { concepts?: string };
  /** The Other's own word for "her", as in "her need". */
  their: string;
  isNeedHidden: boolean;
  ruledOut: Suit[];
  need?: { suit: Suit; life: string };
  /** Oldest first, in the words that were said. */
  challenges: string[];
  /** What each character present may ask, the main character first. */
  askers: { name: string; questions: (Askable & { inWords: string })[] }[];
}

export function isNeedHidden({ phase, encounter }: FifthTable): boolean {
  return phase === 'encounter' && encounter?.other !== undefined && encounter.appeal === undefined;
}

export function encounterView(table: FifthTable): EncounterView | undefined {
  if (!table.encounter) return undefined;
  const { main, place, other, appeal, challenges, ruledOut, source } = table.encounter;
  const askers = present(table).sort((one, another) => Number(another === main) - Number(one === main));
  return {
    id: `${table.gameId} ${table.scenes.at(-1)}`,
    main,
    place,
    where: atPlace(table, place),
    face: placeFace(table, place),
    awareness: spotOf(table, source ?? place)?.awareness ?? 0,
    opening: placeCardOf(table, place)?.opening,
    gathering: gatheringAt(table, source ?? place),
    other: other && {
      ...other,
      name: inMidSentence(personInWords(table, other.name)),
      concepts: personCardOf(table, other.card ?? '')?.concepts,
    },
    their: othersPronouns(table).their,
    isNeedHidden: isNeedHidden(table),
    ruledOut,
    need: appeal && { suit: appeal.need, life: needs[appeal.need].life },
    challenges: challenges.map(
      ({ kind, degree }) => ({ plain: kind, very: `very ${kind}`, gamble: 'the lost gamble' })[degree],
    ),
    askers: askers.map((name) => ({
      name,
      questions: questionsOf(table, name).map((one) => ({ ...one, inWords: questionInWords(table, one.text) })),
    })),
  };
}
