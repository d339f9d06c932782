import type { JSX } from 'preact';
import type { CoachPanel } from '../views/coach';
import type { Panel } from '../views/pieces';
import { setDraft, useDrafts } from './drafts';
import { focusWords } from './keys';
import { useTable } from './table-context';
import './coach.css';

/** The choice is kept with the drafts, as they outlast a closed tab and stay out of the saga. */
const choiceKey = 'coach';

/** The panels, without a coach that is not wanted. */
export function useWantedPanels(panels: Panel[]): Panel[] {
  const isWanted = useDrafts()[choiceKey]?.isWanted;
  const isWatching = useTable().view.seat?.role === 'watcher';
  return panels.filter((panel) => panel.kind !== 'coach' || (isWanted ?? (panel.isFirstGame && !isWatching)));
}

export function Coach({ moment, cues, sections }: CoachPanel): JSX.Element {
  const dismiss = (): void => {
    setDraft(choiceKey, { isWanted: false });
    focusWords();
  };
  return (
    <div class="coach">
      <header>
        <h3>{moment}</h3>
        <button class="link" aria-label="Dismiss the coach" title="The Guide page brings it back" onClick={dismiss}>
          Dismiss
        </button>
      </header>
      {cues.map(({ role, players, advice, sample }) => (
        <p key={role} class="role">
          <strong>
            {role}
            {players && ` (${players})`}.
          </strong>{' '}
          {advice} {sample && <q>{sample}</q>}
        </p>
      ))}
      {sections.map(({ title, entries }, index) => (
        <details key={title} open={cues.length === 1 && index === 0}>
          <summary>{title}</summary>
          {entries.map(([name, meaning]) => (
            <p key={name}>
              <strong>{name}.</strong> {meaning}
            </p>
          ))}
        </details>
      ))}
    </div>
  );
}

export function CallCoach(): JSX.Element {
  const { look } = useTable();
  const call = (): void => {
    setDraft(choiceKey, { isWanted: true });
    look({ page: 'table' });
  };
  return <button onClick={call}>Show the coach at the table</button>;
}
