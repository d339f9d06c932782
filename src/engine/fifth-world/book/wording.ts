// Game data from The Fifth World (pp. 32, 38-40), CC BY-SA 4.0. See CREDITS.md.
import { vetoPhrase } from '../../kernel/story-moves';
import { namingQuestions, placeCards } from './places';
import { baseQuestions, introductoryQuestions, valueQuestions } from './questions';

/** The ritual phrases, by id. */
export const ritualPhrases = {
  scene: 'It happened at {place}.',
  veto: vetoPhrase,
  difficult: 'That sounds difficult.',
  dangerous: 'That sounds dangerous.',
  'very-difficult': '…very difficult.',
  'very-dangerous': '…very dangerous.',
  'appeal-spirit': 'I appeal to {their} spirit.',
  'appeal-heart': 'I appeal to {their} heart.',
  'appeal-body': 'I appeal to {their} body.',
  'appeal-mind': 'I appeal to {their} mind.',
};
export type PhraseId = keyof typeof ritualPhrases;

function withIds(ids: string, questions: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.split(' ').map((id, index) => [id, questions[index] ?? '']));
}

/** The questions that are on no card, by id. */
export const bookQuestions: Record<string, string> = {
  ...withIds('wish feel overlooked intend', baseQuestions),
  ...valueQuestions,
  ...withIds('heartbreak nightmares regret respect goodness secret society admired hated pride', introductoryQuestions),
  ...withIds('geology ancient-past fifth-world family true-name', namingQuestions),
};

function idOf(descriptor: string): string {
  return descriptor
    .toLowerCase()
    .replace(/^(the|an?) |'/g, '')
    .replaceAll(' ', '-');
}

/** The place whose drawing each name means. */
export const drawingNames: ReadonlyMap<string, string> = new Map([
  ['home', 'home'],
  ...[...placeCards].map(([card, { descriptor }]) => [idOf(descriptor), card] as const),
]);
