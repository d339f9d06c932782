import type { Bundle, RuleSet, Whereabouts } from '../kernel/rule-set';
import { listed } from '../kernel/spelling';
import { storyMoves } from '../kernel/story-moves';
import { eveningMoves, footing, scene } from '../party/evening';
import { betweenScenes, partyGame, seatParty } from '../party/games';
import { present, sheetOf } from '../party/table';
import { actionMoves } from './actions';
import { adjust, fromNowOn } from './adjust';
import { consequenceMoves } from './consequences';
import { creationMoves } from './creation';
import { growthMoves } from './growth';
import { possessionMoves } from './possessions';
import { projectMoves } from './projects';
import { askers, questionMoves } from './questions';
import { restMoves } from './rest';
import { awardExp, roleMoves } from './roles';
import { setbackMoves } from './setbacks';
import { sheets, welcomeWanderer } from './sheets';
import { summary } from './summary';
import { amend, baseFocus, freshMoment, lay, owingScars, waiting, type WandererTable } from './table';
import { explain, headlines, logContent } from './log-content';
import { openScene, turnMoves } from './turns';

const game = partyGame(
  'world-player',
  'Who plays the world',
  'Choose who plays the world tonight, and which wanderers are on the road. Each starts with full focus.',
);

function nextInScene(table: WandererTable, world: string): string {
  const [owing] = owingScars(table);
  if (owing) return `${owing} rolls for a scar.`;
  if (!present(table).length) return 'No wanderer is here. One can arrive, or the game can end.';
  const struck = present(table).filter((name) => sheetOf(table, name).now.struck);
  const free = present(table).filter((name) => sheetOf(table, name).now.turn === 'free');
  const mayDo = (names: string[], what: string): string[] => (names.length ? [`${listed(names)} ${what}.`] : []);
  return [
    ...(struck.length ? [`${world} says what the threat does to ${listed(struck)}.`] : []),
    ...mayDo(askers(table), 'may ask a question'),
    ...mayDo(free, 'may act at once'),
    ...mayDo(waiting(table), 'can act or react'),
    ...(waiting(table).length ? [] : [`${world} tells what comes of it, and takes the world's turn.`]),
  ].join(' ');
}

function whereabouts(table: WandererTable): Whereabouts {
  const world = table.referee ?? 'The world player';
  return betweenScenes(table, 'wanderer', world) ?? { phase: 'scene', next: nextInScene(table, world) };
}

const core: Bundle<WandererTable> = {
  id: 'core',
  title: 'Core',
  moves: [
    ...[...creationMoves, game, scene, ...actionMoves, ...turnMoves, ...consequenceMoves, ...questionMoves],
    ...[...setbackMoves, ...restMoves, ...possessionMoves, ...roleMoves, ...projectMoves, ...growthMoves],
    ...eveningMoves('The game is over. Each checked expectation is erased and becomes 1 EXP.'),
    ...[...storyMoves, adjust],
  ],
  amendments: ['scene', 'end'].map((to) =>
    amend({ to, when: (table) => (owingScars(table).length ? 'A fatal setback still needs its "scar".' : undefined) }),
  ),
  reactions: [
    { on: 'scene', apply: openScene },
    { on: 'game-started', apply: openScene },
    { on: 'game-ended', apply: awardExp },
    {
      on: 'seated',
      apply: (table, { who }) => {
        const sheet = sheetOf(table, String(who));
        Object.assign(sheet, { focus: baseFocus(sheet), now: freshMoment() });
      },
    },
    { on: footing, apply: (table) => owingScars(table).forEach((name) => (sheetOf(table, name).scarsOwed = 0)) },
  ],
  sheets,
  welcome: welcomeWanderer,
  startGame: (table, header) => seatParty(table, header['world-player']),
  fromNowOn,
  summary,
  logContent,
  explain,
  headlines,
};

export const wanderer: RuleSet<WandererTable> = {
  id: 'wanderer',
  title: 'Wanderer',
  credit: 'Wanderer follows the mechanics of an untitled game by clarity. The wording is our own.',
  scene: 'scene',
  lay,
  bundles: [core],
  whereabouts,
};
