import type { JSX } from 'preact';
import type { Move } from '../../views/protocol';
import type { WandererBoard, WandererFace } from '../../views/wanderer/board';
import { Choice, type Choices } from '../party/tray';

/** One kind of roll that could be made now. */
export interface Way {
  label: string;
  verb: string;
  /** What says who rolls, and for what. */
  move: Move;
  approach: unknown;
  project?: WandererFace['projects'][number];
}

interface StakesProps {
  choices: Choices;
  way: Way;
  face: WandererFace;
  board: WandererBoard;
}

export function Stakes({ choices, face, board, way }: StakesProps): JSX.Element {
  const { verb, project } = way;
  const reasons = (more: string[]): string[] => ['scale', 'potency', ...more];
  return (
    <details>
      <summary>Impact, position and edges</summary>
      <div class="fields">
        {verb !== 'react' && (
          <Choice
            choices={choices}
            field="impact"
            label="Impact"
            control="one"
            among={board.impacts}
            usual="effective"
          />
        )}
        {verb !== 'progress' && (
          <Choice
            choices={choices}
            field="position"
            label="Position"
            control="one"
            among={board.positions}
            usual={face.position}
          />
        )}
        <Choice
          choices={choices}
          field="edge"
          label="Edges, each a step up"
          control="list"
          among={reasons(face.skills.map(({ name }) => name))}
        />
        <Choice
          choices={choices}
          field="disadvantage"
          label="Disadvantages, each a step down"
          control="list"
          among={reasons(face.setbacks.flatMap(({ names }) => names))}
        />
        {verb !== 'progress' && verb !== 'react' && (
          <>
            <Choice
              choices={choices}
              field="shifts"
              label="Those move"
              control="one"
              among={['impact', 'position', 'both']}
              usual="impact"
            />
            <Choice
              choices={choices}
              field="changed"
              label="Things have changed, so this is no repeat"
              control="flag"
            />
          </>
        )}
        {project?.isLesson && (
          <Choice
            choices={choices}
            field="taught"
            label="The teacher is at hand"
            control="flag"
            usual={project.taught}
          />
        )}
      </div>
    </details>
  );
}

/** The fields that this kind of roll takes, as they were chosen. */
export function moveOf({ verb, move }: Way, values: Move): Move {
  const { to, impact, position, shifts, changed, taught } = values;
  const [edge, disadvantage] = [values.edge, values.disadvantage].map((list) => {
    const reasons = ((list ?? []) as string[]).filter((reason) => reason.trim());
    return reasons.length ? reasons : undefined;
  });
  const aim = { act: 'to', react: 'text', progress: 'text' }[verb] ?? 'about';
  const action = { impact, position, shifts, changed: changed || undefined };
  const stakes = verb === 'react' ? { position } : verb === 'progress' ? { impact, taught } : action;
  return { ...move, [aim]: String(to ?? '').trim(), ...stakes, edge, disadvantage };
}
