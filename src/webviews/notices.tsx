import type { JSX } from 'preact';
import type { TableView } from '../views/view-models';
import { post } from './port';

/** Why the table is read-only, and the file's problems, each of which opens the text at its line. */
export function Notices({ view }: { view: TableView }): JSX.Element {
  const { readOnly, problems, isBroken, hasConflict, conflictedLogs = [], play } = view;
  return (
    <>
      {readOnly && (
        <div class="notice" role="alert">
          <p>
            {isBroken
              ? `${hasConflict ? 'The file has a merge conflict' : 'The file cannot be read'}, so play is paused and nothing will be written to it.`
              : readOnly}
            {isBroken && play && ' This is the last table that could be read.'}
          </p>
        </div>
      )}
      {conflictedLogs.map((name) => (
        <div key={name} class="notice" role="alert">
          <p>
            The log {name} has a merge conflict. Open it, keep what you want of both tellings, and stage it in Source
            Control.
          </p>
        </div>
      ))}
      {problems.length > 0 && (
        <details class="notice problems" open={isBroken || problems.length <= 2}>
          <summary>{problems.length === 1 ? '1 problem' : `${problems.length} problems`} in the file</summary>
          <ul>
            {problems.map(({ severity, message, line, start, end }, index) => (
              <li key={index}>
                {view.seat ? (
                  `Line ${line}:`
                ) : (
                  <button class="link" onClick={() => post({ type: 'show-text', at: { start, end } })}>
                    Line {line}
                  </button>
                )}{' '}
                {severity === 'warning' && 'Warning: '}
                {message}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export function Refusal({ why, dismiss }: { why?: string; dismiss(): void }): JSX.Element | null {
  return why ? (
    <div class="notice refusal" role="alert">
      <p>{why}</p>
      <button onClick={dismiss}>Dismiss</button>
    </div>
  ) : null;
}
