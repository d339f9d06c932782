import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderSaga } from '../../src/document/render';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import type { Mapping } from '../../src/engine/kernel/normalize';
import { listAt } from '../../src/engine/kernel/saga';
import { builtIn } from '../../src/engine/library';

export interface BenchSaga {
  games: number;
  text: string;
  path: string;
}

/** How far into the last game each saga stops, so that all have a last game of about one length. */
const movesPlayed = 60;

/** A bot's sentence as a player would go on with it. The writer leaves one plain, quotes one, and makes one a block. */
const paragraphs = [
  (sentence: string) => `${sentence} Zoë won’t look up from the net she is mending. “Not before the thaw,” she says.`,
  (sentence: string) => `${sentence} André turns to the fire and says: "We've waited long enough, señora. Haven't we?"`,
  (sentence: string) =>
    `${sentence} Nobody speaks for a while, and the smoke drifts over the água.\n\n"Tell it again," says Renée — softly, so that the children won't wake.`,
];

/** Lengthens the story's sentences. One that also stands under another key is a name that moves refer to, and stays. */
function withParagraphs(saga: Mapping): Mapping {
  const isStory = (key: string): boolean => ['text', 'answer', 'say'].includes(key);
  const names = new Set<unknown>();
  const json = JSON.stringify(saga, (key, value: unknown) => {
    if (!isStory(key)) names.add(value);
    return value;
  });
  let count = 0;
  return JSON.parse(json, (_, value: unknown) =>
    typeof value === 'string' && value.endsWith('.') && !names.has(value)
      ? paragraphs[count++ % paragraphs.length]?.(value)
      : value,
  ) as Mapping;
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
      return renderSaga(withParagraphs(memorySaga.saga));
    const step = play.next();
    if (step.done) return botSagaText(games, `${seed}+`);
  }
}

export function writeSaga(games: number, folder: string): BenchSaga {
  const saga = { games, text: botSagaText(games), path: join(folder, `games-${games}.fifth.yaml`) };
  writeFileSync(saga.path, saga.text);
  return saga;
}

/** A copy of a saga, beside it, that has lost the move which first names a place. */
export function withoutFirstName({ games, text, path }: BenchSaga): BenchSaga {
  const saga = {
    games,
    text: text.replace(/^ {6}- name:.*\n(?: {8}.*\n|\n)*/m, ''),
    path: path.replace(/\.fifth\.yaml$/, '-faulty$&'),
  };
  writeFileSync(saga.path, saga.text);
  return saga;
}
