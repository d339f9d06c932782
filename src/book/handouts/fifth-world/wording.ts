import { personCards, type PersonCard } from '../../../engine/fifth-world/book/persons';
import { placeCards, type PlaceCard } from '../../../engine/fifth-world/book/places';
import { baseQuestions, needs, valueQuestions } from '../../../engine/fifth-world/book/questions';
import type { FifthTable } from '../../../engine/fifth-world/core/table';
import type { Card } from '../../../engine/kernel/cards';
import type { Position } from '../../../engine/kernel/rulebook';

/** Every name, question, prompt and ritual phrase of the game that a handout prints. */
export interface Wording {
  places: ReadonlyMap<Card, PlaceCard>;
  persons: ReadonlyMap<Card, PersonCard>;
  baseQuestions: readonly string[];
  valueQuestions: typeof valueQuestions;
  needs: typeof needs;
  phrases: Record<'scene' | 'veto' | 'difficult' | 'dangerous' | 'veryDifficult' | 'veryDangerous' | 'appeal', string>;
}

export function wordingOf({ book }: Position<FifthTable>): Wording {
  const titleOf = (verb: string): string => book.moves.get(verb)?.rule.title ?? verb;
  return {
    places: placeCards,
    persons: personCards,
    baseQuestions,
    valueQuestions,
    needs,
    phrases: {
      scene: 'It happened at…',
      veto: `${titleOf('veto')}.`,
      difficult: `${titleOf('difficult')}.`,
      dangerous: `${titleOf('dangerous')}.`,
      veryDifficult: '…very difficult.',
      veryDangerous: '…very dangerous.',
      appeal: 'I appeal to her…',
    },
  };
}
