import { draftOf, setDraft } from '../drafts';
import { storyAim, type Aim } from './aim';

/** What is in the box for words. */
export interface Typed {
  prose?: string;
  /** Fixed once typing begins, so that an answer still finds its question after someone else's move. */
  aim?: Aim;
}

export const boxDraft = 'say';

export const typedNow = (): Typed => draftOf(boxDraft) ?? {};

export const setTyped = (typed: Typed): void => setDraft(boxDraft, typed.prose || typed.aim ? { ...typed } : undefined);

/** Puts refused words back in the box, above whatever has been typed since. */
export function giveBack(words: string): void {
  setTyped({
    prose: [words, typedNow().prose].filter(Boolean).join('\n'),
    aim: words.startsWith('/') ? undefined : storyAim,
  });
}
