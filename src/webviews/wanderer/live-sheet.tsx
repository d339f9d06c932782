import type { JSX } from 'preact';
import type { WandererView } from '../../views/wanderer/board';
import { MovesOf, useOffersOf } from '../party/seats';
import { useTable } from '../table-context';

const sectionsInCircle = 8;

function Circle({ filled }: { filled: number }): JSX.Element {
  const point = (section: number): string => {
    const angle = (section / sectionsInCircle) * 2 * Math.PI;
    return `${(10 * Math.sin(angle)).toFixed(2)} ${(-10 * Math.cos(angle)).toFixed(2)}`;
  };
  return (
    <svg class="circle" viewBox="-11 -11 22 22" aria-hidden="true">
      {Array.from({ length: sectionsInCircle }, (_, section) => (
        <path
          key={section}
          class={section < filled ? 'filled' : ''}
          d={`M0 0L${point(section)}A10 10 0 0 1 ${point(section + 1)}z`}
        />
      ))}
    </svg>
  );
}

function Fatigue({ name, fatigue, maxFatigue, burden, possessions }: WandererView): JSX.Element {
  const label = `${fatigue} of ${maxFatigue} fatigue marked, and ${burden} more slots taken by possessions`;
  const carried = possessions.map(({ name, burden, condition }) => {
    const notes = [burden !== 1 && `burden ${burden}`, condition].filter(Boolean).join(', ');
    return notes ? `${name} (${notes})` : name;
  });
  return (
    <div class="part">
      <div class="abreast">
        <h4>Fatigue</h4>
        <span class="track" role="img" aria-label={label} title={label}>
          {Array.from({ length: maxFatigue + burden }, (_, slot) => (
            <i key={slot} class={slot < fatigue ? 'marked' : slot < maxFatigue ? '' : 'laden'} />
          ))}
        </span>
        <MovesOf name={name} words={{ tire: 'Mark fatigue' }} />
      </div>
      <p>{carried.join(' · ') || 'Carries nothing.'}</p>
      <MovesOf name={name} words={{ carry: 'Pick up', drop: 'Part with', wear: 'Wear out', mend: 'Mend' }} />
    </div>
  );
}

function Setbacks({ name, setbacks, scars }: WandererView): JSX.Element {
  return (
    <div class="part">
      <div class="abreast">
        <h4>Setbacks</h4>
        <MovesOf name={name} words={{ suffer: 'Suffer a setback' }} />
      </div>
      <ul>
        {setbacks.map(({ severity, slots, names }) => (
          <li key={severity} class={`setback-slots ${severity}`}>
            <small>{severity}</small>
            {Array.from({ length: Math.max(slots, names.length) }, (_, slot) => (
              <span key={slot} class={names[slot] ? 'taken' : ''}>
                {names[slot] ?? <span class="unseen">free</span>}
              </span>
            ))}
          </li>
        ))}
      </ul>
      {scars.map(({ name, mark }) => (
        <p key={name}>
          <b>Scar: {name}.</b> {mark}
        </p>
      ))}
    </div>
  );
}

function Role({ name, role }: WandererView): JSX.Element {
  const { request } = useTable();
  const mayCheck = useOffersOf(name, 'uphold').length > 0;
  return (
    <div class="part">
      <div class="abreast">
        <h4>Role</h4>
        <MovesOf name={name} words={{ expect: 'Add', respond: 'Let down' }} />
      </div>
      <ul>
        {role.map(({ expectation, from, checked }) => (
          <li key={expectation}>
            <label class="field flag expectation">
              <input
                type="checkbox"
                checked={checked}
                disabled={!mayCheck && !checked}
                aria-disabled={checked}
                onClick={(event) => {
                  // The file ticks it, once the move is written.
                  event.preventDefault();
                  if (!checked) void request({ type: 'play', move: { uphold: name, expectation } });
                }}
              />
              <span>
                {expectation} <small class="hint">{from}</small>
              </span>
            </label>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Projects({ name, projects }: WandererView): JSX.Element {
  return (
    <div class="part">
      <div class="abreast">
        <h4>Projects</h4>
        <MovesOf name={name} words={{ undertake: 'Start', abandon: 'Give up' }} />
      </div>
      <ul>
        {projects.map(({ title, steps, sections, wait }) => (
          <li key={title} class="abreast">
            {Array.from({ length: steps }, (_, step) => (
              <Circle key={step} filled={sections - step * sectionsInCircle} />
            ))}
            <span>
              {title}{' '}
              <small class="hint">
                {sections} of {steps * sectionsInCircle}
                {wait && `, ${wait}`}
              </small>
            </span>
          </li>
        ))}
      </ul>
      <MovesOf name={name} words={{ learn: '', grow: '' }} />
    </div>
  );
}

/** The sheet as it stands in play. Each change made on it is a move. */
export function LiveSheet(wanderer: WandererView): JSX.Element {
  const { name, player, level, exp, levelCost, disciplines } = wanderer;
  return (
    <section class="mat wanderer" aria-label={`${name}'s sheet`}>
      <div class="abreast">
        <h3>{name}</h3>
        <span class="hint">
          {[...disciplines, `level ${level}`, `${exp} of ${levelCost} EXP`, player].filter(Boolean).join(' · ')}
        </span>
      </div>
      <Fatigue {...wanderer} />
      <Setbacks {...wanderer} />
      <Role {...wanderer} />
      <Projects {...wanderer} />
    </section>
  );
}
