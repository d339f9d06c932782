// Game data from The Fifth World (pp. 10-11, 20, 28, 40-41), CC BY-SA 4.0. See CREDITS.md.
import type { Suit } from '../../kernel/cards';

export const values = ['compassion', 'fairness', 'loyalty', 'honor', 'purity'] as const;
export type Value = (typeof values)[number];

export const stances = ['embody', 'aspire', 'rebel', 'subvert'] as const;
export type Stance = (typeof stances)[number];

export const stanceVerbs: Record<Stance, string> = {
  embody: 'embodies',
  aspire: 'aspires to',
  rebel: 'rebels against',
  subvert: 'subverts',
};

export const baseQuestions = [
  'What do you wish I would do?',
  'How do you really feel?',
  'What have I overlooked?',
  'What do you intend to do?',
];

export const valueQuestions: Record<Value, string> = {
  compassion: 'What pains you?',
  fairness: 'What do you deserve?',
  loyalty: 'Where do your loyalties lie?',
  honor: 'What do they think of you?',
  purity: 'What kind of pollution taints you?',
};

export const introductoryQuestions = [
  'Who broke your heart?',
  'Do you know where the nightmares come from?',
  'What do you regret?',
  'Whose respect do you feel compelled to earn?',
  'Do you consider yourself a good person?',
  'What did you do that you hope no one ever finds out about?',
  'Which secret society do you belong to?',
  'Why do so many people look up to you?',
  'Why do so many people hate you?',
  'What do you take pride in?',
];

export const aspects = ['spirit', 'heart', 'body', 'mind'] as const;
export type Aspect = (typeof aspects)[number];

/** What each suit means as a need. */
export const needs: Record<Suit, { aspect: Aspect; life: string; examples: string }> = {
  clubs: { aspect: 'spirit', life: 'spiritual', examples: 'hope, freedom, purpose, beauty' },
  hearts: { aspect: 'heart', life: 'emotional', examples: 'love, mourning, joy, warmth' },
  diamonds: { aspect: 'body', life: 'physical', examples: 'food, shelter, rest, safety' },
  spades: { aspect: 'mind', life: 'mental', examples: 'clarity, discovery, mastery, legacy' },
};
