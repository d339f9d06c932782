import type { Offer, Play } from '../../views/view-models';

const mostShown = 8;

function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/\p{M}|['’]/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The legal moves in which every typed word starts a word: first those that it names by their verb, then by their label. */
export function findMoves({ offers, help, awaited }: Play, typed: string): Offer[] {
  const wanted = wordsIn(typed);
  const startsIn = (text: string, some: string[]): boolean => {
    const words = wordsIn(text);
    return some.every((start) => words.some((word) => word.startsWith(start)));
  };
  const rankOf = ({ verb, label, group }: Offer): number => {
    const title = help.find((each) => each.verb === verb)?.title ?? '';
    if (!startsIn(`${verb} ${label} ${title} ${group}`, wanted)) return 0;
    const byVerb = verb === wanted[0] ? 8 : startsIn(verb, wanted.slice(0, 1)) ? 4 : 0;
    return (
      1 +
      byVerb +
      (startsIn(label, wanted) ? 2 : 0) +
      (awaited.includes(verb) ? 1 : 0) -
      (seldom.includes(group) ? 0.5 : 0)
    );
  };
  return offers
    .map((offer) => ({ offer, rank: offer.verb === 'say' ? 0 : rankOf(offer) }))
    .filter(({ rank }) => rank > 0)
    .sort((one, other) => other.rank - one.rank)
    .slice(0, mostShown)
    .map(({ offer }) => offer);
}

/** Groups that are seldom wanted, and wait behind one click. */
export const seldom = ['The evening', 'Corrections', 'Setbacks and rest', 'Characters', 'Any time'];
