// What the game's terms mean (pp. 9-11, 20, 34), in our own words and with our own examples.
import type { Suit } from '../../kernel/cards';
import type { Value } from './questions';

export const awarenessMeaning =
  'Awareness is how closely a character is paying attention, counted in tokens. She holds five, less one for each scar. She spends it to get a true answer, manage something hard or escape harm, and gathers more by doing what a place asks of her.';

export const valueMeanings: Record<Value, string> = {
  compassion: 'Nobody should be left to hurt when we could ease it.',
  fairness: 'Shares, debts and blame should fall where they are due.',
  loyalty: 'We stand by our own, and can count on them to stand by us.',
  honor: 'Everyone is owed respect, and a good name is worth guarding.',
  purity: 'Water, bodies, friendships and spirits can be fouled, and must be kept clean.',
};

/** What each suit might be for a human, and for someone whom it seems not to fit. */
export const needMeanings: Record<Suit, { human: string; strange: string }> = {
  clubs: {
    human: 'to be forgiven, to be let go, or to know what her life is for',
    strange: 'A dammed creek longs to run its old course.',
  },
  hearts: {
    human: 'to be missed, to laugh again, or to have company in her grief',
    strange: 'An orchard is lonely for the children who used to climb it.',
  },
  diamonds: {
    human: 'a meal, a dry bed, or a wound seen to',
    strange: 'An old song will die unless it finds a young throat.',
  },
  spades: {
    human: 'to solve a riddle, to learn a craft, or to pass one on',
    strange: 'A crow cannot rest until she knows how your knot works.',
  },
};
