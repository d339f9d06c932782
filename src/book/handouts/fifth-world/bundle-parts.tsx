import { isAlive } from '../../../engine/fifth-world/core/awareness';
import type { FifthTable } from '../../../engine/fifth-world/core/table';
import { contextsOf } from '../../../engine/fifth-world/homebrew/context';
import { milestonesIn } from '../../../engine/fifth-world/homebrew/milestones';
import { slotsPerSuit } from '../../../engine/fifth-world/knowledge/sheet';
import { suits, type Suit } from '../../../engine/kernel/cards';
import type { Position } from '../../../engine/kernel/rulebook';
import { capitalised, counted, listed, sentence } from '../../../engine/kernel/spelling';
import type { Content } from '../../../views/bundles/html';
import type { CrisisPanel } from '../../../views/fifth-world/crisis';
import type { KnowledgePanel } from '../../../views/fifth-world/knowledge';
import type { MilestonesPanel } from '../../../views/fifth-world/milestones';
import { panelsOf, type FifthPanel } from '../../../views/fifth-world/panels';
import type { TrackView } from '../../../views/fifth-world/tracks';
import type { Sheet } from '../handout';
import {
  aside,
  block,
  bold,
  boxes,
  choices,
  columns,
  hint,
  ledger,
  line,
  notes,
  own,
  pip,
  ruled,
  tick,
  times,
} from '../stationery';
import { wordingOf } from './wording';

interface Added {
  /** On the sheet itself. */
  block?: Content;
  /** After it. */
  sheet?: Sheet;
}

/** What a bundle's panel adds to the sheets. A blank character sheet has no name. */
interface BundlePart<Panel = FifthPanel> {
  family?(panel: Panel, position: Position<FifthTable>, isBlank: boolean): Added;
  character?(panel: Panel, position: Position<FifthTable>, name?: string): Added;
}

function track({ title, text, steps, slots }: TrackView, rows: Partial<TrackView['rows'][number]>[]): Content {
  const values = rows.map(({ owner, held }) => {
    const value = steps?.length
      ? choices(steps, held?.toString())
      : slots
        ? boxes(slots, Number(held ?? 0))
        : own([held ?? []].flat().join(', '));
    return <span class="held">{[owner && [own(owner), ' '], value]}</span>;
  });
  return ruled([[bold(title), ' ', values, aside(own(text))]], 0, 0);
}

function blankRows({ whose }: TrackView): { owner?: string }[] {
  return whose === 'place' || whose === 'entity' ? times(4, () => ({ owner: '_'.repeat(14) })) : [{}];
}

/** Each with all that it takes, as what the last game did toward one may not count in the next. */
function milestonesBlock({ title, milestones }: MilestonesPanel, { book }: Position<FifthTable>): Content {
  const stated = milestonesIn(contextsOf(book.bundles));
  const lines = milestones.map(({ title, status, requires, unlocks }) => {
    const { conditions = [] } = stated.find(({ part }) => part.title === title)?.part ?? {};
    const takes = [requires.length > 0 && `After ${listed(requires)}.`, ...conditions.map(({ text }) => text)];
    const told = [...(status === 'reached' ? [] : takes), unlocks.length > 0 && `Unlocks ${listed(unlocks)}.`];
    return line(tick(status === 'reached'), bold(title), aside(own(told.filter(Boolean).join(' '))));
  });
  return block(title, columns(lines));
}

function knowledgeSheet({ room, sheets }: KnowledgePanel, position: Position<FifthTable>, name?: string): Sheet {
  const { needs } = wordingOf(position);
  const { people = [], owed = 0 } = sheets.find(({ who }) => who === name) ?? {};
  const slots = (items: string[] = []): Content => ruled(items.map(own), slotsPerSuit, 0);
  const rows = people.map(({ name, depth, suits }) => [
    [bold(name), aside(['', 'known', 'known well'][depth])],
    ...suits.map(({ items }) => slots(items)),
  ]);
  const headings = suits.map((suit): [Content, number] => [[pip(suit), ' ', capitalised(needs[suit].aspect)], 4]);
  const body = [
    hint([
      'With an item in every suit you know someone, and with two in every suit you know her well.',
      owed > 0 && ` You must forget ${counted(owed, 'item')} before you write another.`,
    ]),
    ledger([['Who', 3], ...headings], rows, room, ['', ...suits.map(() => slots())]),
  ];
  return { title: name, kind: 'Knowledge sheet', body };
}

function crisisSheet({ title, text, tracks, tasks, peril }: NonNullable<CrisisPanel['facing']>): Sheet {
  const steps = tasks.map(({ title, takes, status, path, progress }) => [
    [tick(status === 'done'), bold(sentence(title)), ' ', own(takes), ' '],
    progress && boxes(progress.of, progress.done),
    aside(path && ['on the path “', own(path.title), '”']),
  ]);
  const body = [
    line(own(text)),
    block('Tasks', ruled(steps, 0, 0), hint(peril)),
    tracks.length > 0 &&
      block(
        'Tracks',
        tracks.map((one) => track(one, one.rows)),
      ),
    notes(),
  ];
  return { title, kind: 'Family sheet: the crisis', body };
}

/** The compiler asks for an entry for every kind of panel. */
const parts: { [Kind in FifthPanel['kind']]: BundlePart<Extract<FifthPanel, { kind: Kind }>> } = {
  'fifth-world-milestones': { family: (panel, position) => ({ block: milestonesBlock(panel, position) }) },
  'fifth-world-knowledge': { character: (panel, position, name) => ({ sheet: knowledgeSheet(panel, position, name) }) },
  'fifth-world-endeavors': {
    family: ({ title, open }) => {
      const rows = open.map(({ name, scale, tracks }) => [
        [bold(name), aside(scale)],
        ...suits.map((suit) => tracks.filter((one) => one.suit === suit).map(({ labor, done }) => boxes(labor, done))),
      ]);
      const labor = suits.map((suit): [Content, number] => [[pip(suit), ' labor'], 1]);
      return {
        block: block(title, ledger([['What, and its scale', 3], ...labor], rows, Math.max(2, rows.length + 1))),
      };
    },
  },
  'fifth-world-hunt': {
    family: ({ title, open }) => {
      const rows = open.map(({ prey, trail, status }) => [
        bold(prey),
        own(trail.map(({ name }) => name).join(', ')),
        own(status),
      ]);
      return {
        block: block(
          title,
          ledger(
            [
              ['Prey', 2],
              ['Trail', 3],
              ['Where it stands', 4],
            ],
            rows,
            Math.max(2, rows.length + 1),
          ),
        ),
      };
    },
  },
  'fifth-world-mystery': {
    family: ({ title, open, needed }) => {
      const rows = open.map(({ question, clues, verified }) => [
        bold(question),
        ruled(
          clues.map(({ text, color, holds }) => [
            own(text),
            aside(`${color}, ${holds === undefined ? 'not verified' : holds}`),
          ]),
          1,
        ),
        boxes(needed, verified),
      ]);
      return {
        block: block(
          title,
          ledger(
            [
              ['Question', 3],
              ['Clues', 5],
              ['Verified', 1],
            ],
            rows,
            rows.length + 1,
            ['', ruled([], needed), boxes(needed)],
          ),
        ),
      };
    },
  },
  'fifth-world-journey': {
    family: ({ title, open }) => {
      const rows = open.map(({ destination, stage, party, companions, days, pace, traveled, ahead, last }) => [
        [bold(destination), aside(stage)],
        own(listed([...party, ...companions])),
        `${counted(days, 'day')}, ${pace}`,
        boxes(traveled + ahead + last, traveled),
      ]);
      return {
        block: block(
          title,
          ledger(
            [
              ['Destination', 3],
              ['Who goes', 3],
              ['Days and pace', 2],
              ['Cards drawn', 3],
            ],
            rows,
            Math.max(2, rows.length + 1),
          ),
        ),
      };
    },
  },
  'fifth-world-crisis': {
    family: ({ generation, marks, facing }, _, isBlank) => ({
      block: block(
        isBlank ? 'Suit marks' : `Suit marks, in generation ${generation}`,
        columns(
          marks.map(({ suit, count, of, brings }) =>
            line(pip(suit as Suit), ' ', boxes(of, count), aside(brings && ['brings ', own(brings)])),
          ),
        ),
      ),
      sheet: facing && crisisSheet(facing),
    }),
  },
  'fifth-world-tracks': {
    family: ({ title, tracks }, _, isBlank) => {
      const shown = tracks
        .filter(({ whose }) => whose !== 'character')
        .map((one) => track(one, isBlank || !one.rows.length ? blankRows(one) : one.rows));
      return { block: shown.length > 0 && block(own(title), shown) };
    },
    character: ({ title, tracks }, _, name) => {
      const shown = tracks
        .filter(({ whose }) => whose === 'character')
        .map((one) => track(one, [{ held: one.rows.find(({ owner }) => owner === name)?.held }]));
      return { block: shown.length > 0 && block(own(title), shown) };
    },
  },
};

export function livingOf({ characters }: FifthTable): string[] {
  return [...characters].filter(([, sheet]) => isAlive(sheet)).map(([name]) => name);
}

/** What the bundles in play add to one sheet. */
export function bundleParts(
  { book, table }: Position<FifthTable>,
  add: (part: BundlePart, panel: FifthPanel) => Added | undefined,
): { blocks: Content[]; sheets: Sheet[] } {
  // Panels show tonight's cast, and some wait for the first game. Paper is for everyone, and may be printed before it.
  const everyone = { ...table, game: table.game || 1, cast: livingOf(table) };
  const added = panelsOf({ book, table: everyone }).flatMap((panel) => add(parts[panel.kind], panel) ?? []);
  return { blocks: added.map(({ block }) => block).filter(Boolean), sheets: added.flatMap(({ sheet }) => sheet ?? []) };
}
