import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Offer } from '../views/view-models';
import { useDrafts } from './drafts';
import { Asking, Beginning, Moving } from './fifth-world/verbs';
import { openKey } from './form';
import { OfferButtons, RulesOf } from './offers';
import { PhysicalDeck } from './physical-deck';
import { useTable } from './table-context';
import { AfterVeto } from './veto';
import { StrandedWords, Words } from './words';

/** Components by rule set and verb, for moves that deserve better than a row of buttons. */
const verbViews: Record<string, Record<string, ComponentType<{ offers: Offer[] }>>> = {
  'fifth-world': { ask: Asking, begin: Beginning, move: Moving },
};

/** Groups that are seldom wanted, and wait behind one click. */
const tuckedAway = ['The evening', 'Corrections', 'Characters'];

function grouped(offers: Offer[], keyOf: (offer: Offer) => string): [string, Offer[]][] {
  return [...new Set(offers.map(keyOf))].map((key) => [key, offers.filter((offer) => keyOf(offer) === key)]);
}

function Group({ title, offers }: { title: string; offers: Offer[] }): JSX.Element {
  const views = verbViews[useTable().play.rules];
  return (
    <div class="group" role="group" aria-label={title}>
      <h3>{title}</h3>
      <div class="offers">
        {grouped(offers, ({ verb }) => verb).map(([verb, own]) => {
          const View = views?.[verb] ?? OfferButtons;
          return <View key={verb} offers={own} />;
        })}
        <RulesOf offers={offers} about={title} />
      </div>
    </div>
  );
}

/** The move just played, with room for its words: a click comes first, and typing never holds up play. */
function Latest(): JSX.Element | null {
  const line = useTable().play.story.at(-1);
  if (line?.ref.verb === 'veto') return <AfterVeto />;
  if (!line?.words.length || line.wasAsked) return null;
  return (
    <div class="latest">
      <p>{[line.narration, ...line.outcomes].join(' ')}</p>
      <Words line={line} />
    </div>
  );
}

/** Only the moves that are legal now. */
export function Moves(): JSX.Element | null {
  const { play } = useTable();
  const section = useRef<HTMLElement>(null);
  const isFormOpen = openKey in useDrafts();
  // A played button often leaves the page, and the keyboard's place would go with it.
  useLayoutEffect(() => {
    if (!isFormOpen && document.hasFocus() && document.activeElement === document.body)
      section.current?.focus({ preventScroll: true });
  }, [play, isFormOpen]);
  if (!play.offers.length) return null;

  const inPanels = play.panels.map(({ bundle }) => bundle);
  const verbsInPanels = [play.piece, ...play.panels].flatMap(
    (piece) => (piece && 'verbs' in piece && piece.verbs) || [],
  );
  const listed = play.offers.filter(
    ({ group, bundle, verb }) => group !== 'Any time' && !inPanels.includes(bundle) && !verbsInPanels.includes(verb),
  );
  const isBetweenGames = play.phase === 'creation' || play.phase === 'ended';
  const isTucked = ([title]: [string, Offer[]]): boolean =>
    tuckedAway.includes(title) && !(title === 'Characters' && isBetweenGames);
  const groups = grouped(listed, ({ group }) => group);
  const draw = ([title, offers]: [string, Offer[]]): JSX.Element => <Group key={title} title={title} offers={offers} />;
  return (
    <section class="moves" aria-label="Moves" tabIndex={-1} ref={section}>
      <h2 class="unseen">Moves</h2>
      <StrandedWords />
      <Latest />
      {groups.filter((group) => !isTucked(group)).map(draw)}
      <details class="tucked">
        <summary>More moves</summary>
        {groups.filter(isTucked).map(draw)}
        <PhysicalDeck label="We use real cards or dice, and enter each draw" />
      </details>
    </section>
  );
}
