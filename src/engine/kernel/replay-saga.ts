import { rootProblems, type GameRecord } from './cascades';
import type { Mapping } from './normalize';
import { remainingProblems } from './provisional-problems';
import type { Library, Replay } from './replay';
import { listAt, openSaga, replayGame } from './saga';

/** Replays a whole saga, given as plain values. */
export function replaySaga(raw: Mapping, library: Library): Omit<Replay, 'steps'> {
  const { problems, ...opening } = openSaga(raw, library);
  let { position } = opening;
  const games = listAt(raw, 'games', problems).map((game): GameRecord => {
    const record = { ...replayGame(position, game, library), raw: game, before: position };
    position = record.position;
    return record;
  });
  return {
    position,
    problems: rootProblems(remainingProblems(problems, position.table), games, library),
  };
}
