import type { ComponentChildren, JSX } from 'preact';
import type { Move, Offer } from '../views/view-models';
import { needsForm, offerKey } from './form';
import { useTable } from './table-context';
import { useShortNames } from './short-names';

interface OfferButtonProps {
  offer: Offer;
  given?: Move;
  class?: string;
  /** Shown instead of the offer's label, which stays its accessible name. */
  children?: ComponentChildren;
  /** The children say more than the label does, so they are the accessible name. */
  selfNamed?: boolean;
  /** Leaves out the second button, which opens the move's optional choices. */
  plain?: boolean;
}

function spaced(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** Someone who works by voice says what a button shows, so its name has to hold those words. */
function nameOf({ label }: Offer, shown: ComponentChildren): string {
  const isHeld = typeof shown !== 'string' || spaced(label).includes(spaced(shown));
  return isHeld ? label : `${shown}: ${label}`;
}

/** Why a dimmed move is not possible now. */
export function whyNot(offer: Offer): string | undefined {
  return 'whyNot' in offer ? String(offer.whyNot) : undefined;
}

/** What makes a button play an offer. A dimmed one still takes a click, which says why not. */
function usePlaying(offer: Offer, given: Move): JSX.IntrinsicElements['button'] & { 'data-verb': string } {
  const { view, choose } = useTable();
  return {
    'data-verb': offer.verb,
    'aria-haspopup': needsForm(offer, given, view.physicalDeck) ? 'dialog' : undefined,
    'aria-disabled': whyNot(offer) ? true : undefined,
    title: whyNot(offer),
    onClick: () => choose(offer, given),
  };
}

interface ThingProps {
  offer?: Offer;
  given?: Move;
  /** What it is, if the offer's label does not say. */
  about?: string;
  children: ComponentChildren;
}

/** The button lies over the thing, so that its name is the move's and not all that is printed there. */
function PlayedThing({ offer, given = {}, about, children }: ThingProps & { offer: Offer }): JSX.Element {
  const label = about ? `${about}: ${offer.label}` : offer.label;
  return (
    <span class={`thing ${whyNot(offer) ? '' : 'playable'}`}>
      {children}
      <button aria-label={label} {...usePlaying(offer, given)} title={whyNot(offer) ?? offer.label} />
    </span>
  );
}

/** A card or a heap of tokens, which is a button for as long as it has a move to play. */
export function Thing({ offer, ...props }: ThingProps): JSX.Element {
  return offer ? <PlayedThing offer={offer} {...props} /> : <span class="thing">{props.children}</span>;
}

export function OfferButton(props: OfferButtonProps): JSX.Element {
  const { offer, given = {}, class: kind = '', children, selfNamed, plain } = props;
  const { view, elaborate } = useTable();
  const opensForm = needsForm(offer, given, view.physicalDeck);
  const shorten = useShortNames();
  const words = children ?? offer.label;
  const shown = typeof words === 'string' ? shorten(words) : words;
  const hasChoices = offer.questions.some(
    ({ key, control, drawn }) => !drawn && key !== 'by' && (control !== 'words' || key === offer.verb),
  );
  return (
    <span class={`offer ${kind}`}>
      <button
        aria-label={shown !== offer.label && !selfNamed ? nameOf(offer, shown) : undefined}
        {...usePlaying(offer, given)}
      >
        {shown}
      </button>
      {hasChoices && !opensForm && !plain && (
        <button
          class="more"
          aria-label={`Choices for: ${offer.label}`}
          title="More choices"
          aria-haspopup="dialog"
          onClick={() => elaborate(offer, given)}
        >
          ⋯
        </button>
      )}
    </span>
  );
}

interface OfferButtonsProps extends Pick<OfferButtonProps, 'given' | 'plain'> {
  offers: Offer[];
  /** Shorter words for a button. */
  wordsFor?(offer: Offer): string | undefined;
}

export function OfferButtons({ offers, wordsFor, ...shared }: OfferButtonsProps): JSX.Element {
  return (
    <>
      {offers.map((offer) => (
        <OfferButton key={offerKey(offer)} offer={offer} {...shared}>
          {wordsFor?.(offer)}
        </OfferButton>
      ))}
    </>
  );
}

/** The words that all the labels start with, if each goes on after them. */
function sharedStart(labels: string[]): string {
  const [first = [], ...others] = labels.map((label) => label.split(' '));
  const differs = first.findIndex((word, index) =>
    [first, ...others].some((words) => words[index] !== word || index === words.length - 1),
  );
  return first.slice(0, differs).join(' ');
}

/** Many forms of one move, with the words that they share said once: "Wonder about", and then a button for each name. */
export function ShortButtons({ offers, ...shared }: Omit<OfferButtonsProps, 'wordsFor'>): JSX.Element {
  const start = offers.length > 2 ? sharedStart(offers.map(({ label }) => label)).replace(/ the$/, '') : '';
  const rest = ({ label }: Offer): string => label.slice(start.length + 1).replace(/\.”$/, '');
  return (
    <>
      {start && (
        <span class="start" aria-hidden="true">
          {start.replace(/^“/, '')}
        </span>
      )}
      <OfferButtons offers={offers} wordsFor={start ? rest : undefined} {...shared} />
    </>
  );
}

/** A row of plain buttons, or nothing if there is no offer. */
export function OfferRow(props: OfferButtonsProps): JSX.Element | null {
  return props.offers.length ? (
    <div class="offers">
      <OfferButtons {...props} plain />
    </div>
  ) : null;
}

/** The rule of each of these moves, a click away. */
export function RulesOf({ offers, about }: { offers: Offer[]; about: string }): JSX.Element {
  const help = useTable().play.help.filter(({ verb }) => offers.some((offer) => offer.verb === verb));
  return (
    <details class="rules">
      <summary aria-label={`Rules: ${about}`} title="The rule">
        ?
      </summary>
      <div>
        {help.map(({ verb, title, rule, page }) => (
          <p key={verb}>
            <strong>{title}.</strong> {rule} {page && `(p. ${page})`}
          </p>
        ))}
      </div>
    </details>
  );
}

/** A row of move buttons with their rules, as a panel or a page shows them. */
export function OfferList({ offers, about }: { offers: Offer[]; about: string }): JSX.Element | null {
  return offers.length ? (
    <div class="offers">
      <OfferButtons offers={offers} />
      <RulesOf offers={offers} about={about} />
    </div>
  ) : null;
}
