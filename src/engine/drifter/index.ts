import type { Bundle, RuleSet, Whereabouts } from '../kernel/rule-set';
import { listed } from '../kernel/spelling';
import { storyMoves } from '../kernel/story-moves';
import { eveningMoves, footing, scene } from '../party/evening';
import { betweenScenes, partyGame, seatParty } from '../party/games';
import { present } from '../party/table';
import { adjust, fromNowOn } from './adjust';
import { checkMoves } from './checks';
import { creationMoves } from './creation';
import { creatureMoves, dueChecks } from './creatures';
import { awaitsFateweaver, shuffle } from './fate-deck';
import { gritMoves } from './grit';
import { readingMoves, verdictOf } from './readings';
import { sheets, welcomeDrifter } from './sheets';
import { summary } from './summary';
import { amend, lay, type DrifterTable } from './table';
import { explain, headlines, logContent } from './log-content';
import { usageMoves } from './usage';
import { woundMoves } from './wounds';

const game = partyGame(
  'fateweaver',
  'Who is the Fateweaver',
  'Choose the Fateweaver, who plays everyone and everything else and settles questions of the rules, and the drifters who are out tonight.',
);

function whereabouts(table: DrifterTable): Whereabouts {
  const fateweaver = table.referee ?? 'The Fateweaver';
  const { phase, reading } = table;
  if (reading) {
    const task = verdictOf(reading) === 'joker' ? 'gives the "joker" its value' : 'has to "decide": flee or surrender';
    return { phase, next: `${fateweaver} ${task}.` };
  }
  const shaken = [...table.creatures].filter(([, met]) => dueChecks(met).length).map(([name]) => name);
  const usual = present(table).length
    ? `Say what the drifters do. ${fateweaver} calls for a check when it could fail.`
    : 'No drifter is here. One can arrive, or the game can end.';
  const next = shaken.length ? `${fateweaver} checks the morale of ${listed(shaken)}.` : usual;
  return betweenScenes(table, 'drifter', fateweaver) ?? { phase, next };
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
    ...[...storyMoves, adjust],
  ],
  amendments: ['scene', 'end'].map((to) => amend({ to, when: awaitsFateweaver })),
  reactions: [
    { on: 'game-started', apply: clearTable },
    { on: 'game-ended', apply: clearTable },
    { on: footing, apply: (table) => void (table.reading = undefined) },
  ],
  sheets,
  welcome: welcomeDrifter,
  startGame: (table, header) => seatParty(table, header.fateweaver),
  fromNowOn,
  summary,
  logContent,
  explain,
  headlines,
};

export const drifter: RuleSet<DrifterTable> = {
  id: 'drifter',
  title: 'Drifter',
  credit: 'Drifter follows the core mechanics of Falchion (falchion.bearblog.dev). The wording is our own.',
  scene: 'scene',
  lay,
  bundles: [core],
  whereabouts,
};
