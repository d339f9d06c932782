import type { JSX } from 'preact';
import type { DrifterBoard, DrifterFace } from '../../views/drifter/board';
import type { Prospect } from '../../views/party/board';
import { offerKey } from '../form';
import { OfferButton } from '../offers';
import { Die, Odds } from '../party/dice';
import { MovesOf, useOffersOf } from '../party/seats';
import { Choice, Pick, Tray, useChoices } from '../party/tray';

interface MatProps {
  face: DrifterFace;
  board: DrifterBoard;
}

export function CheckTray({ face, board }: MatProps): JSX.Element {
  const choices = useChoices(face.name);
  const { values, set } = choices;
  const [offer] = useOffersOf(face.name, 'check');
  const modifier = Math.trunc(Number(values.modifier)) || 0;
  const isHindered = face.exhausted || values.disadvantage === true;
  const chosen = face.stats.find(({ stat }) => stat === values.stat) ?? face.stats[0];
  const prospectsAt = (stat = 0): Prospect[] =>
    board.checks[Math.max(0, Math.min(20, stat + modifier))]?.[isHindered ? 'disadvantaged' : 'plain'] ?? [];
  const move = {
    ...{ check: face.name, to: String(values.to ?? '').trim(), stat: chosen?.stat },
    ...{ modifier: modifier || undefined, disadvantage: values.disadvantage || undefined },
  };
  return (
    <section class="tile" aria-label={`${face.name}'s checks`}>
      <div class="spread">
        <h3>{face.name}'s checks</h3>
        <p>
          Needs more than <b>DR {(chosen?.value ?? 0) + modifier}</b>
          {isHindered && ' on the lower die'}
        </p>
      </div>
      <Tray
        label={`A roll for ${face.name}`}
        choices={choices}
        dice={isHindered ? [20, 20] : [20]}
        prospects={prospectsAt(chosen?.value)}
        move={offer && move}
      >
        <div class="stats" role="radiogroup" aria-label="Stat">
          {face.stats.map((each) => (
            <Pick
              key={each.stat}
              group="stat"
              title={each.covers}
              isChosen={each === chosen}
              choose={() => set({ stat: each.stat })}
            >
              <span>{each.stat}</span> <b>{each.value}</b> <small>{prospectsAt(each.value)[0]?.percent}</small>
            </Pick>
          ))}
        </div>
        <div class="situation">
          {offer && <Choice choices={choices} field="to" control="words" label={`${face.name} tries to…`} />}
          <Choice
            choices={choices}
            field="modifier"
            control="number"
            label="Added to the DR"
            minimum={-20}
            maximum={20}
          />
          {face.exhausted ? (
            <p>Disadvantage, until six hours of rest</p>
          ) : (
            <Choice choices={choices} field="disadvantage" control="flag" label="Disadvantage" />
          )}
        </div>
      </Tray>
    </section>
  );
}

/** Grit, gear and prayer, as they stand in play. Each change made here is a move. */
export function BundleContext({ face, board }: MatProps): JSX.Element {
  const { name, calling, player, grit, abilities, gear } = face;
  const casts = useOffersOf(name, 'invoke', 'gambit');
  const uses = useOffersOf(name, 'use');
  return (
    <section class="tile" aria-label={`${name}'s sheet`}>
      <div class="spread">
        <h3>{name}</h3>
        <span class="hint">{[calling, player].filter(Boolean).join(' · ')}</span>
        <MovesOf name={name} words={{ harm: 'Harm', regain: 'Heal', perish: 'Dies' }} />
      </div>
      <div class="part">
        <div class="spread">
          <h4>Grit</h4>
          {grit && <Die sides={grit.sides} />}
          <span>{grit?.risk ?? 'Spent. An hour of rest brings back a ud4.'}</span>
        </div>
        <div class="offers">
          {casts.map((offer) => (
            <OfferButton key={offerKey(offer)} offer={offer} plain>
              {String(offer.move.ability ?? 'Gambit')}
            </OfferButton>
          ))}
          {!casts.length && abilities.join(' · ')}
        </div>
      </div>
      <div class="part">
        <div class="spread">
          <h4>Gear</h4>
          <MovesOf name={name} words={{ carry: 'Pick up', drop: 'Part with' }} />
        </div>
        <ul>
          {gear.map(({ item, die }) => {
            const offer = uses.find(({ move }) => move.item === item);
            return (
              <li key={item} class="spread">
                {die && <Die sides={die.sides} />}
                <span>
                  {item} <small class="hint">{die?.risk}</small>
                </span>
                {offer && (
                  <div class="offers">
                    <OfferButton offer={offer} plain>
                      Use
                    </OfferButton>
                  </div>
                )}
              </li>
            );
          })}
        </ul>
      </div>
      <div class="part">
        <div class="spread">
          <h4>The divine</h4>
          <MovesOf name={name} words={{ commune: 'Commune' }} />
        </div>
        <Odds prospects={board.commune} of="a miracle" />
      </div>
    </section>
  );
}
