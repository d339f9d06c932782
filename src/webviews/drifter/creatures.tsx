import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CreatureView } from '../../views/drifter/board';
import { Odds } from '../party/dice';
import { MovesOf, useOffersOf } from '../party/seats';
import { useTable } from '../table-context';
import { Health } from './health';

/** The odds of a morale check depend on the score, so it is settled first. */
function MoraleScore({ name }: { name: string }): JSX.Element | null {
  const { request } = useTable();
  const [score, setScore] = useState('');
  const settle = (event: Event): void => {
    event.preventDefault();
    void request({ type: 'play', move: { adjust: name, 'morale-score': score } });
  };
  return useOffersOf(name, 'morale').length ? (
    <form class="rolling" onSubmit={settle}>
      <label>
        Morale score
        <input
          type="number"
          required
          min={0}
          max={28}
          value={score}
          onInput={(event) => setScore(event.currentTarget.value)}
        />
      </label>
      <button>Set</button>
    </form>
  ) : null;
}

export function factsOf({ number, left, marks }: CreatureView): string[] {
  return [...(number > 1 ? [`${left} of ${number}`] : []), ...marks];
}

export function Creature(creature: CreatureView): JSX.Element {
  const { name, moraleScore, reaction, morale, isFighting, isShaken } = creature;
  const facts = [...factsOf(creature), moraleScore !== undefined && `Morale ${moraleScore}`];
  return (
    <section class="creature mat tile" aria-label={name}>
      <div class="draw">
        <h3>
          {name} <small>{facts.filter(Boolean).join(' · ')}</small>
        </h3>
        <Health {...creature} />{' '}
        <MovesOf name={name} words={{ harm: 'Harm', regain: 'Heal', 'fight-on': 'Fight on', dismiss: 'Dismiss' }} />
      </div>
      {reaction && (
        <div class="draw urgent">
          <MovesOf name={name} words={{ reaction: 'Draw reaction' }} />
          <Odds outcomes={reaction} of="the reaction" />
        </div>
      )}
      {isFighting && (
        <>
          {isShaken && <p>A morale check is due.</p>}
          {morale ? (
            <div class={`draw ${isShaken ? 'urgent' : ''}`}>
              <MovesOf name={name} words={{ morale: 'Draw morale' }} />
              <Odds outcomes={morale} of="the morale check" />
            </div>
          ) : (
            <MoraleScore name={name} />
          )}
        </>
      )}
    </section>
  );
}
