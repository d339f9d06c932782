import type { Bundle } from '../../kernel/rule-set';
import { storyMoves } from '../../kernel/story-moves';
import { characterMoves } from '../creation/characters';
import { historyMoves } from '../creation/history';
import { quickStart } from '../creation/quick-start';
import { adjust } from './adjust';
import { appealMoves } from './appeal';
import { ask } from './asking';
import { challengeMoves, encounterDebts, followingPhrases } from './challenges';
import { encounterMoves } from './encounter';
import { endgameMoves } from './endgame';
import { eveningMoves } from './evening';
import { events } from './events';
import { game, startGame } from './games';
import { gatheringMoves } from './gathering';
import { placeEntity, entities } from './entities';
import { glossary } from './glossary';
import { headlines } from './headlines';
import { cover } from './helping';
import { logContent } from './log-content';
import { movingMoves } from './moving';
import { native } from './naming';
import { other } from './other';
import { sendingAmendments } from './sending';
import { setupMoves } from './setup';
import { openFamily, recheckSheets, sheets, welcomeCharacter } from './sheets';
import { summary } from './summary';
import { amend, type FifthTable } from './table';
import { threadMoves } from '../../kernel/thread-moves';
import { placesDeck } from '../book/places';

const { encounter, describe, close } = encounterMoves;

/** The game without any bundle (pp. 9-43). Moves are offered in this order. */
export const core: Bundle<FifthTable> = {
  id: 'core',
  title: 'Core',
  moves: [
    ...[quickStart, ...historyMoves, game, ...characterMoves, encounter, ...setupMoves, describe, other],
    ...[...challengeMoves, ...appealMoves, ...gatheringMoves, ask, cover, close, ...movingMoves, ...endgameMoves],
    ...[...eveningMoves, ...storyMoves, ...threadMoves, adjust, native],
  ],
  events,
  debts: encounterDebts,
  headlines,
  amendments: [amend({ to: '*', apply: recheckSheets }), followingPhrases, ...sendingAmendments],
  sheets,
  open: openFamily,
  welcome: welcomeCharacter,
  startGame,
  entities: (table, played, inFull) =>
    inFull ? [...entities(table, played), ...glossary(table)] : entities(table, played),
  reworded: (table) => placesDeck.map((place) => placeEntity(table, place)),
  summary,
  logContent,
};
