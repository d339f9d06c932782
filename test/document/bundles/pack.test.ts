import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { isPackOf, pack } from '../../../src/document/bundles/pack';
import { scenariosOf } from '../../../src/document/bundles/scenarios';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { refreshAll } from '../../logs/logging';
import { example, flawsOf, loadedBundleOf, sagaOf } from './loading';

const named = (id) => `${id}.fifth-bundle.yaml`;

/** Its move adds to its own track, and to those of the bundles that it names. */
const bundle = (id, depends = [], touches = depends) => `# The ${id} bundle.
id: ${id}
name: The ${id}
credit: By the keeper of the ${id}
licence: Licence of the ${id}
depends: [${depends.join(', ')}]
tracks:
  heap: { max: 9 }
moves:
  add:
    effects: [${['heap', ...touches.map((other) => `${other}/heap`)].map((track) => `{ add: ${track} }`).join(', ')}]
    log: The ${id} grows from {heap}
scenarios:
  - { name: It grows, play: [${id}/add], expect: [heap is 1] }
`;

const diamond = {
  [named('root')]: bundle('root'),
  [named('left')]: bundle('left', ['root']),
  [`far/${named('other-name')}`]: bundle('right', [`../${named('root')}`], ['root']),
  [named('top')]: bundle('top', ['left', 'hunt', `far/${named('other-name')}`], ['left', 'right']),
};

function packed(text, files) {
  const outcome = pack(loadedBundleOf(text, files));
  assert.equal(outcome.refused, undefined);
  return outcome.text;
}

const top = packed(diamond[named('top')], diamond);

const saga = (uses, ids) => `fifth: 1
seed: heap-1
uses: [${uses.map(named).join(', ')}]
characters: { Dunlin: { card: QH } }
games:
  - cast: [Dunlin]
    play:
      - draw: 7D
      - need: diamonds
      - { begin: Dunlin, at: 7D }
      - encounter: Dunlin
${ids.map((id) => `      - ${id}/add\n`).join('')}`;

function played(uses, files, ids = ['top', 'left', 'right', 'root']) {
  const file = sagaOf(saga(uses, ids), files);
  assert.deepEqual(file.findings, []);
  return { state: summaryOf(file.position), logs: refreshAll(file) };
}

describe('a pack', () => {
  const loose = played(['top'], diamond);

  it('of a diamond holds each bundle once, and gives the same state and log', () => {
    assert.deepEqual(played(['top'], { [named('top')]: top }), loose);
    assert.deepEqual(
      ['top', 'left', 'right', 'root'].map((id) => loose.state[`${id}/heap`]),
      [1, 2, 2, 3],
    );
    assert.match(Object.values(loose.logs)[0], /The root grows from 2/);
    for (const id of ['top', 'left', 'right', 'root'])
      for (const line of [`# The ${id} bundle.`, `By the keeper of the ${id}`, `Licence of the ${id}`])
        assert.equal(top.split(line).length, 2, line);
    assert.equal(scenariosOf(loadedBundleOf(top)).length, 4);
  });

  it('of a chain plays the same, also where a link is a pack itself', () => {
    const ids = ['one', 'two', 'three', 'four'];
    const chain = Object.fromEntries(ids.map((id, at) => [named(id), bundle(id, ids.slice(at + 1, at + 2))]));
    const whole = packed(chain[named('one')], chain);
    assert.deepEqual(played(['one'], { [named('one')]: whole }, ids), played(['one'], chain, ids));
    assert.equal(packed(chain[named('one')], { [named('two')]: packed(chain[named('two')], chain) }), whole);
  });

  it('stays as it is when it is packed again', () => {
    assert.equal(packed(top), top);
    assert.equal(packed(top.replaceAll('\n', '\r\n')), top);
  });

  it('is used together with its parts, and with other packs of them', () => {
    const packs = { [named('pack')]: top, [named('root-packed')]: packed(bundle('root')) };
    for (const uses of ['pack root', 'root pack', 'left pack', 'pack top', 'root root-packed pack'])
      assert.deepEqual(played(uses.split(' '), { ...diamond, ...packs }), loose, uses);
  });

  it('names both files if a part has changed since', () => {
    const files = { [named('pack')]: top, [named('root')]: bundle('root').replace('max: 9', 'max: 2') };
    const { findings } = sagaOf(saga(['pack', 'root'], ['root']), files);
    assert.equal(findings.length, 1);
    assert.match(findings[0].message, /"The root" is packed in pack.fifth-bundle.yaml and in root.fifth-bundle.yaml/);
  });

  it('shows a mistake in a packed text at its place', () => {
    const [flaw, ...others] = flawsOf(top.replace('{ add: root/heap }', '{ add: root/haep }'));
    assert.deepEqual([flaw.at, others], ['root/haep', []]);
  });

  it('is refused for a missing dependency, a failing scenario, or its size', () => {
    const why = (files) => pack(loadedBundleOf(bundle('left', ['root']), files)).refused;
    assert.match(why({}), /Line 6: The bundle root.fifth-bundle.yaml cannot be read/);
    assert.match(why({ [named('root')]: bundle('root').replace('is 1', 'is 2') }), /The root, which it depends on/);
    assert.match(why({ [named('root')]: bundle('root') + `# ${'x'.repeat(97)}\n`.repeat(1990) }), /larger than 200 KB/);
  });

  it('takes a bundle however it is laid out', () => {
    const layouts = [
      (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      (text) => `---\n${text}...\n`,
      (text) => text.replace(/^(?=.)/gm, '  '),
      (text) => `\n\n${text.trimEnd()}`,
      (text) => `${text}text: |\n  One\n\n  \tTwo: # three\n`,
      (text) => JSON.stringify(loadedBundleOf(text).text.file),
    ];
    for (const layout of layouts) {
      const text = packed(layout(bundle('left', ['root'])), { [named('root')]: layout(bundle('root')) });
      assert.equal(played(['left'], { [named('left')]: text }, ['left']).state['root/heap'], 1, String(layout));
    }
  });

  it('may be replaced only by a pack of the same bundle, and only while it is unedited', () => {
    const loaded = loadedBundleOf(diamond[named('top')], diamond);
    const texts = [top, `${top}# Mine\n`, diamond[named('top')], packed(bundle('root'))];
    assert.deepEqual(
      texts.map((text) => isPackOf(loaded, text)),
      [true, false, false, false],
    );
  });

  it('of each example passes its scenarios with no other file', () => {
    const names = readdirSync('examples').filter((name) => name.endsWith(named('')));
    const files = Object.fromEntries(names.map((name) => [name, example(name)]));
    for (const name of names) assert.deepEqual(flawsOf(packed(files[name], files)), [], name);
  });
});
