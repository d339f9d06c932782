import { capitalised } from '../../engine/kernel/spelling';
import { sheetOf } from '../../engine/party/table';
import { inquiries } from '../../engine/wanderer/questions';
import { sheetSummary } from '../../engine/wanderer/summary';
import type { WandererTable } from '../../engine/wanderer/table';
import { approaches, approachUses, attributes, questionsOf, scarMarks, scars } from '../../engine/wanderer/terms';
import type { Guide } from '../guide';
import { sheetPanels, whoIsUp } from '../party/board';
import { sheetsPage, type SectionLayout } from '../party/sheets';
import type { RuleSetViews } from '../rule-set-views';
import { boardOf } from './board';
import { creationSteps } from './creation';

const parts: SectionLayout[] = [
  { title: 'Who', keys: ['player', 'pronouns', 'look', 'gone'] },
  { title: 'Attributes and growth', keys: ['strength', 'poise', 'insight', 'level', 'exp', 'fatigue'] },
  { title: 'Room to learn', keys: ['extra-skills', 'discipline-slots'] },
  { title: 'Approaches', within: 'approaches' },
  { title: 'Skills', within: 'skills', entry: { noun: 'skill', value: 'd4' } },
  { title: 'Disciplines and their advancements', within: 'disciplines', entry: { noun: 'discipline', value: [] } },
  { title: 'Possessions and their burden', within: 'possessions', entry: { noun: 'possession', value: 1 } },
  { title: 'Wear', keys: ['worn', 'broken'] },
  { title: 'Setback slots', within: 'slots' },
  { title: 'Setbacks', within: 'setbacks', entry: { noun: 'setback', value: 'minor' } },
  { title: 'Scars', keys: ['scars', 'god'] },
  { title: 'Role', within: 'role', isWide: true },
];

const guide: Guide = {
  kind: 'guide',
  sections: [
    {
      title: 'Approaches',
      entries: approaches.map((approach) => [capitalised(approach), `${approachUses[approach]}.`]),
    },
    {
      title: 'Judging a roll',
      entries: [
        ['Impact', 'How far a hit gets: futile, limited, effective, decisive or critical. Start from effective.'],
        ['Position', 'How badly it could go: careful, risky or desperate. Start from risky.'],
        ['Scale', 'Twice the numbers or a bigger body is an edge in a fight, and the reverse when hiding.'],
        ['Potency', 'The right tool, a known weakness or time well spent is an edge.'],
      ],
    },
    {
      title: 'Questions',
      entries: attributes.map((attribute) => [inquiries[attribute].title, questionsOf[attribute].join(' ')]),
    },
    { title: 'Scars', entries: scars.map((scar) => [capitalised(scar), scarMarks[scar]]) },
  ],
};

export const wandererViews: RuleSetViews<WandererTable> = {
  board: boardOf,
  panels: (position) => sheetPanels('wanderer-sheet', 'Sheet and pack', boardOf(position)),
  steadyVerbs: ({ phase }) => (phase === 'scene' ? ['breathe', 'pass', 'world'] : []),
  whoIsUp,
  pages: [
    {
      id: 'characters',
      title: 'Sheets',
      of: sheetsPage(parts, creationSteps, (table, name) => sheetSummary(sheetOf(table, name))),
    },
  ],
  guide: () => guide,
};
