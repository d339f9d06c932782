import type { ComponentChildren, JSX } from 'preact';
import type { Offer } from '../../views/view-models';
import { setDraft, useDraft } from '../drafts';
import { OfferRow } from '../offers';
import { useOffers } from '../table-context';

/** Whose mat is open. A choice holds until the game suggests somebody new. */
export function useSeat<Member extends { name: string }>(
  party: Member[],
  suggested?: string,
): [Member | undefined, (name: string) => void] {
  const chosen = useDraft('seat');
  const named = (wanted: unknown): Member | undefined => party.find(({ name }) => name === wanted);
  const open = (chosen?.over === suggested ? named(chosen?.name) : undefined) ?? named(suggested) ?? party[0];
  return [open, (name) => setDraft('seat', { name, over: suggested })];
}

interface SeatProps {
  name: string;
  state?: string;
  isOpen: boolean;
  isUp?: boolean;
  open(name: string): void;
  children: ComponentChildren;
}

export function Seat({ name, state, isOpen, isUp, open, children }: SeatProps): JSX.Element {
  return (
    <button class="party-seat" aria-pressed={isOpen} onClick={() => open(name)}>
      <span class="who">
        <b>{name}</b> {state && <small class={isUp ? 'up' : ''}>{state}</small>}
      </span>
      {children}
    </button>
  );
}

/** The legal moves of these verbs that are about one character or creature. */
export function useOffersOf(name: string, ...verbs: string[]): Offer[] {
  return useOffers(...verbs).filter(({ verb, move }) => move[verb] === name);
}

/** Buttons for somebody's moves, where the name goes without saying. Without words, a button has the offer's own. */
export function MovesOf({ name, words }: { name: string; words: Record<string, string> }): JSX.Element | null {
  const verbs = Object.keys(words);
  const offers = useOffersOf(name, ...verbs).toSorted(
    (one, other) => verbs.indexOf(one.verb) - verbs.indexOf(other.verb),
  );
  return <OfferRow offers={offers} wordsFor={({ verb }) => words[verb] || undefined} />;
}
