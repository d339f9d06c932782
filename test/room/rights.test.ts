import assert from 'node:assert/strict';
import { whaleRoad } from '../play';
import { roomOn } from './seated';

const upTo = (line) => whaleRoad.slice(0, whaleRoad.indexOf(`      - ${line}`));

/** East's Narluga is the main character, North's Reed plays the whale, and South's Heron looks on. */
async function seated(text = upTo('dangerous')) {
  const table = roomOn(text);
  const [north, east, south] = await Promise.all(
    ['North', 'East', 'South'].map((player) => table.sit({ role: 'player', player })),
  );
  return { ...table, north, east, south };
}

const viewOf = ({ last }) => last('view').view;
const lineOf = (seat, verb) => viewOf(seat).play.story.findLast(({ ref }) => ref.verb === verb);

describe('a seat', () => {
  it('signs her line, and may change it where no other seat may', async () => {
    const { north, south, added } = await seated();
    await south.play({ say: 'Gulls.' });
    const amend = { type: 'amend', ref: lineOf(south, 'say').ref, key: 'say', was: 'Gulls.', text: 'Terns.' };
    assert.match(await north.send(amend), /another player's/);
    assert.match(await north.play({ say: 'Mine.', by: 'South' }), /Only South/);
    assert.equal(await south.send(amend), undefined);
    assert.equal(added(), '      - say: Terns.\n        by: South\n');
  });

  it('may give an answer that is wanting, and not replace one', async () => {
    const { north, east, south } = await seated();
    await east.play({ ask: 'How do you really feel?' });
    const answer = { type: 'amend', ref: lineOf(north, 'ask').ref, key: 'answer' };
    assert.equal(await north.send({ ...answer, was: '', text: 'Tired.' }), undefined);
    assert.match(await south.send({ ...answer, was: 'Tired.', text: 'Fine.' }), /another player's/);
    assert.match(await south.send({ ...answer, was: '', text: 'Fine.' }), /Tired/);
  });

  it('plays a move once that two tap together', async () => {
    const { north, south, added } = await seated();
    const answers = await Promise.all([north, south].map((seat) => seat.play({ difficult: '' })));
    assert.equal(answers[0], undefined);
    assert.match(answers[1], /moved on/);
    assert.equal(added().match(/difficult/g).length, 1);
  });

  it("is told the Other's need only if she plays the Other, and cannot take her over", async () => {
    const { north, east, south } = await seated();
    assert.deepEqual(
      [north, east, south].map((seat) => /need is/.test(viewOf(seat).seat.secret)),
      [true, false, false],
    );
    await south.connection.receive({ type: 'peek' });
    assert.equal(south.last('secret').text, undefined);
    const takeOver = { type: 'amend', ref: lineOf(south, 'other').ref, key: 'played-by' };
    assert.ok(await south.send({ ...takeOver, was: '', text: 'South' }));
    assert.ok(await south.send({ ...takeOver, was: 'North', text: 'South' }));
    assert.ok(await east.send({ ...takeOver, was: 'North', text: 'East' }));
    assert.equal(viewOf(north).seat.other, 'hers');
  });

  it("changes her own sheet and adds a limit, and nothing of anyone else's", async () => {
    const { south, added, store } = await seated();
    const edit = (path, value?) => ({ type: 'edit', edits: [{ path, value }] });
    const { ref } = lineOf(south, 'ask');
    for (const intent of [
      edit(['characters', 'Reed', 'look'], 'Bald'),
      edit(['characters', 'Heron']),
      edit(['seed'], 'mine'),
      edit(['leave-out'], 'x'),
      { type: 'rename', kind: 'character', name: 'Reed', to: 'Rush' },
      { type: 'rename', kind: 'custom', name: 'Heron', to: 'Rush' },
      { type: 'reword', key: 'person Bittern', was: 'Bittern', to: 'Rush' },
      { type: 'erase', ref },
      { type: 'restore', ref },
      { type: 'play', move: { adjust: 'Reed', scars: 3, reason: 'No reason' } },
    ])
      assert.match(await south.send(intent), /host/, JSON.stringify(intent));
    assert.equal(added(), '');
    assert.equal(await south.send(edit(['characters', 'Heron', 'look'], 'Bald')), undefined);
    assert.equal(await south.send(edit(['leave-out', 99], 'Spiders')), undefined);
    assert.match(await south.send(edit(['leave-out', 0], 'Nothing')), /host/);
    assert.equal(await south.send({ type: 'rename', kind: 'character', name: 'Heron', to: 'Egret' }), undefined);
    assert.match(store.file.source.text, /Egret:[^]*look: Bald/);
  });

  it('does not choose what is drawn, or add keys of her own', async () => {
    const { east, added } = await seated();
    assert.match(await east.play({ appeal: 'mind', drew: 'spades' }), /table draws/);
    assert.match(await east.play({ say: 'Hm.', 'x-struck': [{ at: ['seed'], said: 'x' }] }), /no move/);
    assert.equal(added(), '');
  });

  it('leaves no name on "I don\'t see it"', async () => {
    const { south, added } = await seated();
    await south.play({ veto: '', by: 'South', text: 'It was me.' });
    assert.equal(added(), '      - veto: last\n');
  });

  it("is not told what is wrong with the host's file", async () => {
    const { south, store } = await seated();
    store.write = () => Promise.reject(new Error('cannot write /home/ada/ours.fifth.yaml'));
    assert.equal(await south.play({ say: 'Gulls.' }), 'That could not be written. Tell the host, and try again.');
    store.replace(`uses: [../../private/x.fifth-bundle.yaml]\n${whaleRoad}`);
    store.replace(whaleRoad.replace(/^seed: (.*)/m, 'seed: "$1'));
    assert.match(await south.play({ say: 'Gulls.' }), /paused/);
    assert.doesNotMatch(JSON.stringify(south.heard), /private\/|\/home|seed/);
  });
});
