import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { applyEdits } from '../../../src/document/edits';
import { Source } from '../../../src/document/source';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { Ids } from '../../../src/language/bundles/ids';
import { idRenameEdits } from '../../../src/language/bundles/renaming';
import { renameEdits } from '../../../src/language/rename';
import { using } from '../../engine/fifth-world/homebrew/brewing';
import { play, setup } from '../../play';
import { flawsOf, sagaOf } from './loading';

const hive = `id: hive
name: Hive
tracks:
  honey: {}
moves:
  rob:
    fields:
      jars: { kind: number }
      pay: { kind: character }
    effects: [{ add: honey, amount: jars }]
reactions:
  - on: say
    fields:
      sweet: { kind: flag }
    if: sweet
    effects: [{ add: honey }]
crises:
  swarm:
    title: The Swarm
    if: game > 0
    tasks:
      smoke:
        title: Calm them
        effects: [{ add: honey, amount: 10 }]
      house: { title: House them }
`;

const { saga } = play(using(hive, { bundles: ['crisis'] }), [
  ...setup.slice(0, 5),
  'crisis: The Swarm',
  ...setup.slice(5),
  '{hive/rob: "", jars: 2, pay: Heron}',
  '{say: Mmm, hive/sweet: true}',
  '{task: smoke}',
]);
const text = stringify({ ...saga, uses: ['hive.fifth-bundle.yaml'] });
const read = (bundle, own = text) => sagaOf(own, { 'hive.fifth-bundle.yaml': bundle });

function renamed(bundle, from, to, isInUse = true) {
  const ids = new Ids(Source.whole(bundle));
  const definition = ids.definitions.find((each) => each.text === from);
  return applyEdits(bundle, idRenameEdits(ids, definition, to, isInUse).edits);
}

describe('former names of fields and tasks', () => {
  for (const [from, to] of [
    ['jars', 'bucketfuls'],
    ['pay', 'helper'],
    ['sweet', 'honeyed'],
    ['smoke', 'soothe'],
  ]) {
    it(`still plays "${from}" once it is "${to}"`, () => {
      const bundle = renamed(hive, from, to);
      assert.deepEqual([flawsOf(bundle), read(bundle).problems], [[], []]);
      assert.equal(summaryOf(read(bundle).position)['hive/honey'], 13);
    });
  }

  it('says how to mend a saga that has an old name', () => {
    for (const from of ['jars', 'sweet', 'smoke'])
      assert.ok(
        read(renamed(hive, from, 'altogether-new', false)).problems[0].message.includes(`"formerly: [${from}]"`),
      );
  });

  it('renames a character under a former field', () => {
    const bundle = renamed(hive, 'pay', 'helper');
    const { edits } = renameEdits(read(bundle), { kind: 'character', name: 'Heron' }, 'Egret');
    assert.match(applyEdits(text, edits), /pay: Egret/);
  });

  it('refuses a former name that is in use', () => {
    const [flaw] = flawsOf(hive.replace('kind: number', 'kind: number, formerly: [pay]'));
    assert.equal(flaw.message, '"pay" is already the name of the field "pay". Choose another.');
  });
});
