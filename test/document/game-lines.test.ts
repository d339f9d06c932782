import assert from 'node:assert/strict';
import { linesOfGame } from '../../src/document/game-lines';
import { Source } from '../../src/document/source';

const head = 'fifth: 1\ngames:\n  - title: First\n    play: []\n';

describe('the lines of a game and its moves', () => {
  for (const [layout, game, moves] of [
    [
      'as usual',
      '  - title: T\n    play:\n      - close\n      # - no move\n      - say: |\n          - no move\n      - end\n',
      [6, 8, 10],
    ],
    ['with dashes under their key', '  - title: T\n    play:\n    - close\n    cast:\n    - Reed\n', [6]],
    [
      'after notes that look like play',
      '  - notes: |\n      play:\n        - no move\n    play:\n      - close\n',
      [8],
    ],
    ['with a move below its dash', '  - title: T\n    play:\n      -\n        say: Fog.\n      - close\n', [7, 8]],
    ['in brackets', '  - title: T\n    play: [close,\n      end]\n', [5, 6]],
  ] as const) {
    it(`are found ${layout}, with either line ending`, () => {
      for (const ending of ['\n', '\r\n']) {
        const source = Source.of((head + game).replaceAll('\n', ending));
        assert.deepEqual(linesOfGame(source, 1, source.games[1]), { game: 4, moves });
      }
    });
  }
});
