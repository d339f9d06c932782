import type { JSX } from 'preact';
import type { EncounterView } from '../../views/fifth-world/encounter';
import type { StoryLine } from '../../views/view-models';
import { CardBack, Pip, PlayingCard } from '../cards';
import { Drawer } from '../drawer';
import { OfferButton, Thing } from '../offers';
import { Peek } from '../peek';
import { isGuest, useOffers, useTable } from '../table-context';
import { Words } from '../words';
import { Drawing } from './faces';
import { NeedNote, needNoteOf } from './need-note';
import { Heap, useTurningUp } from './row';

function ThisPlace({ main, face, awareness, opening, gathering }: EncounterView): JSX.Element {
  const [describing] = useOffers('describe');
  const answer = useTable()
    .play.story.findLast(({ ref, narration }) => ref.verb === 'describe' && opening && narration.startsWith(opening))
    ?.words.find(({ key }) => key === 'describe')?.value as string | undefined;
  return (
    <div class="leaf" role="group" aria-label="This place">
      <div class="emblem">
        <Drawing {...face} />
        <Heap count={awareness} main={main} />
      </div>
      <div class="legend">
        <h3>
          {face.name} {face.descriptor && <small>{face.descriptor}</small>}
        </h3>
        {describing ? (
          <OfferButton offer={describing} class="opening" plain />
        ) : (
          opening && (
            <p class="said" title={answer}>
              {opening} <span class="answer">{answer}</span>
            </p>
          )
        )}
        <p>{gathering}</p>
      </div>
    </div>
  );
}

function useMeeting(): StoryLine | undefined {
  return useTable().play.story.findLast(
    ({ ref, status, opensScene }) => opensScene || (ref.verb === 'other' && status === 'played'),
  );
}

/** The need is on the phone of whoever plays the Other, and on no other. */
function NeedAtSeat({ id }: { id: string }): JSX.Element | null {
  const { view, play, request } = useTable();
  const meeting = useMeeting();
  const { player, other, secret } = view.seat ?? {};
  if (play.timeline.isPast || !player || !meeting) return null;
  if (other === 'hers') {
    return (
      <p class="own-secret">
        <b>Only you see this.</b> {secret ?? 'Draw an ace, and keep it hidden.'} {needNoteOf(id)}{' '}
        <NeedNote scene={id} />
      </p>
    );
  }
  const take = (): unknown => request({ type: 'amend', ref: meeting.ref, key: 'played-by', was: '', text: player });
  return other === 'open' ? <button onClick={take}>I play the Other</button> : null;
}

function Need({ id, their, isNeedHidden, ruledOut, need }: EncounterView): JSX.Element | null {
  const { view, play } = useTable();
  if (need) {
    return (
      <p>
        <Pip suit={need.suit} label={need.suit} /> The need was {need.life}.
      </p>
    );
  }
  if (!isNeedHidden) return null;
  return (
    <>
      {isGuest(view) ? (
        <NeedAtSeat id={id} />
      ) : view.physicalDeck ? (
        <p>The Other's player draws an ace, and keeps it hidden. {!play.timeline.isPast && <NeedNote scene={id} />}</p>
      ) : (
        !view.readOnly &&
        !play.timeline.isPast && (
          <Peek what={`${their} need`} note={() => needNoteOf(id)}>
            <NeedNote scene={id} />
          </Peek>
        )
      )}
      {ruledOut.map((suit) => (
        <p key={suit}>
          Not <Pip suit={suit} /> {suit}.
        </p>
      ))}
    </>
  );
}

/** Her form and her player, which the table often settles after it has met her. */
function Casting(): JSX.Element | null {
  const { view, play } = useTable();
  const line = useMeeting();
  const player = view.seat?.player;
  if (player && !line?.players.includes(player)) return null;
  const words = line?.words.filter(({ key }) => key === 'form' || key === 'played-by') ?? [];
  if (!line || !words.length || view.readOnly || play.timeline.isPast) return null;
  return (
    <Drawer title="Form and player" class="casting">
      <Words line={{ ...line, words }} />
    </Drawer>
  );
}

function TheOther(encounter: EncounterView): JSX.Element {
  const { main, other } = encounter;
  const turningUp = useTurningUp();
  return (
    <div class={`leaf other ${other ? '' : 'unmet'}`} role="group" aria-label="The Other">
      <div class="emblem">
        {other ? (
          <PlayingCard card={other.card}>{other.card ? undefined : <span aria-hidden="true">✦</span>}</PlayingCard>
        ) : (
          <Thing offer={turningUp} about="A face-down person">
            <CardBack label="The Other, not met yet" />
          </Thing>
        )}
      </div>
      <div class="legend">
        <h3>
          {other ? `${main} meets ${other.name}` : `Whom does ${main} meet?`}{' '}
          {other?.playedBy && <small>played by {other.playedBy}</small>}
        </h3>
        {other?.form && (
          <p class="said" title={other.form}>
            {other.form}
          </p>
        )}
        {other?.concepts && !other.form && (
          <p>
            <em>{other.concepts}.</em> Human, or what other form?
          </p>
        )}
        {!other && <p>Anyone or anything that is here can be the Other.</p>}
        <div class="need">
          <Need {...encounter} />
          <Casting />
        </div>
      </div>
    </div>
  );
}

/** The scene: this place and the Other. */
export function Encounter(encounter: EncounterView): JSX.Element {
  const { main, where } = encounter;
  return (
    <section class="encounter" aria-label="The encounter">
      <h2 class="unseen">
        {main} {where}
      </h2>
      <ThisPlace {...encounter} />
      <TheOther {...encounter} />
    </section>
  );
}
