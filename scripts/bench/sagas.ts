import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderSaga } from '../../src/document/render';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { listAt } from '../../src/engine/kernel/saga';
import { builtIn } from '../../src/engine/library';

export interface BenchSaga {
  games: number;
  text: string;
  path: string;
}

/** How far into the last game each saga stops, so that all have a last game of about one length. */
const movesPlayed = 60;

/** Bots write only plain sentences. Players also quote speech and use accents, which YAML has to put in quotes. */
function withSpeech(text: string): string {
  let count = 0;
  return text.replace(/^( +answer: )(.*)$/gm, (line, key: string, answer: string) =>
    count++ % 3 ? line : key + JSON.stringify(`Zoë says: "${answer}"`),
  );
}

/** A saga that three bots have played into the middle of its last game, with an encounter open. */
export function botSagaText(games: number, seed = 'bench'): string {
  const memorySaga = botSaga({ seed, games, players: 3 }, builtIn);
  const play = botPlay(memorySaga, games, seed);
  for (;;) {
    const { book, table } = memorySaga.position;
    const isFarEnough =
      table.game === games && listAt(listAt(memorySaga.saga, 'games').at(-1), 'play').length >= movesPlayed;
    if (isFarEnough && book.rules.whereabouts(table).phase === 'encounter')
      return withSpeech(renderSaga(memorySaga.saga));
    const step = play.next();
    if (step.done) return botSagaText(games, `${seed}+`);
  }
}

export function writeSaga(games: number, folder: string): BenchSaga {
  const saga = { games, text: botSagaText(games), path: join(folder, `games-${games}.fifth.yaml`) };
  writeFileSync(saga.path, saga.text);
  return saga;
}
