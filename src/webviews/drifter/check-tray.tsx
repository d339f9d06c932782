import type { JSX } from 'preact';
import type { DrifterBoard, DrifterView } from '../../views/drifter/board';
import type { OutcomeOdds } from '../../views/party/board';
import { OfferRow } from '../offers';
import { MovesOf, useOffersOf } from '../party/seats';
import { Choice, Pick, Tray, useChoices } from '../party/tray';
import { useTable } from '../table-context';
import { Health } from './health';

export function CheckTray({ drifter, board }: { drifter: DrifterView; board: DrifterBoard }): JSX.Element {
  const { view } = useTable();
  const choices = useChoices(drifter.name);
  const { values, set } = choices;
  const [offer] = useOffersOf(drifter.name, 'check');
  const casts = useOffersOf(drifter.name, 'invoke', 'gambit');
  const modifier = Math.trunc(Number(values.modifier)) || 0;
  const isHindered = drifter.exhausted || values.disadvantage === true;
  const chosen = drifter.stats.find(({ stat }) => stat === values.stat) ?? drifter.stats[0];
  const outcomesAt = (stat = 0): OutcomeOdds[] =>
    board.checks[Math.max(0, Math.min(20, stat + modifier))]?.[isHindered ? 'disadvantaged' : 'plain'] ?? [];
  const move = {
    ...{ check: drifter.name, stat: chosen?.stat },
    ...{ modifier: modifier || undefined, disadvantage: values.disadvantage || undefined },
  };
  return (
    <section class="mat tile" aria-label={`${drifter.name}'s checks`}>
      <div class="abreast">
        <h3>{drifter.name}</h3>
        {view.seat?.player && (
          <span class="vitals">
            <Health {...drifter} />
          </span>
        )}
        <OfferRow offers={casts} wordsFor={({ move }) => String(move.ability ?? 'Gambit')} />
        <MovesOf name={drifter.name} words={{ harm: 'Harm', regain: 'Heal', perish: 'Dies' }} />
      </div>
      <Tray
        label={`A roll for ${drifter.name}`}
        choices={choices}
        dice={isHindered ? [20, 20] : [20]}
        outcomes={outcomesAt(chosen?.value)}
        move={offer && move}
        whyNot={`${drifter.name} cannot make a check now.`}
        owner={drifter}
        wordsKey="to"
      >
        <div class="stats" role="radiogroup" aria-label="Stat">
          {drifter.stats.map((each) => (
            <Pick
              key={each.stat}
              group="stat"
              title={each.covers}
              isChosen={each === chosen}
              choose={() => set({ stat: each.stat })}
            >
              <span>{each.stat}</span> <b>{each.value}</b> <small>{outcomesAt(each.value)[0]?.percent}</small>
            </Pick>
          ))}
        </div>
        <div class="situation">
          <p>
            Needs more than <b>{(chosen?.value ?? 0) + modifier}</b>
            {isHindered && ' on the lower die'}
          </p>
          <Choice choices={choices} field="modifier" control="number" label="Harder by" minimum={-20} maximum={20} />
          {drifter.exhausted ? (
            <p>Disadvantage, until six hours of rest</p>
          ) : (
            <Choice choices={choices} field="disadvantage" control="flag" label="Disadvantage" />
          )}
        </div>
      </Tray>
    </section>
  );
}
