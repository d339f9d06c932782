import { personCards, type PersonCard } from '../../../engine/fifth-world/book/persons';
import { placeCards, type PlaceCard } from '../../../engine/fifth-world/book/places';
import { aspects, baseQuestions, valueQuestions } from '../../../engine/fifth-world/book/questions';
import { playsetOf } from '../../../engine/fifth-world/core/playset';
import type { FifthTable } from '../../../engine/fifth-world/core/table';
import { suits, type Card, type Suit } from '../../../engine/kernel/cards';
import type { Position } from '../../../engine/kernel/rulebook';
import {
  needCardOf,
  openScenePhrase,
  personCardOf,
  phraseOf,
  placeCardOf,
  questionInWords,
  rewordedGathering,
  rewordedPhrase,
} from '../../../engine/fifth-world/core/wording';

/** Every name, question, prompt and ritual phrase of the game that a handout prints. */
export interface Wording {
  places: ReadonlyMap<Card, PlaceCard>;
  persons: ReadonlyMap<Card, PersonCard>;
  baseQuestions: readonly string[];
  valueQuestions: Record<string, string>;
  needs: Record<Suit, ReturnType<typeof needCardOf>>;
  /** Only if a bundle has another than the meal. */
  homeGathering?: string;
  phrases: Record<'scene' | 'veto' | 'difficult' | 'dangerous' | 'veryDifficult' | 'veryDangerous' | 'appeal', string>;
}

/** The book's four appeals start alike. A bundle's need not, so they are printed whole. */
function appeals(table: FifthTable): string {
  const ids = aspects.map((aspect) => `appeal-${aspect}` as const);
  if (!ids.some((id) => rewordedPhrase(table, id))) return 'I appeal to her…';
  return ids.map((id) => phraseOf(table, id, { their: 'her' })).join('” or “');
}

export function wordingOf({ table }: Position<FifthTable>): Wording {
  const inWords = (question: string): string => questionInWords(table, question);
  const ofValues = Object.entries(valueQuestions).map(([value, question]) => [value, inWords(question)]);
  const added = [...playsetOf(table).values].map(([value, { question }]) => [value, question]);
  return {
    places: new Map([...placeCards].map(([card, printed]) => [card, placeCardOf(table, card) ?? printed])),
    persons: new Map([...personCards].map(([card, printed]) => [card, personCardOf(table, card) ?? printed])),
    baseQuestions: baseQuestions.map(inWords),
    valueQuestions: Object.fromEntries([...ofValues, ...added]) as Wording['valueQuestions'],
    needs: Object.fromEntries(suits.map((suit) => [suit, needCardOf(table, suit)])) as Wording['needs'],
    homeGathering: rewordedGathering(table, 'home'),
    phrases: {
      scene: openScenePhrase(table),
      veto: phraseOf(table, 'veto'),
      difficult: phraseOf(table, 'difficult'),
      dangerous: phraseOf(table, 'dangerous'),
      veryDifficult: phraseOf(table, 'very-difficult'),
      veryDangerous: phraseOf(table, 'very-dangerous'),
      appeal: appeals(table),
    },
  };
}
