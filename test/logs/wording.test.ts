import assert from 'node:assert/strict';
import { format } from 'prettier';
import { readLog, relinked } from '../../src/logs/log-format';
import { sample, whaleRoad } from '../play';
import { codesOf, hostile, refresh, sagaSaying, sceneStarts, whaleRoadWith } from './logging';

/** As version 0.1 wrote it. */
const withoutHashes = (log) => log.replace(/ lines=\w*/g, '');
const editedIn = (log) => readLog(log).parts.flatMap(({ isEdited, body }) => (isEdited ? body : []));
const proseIn = (log) => readLog(log).parts.flatMap(({ prose }) => prose.trim() || []);

describe('a log after a formatter', () => {
  const texts = [
    ...hostile,
    'snake_case - 1. + a & b',
    '長い夜が明けて、川の向こうから鹿の群れがやって来た。',
    'One,\ntwo.\n\nThree',
  ];
  const sagas = [whaleRoad, ...texts.map((text) => sagaSaying(`${text} `.repeat(4).trim()))];

  for (const proseWrap of ['always', 'never']) {
    const formatted = (log) => format(log, { parser: 'markdown', proseWrap, printWidth: 40 });

    it(`has no edits, with proseWrap "${proseWrap}"`, async () => {
      for (const saga of sagas) {
        const log = await formatted(refresh(saga));
        assert.deepEqual([editedIn(log), editedIn(withoutHashes(log)), codesOf(saga, log)], [[], [], []]);
        assert.equal(refresh(saga, log), log);
      }
      for (const name of ['whale-road', 'glass-orchard'])
        assert.deepEqual(editedIn(await formatted(sample(`logs/${name}.md`))), []);
    });
  }

  it('has no edits with other bullets and emphasis, or another path to its saga', () => {
    const log = refresh(whaleRoad).replace(/^- /gm, '* ').replaceAll('**', '__');
    for (const each of [log, withoutHashes(log)])
      assert.deepEqual([editedIn(each), editedIn(relinked(each, 'b (2).fifth.yaml'))], [[], []]);
  });
});

describe('moving edits into the prose', () => {
  const edit = (log) => log.replace(/(## Encounter 2.*\n\n.*\n)/, '$1It was cold.\n');

  it('leaves behind whatever play has since outdated', () => {
    for (let more = 1; more < 8; more++) {
      const log = edit(refresh(whaleRoadWith((play) => play.slice(0, sceneStarts(play)[1] + more))));
      for (const each of [log, withoutHashes(log)])
        assert.deepEqual(proseIn(refresh(whaleRoad, each, { moveEdits: true })), ['It was cold.']);
    }
  });

  it('leaves behind words that were changed or undone in the saga', () => {
    const undone = whaleRoadWith((play) => play.slice(0, sceneStarts(play)[1]));
    for (const saga of [whaleRoad.replaceAll('Narluga', 'Orca').replace('three ribs', 'a fin'), undone])
      assert.deepEqual(proseIn(refresh(saga, refresh(saga, edit(refresh(whaleRoad))), { moveEdits: true })), [
        'It was cold.',
      ]);
  });
});
