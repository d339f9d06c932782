import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderSaga } from '../../src/document/render';
import { botPlay, botSitting } from '../../src/engine/kernel/bot';
import { builtIn } from '../../src/engine/library';

export interface BenchSaga {
  games: number;
  text: string;
  path: string;
}

/** How far into the last game each saga stops, so that all have a last game of about one length. */
const encountersPlayed = 5;

/** A saga that three bots have played into the middle of its last game, with an encounter open. */
export function botSagaText(games: number, seed = 'bench'): string {
  const sitting = botSitting({ seed, games, players: 3 }, builtIn);
  const play = botPlay(sitting, games, seed);
  for (;;) {
    const { book, table } = sitting.position;
    const isFarEnough = table.game === games && table.scenes.length >= encountersPlayed;
    if (isFarEnough && book.rules.whereabouts(table).phase === 'encounter') return renderSaga(sitting.saga);
    const step = play.next();
    if (step.done) return botSagaText(games, `${seed}+`);
  }
}

export function writeSaga(games: number, folder: string): BenchSaga {
  const saga = { games, text: botSagaText(games), path: join(folder, `games-${games}.fifth.yaml`) };
  writeFileSync(saga.path, saga.text);
  return saga;
}
