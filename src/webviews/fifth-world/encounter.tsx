import type { JSX } from 'preact';
import type { EncounterView } from '../../views/fifth-world/board';
import { CardBack, Pip, PlayingCard } from '../cards';
import { Peek } from '../peek';
import { useTable } from '../table-context';

export function Encounter(encounter: EncounterView): JSX.Element {
  const { main, where, gathering, other, isNeedHidden, ruledOut, need, challenges } = encounter;
  const { view, play } = useTable();
  const mayPeek = isNeedHidden && !view.physicalDeck && !view.readOnly && !play.timeline.isPast;
  return (
    <section class="encounter" aria-label="The encounter">
      <div class="meeting">
        <h2>
          {main} {other && `meets ${other.name}`} {where}
        </h2>
        <p class="hint">
          {[other?.playedBy && `${other.playedBy} plays the Other.`, gathering].filter(Boolean).join(' ')}
        </p>
        {other?.concepts && !other.form && (
          <p class="hint">
            Her card is {other.archetype}: {other.concepts}. Is she human, and how does she relate to you? If not, what
            form does she take?
          </p>
        )}
        {challenges.length > 0 && (
          <ul class="challenges" aria-label="Open challenges">
            {challenges.map((challenge, index) => (
              <li key={index}>{challenge}</li>
            ))}
          </ul>
        )}
      </div>
      {(isNeedHidden || need) && (
        <div class="need">
          {need ? (
            <PlayingCard card={`A${need.suit.charAt(0).toUpperCase()}`} />
          ) : (
            <CardBack label="The Other's need, face down" />
          )}
          {need && <p>The need was {need.life}.</p>}
          {isNeedHidden &&
            ruledOut.map((suit) => (
              <p key={suit}>
                Not <Pip suit={suit} /> {suit}.
              </p>
            ))}
          {mayPeek && <Peek what="her need" />}
          {isNeedHidden && view.physicalDeck && (
            <p class="hint">The Other's player draws an ace, and keeps it hidden.</p>
          )}
        </div>
      )}
    </section>
  );
}
