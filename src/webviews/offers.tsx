import type { ComponentChildren, JSX } from 'preact';
import type { Move, Offer } from '../views/view-models';
import { needsForm, offerKey } from './form';
import { useTable } from './table-context';

let lastClicked = '';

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

/** Someone who works by voice says what a button shows, so its name has to hold those words. */
function nameOf({ label }: Offer, shown: ComponentChildren): string {
  const isHeld = typeof shown !== 'string' || ` ${label} `.toLowerCase().includes(` ${shown} `.toLowerCase());
  return isHeld ? label : `${shown}: ${label}`;
}

export function OfferButton(props: OfferButtonProps): JSX.Element {
  const { offer, given = {}, class: kind = '', children, selfNamed, plain } = props;
  const { view, choose, elaborate } = useTable();
  const opensForm = needsForm(offer, given, view.physicalDeck);
  const hasChoices = offer.questions.some(
    ({ key, control, drawn }) => !drawn && key !== 'by' && (control !== 'words' || key === offer.verb),
  );
  const click = (event: MouseEvent): void => {
    // The second half of a double click must not play whatever move has just taken this one's place.
    const isStray = event.detail > 1 && lastClicked !== offerKey(offer);
    lastClicked = isStray ? lastClicked : offerKey(offer);
    if (!isStray) choose(offer, given);
  };
  return (
    <span class={`offer ${kind}`}>
      <button
        data-verb={offer.verb}
        aria-label={children && !selfNamed ? nameOf(offer, children) : undefined}
        aria-haspopup={opensForm ? 'dialog' : undefined}
        onClick={click}
      >
        {children ?? offer.label}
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
      {help.map(({ verb, title, rule, page }) => (
        <p key={verb}>
          <strong>{title}.</strong> {rule} {page && `(p. ${page})`}
        </p>
      ))}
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
