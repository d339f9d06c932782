import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Offer } from '../../views/view-models';
import { holdDraft, useDraft } from '../drafts';
import { boxId, focusWords, isSend, isTouchScreen } from '../keys';
import { OfferButtons } from '../offers';
import { inTurn, isBusy, onScreen } from '../port';
import { useOffers, useTable } from '../table-context';
import { aimOf, intentFor, storyAim } from './aim';
import { completed } from './complete-name';
import { boxDraft, giveBack, setTyped, typedNow, type Typed } from './draft';
import { findMoves } from './find-moves';

function Found({ offers, at, pick }: { offers: Offer[]; at: number; pick(offer: Offer): void }): JSX.Element {
  return offers.length ? (
    <ul class="suggestions" id="found" role="listbox" aria-label="Moves found">
      {offers.map((offer, index) => (
        <li key={index} id={`found-${index}`} role="option" aria-selected={index === at} onClick={() => pick(offer)}>
          {offer.label} <small>{offer.group}</small>
        </li>
      ))}
    </ul>
  ) : (
    <p class="suggestions" id="found" role="status">
      No move matches. To tell this as story, take away the “/”.
    </p>
  );
}

/** The one box for words. It takes what the last move waits for, or a line of the story, or after "/" a move's name. */
export function Box(): JSX.Element | null {
  const table = useTable();
  const { view, play } = table;
  const latest = useRef(table);
  latest.current = table;
  const { prose = '', aim: fixed }: Typed = useDraft(boxDraft) ?? {};
  const [at, setAt] = useState(0);
  const [touchedAt, setTouchedAt] = useState<string>();
  const prompts = useOffers('prompt');
  const found = prose.startsWith('/') ? findMoves(play, prose) : undefined;
  const aim = fixed ?? aimOf(play, view.seat);

  const isSeat = view.seat?.role === 'player';
  const completion = found ? undefined : completed(play.memory?.names ?? [], prose, aim.key === 'other');

  // Words typed just after a click belong to the move that is still on its way.
  useLayoutEffect(() => {
    if (prose && !found && !fixed && !isBusy())
      setTyped({ ...typedNow(), aim: aimOf(onScreen.play ?? play, view.seat) });
  });
  useLayoutEffect(() => void (document.activeElement === document.body && document.hasFocus() && focusWords()), [play]);

  const empty = (): void => {
    setTyped({});
    setAt(0);
    setTouchedAt(undefined);
  };
  const pick = (offer: Offer, withChoices = false): void => {
    empty();
    (withChoices ? latest.current.elaborate : latest.current.choose)(offer);
  };
  /** The box is free at once for the next line, and refused words come back to it. */
  const submit = (withChoices = false): void => {
    const { prose: text = '', aim: aimed } = typedNow();
    if (text.startsWith('/') && !isBusy()) {
      const offer = findMoves(onScreen.play ?? play, text)[at];
      return offer && pick(offer, withChoices);
    }
    empty();
    if (!text.trim()) return;
    const release = holdDraft(text);
    void inTurn(async () => {
      const now = onScreen.play ?? play;
      const offer = text.startsWith('/') ? findMoves(now, text)[0] : undefined;
      const isDone = text.startsWith('/')
        ? offer && (await latest.current.choose(offer))
        : await latest.current.request(intentFor(aimed ?? aimOf(now, view.seat), text.trim()));
      if (!isDone && !offer) giveBack(text);
      release();
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = found?.length && { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (by) setAt((at + by) % found.length);
    else if (completion && event.key === 'Tab' && !event.shiftKey) onInput(completion.text);
    else if (event.key === 'Escape') setTyped(found ? {} : { prose, aim: storyAim });
    else if (isSend(event) || (found && event.key === 'Enter')) submit(event.shiftKey);
    else return;
    event.preventDefault();
  };
  const onInput = (text: string): void => {
    const { prose: before, aim: aimed } = typedNow();
    setTyped({ prose: text, aim: text.startsWith('/') || (before && !text) ? undefined : aimed });
    setAt(0);
    setTouchedAt(onScreen.stamp);
  };
  // A choice of "the story instead" with nothing typed lasts until the next move.
  useLayoutEffect(() => void (typedNow().prose || (typedNow().aim && setTyped({}))), [play.timeline.moment.index]);

  if (view.readOnly && !prose) return null;
  return (
    <div class={`box ${aim.ref ? 'aimed' : ''}`}>
      {found && <Found offers={found} at={at} pick={pick} />}
      {completion && (
        <p class="suggestions" role="status">
          {isTouchScreen() ? (
            <button onClick={() => (onInput(completion.text), focusWords(true))}>{completion.name}</button>
          ) : (
            <>
              <kbd>Tab</kbd> {completion.name}
            </>
          )}
        </p>
      )}
      <label for={boxId}>{aim.label}</label>
      {aim.ref && aim.ref.index !== play.story.at(-1)?.ref.index && <p class="hint">For: {aim.about}</p>}
      <textarea
        id={boxId}
        rows={isSeat ? 1 : 2}
        enterkeyhint="send"
        value={prose}
        placeholder={isSeat ? 'Type here' : 'Type, then Enter. / finds a move.'}
        aria-autocomplete="list"
        aria-controls={found && 'found'}
        aria-activedescendant={found?.[at] && `found-${at}`}
        data-untouched={!prose && touchedAt !== onScreen.stamp ? 'true' : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="offers" onClick={() => focusWords()}>
        <button onClick={() => submit()}>{isSeat ? 'Send' : 'Add to the story'}</button>
        {aim.ref ? (
          <button title="Esc" onClick={() => setTyped({ prose, aim: storyAim })}>
            As a new line
          </button>
        ) : (
          !isSeat && <OfferButtons offers={prompts} plain />
        )}
      </div>
    </div>
  );
}
