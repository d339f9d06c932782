import type { Bundle, RuleSet, Whereabouts } from '../kernel/rule-set';
import { storyMoves } from '../kernel/story-moves';
import { eveningMoves, scene } from '../party/evening';
import { betweenScenes, partyGame, seatParty } from '../party/games';
import { waysOn } from '../party/invariants';
import { present } from '../party/table';
import { adjust, fromNowOn } from './adjust';
import { checkMoves } from './checks';
import { creationMoves } from './creation';
import { debts } from './debts';
import { events, on } from './events';
import { invariants } from './invariants';
import { creatureMoves } from './creatures';
import { shuffle } from './fate-deck';
import { gritMoves } from './grit';
import { readingMoves } from './readings';
import { sheets, welcomeDrifter } from './sheets';
import { summary } from './summary';
import { lay, type DrifterTable } from './table';
import { headlines, logContent } from './log-content';
import { usageMoves } from './usage';
import { woundMoves } from './wounds';
import { threadMoves } from '../kernel/thread-moves';
import { entities } from './entities';

const game = partyGame(
  'fateweaver',
  'Who is the Fateweaver',
  'Choose the Fateweaver, who plays everyone and everything else and settles questions of the rules, and the drifters who are out tonight.',
);

function whereabouts(table: DrifterTable): Whereabouts {
  const fateweaver = table.referee ?? 'The Fateweaver';
  const usual = present(table).length
    ? `Say what the drifters do. ${fateweaver} calls for a check when it could fail.`
    : 'No drifter is here. One can arrive, or the game can end.';
  const [debt] = debts(table);
  const { phase } = table;
  return debt ? { phase, next: debt.what } : (betweenScenes(table, 'drifter', fateweaver) ?? { phase, next: usual });
}

function clearTable(table: DrifterTable): void {
  Object.assign(table, { drawn: [], creatures: new Map(), reading: undefined });
}

const core: Bundle<DrifterTable> = {
  id: 'core',
  title: 'Core',
  moves: [
    ...[...creationMoves, game, scene, ...checkMoves, ...gritMoves, ...usageMoves],
    ...[...creatureMoves, ...readingMoves, shuffle, ...woundMoves],
    ...eveningMoves(
      'The game is over. The Fate Deck is made whole, and creatures leave the table. HP, Grit and gear carry over.',
    ),
    ...[...storyMoves, ...threadMoves, adjust],
  ],
  events,
  debts,
  invariants,
  reactions: [
    on('game-started', clearTable),
    on('game-ended', clearTable),
    on('recovering', (table: DrifterTable) => void (table.reading = undefined)),
  ],
  sheets,
  welcome: welcomeDrifter,
  startGame: (table, header) => seatParty(table, header.fateweaver),
  fromNowOn,
  summary,
  entities,
  logContent,
  headlines,
};

export const drifter: RuleSet<DrifterTable> = {
  id: 'drifter',
  title: 'Drifter',
  credit: 'Drifter follows the core mechanics of Falchion (falchion.bearblog.dev). The wording is our own.',
  scene: 'scene',
  addedKeys: {
    sheets: ['characters/*/hp-left', 'characters/*/exhausted', 'characters/*/gone'],
    moves: [
      ['*', 'thread'],
      ['*', 'tick-off'],
      ['*', 'fight-on'],
    ],
  },
  lay,
  bundles: [core],
  whereabouts,
  waysOn,
};
