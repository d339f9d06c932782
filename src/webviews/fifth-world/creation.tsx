import type { JSX } from 'preact';
import type { CreationBoard } from '../../views/fifth-world/creation';
import { post } from '../port';
import { isGuest, useTable } from '../table-context';
import { Talk } from './board';
import { Figure, PlaceCard } from './faces';

type Era = NonNullable<CreationBoard['era']>;

function Spectrum({ left, right, marker }: Era): JSX.Element {
  const leaning = Math.abs(marker) > 1 ? `on the side of ${(marker < 0 ? left : right).name}` : 'in the middle';
  return (
    <div class="spectrum">
      <p>
        <strong>{left.name}</strong> {left.meaning}
      </p>
      <div class="spaces" role="img" aria-label={`The marker is on space ${marker + 4} of 7, ${leaning}`}>
        {[-3, -2, -1, 0, 1, 2, 3].map((space) => (
          <span key={space} class={Math.abs(space) > 1 ? 'space outer' : 'space'}>
            {space === marker && <i class="token" />}
          </span>
        ))}
      </div>
      <p>
        <strong>{right.name}</strong> {right.meaning}
      </p>
    </div>
  );
}

function Welcome({ starter }: Pick<CreationBoard, 'starter'>): JSX.Element {
  const { view, look } = useTable();
  return (
    <div class="era">
      <h2>Four hundred years from now</h2>
      <p>
        You play one family, living in the place where you live today, long after civilization has gone. Tell its
        history together, which takes about an hour, or take a ready-made family and play at once.
      </p>
      {starter && (
        <p>
          Quick start gives you the <strong>{starter.name}</strong> family. {starter.text}
        </p>
      )}
      {view.canChooseBundles && !starter && (
        <p>
          A playset gives a region its own places, prompts and family.{' '}
          <button class="link" onClick={() => post({ type: 'choose-bundles' })}>
            Choose a playset
          </button>
        </p>
      )}
      {!isGuest(view) && (
        <p>
          Have you played on paper already?{' '}
          <button class="link" onClick={() => look({ page: 'family' })}>
            Copy in your sheets
          </button>
        </p>
      )}
    </div>
  );
}

export function Creation({
  family,
  starter,
  eras,
  era,
  naming,
  customs,
  places,
  characters,
}: CreationBoard): JSX.Element {
  return (
    <>
      <section class={`felt spread creation ${era && !naming ? 'small' : ''}`} aria-label="The table">
        {era ? (
          <div class="era">
            <ol class="eras" aria-label="Eras">
              {eras.map((name, index) => (
                <li key={name} aria-current={index + 1 === era.number ? 'step' : undefined}>
                  {name}
                </li>
              ))}
            </ol>
            {!naming && (
              <>
                <p>{era.setting}</p>
                <h2>{era.prompt ?? era.question}</h2>
                <Spectrum {...era} />
              </>
            )}
          </div>
        ) : customs.length || characters.length ? (
          <h2 class="era">{family ? `The ${family} family` : 'The family'}</h2>
        ) : (
          <Welcome starter={starter} />
        )}
        <ul class="row" aria-label="Places">
          {[...places, ...(naming ? [naming.face] : [])].map((face) => (
            <li key={face.place} class={`spot ${face === naming?.face ? 'scene' : ''}`}>
              <PlaceCard {...face} />
            </li>
          ))}
        </ul>
        {characters.length > 0 && (
          <ul class="cast" aria-label="Characters">
            {characters.map((face) => (
              <li key={face.name}>
                <Figure face={face} />
              </li>
            ))}
          </ul>
        )}
        <ul class="needs" aria-label="Customs">
          {customs.map(({ name, value, text }) => (
            <li key={name} title={text}>
              {name} {value && `(${value})`}
            </li>
          ))}
        </ul>
      </section>
      {naming && <Talk title="Find it in the land around you, and ask" questions={naming.questions} />}
    </>
  );
}
