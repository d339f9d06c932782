import type { SagaFile } from '../../document/saga-file';
import type { Position } from '../../engine/kernel/rulebook';
import { capitalised } from '../../engine/kernel/spelling';
import { living, sheetOf } from '../../engine/party/table';
import { inquiries } from '../../engine/wanderer/questions';
import type { WandererTable } from '../../engine/wanderer/table';
import * as book from '../../engine/wanderer/terms';
import type { Content } from '../../views/bundles/html';
import { wandererView, type WandererView } from '../../views/wanderer/board';
import type { Sheet } from './handout';
import { partyHandouts } from './party';
import {
  aside,
  beside,
  block,
  bold,
  boxes,
  columns,
  fields,
  hint,
  ledger,
  limits,
  line,
  notes,
  own,
  ruled,
  rulesOf,
  terms,
  tick,
  times,
  tokenSlots,
} from './stationery';

/** More would take the page, and the number is printed anyway. */
const mostTokens = 10;

function attribute(name: book.Attribute, view?: WandererView): Content {
  const held = view?.attributes[book.attributes.indexOf(name)];
  const dice = book.approachesOf[name].map((approach, index) => [
    capitalised(approach),
    held && `d${held.approaches[index]?.sides}`,
  ]);
  return block(
    [capitalised(name), ' ', held?.value],
    ledger(
      [
        ['Approach', 2],
        ['Die', 1],
      ],
      dice,
    ),
    <h3>{inquiries[name].title}</h3>,
    <ul class="asked">
      {book.questionsOf[name].map((question) => (
        <li>{question}</li>
      ))}
    </ul>,
  );
}

function setbacks(view?: WandererView): Content {
  const levels =
    view?.setbacks ?? book.severities.map((severity) => ({ severity, slots: book.usualSlots[severity], names: [] }));
  const rows = levels.flatMap(({ severity, slots, names }) =>
    times(slots, (index) => [aside(severity), ' ', own(names[index])]),
  );
  return ruled(rows, 0, 0);
}

function project({ title, steps, sections }: WandererView['projects'][number]): Content {
  return [own(title), ' ', boxes(steps * book.circle, sections)];
}

function characterSheet(table: WandererTable, name?: string): Sheet {
  const [view, sheet] = name === undefined ? [] : [wandererView(table, name), sheetOf(table, name)];
  const { skills = [], disciplines = [], possessions = [], role = [], scars = [] } = view ?? {};
  const body = [
    fields({
      Player: view?.player,
      Pronouns: sheet?.pronouns,
      Level: view?.level,
      EXP: view?.exp,
      'EXP for the next level': view?.levelCost,
    }),
    fields({ Look: sheet?.look }),
    beside(...book.attributes.map((one) => attribute(one, view))),
    beside(
      [
        block(
          'Focus',
          tokenSlots(Math.min(mostTokens, view?.poise ?? 5)),
          hint(
            view
              ? `${view.focus} now, from a base of ${view.baseFocus}.`
              : 'Its base is Poise, less what setbacks take.',
          ),
        ),
        block(
          'Fatigue',
          boxes(view?.maxFatigue ?? 15, view?.fatigue),
          hint('10 slots and half of Strength, less the burden of possessions.'),
        ),
        block('Setbacks', setbacks(view)),
      ],
      [
        block(
          'Skills and disciplines',
          ruled(
            [
              ...skills.map(({ name, sides }) => [own(name), ` d${sides}`]),
              ...disciplines.map((one) => [own(one), aside('discipline')]),
            ],
            4,
          ),
        ),
        block(
          'Possessions',
          ruled(
            possessions.map(({ name, burden, condition }) => [
              own(name),
              aside([`burden ${burden}`, condition && `, ${condition}`]),
            ]),
            5,
          ),
        ),
        block(
          'Scars',
          ruled(
            scars.map(({ name, mark }) => [own(capitalised(name)), aside(mark)]),
            1,
            0,
          ),
        ),
      ],
    ),
  ];
  const roles = block(
    'Role: check what you live up to',
    columns(role.map(({ expectation, from, checked }) => line(tick(checked), own(expectation), aside(from)))),
    !role.length && beside(ruled([tick(), tick()], 0, 0), ruled([tick(), tick()], 0, 0)),
  );
  return { title: name, kind: 'Wanderer', body: [body, roles, notes()] };
}

function partySheet({ table }: Position<WandererTable>, file: SagaFile, isBlank: boolean): Sheet {
  const party = isBlank ? [] : living(table).map((name) => wandererView(table, name));
  const rows = party.map((view) => [
    [bold(view.name), aside(own(view.player))],
    `${view.focus} of ${view.baseFocus}`,
    `${view.fatigue} of ${view.maxFatigue}`,
    own([...view.setbacks.flatMap(({ names }) => names), ...view.scars.map(({ name }) => name)].join(', ')),
  ]);
  const projects = party.flatMap(({ name, projects }) => projects.map((one) => [own(name), project(one)]));
  const body = [
    fields({ 'World player': isBlank ? '' : table.referee, Day: isBlank ? '' : table.day }),
    block(
      'Wanderers',
      ledger(
        [
          ['Name', 3],
          ['Focus', 1],
          ['Fatigue', 1],
          ['Setbacks and scars', 4],
        ],
        rows,
        Math.max(5, rows.length + 1),
      ),
    ),
    block(
      'Projects and lessons',
      ledger(
        [
          ['Whose', 1],
          [`What, and its progress: ${book.circle} sections to a step`, 4],
        ],
        projects,
        Math.max(5, projects.length + 2),
      ),
    ),
    block(
      'Threats',
      ledger(
        [
          ['What will happen', 4],
          ['To whom', 2],
          ['Position', 1],
        ],
        [],
        5,
      ),
    ),
    limits(file, isBlank),
    notes(),
  ];
  return { title: 'The party', kind: 'World player’s sheet', body };
}

function rulesSheet({ book: rules }: Position<WandererTable>): Sheet {
  const body = columns(
    block('Your turn', rulesOf(rules, 'act', 'react', 'breathe')),
    block(
      'Approaches',
      terms(book.approaches.map((approach) => [`${capitalised(approach)}.`, `${book.approachUses[approach]}.`])),
    ),
    block(
      'Judging a roll',
      terms([
        ['Impact', `is how far a hit gets: ${book.impacts.join(', ')}. Start from effective.`],
        ['Position', `is how badly it could go: ${book.positions.join(', ')}. Start from risky.`],
        [
          'An edge',
          'from numbers, size, the right tool or time well spent raises impact, and may better position. A disadvantage does the reverse.',
        ],
        [
          'Questions.',
          'A hit earns an honest answer to one question from the list of that attribute, and a decisive hit to two.',
        ],
      ]),
    ),
    block('The world’s turn', rulesOf(rules, 'threat', 'world', 'consequence')),
    block('Harm and rest', rulesOf(rules, 'suffer', 'scar', 'tire', 'sleep')),
    block('Growing', rulesOf(rules, 'progress', 'uphold', 'grow')),
  );
  return { title: 'A scene', kind: 'Rules', body: <div class="rules">{body}</div> };
}

export const wandererHandouts = partyHandouts(characterSheet, partySheet, rulesSheet);
