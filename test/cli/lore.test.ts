import assert from 'node:assert/strict';
import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { whaleRoad } from '../play';
import { folderWith } from './fifth';

const saga = 'a.fifth.yaml';

describe('fifth lore and fifth recap', () => {
  it('give each mention its line, in the saga or in a log', () => {
    const { fifth, folder, read } = folderWith({ [saga]: whaleRoad });
    fifth('log', saga);
    appendFileSync(
      join(folder, 'logs/a', readdirSync(join(folder, 'logs/a'))[0]),
      '\nWe sang to @[A bowhead whale] all night.\n',
    );
    const [{ kind, open, mentions }, ...others] = JSON.parse(fifth('lore', saga, 'a bowhead whale', '--json').stdout);
    assert.deepEqual([kind, open, others], ['person', false, []]);
    const lineOf = ({ log = saga, line }) => read(log).split('\n')[line - 1].trim();
    assert.deepEqual([mentions[0], mentions.at(-1)].map(lineOf), [
      '- other: A bowhead whale',
      'We sang to @[A bowhead whale] all night.',
    ]);
    assert.match(
      fifth('lore', saga, '--search', 'sang nihgt').stdout,
      /game 1: We sang to A bowhead whale all night\./,
    );
  });

  it('list the open threads, and say what they cannot find', () => {
    const { fifth } = folderWith({ [saga]: whaleRoad });
    assert.deepEqual(
      JSON.parse(fifth('lore', saga, '--open', '--json').stdout)
        .map(({ kind }) => kind)
        .filter((kind) => kind === 'need'),
      ['need'],
    );
    assert.match(fifth('recap', saga).stdout, /^Previously, in game 1, The Lean Spring…\n[^]*Still open: /);
    const [unknown, late] = [fifth('lore', saga, 'Narlgua'), fifth('recap', saga, '--game', '2')];
    assert.deepEqual([unknown.status, late.status], [1, 2]);
    assert.match(unknown.stderr + late.stderr, /Did you mean "Narluga"[^]*has 1 game/);
  });
});
