import type { JSX } from 'preact';
import type { CrisisPanel, TaskView } from '../../views/fifth-world/crisis';
import type { Move, Offer } from '../../views/view-models';
import { Pip, Slots } from '../cards';
import { OfferButtons, OfferList } from '../offers';
import { useOffers, useTable } from '../table-context';
import { TrackList } from './tracks';
import './crisis.css';

const startWords: Record<string, string> = {
  mystery: 'Declare this mystery',
  endeavor: 'Start this endeavor',
  hunt: 'Declare this hunt',
  journey: 'Set out',
  other: 'Meet this Other',
};

/** Another bundle's move, filled in with what the task asks for. */
function Start({ start }: { start: Move }): JSX.Element | null {
  const { choose, elaborate } = useTable();
  const [verb = ''] = Object.keys(start);
  const fits = ({ move }: Offer): boolean =>
    verb === 'other' ? !move.other && !('card' in move) : move.scale === start.scale && move.journey !== 'home';
  const offer = useOffers(verb).find(fits);
  // An endeavor's labor and a journey's destination are still the table's to decide.
  const play = verb === 'endeavor' || verb === 'journey' ? elaborate : choose;
  return offer ? <button onClick={() => play(offer, start)}>{startWords[verb]}</button> : null;
}

function Task({ id, title, takes, status, progress, start }: TaskView): JSX.Element {
  const claims = useOffers('task').filter(({ move }) => move.task === id);
  return (
    <li class={`task ${status}`}>
      <b>{title}</b> <span class="unseen">({status})</span>{' '}
      {progress && <Slots filled={progress.done} of={progress.of} label={`${progress.done} of ${progress.of}`} />}
      {status !== 'done' && <p class="hint">{takes}</p>}
      <div class="offers">
        <OfferButtons offers={claims} />
        {start && <Start start={start} />}
      </div>
    </li>
  );
}

/** The tasks in order, with each path that is still to be chosen folded away. */
function Chain({ tasks }: { tasks: TaskView[] }): JSX.Element {
  const forkOf = ({ path }: TaskView): string | undefined => (path && !path.isTaken ? path.title : undefined);
  return (
    <ol class="chain" aria-label="Tasks">
      {tasks.map((task) => {
        const fork = forkOf(task);
        const onIt = tasks.filter((other) => forkOf(other) === fork);
        if (!fork) return <Task key={task.id} {...task} />;
        return (
          onIt[0] === task && (
            <li key={task.id} class="task fork">
              <details>
                <summary>If the answer leads there: {fork}</summary>
                <Chain tasks={onIt.map((one) => ({ ...one, path: undefined }))} />
              </details>
            </li>
          )
        );
      })}
    </ol>
  );
}

export function Crisis({ generation, marks, facing, resolved }: CrisisPanel): JSX.Element {
  const offers = useTable().play.offers.filter(
    ({ bundle, verb, group }) =>
      (bundle === 'crisis' || group === facing?.title) && verb !== 'task' && group !== 'Corrections',
  );
  return (
    <>
      <ul class="suit-marks" aria-label={`The suit marks of generation ${generation}`}>
        {marks.map(({ suit, count, of, brings }) => (
          <li key={suit}>
            <span>
              <Pip suit={suit} /> <Slots filled={count} of={of} label={`${suit}: ${count} of ${of} marks`} />
            </span>
            <span class="hint">{brings}</span>
          </li>
        ))}
      </ul>
      {resolved && <p class="notice">{resolved} Twelve years pass when the game is over.</p>}
      {!facing && !resolved && (
        <p class="hint">
          Generation {generation}. Each need drawn marks its suit, and the first with three marks brings a crisis.
        </p>
      )}
      {facing && (
        <>
          <h3>{facing.title}</h3>
          {facing.text && <p class="quote">{facing.text}</p>}
          <TrackList tracks={facing.tracks} />
        </>
      )}
      <OfferList offers={offers} about="Crisis" />
      {facing && <Chain tasks={facing.tasks} />}
      {facing && <p class="hint">{facing.peril}</p>}
    </>
  );
}
