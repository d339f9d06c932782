import assert from 'node:assert/strict';
import { mergeSagas } from '../../src/document/merge/merge';
import { edited, played, upTo, withCharacter, withGame } from '../branches';
import { whaleRoad } from '../play';
import { roomOn } from './seated';

const base = upTo('- encounter: Narluga');
const [rain, sun] = ['Rain', 'Sun'].map((words) => played(base, [`say: ${words}.`]));
const merged = (ours, theirs) => mergeSagas({ base, ours, theirs }).text;
const gitMarkers = (ours, theirs, old = '') =>
  `<<<<<<< HEAD\n${ours}||||||| 1a2b3c4\n${old}=======\n${theirs}>>>>>>> bo\n`;

async function tableOn(text, unmerged?) {
  const { room, store, sit } = roomOn(text);
  const merge = { unmerged, logs: [], watch: () => () => {}, markResolved: async () => (merge.unmerged = undefined) };
  room.host.merge = merge;
  const table = await sit();
  const conflict = () => table.last('view').view.conflict;
  const offered = (label) => conflict().choices.find((each) => each.label === label);
  const choose = (label) => table.send({ type: 'settle', conflict: conflict().id, choice: offered(label).choice });
  const told = () => conflict().tellings.map(({ title, lines }) => [title, ...lines]);
  return { ...table, sit, store, merge, conflict, offered, choose, told, text: () => store.file.source.text };
}

describe('settling a conflict', () => {
  it('keeps either telling or both, whatever the markers and line endings', async () => {
    const texts = [merged(rain, sun), base + gitMarkers('      - say: Rain.\n', '      - say: Sun.\n')];
    const results = {
      'Keep only telling A': rain,
      'Keep only telling B': sun,
      'Keep both, telling A first': played(rain, ['say: Sun.']),
      'Keep both, telling B first': played(sun, ['say: Rain.']),
    };
    for (const [index, ending] of ['\n', '\r\n'].entries()) {
      for (const [label, result] of Object.entries(results)) {
        const table = await tableOn(texts[index].replaceAll('\n', ending));
        assert.deepEqual(table.told(), [
          ['Telling A', 'Rain.'],
          ['Telling B', 'Sun.'],
        ]);
        assert.equal(await table.choose(label), undefined);
        assert.equal(table.text(), result.replaceAll('\n', ending));
      }
    }
  });

  it('says what the rules would object to, and keeps its words all the same', async () => {
    const [fog, ice] = ['Fog', 'Ice'].map((words) => played(base, [`{encounter: Narluga, text: ${words}.}`]));
    const table = await tableOn(merged(fog, ice));
    assert.deepEqual(table.offered('Keep only telling A').objections, []);
    assert.match(table.offered('Keep only telling A').effect, /Drops telling B/);
    assert.equal(table.offered('Keep both, telling A first').objections.length, 1);
    await table.choose('Keep both, telling A first');
    assert.equal(table.text(), fog + ice.slice(base.length));
  });

  it("warns of the order in which one side's veto would strike the other's line", async () => {
    const table = await tableOn(merged(rain, played(base, ['veto: last'])));
    assert.match(table.offered('Keep both, telling A first').objections.join(), /veto would strike/);
    assert.doesNotMatch(table.offered('Keep both, telling B first').objections.join(), /veto/);
  });

  it('tells two whole games by their titles, and keeps both', async () => {
    const [april, may] = ['April', 'May'].map((title) => withGame(whaleRoad, title).slice(whaleRoad.length));
    const table = await tableOn(whaleRoad + gitMarkers(april, may));
    assert.equal(table.told()[1][1], 'Game 2: May, for Reed, on 2026-04-01.');
    await table.choose('Keep both, telling B first');
    assert.equal(table.text(), whaleRoad + may + april);
  });

  it('gives each telling the whole of a move that git cut in two', async () => {
    const opening = '      - say: |\n';
    const table = await tableOn(base + opening + gitMarkers('          Rain.\n', '          Sun.\n'));
    await table.choose('Keep both, telling A first');
    assert.equal(table.text(), `${base}${opening}          Rain.\n${opening}          Sun.\n`);
  });

  it('takes conflicts one at a time, keeps a second wording as a note, and tells git after the last', async () => {
    const worded = (text, words) => edited(text, 'No stranger is turned from our fire.', words);
    const stages = { base, ours: worded(rain, 'All may sit.'), theirs: worded(sun, 'All may eat.') };
    const table = await tableOn(mergeSagas(stages).text, { stages, own: 'theirs' });
    assert.deepEqual(table.told(), [
      ['Your telling', 'The Open Fire, text: All may eat.'],
      ['Their telling', 'The Open Fire, text: All may sit.'],
    ]);
    const twice = { type: 'settle', conflict: table.conflict().id, choice: 'ours' };
    await table.choose('Keep both, and play by your telling');
    assert.match(await table.send(twice), /has changed since/);
    assert.ok(table.merge.unmerged);
    const heard = table.heard.length;
    await table.choose('Keep only your telling');
    assert.ok(table.heard.slice(heard).every(({ view }) => !view?.conflict));
    assert.equal(table.text(), worded(sun, 'All may eat.\n      # text: All may sit.'));
    assert.equal(table.merge.unmerged, undefined);
  });

  it('brings back from git what the file has lost, and keeps what was written since', async () => {
    const stages = { base, ours: withCharacter(rain, 'Otter', 'JS'), theirs: sun };
    const table = await tableOn(played(base, ['say: Hail.']), { stages, own: 'ours' });
    assert.match(await table.play({ say: 'Snow.' }), /merge conflict/);
    assert.match(table.offered('Keep the file as it is now').effect, /Drops \d+ lines/);
    await table.choose('Keep both, your telling first');
    assert.equal(
      table.text(),
      `${played(stages.ours, ['say: Sun.'])}# Written during a merge:\n#       - say: Hail.\n`,
    );
  });

  it('accepts a file that was settled by hand, from the host alone', async () => {
    const both = played(rain, ['say: Sun.']);
    const table = await tableOn(both, { stages: { base, ours: rain, theirs: sun } });
    const player = await table.sit({ role: 'player', player: 'West' });
    assert.match(await player.send({ type: 'settle', conflict: table.conflict().id, choice: 'ours' }), /host/);
    assert.equal(table.offered('Keep the file as it is now').effect, 'Nothing is dropped.');
    await table.choose('Keep the file as it is now');
    assert.deepEqual([table.text(), table.merge.unmerged], [both, undefined]);
  });
});
