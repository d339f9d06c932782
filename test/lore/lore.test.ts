import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SagaFile } from '../../src/document/saga-file';
import { Lore, loreOf } from '../../src/lore/lore';
import { keyOf, loreObserver } from '../../src/lore/passages';
import { recapOf } from '../../src/lore/recap';
import { search } from '../../src/lore/search';
import { sample, whaleRoad } from '../play';

const example = (name) => readFileSync(`examples/${name}.fifth.yaml`, 'utf8');
const loreIn = (text) => loreOf(SagaFile.read(text));
const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));
const withMoves = (text, ...moves) => text + moves.map((move) => `      - ${move}\n`).join('');
const wordsAbout = (lore, name) => {
  const [entity] = lore.called(name);
  return lore
    .mentions([entity])
    .get(keyOf(entity))
    .map(({ text }) => text)
    .filter(Boolean);
};
const threadsIn = (text) => loreIn(text).threads.map(({ name }) => name);

describe('the lore', () => {
  it('knows an Other by her scenes, and wherever the words name her', () => {
    const words = wordsAbout(loreIn(example('turning-wheel')), 'wren');
    for (const said of ['The girl has not looked at anyone all day.', 'We want Wren back.'])
      assert.ok(words.includes(said), said);
  });

  it('has one entry for prey or a mystery that is also met', () => {
    const lore = loreIn(example('turning-wheel'));
    assert.deepEqual(
      ['Old Tusk', 'What cries in the culvert?'].map((name) => lore.called(name).map(({ kind }) => kind)),
      [['person'], ['mystery']],
    );
  });

  it('takes "Reed" for a name, and neither "reed" nor a longer name that starts so', () => {
    const text = withMoves(
      diving.replace('  customs:\n', '  customs:\n    Reed Cutting: {}\n'),
      'say: A reed bends.',
      'say: It is Reed Cutting.',
      "say: Reed's boat leaks.",
    );
    assert.deepEqual(
      wordsAbout(loreIn(text), 'Reed').filter((words) => /bends|Cutting|leaks/.test(words)),
      ["Reed's boat leaks."],
    );
  });

  it('covers notes, and nothing that is struck', () => {
    const text = withMoves(
      diving.replace('  Heron:\n', '  Heron:\n    notes: Afraid of eels.\n'),
      'say: Heron sells a zither.',
      'veto: last',
    );
    const lore = loreIn(text);
    assert.ok(wordsAbout(lore, 'Heron').includes('Afraid of eels.'));
    assert.deepEqual([search(lore, 'zither').passages, search(lore, 'eels').passages.length], [[], 1]);
  });

  it('finds words whatever their case and accents, and forgives a typo', () => {
    const lore = loreIn(withMoves(diving, 'say: Zoë keeps forty pear trees at the café.'));
    for (const typed of ['ZOE', 'cafe forty', 'paer trees', 'fourty', 'pear tr'])
      assert.equal(search(lore, typed).passages.length, 1, typed);
    assert.equal(search(lore, 'pear walrus').passages.length, 0);
  });

  it('keeps a thread open across games until it is ticked off, and tells twins apart', () => {
    const opened = withMoves(whaleRoad, 'thread: We owe a boat.');
    const twice = withMoves(`${opened}  - cast: [Reed]\n    play:\n`, 'thread: We owe a boat.');
    const beganIn = (text) => {
      const lore = loreIn(text);
      return lore.threads
        .filter(({ name }) => name === 'We owe a boat.')
        .map((thread) => lore.appearances(keyOf(thread))[0].game + 1);
    };
    assert.deepEqual(SagaFile.read(withMoves(twice, 'tick-off: we owe a boat')).problems, []);
    assert.deepEqual(
      [
        twice,
        withMoves(twice, 'tick-off: we owe a boat'),
        withMoves(twice, '{tick-off: We owe a boat., began: 2}'),
      ].map(beganIn),
      [[1, 2], [2], [1]],
    );
  });

  it("lists a setback's offence and a wonder, and not a need that is met", () => {
    assert.deepEqual(threadsIn(example('turning-wheel')), [
      'Will she tell anyone about the cub?',
      'She will not say what she suspects.',
    ]);
  });

  it("knows a wanderer's places and a drifter's creatures", () => {
    assert.deepEqual(
      loreIn(sample('salt-debt.fifth.yaml'))
        .called('creditor')
        .map(({ kind }) => kind),
      ['creature'],
    );
    assert.ok(loreIn(sample('salt-debt.fifth.yaml')).entities.some(({ kind }) => kind === 'place'));
  });

  it('is the same whether it is read during replay, afterwards, or an edit at a time', () => {
    const text = example('turning-wheel');
    const half = text.indexOf('      - other: Wren', text.length / 2);
    const start = SagaFile.read(text.slice(0, half)).observedBy(loreObserver);
    loreOf(start);
    const told = (lore) => [lore.entities, [...lore.mentions(lore.entities)]];
    const grown = start.edited([{ start: half, end: half, text: text.slice(half) }]);
    assert.deepEqual(told(loreOf(grown)), told(loreIn(text)));
  });

  it("recaps each game briefly, in the group's own words and with nothing from later", () => {
    const text = example('turning-wheel');
    const file = SagaFile.read(text);
    for (const game of file.games.keys()) {
      const { lines } = recapOf(new Lore(file, [], game));
      const written = JSON.stringify(file.games[game].raw);
      assert.ok(lines.length > 0 && lines.map((line) => line.text).join('').length <= 600);
      for (const line of lines) assert.ok(written.includes(line.text.slice(0, 8)), line.text);
    }
    assert.deepEqual(recapOf(new Lore(file, [], 0)).threads, []);
  });
});
