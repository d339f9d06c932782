import type { JSX } from 'preact';
import type { Offer } from '../../views/view-models';
import type { WandererBoard, WandererView } from '../../views/wanderer/board';
import { whyNot } from '../offers';
import { MovesOf, useOffersOf } from '../party/seats';
import { Pick, Tray, useChoices } from '../party/tray';
import { useTable } from '../table-context';
import { moveOf, Stakes, type RollKind } from './stakes';

const rollLabels: Record<string, string> = {
  act: 'Act',
  react: 'React',
  'draw-out': 'Draw out',
  'read-the-room': 'Read the room',
  'devote-attention': 'Devote attention',
};

function rollKindsOf({ name, projects }: WandererView, party: WandererView[], offers: Offer[]): RollKind[] {
  const own = offers.map(({ verb, move: { approach, ...move } }): RollKind => {
    const project = projects.find(({ title }) => title === move.project);
    return { label: rollLabels[verb] ?? `Work on ${project?.title}`, verb, move, approach, project };
  });
  const helping = party
    .filter((other) => other.name !== name && other.isPresent)
    .flatMap((other) =>
      other.projects
        .filter(({ isLesson, wait }) => !isLesson && !wait)
        .map(({ title }) => ({
          label: `Help ${other.name}: ${title}`,
          verb: 'progress',
          move: { progress: name, project: title, for: other.name },
          approach: undefined,
        })),
    );
  return [...own, ...helping];
}

interface RollTrayProps {
  wanderer: WandererView;
  board: WandererBoard;
}

export function RollTray({ wanderer, board }: RollTrayProps): JSX.Element {
  const { view, play } = useTable();
  const choices = useChoices(wanderer.name);
  const { values, set } = choices;
  const offers = useOffersOf(wanderer.name, ...Object.keys(rollLabels), 'progress');
  const [waits] = useOffersOf(wanderer.name, 'pass').flatMap((offer) => whyNot(offer) ?? []);
  const mayHelp = board.isPlaying && play.offers.length > 0 && !view.readOnly && wanderer.focus > 0 && !wanderer.threat;
  const open = rollKindsOf(wanderer, mayHelp ? board.party : [], offers);
  const rolls = open.filter(({ verb }) => verb !== 'progress');
  const work = open.filter(({ verb }) => verb === 'progress');
  const kind =
    open.find(({ label }) => label === values.way) ??
    open.find(({ verb }) => wanderer.threat && verb === 'react') ??
    rolls[0];

  const bound = wanderer.attributes.find(({ inquiry }) => inquiry === kind?.verb);
  const allowed = (bound ? [bound] : wanderer.attributes).flatMap(({ approaches }) => approaches);
  const named = (wanted: unknown): (typeof allowed)[number] | undefined => allowed.find(({ name }) => name === wanted);
  const approach = named(values.approach) ?? named(kind?.approach) ?? allowed[0];
  const skill = wanderer.skills.find(({ name }) => name === values.skill);
  const diceWith = (sides = 4): number[] => [sides, ...(skill ? [skill.sides] : [])];
  const dice = diceWith(approach?.sides);

  return (
    <Tray
      label={`A roll for ${wanderer.name}`}
      choices={choices}
      dice={dice}
      outcomes={wanderer.odds[dice.join()]?.[kind?.verb === 'react' ? 'reaction' : 'action'] ?? []}
      move={kind && { ...moveOf(kind, values), approach: approach?.name, skill: skill?.name }}
      whyNot={waits ?? `${wanderer.name} cannot roll now.`}
      owner={wanderer}
      wordsKey={bound ? 'about' : kind?.verb === 'act' ? 'to' : 'text'}
      further={kind && <Stakes choices={choices} wanderer={wanderer} board={board} kind={kind} />}
    >
      <div class="abreast">
        <h3>{wanderer.name}</h3>
        <div class="chips" role="group" aria-label="Kind of roll">
          {rolls.map(({ label }) => (
            <Pick key={label} group="kind" isChosen={label === kind?.label} choose={() => set({ way: label })}>
              {label}
            </Pick>
          ))}
        </div>
        {wanderer.notes.length > 0 && <p class="hint">{wanderer.notes.join(' ')}</p>}
      </div>
      <div class="approaches">
        {wanderer.attributes.map(({ name, value, approaches }) => (
          <fieldset key={name}>
            <legend>
              {name} {value}
            </legend>
            {approaches.map((each) => (
              <Pick
                key={each.name}
                group="approach"
                title={each.use}
                isChosen={each === approach}
                disabled={!allowed.includes(each)}
                choose={() => set({ approach: each.name })}
              >
                <span>{each.name}</span>{' '}
                <small>
                  <b>d{each.sides}</b> {wanderer.odds[diceWith(each.sides).join()]?.action[0]?.percent}
                </small>
              </Pick>
            ))}
          </fieldset>
        ))}
      </div>
      <div class="abreast">
        <div class="chips" role="radiogroup" aria-label="Skill">
          {[undefined, ...wanderer.skills].map((each) => (
            <Pick key={each?.name} group="skill" isChosen={each === skill} choose={() => set({ skill: each?.name })}>
              {each ? `${each.name} d${each.sides}` : 'No skill'}
            </Pick>
          ))}
        </div>
        {work.length > 0 && (
          <select
            aria-label="Work on a project"
            value={kind?.verb === 'progress' ? kind.label : ''}
            onChange={(event) => set({ way: event.currentTarget.value })}
          >
            <option value="">No project</option>
            {work.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        )}
        <MovesOf name={wanderer.name} words={{ breathe: 'Deep breath', pass: 'Pass' }} />
      </div>
    </Tray>
  );
}
