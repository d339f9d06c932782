import type { JSX } from 'preact';
import type { Move } from '../../views/view-models';
import type { WandererBoard, WandererView } from '../../views/wanderer/board';
import { Choice, type ChoiceField, type Choices } from '../party/tray';

/** One kind of roll that could be made now. */
export interface RollKind {
  label: string;
  verb: string;
  /** What says who rolls, and for what. */
  move: Move;
  approach: unknown;
  project?: WandererView['projects'][number];
}

interface StakesProps {
  choices: Choices;
  kind: RollKind;
  wanderer: WandererView;
  board: WandererBoard;
}

function fieldsFor({ wanderer, board, kind: { verb, project } }: StakesProps): (ChoiceField | false | undefined)[] {
  const skills = ['scale', 'potency', ...wanderer.skills.map(({ name }) => name)];
  const setbacks = ['scale', 'potency', ...wanderer.setbacks.flatMap(({ names }) => names)];
  const [hasImpact, hasPosition] = [verb !== 'react', verb !== 'progress'];
  const isAction = hasImpact && hasPosition;
  const shifts = ['impact', 'position', 'both'];
  return [
    hasImpact && { field: 'impact', label: 'Impact', control: 'one', among: board.impacts, usual: 'effective' },
    hasPosition && {
      field: 'position',
      label: 'Position',
      control: 'one',
      among: board.positions,
      usual: wanderer.position,
    },
    { field: 'edge', label: 'Edges, each a step up', control: 'list', among: skills },
    { field: 'disadvantage', label: 'Disadvantages, each a step down', control: 'list', among: setbacks },
    isAction && {
      field: 'shifts',
      label: 'Edges and disadvantages change',
      control: 'one',
      among: shifts,
      usual: 'impact',
    },
    isAction && { field: 'changed', label: 'Things have changed, so this is no repeat', control: 'flag' },
    project?.isLesson && { field: 'taught', label: 'The teacher is at hand', control: 'flag', usual: project.taught },
  ];
}

export function Stakes(props: StakesProps): JSX.Element {
  return (
    <details class="stakes">
      <summary>Stakes and edges</summary>
      <div class="fields">
        {fieldsFor(props).map((each) => each && <Choice key={each.field} choices={props.choices} {...each} />)}
      </div>
    </details>
  );
}

/** The fields that this kind of roll takes, as they were chosen. */
export function moveOf({ verb, move }: RollKind, values: Move): Move {
  const { impact, position, shifts, changed, taught } = values;
  const [edge, disadvantage] = [values.edge, values.disadvantage].map((list) => {
    const reasons = ((list ?? []) as string[]).filter((reason) => reason.trim());
    return reasons.length ? reasons : undefined;
  });
  const action = { impact, position, shifts, changed: changed || undefined };
  const stakes = verb === 'react' ? { position } : verb === 'progress' ? { impact, taught } : action;
  return { ...move, ...stakes, edge, disadvantage };
}
