import { useState } from 'preact/hooks';
import type { FifthBoard } from '../../views/fifth-world/board';
import type { Move, Offer } from '../../views/view-models';
import { setDraft, useDrafts } from '../drafts';
import { useOffers, useTable } from '../table-context';

/** Who has been ticked to come along on this move, and the way to change that. */
export function useCompany(): [Move, (company: Move) => void] {
  const { turn, round } = useTable().play.piece as FifthBoard;
  const of = `${round} ${turn}`;
  const draft = useDrafts().company;
  const ticked = Object.entries(draft?.of === of ? (draft.company as Move) : {});
  return [
    Object.fromEntries(ticked.filter(([, names]) => (names as string[]).length)),
    (company) => setDraft('company', { of, company }),
  ];
}

/** The character who is about to be put at a place. */
export interface Hand {
  held?: string;
  /** Those who can be picked up. */
  movable: string[];
  pick(name: string): void;
  /** The move that takes a character to a place. */
  offerAt(place: string, name?: string): Offer | undefined;
  drop(place: string, name?: string): void;
}

/** The next to begin is in hand already, as is the main character after her encounter, so either takes one click. */
export function useHand({ turn, encounter }: FifthBoard): Hand {
  const { choose } = useTable();
  const [beginnings, goings, [stay]] = [useOffers('begin'), useOffers('move'), useOffers('stay')];
  const [company] = useCompany();
  const [picked, pick] = useState<string>();
  const movable = turn && goings.length ? [turn] : [...new Set(beginnings.map(({ move }) => String(move.begin)))];
  const held = movable.find((name) => name === picked) ?? movable[0];
  const offerAt = (place: string, name = held): Offer | undefined =>
    beginnings.find(({ move }) => move.begin === name && move.at === place) ??
    (place === encounter?.place ? stay : goings.find(({ move }) => move.move === place));
  const drop = (place: string, name = held): void => {
    const offer = offerAt(place, name);
    if (offer) choose(offer, offer.verb === 'move' ? company : {});
  };
  return { held, movable, pick, offerAt, drop };
}

const leastDrag = 6;

/** Carries an element with the pointer, and says over which place it was let go. Touch and pen work as a mouse does. */
export function startDrag(down: PointerEvent, onDrop: (place: string) => void): void {
  const element = down.currentTarget as HTMLElement;
  if (down.button !== 0) return;
  const ended = new AbortController();
  const on = (type: string, listener: (event: PointerEvent) => void): void =>
    element.addEventListener(type, listener as EventListener, { signal: ended.signal });
  element.setPointerCapture(down.pointerId);
  on('pointermove', ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (element.style.translate || Math.hypot(x, y) > leastDrag) element.style.translate = `${x}px ${y}px`;
  });
  on('pointerup', ({ clientX, clientY }) => {
    const under = document.elementsFromPoint(clientX, clientY).find((each) => each.matches('[data-place]'));
    // The place that she was lifted from is no destination.
    if (element.style.translate && under instanceof HTMLElement && !under.contains(element))
      onDrop(under.dataset.place ?? '');
  });
  on('lostpointercapture', () => {
    element.style.translate = '';
    ended.abort();
  });
}
