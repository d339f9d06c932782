import { sheetSummary } from '../../engine/drifter/summary';
import { stats, statTerms, type DrifterTable } from '../../engine/drifter/table';
import { capitalised } from '../../engine/kernel/spelling';
import type { Mapping } from '../../engine/kernel/normalize';
import { sheetOf } from '../../engine/party/table';
import type { Guide } from '../guide';
import { sheetPanels, whoIsUp } from '../party/board';
import { sheetsPage, type SectionLayout } from '../party/sheets';
import type { RuleSetViews } from '../rule-set-views';
import { boardOf } from './board';
import { creationSteps } from './creation';

const parts: SectionLayout[] = [
  { title: 'Who', keys: ['player', 'pronouns', 'kin', 'trade', 'look', 'gone'] },
  { title: 'Stats (lower is better)', keys: [...stats] },
  { title: 'Full HP, Grit and abilities', keys: ['hp', 'hp-left', 'grit', 'exhausted', 'abilities'] },
  { title: 'Gear', within: 'gear', entry: { noun: 'piece of gear', value: 'lasting' } },
];

/** The sheet's `hp` is the full number. */
function sheetNow(table: DrifterTable, name: string): Mapping {
  const sheet = sheetOf(table, name);
  return { ...sheetSummary(sheet), hp: sheet.maxHp };
}

const guide: Guide = {
  kind: 'guide',
  sections: [
    { title: 'Stats', entries: stats.map((stat) => [capitalised(stat), `${statTerms[stat].covers}.`]) },
    {
      title: 'The Fate Deck',
      entries: [
        ['Card values', 'A number card counts its number. A jack is 11, a queen 12, a king 13 and an ace 14.'],
        [
          'Jokers',
          'In a reaction the black one is hostile and the red one friendly. Elsewhere the Fateweaver gives a value.',
        ],
        ['The Fateweaver', 'Plays everyone but the drifters, takes no side, and settles questions of the rules.'],
      ],
    },
  ],
};

export const drifterViews: RuleSetViews<DrifterTable> = {
  board: boardOf,
  panels: (position) => sheetPanels('drifter-sheet', 'Sheet and gear', boardOf(position)),
  steadyVerbs: ({ phase }) => (phase === 'scene' ? ['invoke', 'gambit', 'commune', 'shuffle'] : []),
  whoIsUp,
  pages: [{ id: 'characters', title: 'Sheets', of: sheetsPage(parts, creationSteps, sheetNow) }],
  guide: () => guide,
};
