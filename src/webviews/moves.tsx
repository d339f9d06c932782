import type { ComponentType, JSX } from 'preact';
import type { Offer, Play, SeatView } from '../views/view-models';
import { seldom } from './box/find-moves';
import { Drawer } from './drawer';
import { Asking, Calling, Covering, Gathering, Moving, Offering, Paying } from './fifth-world/verbs';
import { RulesOf, ShortButtons, whyNot } from './offers';
import { offersIn } from './panels';
import { PhysicalDeck } from './physical-deck';
import { useTable } from './table-context';

/** Components by rule set and verb, for moves that deserve better than a row of buttons. */
const verbViews: Record<string, Record<string, ComponentType<{ offers: Offer[] }>>> = {
  'fifth-world': {
    ask: Asking,
    call: Calling,
    cover: Covering,
    gather: Gathering,
    move: Moving,
    offer: Offering,
    pay: Paying,
  },
};

type Grouped = [title: string, offers: Offer[]];

function grouped(offers: Offer[], keyOf: (offer: Offer) => string): Grouped[] {
  return [...new Set(offers.map(keyOf))].map((key) => [key, offers.filter((offer) => keyOf(offer) === key)]);
}

/** The groups of moves that no board or panel offers itself, with any that play is waiting for. */
function groupsOf({ offers, dimmed, awaited, piece, panels }: Play, seat?: SeatView): Grouped[] {
  const dimmedAfter = (count: number): Offer[] => dimmed.filter(({ after }) => after === count);
  const all = [...dimmedAfter(0), ...offers.flatMap((offer, index) => [offer, ...dimmedAfter(index + 1)])];
  const onBoard = (piece && 'verbs' in piece && piece.verbs) || [];
  // A phone has its panels below the board, so a homebrew move would go unnoticed there.
  const offering = panels.filter(({ kind }) => !seat?.player || kind !== 'fifth-world-tracks');
  const inPanels = new Set(offering.flatMap((panel) => offersIn(panel, all)));
  const isListed = (offer: Offer): boolean =>
    offer.group !== 'Any time' &&
    !onBoard.includes(offer.verb) &&
    (!inPanels.has(offer) || awaited.includes(offer.verb));
  const groups = grouped(all.filter(isListed), ({ group }) => group);
  const isAwaited = ([, own]: Grouped): boolean => own.some(({ verb }) => awaited.includes(verb));
  return groups.toSorted((one, other) => Number(isAwaited(other)) - Number(isAwaited(one)));
}

function isTucked([title, offers]: Grouped, { phase, awaited }: Play): boolean {
  const isWanted = title === 'Characters' && (phase === 'creation' || phase === 'ended');
  return seldom.includes(title) && !isWanted && !offers.some(({ verb }) => awaited.includes(verb));
}

function Group({ title, offers }: { title: string; offers: Offer[] }): JSX.Element {
  const { rules, awaited, help } = useTable().play;
  const why = offers.every(whyNot) && offers[0] && whyNot(offers[0]);
  return (
    <div
      class={`group ${offers.some(({ verb }) => awaited.includes(verb)) ? 'awaited' : ''}`}
      role="group"
      aria-label={title}
    >
      <h3>{title}</h3>
      <div class="offers">
        {grouped(offers, ({ verb }) => verb).map(([verb, own]) => {
          const View = verbViews[rules]?.[verb] ?? ShortButtons;
          const buttons = <View key={verb} offers={own} />;
          // A bundle can offer a form of its move for each of six characters, and for each suit.
          const isCrowd = own.length > 2 && own[0]?.bundle !== 'core' && !awaited.includes(verb);
          return isCrowd ? (
            <Drawer key={verb} title={help.find((each) => each.verb === verb)?.title ?? title}>
              {buttons}
            </Drawer>
          ) : (
            buttons
          );
        })}
        {why && <span class="why">{why}</span>}
      </div>
      <RulesOf offers={offers} about={title} />
    </div>
  );
}

const draw = ([title, offers]: Grouped): JSX.Element => <Group key={title} title={title} offers={offers} />;

/** The moves that this moment calls for. They stand on the bottom edge, so a group that comes and goes moves no other. */
export function Moves(): JSX.Element | null {
  const { view, play } = useTable();
  if (!play.offers.length) return null;
  return (
    <section class="moves" aria-label="Moves">
      <h2 class="unseen">Moves</h2>
      {groupsOf(play, view.seat)
        .filter((group) => !isTucked(group, play))
        .map(draw)}
    </section>
  );
}

/** The rest, over the board. It closes when a move is played. */
export function MoreMoves(): JSX.Element | null {
  const { view, play } = useTable();
  if (!play.offers.length) return null;
  return (
    <Drawer title="More moves" class="tucked">
      {groupsOf(play, view.seat)
        .filter((group) => isTucked(group, play))
        .map(draw)}
      <PhysicalDeck label="We use real cards or dice, and enter each draw" />
    </Drawer>
  );
}
