import type { Bundle, RuleSet, Whereabouts } from '../kernel/rule-set';
import { storyMoves } from '../kernel/story-moves';
import { eveningMoves, scene } from '../party/evening';
import { betweenScenes, partyGame, seatParty } from '../party/games';
import { waysOn } from '../party/invariants';
import { present, sheetOf } from '../party/table';
import { actionMoves } from './actions';
import { adjust, fromNowOn } from './adjust';
import { consequenceMoves } from './consequences';
import { creationMoves } from './creation';
import { debts } from './debts';
import { events, on } from './events';
import { invariants } from './invariants';
import { growthMoves } from './growth';
import { possessionMoves } from './possessions';
import { projectMoves } from './projects';
import { questionMoves } from './questions';
import { restMoves } from './rest';
import { awardExp, roleMoves } from './roles';
import { setbackMoves } from './setbacks';
import { sheets, welcomeWanderer } from './sheets';
import { summary } from './summary';
import { baseFocus, newSceneState, lay, type WandererTable } from './table';
import { headlines, logContent } from './log-content';
import { openScene, turnMoves } from './turns';
import { threadMoves } from '../kernel/thread-moves';
import { entities } from './entities';

const game = partyGame(
  'world-player',
  'Who plays the world',
  'Choose who plays the world tonight, and which wanderers are on the road. Each starts with full focus.',
);

function whereabouts(table: WandererTable): Whereabouts {
  const owed = debts(table).map(({ what }) => what);
  const next = owed.join(' ') || 'No wanderer is here. One can arrive, or the game can end.';
  return betweenScenes(table, 'wanderer', table.referee ?? 'The world player') ?? { phase: 'scene', next };
}

const core: Bundle<WandererTable> = {
  id: 'core',
  title: 'Core',
  moves: [
    ...[...creationMoves, game, scene, ...actionMoves, ...turnMoves, ...consequenceMoves, ...questionMoves],
    ...[...setbackMoves, ...restMoves, ...possessionMoves, ...roleMoves, ...projectMoves, ...growthMoves],
    ...eveningMoves('The game is over. Each checked expectation is erased and becomes 1 EXP.'),
    ...[...storyMoves, ...threadMoves, adjust],
  ],
  events,
  debts,
  invariants,
  reactions: [
    { on: 'scene', apply: openScene },
    on('game-started', openScene),
    on('game-ended', awardExp),
    on('seated', (table: WandererTable, { who }) => {
      const sheet = sheetOf(table, who);
      Object.assign(sheet, { focus: baseFocus(sheet), now: newSceneState() });
    }),
    on('recovering', (table: WandererTable) => present(table).forEach((name) => (sheetOf(table, name).scarsOwed = 0))),
  ],
  sheets,
  open: (table, { family }) => void (table.day = Number(family?.day ?? 1)),
  welcome: welcomeWanderer,
  startGame: (table, header) => seatParty(table, header['world-player']),
  fromNowOn,
  summary,
  entities,
  logContent,
  headlines,
};

export const wanderer: RuleSet<WandererTable> = {
  id: 'wanderer',
  title: 'Wanderer',
  credit: 'Wanderer follows the mechanics of an untitled game by clarity. The wording is our own.',
  scene: 'scene',
  addedKeys: {
    sheets: [
      'family',
      'characters/*/worn',
      'characters/*/broken',
      'characters/*/extra-skills',
      'characters/*/discipline-slots',
      'characters/*/projects',
      'characters/*/gone',
    ],
    moves: [
      ['*', 'thread'],
      ['*', 'tick-off'],
    ],
  },
  lay,
  bundles: [core],
  whereabouts,
  waysOn,
};
