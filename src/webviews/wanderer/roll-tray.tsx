import type { JSX } from 'preact';
import type { Offer } from '../../views/protocol';
import type { WandererBoard, WandererFace } from '../../views/wanderer/board';
import { Die } from '../party/dice';
import { useOffersOf } from '../party/seats';
import { Choice, Pick, Tray, useChoices } from '../party/tray';
import { useTable } from '../table-context';
import { moveOf, Stakes, type Way } from './stakes';

const ways: Record<string, string> = {
  act: 'Act',
  react: 'React',
  'draw-out': 'Draw out',
  'read-the-room': 'Read the room',
  'devote-attention': 'Devote attention',
};

function waysOf({ name, projects }: WandererFace, party: WandererFace[], offers: Offer[]): Way[] {
  const own = offers.map(({ verb, move: { approach, ...move } }): Way => {
    const project = projects.find(({ title }) => title === move.project);
    return { label: ways[verb] ?? `Work on ${project?.title}`, verb, move, approach, project };
  });
  const helping = party
    .filter((other) => other.name !== name && !['Dead', 'Retired', 'Away'].includes(other.state))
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
  face: WandererFace;
  board: WandererBoard;
}

export function RollTray({ face, board }: RollTrayProps): JSX.Element {
  const { view, play } = useTable();
  const choices = useChoices(face.name);
  const { values, set } = choices;
  const offers = useOffersOf(face.name, ...Object.keys(ways), 'progress');
  const mayHelp = board.isPlaying && play.offers.length > 0 && !view.readOnly && face.focus > 0 && !face.threat;
  const open = waysOf(face, mayHelp ? board.party : [], offers);
  const way =
    open.find(({ label }) => label === values.way) ??
    open.find(({ verb }) => face.threat && verb === 'react') ??
    open[0];

  const bound = face.attributes.find(({ inquiry }) => inquiry === way?.verb);
  const allowed = (bound ? [bound] : face.attributes).flatMap(({ approaches }) => approaches);
  const named = (wanted: unknown): (typeof allowed)[number] | undefined => allowed.find(({ name }) => name === wanted);
  const approach = named(values.approach) ?? named(way?.approach) ?? allowed[0];
  const skill = face.skills.find(({ name }) => name === values.skill);
  const diceWith = (sides = 4): number[] => [sides, ...(skill ? [skill.sides] : [])];
  const dice = diceWith(approach?.sides);

  return (
    <Tray
      label={`A roll for ${face.name}`}
      choices={choices}
      dice={dice}
      prospects={face.odds[dice.join()]?.[way?.verb === 'react' ? 'reaction' : 'action'] ?? []}
      move={way && { ...moveOf(way, values), approach: approach?.name, skill: skill?.name }}
      further={way && <Stakes choices={choices} face={face} board={board} way={way} />}
    >
      {open.length > 0 && (
        <div class="chips" role="radiogroup" aria-label="Kind of roll">
          {open.map(({ label }) => (
            <Pick key={label} group="way" isChosen={label === way?.label} choose={() => set({ way: label })}>
              {label}
            </Pick>
          ))}
        </div>
      )}
      {board.isPlaying && face.notes.length > 0 && <p class="hint">{face.notes.join(' ')}</p>}
      <div class="approaches">
        {face.attributes.map(({ name, value, approaches }) => (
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
                <Die sides={each.sides} />
                <span>
                  {each.name} <small>{face.odds[diceWith(each.sides).join()]?.action[0]?.percent}</small>
                </span>
              </Pick>
            ))}
          </fieldset>
        ))}
      </div>
      {face.skills.length > 0 && (
        <div class="chips" role="radiogroup" aria-label="Skill">
          {[undefined, ...face.skills].map((each) => (
            <Pick key={each?.name} group="skill" isChosen={each === skill} choose={() => set({ skill: each?.name })}>
              {each ? `${each.name} d${each.sides}` : 'No skill'}
            </Pick>
          ))}
        </div>
      )}
      {way && (
        <Choice
          choices={choices}
          field="to"
          control="words"
          label={bound ? 'About whom or what' : way.verb === 'act' ? `${face.name} tries to…` : 'How, in your words'}
        />
      )}
    </Tray>
  );
}
