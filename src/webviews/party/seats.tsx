import type { ComponentChildren, JSX } from 'preact';
import type { Offer } from '../../views/view-models';
import { setDraft, useDraft } from '../drafts';
import { Fitted } from '../fitted';
import { OfferRow } from '../offers';
import { useTable } from '../table-context';

/** Whose mat is open. A choice holds until the game suggests somebody new. */
export function useSeat<Member extends { name: string }>(
  party: Member[],
  suggested?: string,
): [Member | undefined, (name: string) => void] {
  const chosen = useDraft('seat');
  const named = (wanted: unknown): Member | undefined => party.find(({ name }) => name === wanted);
  const hers = useTable().view.seat?.characters ?? [];
  const open =
    (chosen?.over === suggested ? named(chosen?.name) : undefined) ??
    named(hers.find((name) => name === suggested)) ??
    party.find(({ name }) => hers.includes(name)) ??
    named(suggested) ??
    named(chosen?.name) ??
    party[0];
  return [open, (name) => setDraft('seat', { name, over: suggested })];
}

interface SeatProps {
  name: string;
  player?: string;
  state?: string;
  isOpen: boolean;
  isUp?: boolean;
  open(name: string): void;
  children: ComponentChildren;
}

export function Seat({ name, player, state, isOpen, isUp, open, children }: SeatProps): JSX.Element {
  return (
    <button class="party-seat" aria-pressed={isOpen} onClick={() => open(name)}>
      <Fitted text={name} class="who" />
      {player && <Fitted text={player} class="played-by" />}
      {children}
      {state && <small class={isUp ? 'state due' : 'state'}>{state}</small>}
    </button>
  );
}

/** The moves of these verbs in that order, legal or dimmed, so that each keeps its place. */
export function useSteadyOffers(...verbs: string[]): Offer[] {
  const { offers, dimmed } = useTable().play;
  return verbs.flatMap((wanted) => [...offers, ...dimmed].filter(({ verb }) => verb === wanted));
}

/** Those that are about one character or creature. */
export function useOffersOf(name: string, ...verbs: string[]): Offer[] {
  return useSteadyOffers(...verbs).filter(({ verb, move }) => move[verb] === name);
}

/** Buttons for somebody's moves, where the name goes without saying. Without words, a button has the offer's own. */
export function MovesOf({ name, words }: { name: string; words: Record<string, string> }): JSX.Element | null {
  const offers = useOffersOf(name, ...Object.keys(words));
  return <OfferRow offers={offers} wordsFor={({ verb }) => words[verb] || undefined} />;
}
