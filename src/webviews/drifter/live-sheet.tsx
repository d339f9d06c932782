import type { JSX } from 'preact';
import type { DrifterBoard, DrifterView } from '../../views/drifter/board';
import { OfferRow } from '../offers';
import { Die, Odds } from '../party/dice';
import { MovesOf, useOffersOf } from '../party/seats';

/** Grit, gear and prayer, as they stand in play. Each change made here is a move. */
export function LiveSheet({ drifter, board }: { drifter: DrifterView; board: DrifterBoard }): JSX.Element {
  const { name, calling, player, grit, abilities, gear } = drifter;
  const uses = useOffersOf(name, 'use');
  return (
    <section class="mat" aria-label={`${name}'s sheet`}>
      <div class="abreast">
        <h3>{name}</h3>
        <span class="hint">{[calling, player].filter(Boolean).join(' · ')}</span>
      </div>
      <div class="part">
        <div class="abreast">
          <h4>Grit</h4>
          {grit && <Die sides={grit.sides} />}
          <span>{grit?.risk ?? 'Spent. An hour of rest brings back a ud4.'}</span>
        </div>
        <p>{abilities.join(' · ')}</p>
      </div>
      <div class="part">
        <div class="abreast">
          <h4>Gear</h4>
          <MovesOf name={name} words={{ carry: 'Pick up', drop: 'Part with' }} />
        </div>
        <ul>
          {gear.map(({ item, die }) => (
            <li key={item} class="abreast">
              {die && <Die sides={die.sides} />}
              <span>
                {item} <small class="hint">{die?.risk}</small>
              </span>
              <OfferRow offers={uses.filter(({ move }) => move.item === item)} wordsFor={() => 'Use'} />
            </li>
          ))}
        </ul>
      </div>
      <div class="part">
        <div class="abreast">
          <h4>The divine</h4>
          <MovesOf name={name} words={{ commune: 'Commune' }} />
        </div>
        <Odds outcomes={board.commune} of="a miracle" />
      </div>
    </section>
  );
}
