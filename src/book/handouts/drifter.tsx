import type { SagaFile } from '../../document/saga-file';
import { stats, statTerms, type DrifterTable } from '../../engine/drifter/table';
import type { Position } from '../../engine/kernel/rulebook';
import { capitalised } from '../../engine/kernel/spelling';
import { living, sheetOf } from '../../engine/party/table';
import type { Content } from '../../views/bundles/html';
import { boardOf, drifterView, type UsageDieView } from '../../views/drifter/board';
import type { Sheet } from './handout';
import { partyHandouts } from './party';
import {
  aside,
  beside,
  block,
  bold,
  choices,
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
  tick,
  tokenSlots,
} from './stationery';

const dieOf = (die?: UsageDieView): string | undefined => die && `ud${die.sides}`;

function characterSheet(table: DrifterTable, name?: string): Sheet {
  const [view, sheet] = name === undefined ? [] : [drifterView(table, name), sheetOf(table, name)];
  const ratings = stats.map((stat) => [
    [bold(capitalised(stat)), aside(statTerms[stat].short)],
    sheet && <b>{sheet[stat]}</b>,
    statTerms[stat].covers,
  ]);
  const gear = (view?.gear ?? []).map(({ item, die }) => [own(item), dieOf(die)]);
  const body = [
    fields({ Player: sheet?.player, Pronouns: sheet?.pronouns, Kin: sheet?.kin, Trade: sheet?.trade }),
    fields({ Look: sheet?.look }),
    block(
      'Stats',
      hint('Roll a d20 above the DR to succeed, so lower is better.'),
      ledger(
        [
          ['Stat', 3],
          ['DR', 1],
          ['For', 8],
        ],
        ratings,
      ),
    ),
    beside(
      [
        block('HP', fields({ Now: view?.hp, Full: view?.maxHp })),
        block(
          'Grit Die',
          tokenSlots(1),
          line(choices(['ud8', 'ud6', 'ud4', 'spent'], view && (dieOf(view.grit) ?? 'spent'))),
          line(tick(view?.exhausted), 'Disadvantage, until six hours of rest'),
          hint('Keep the die on the circle. Cast it for an ability or a gambit: on a 1 or 2 it shrinks.'),
        ),
        block('Abilities', ruled((view?.abilities ?? []).map(own), 4)),
      ],
      block(
        'Gear',
        ledger(
          [
            ['What', 3],
            ['Usage die', 1],
          ],
          gear,
          Math.max(13, gear.length + 2),
        ),
      ),
    ),
    notes(),
  ];
  return { title: name, kind: 'Drifter', body };
}

function partySheet(position: Position<DrifterTable>, file: SagaFile, isBlank: boolean): Sheet {
  const { table } = position;
  const party = (isBlank ? [] : living(table)).map((name) => drifterView(table, name));
  const rows = party.map((view) => [
    [bold(view.name), aside(own(view.player))],
    ...view.stats.map(({ value }) => value),
    `${view.hp} of ${view.maxHp}`,
    dieOf(view.grit) ?? 'spent',
  ]);
  const creatures = (isBlank ? [] : boardOf(position).creatures).map(
    ({ name, hp, maxHp, left, number, moraleScore, marks }) => [
      own(name),
      hp !== undefined && `${hp} of ${maxHp}`,
      `${left} of ${number}`,
      moraleScore,
      marks.join(', '),
    ],
  );
  const ratings = stats.map((stat): [Content, number] => [statTerms[stat].short, 1]);
  const body = [
    fields({ Fateweaver: isBlank ? '' : table.referee }),
    block('Drifters', ledger([['Name', 5], ...ratings, ['HP', 2], ['Grit', 1.5]], rows, Math.max(5, rows.length + 1))),
    block(
      'Creatures',
      ledger(
        [
          ['Who', 4],
          ['HP', 1.5],
          ['Number', 1.5],
          ['Morale', 1],
          ['Reaction, and what became of them', 4],
        ],
        creatures,
        Math.max(10, creatures.length + 2),
      ),
    ),
    limits(file, isBlank),
    notes(),
  ];
  return { title: 'The party', kind: 'Fateweaver’s sheet', body };
}

function rulesSheet({ book }: Position<DrifterTable>): Sheet {
  const body = columns(
    block('Checks', rulesOf(book, 'check'), line(<b>Disadvantage.</b>, ' Roll two d20 and keep the lower.')),
    block('Grit and gear', rulesOf(book, 'use', 'invoke', 'gambit', 'rest')),
    block('Wounds', rulesOf(book, 'harm', 'regain')),
    block(
      'The Fate Deck',
      line('A number card counts its number. A jack is 11, a queen 12, a king 13 and an ace 14.'),
      rulesOf(book, 'reaction', 'morale', 'commune', 'joker', 'shuffle'),
    ),
  );
  return { title: 'A scene', kind: 'Rules', body: [<div class="rules">{body}</div>, notes('Our rulings')] };
}

export const drifterHandouts = partyHandouts(characterSheet, partySheet, rulesSheet);
