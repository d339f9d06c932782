import { needs } from '../../engine/fifth-world/book/questions';
import { playersWithoutCharacter } from '../../engine/fifth-world/core/games';
import { othersNeed, othersPronouns } from '../../engine/fifth-world/core/other';
import { yetToBegin } from '../../engine/fifth-world/core/setup';
import { opponents } from '../../engine/fifth-world/core/speakers';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { stageOf, yetToPush } from '../../engine/fifth-world/creation/history';
import { capitalised } from '../../engine/kernel/spelling';
import { playerOf } from '../../engine/kernel/who';
import type { RuleSetViews } from '../rule-set-views';
import { boardOf } from './board';
import { coachPanel } from './coach';
import { creationBoardOf } from './creation';
import { isNeedHidden } from './encounter';
import { guide } from './guide';
import { panelsOf } from './panels';
import { atlasOf, characterPageOf, familyPageOf, treeOf } from './sheets';
import { needCardOf } from '../../engine/fifth-world/core/wording';

function secret(table: FifthTable): string | undefined {
  if (!isNeedHidden(table)) return undefined;
  const suit = othersNeed(table);
  return `${capitalised(othersPronouns(table).their)} need is ${needs[suit].life} (${suit}), such as ${needCardOf(table, suit).examples}.`;
}

function secretKeepers(table: FifthTable): { chosen?: string; able: string[] } | undefined {
  const other = table.phase === 'encounter' ? table.encounter?.other : undefined;
  if (!other) return undefined;
  const able = opponents(table).map((name) => playerOf(table, name));
  return { chosen: other.playedBy && playerOf(table, other.playedBy), able };
}

function whyNoSecret({ encounter }: FifthTable): string {
  if (encounter?.appeal) return `An appeal has turned the Other's need up: ${encounter.appeal.need}.`;
  return 'There is no Other now. Her need lies face down from when she is chosen in an encounter until an appeal.';
}

function steadyVerbs({ phase, encounter }: FifthTable): string[] {
  if (phase !== 'encounter' || !encounter?.other) return [];
  return [
    'ask',
    'difficult',
    'dangerous',
    'close',
    encounter.place === 'home' ? 'meal' : 'gather',
    ...(encounter.appeal ? [] : ['appeal']),
  ];
}

function whoCreates(table: FifthTable): string[] {
  const stage = stageOf(table);
  if (stage === 'pushing') return yetToPush(table).slice(0, 1);
  return stage === 'told' || stage === 'unbegun' ? playersWithoutCharacter(table).slice(0, 1) : [];
}

function whoIsUp(table: FifthTable): string[] | undefined {
  if (!table.game) return whoCreates(table);
  if (table.phase !== 'setup') return undefined;
  const drawer = table.cast[table.setup.draws];
  return drawer ? [drawer] : table.setup.need ? yetToBegin(table).slice(0, 1) : [];
}

export const fifthWorldViews: RuleSetViews<FifthTable> = {
  board: ({ table }) => (table.game ? boardOf(table) : creationBoardOf(table)),
  panels: panelsOf,
  coach: coachPanel,
  steadyVerbs,
  whoIsUp,
  pages: [
    { id: 'family', title: 'Family', of: familyPageOf },
    { id: 'characters', title: 'Characters', of: characterPageOf },
    { id: 'tree', title: 'Tree', of: treeOf },
    { id: 'atlas', title: 'Atlas', of: atlasOf },
  ],
  guide,
  secret,
  secretKeepers,
  whyNoSecret,
};
