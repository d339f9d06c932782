import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { playStep } from '../../src/document/steps';
import { offers } from '../../src/engine/kernel/offers';
import { whaleRoad } from '../play';
import { roomOn } from './seated';

const diving = whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous'));
const empty = 'fifth: 1\ntitle: New\nseed: abc\n';
const veto = { veto: '' };

async function seatedAt(text) {
  const { sit, store, added } = roomOn(text);
  const table = await sit();
  const story = () => table.last('view').view.play.story;
  const onLast = async (type, more = {}) =>
    assert.equal(await table.send({ type, ref: story().at(-1).ref, ...more }), undefined);
  const play = async (move) => assert.equal(await table.play(move), undefined);
  return { sit, store, added, table, story, onLast, play, now: () => store.file.position.table };
}

/** A new saga, with its history played until this verb is on offer, and that move. */
function historyUntil(verb) {
  for (let file = SagaFile.read(empty); ;) {
    const legal = offers(file.position).filter((offer) => offer.verb !== 'quick-start');
    const wanted = legal.find((offer) => offer.verb === verb);
    if (wanted) return { text: file.source.text, move: wanted.move };
    const group = file.position.book.moves.get('adopt').rule.group;
    file = playStep(file, legal.find((offer) => offer.group === group).move).file;
  }
}

describe('"I don\'t see it"', () => {
  it('strikes one move for two presses, leaves one line, and can keep the move after all', async () => {
    const { sit, table, play, added, story, onLast, now } = await seatedAt(diving);
    const lines = story().length;
    await play({ difficult: '' });
    const watcher = await sit({ role: 'watcher' });
    const [first, second] = await Promise.all([table.play(veto), watcher.play(veto)]);
    assert.equal(first, undefined);
    assert.match(second, /nothing more is taken back/);
    assert.deepEqual([story().length, now().encounter.challenges.length], [lines + 1, 0]);
    await onLast('restore');
    assert.equal(added(), '      - difficult\n      - veto\n');
    assert.equal(now().encounter.challenges.length, 1);
  });

  it('takes back words just added, and keeps them in the file until they are erased', async () => {
    const { play, added, story, onLast } = await seatedAt(diving);
    await play({ ask: 'How do you really feel?' });
    await onLast('amend', { key: 'answer', was: '', text: 'Spiders.' });
    await play(veto);
    assert.deepEqual([story().at(-2).ref.verb, story().at(-2).quotes], ['ask', []]);
    await onLast('restore');
    assert.deepEqual(story().at(-2).quotes, ['Spiders.']);
    await play({ prompt: 'What else?' });
    await onLast('amend', { key: 'answer', was: '', text: 'Snakes.' });
    await play(veto);
    assert.match(added(), /Snakes/);
    await onLast('erase');
    await play({ say: 'Snakes again.' });
    await play(veto);
    await onLast('erase');
    assert.doesNotMatch(added(), /Snakes/);
  });

  for (const [verb, sheet] of [
    ['adopt', 'customs'],
    ['discover', 'places'],
  ]) {
    for (const isReopened of [false, true]) {
      it(`takes "${verb}" off the sheet too${isReopened ? ', from the file alone' : ''}`, async () => {
        const { text, move } = historyUntil(verb);
        const first = await seatedAt(text);
        const said = { ...move, [verb]: 'Spider Night', ancestor: 'Old Webb' };
        await first.play(said);
        const { play, now, onLast, store } = isReopened ? await seatedAt(first.store.file.source.text) : first;
        const onSheet = () => JSON.stringify([...now().family[sheet]]);
        const before = onSheet();
        await play(veto);
        assert.doesNotMatch(onSheet(), /Spider|Webb/);
        assert.deepEqual(store.file.problems, []);
        await onLast('restore');
        assert.equal(onSheet(), before);
        assert.deepEqual(store.file.problems, []);
      });
    }
  }

  for (const ending of ['\n', '\r\n']) {
    it(`keeps the comments of a sheet that it takes back, with ${JSON.stringify(ending)}`, async () => {
      const sheet = [
        'characters:',
        '  Spindle: # Ana drew her',
        '    # She limps.',
        '    player: Ana',
        '    notes: |',
        '      # Secrets',
        '      None.',
        '    pronouns: she/her # for now',
        '',
      ];
      const { play, now, onLast, store } = await seatedAt((empty + sheet.join('\n')).replaceAll('\n', ending));
      await play(veto);
      assert.equal(now().characters.has('Spindle'), false);
      await onLast('restore');
      const { text, sheets } = store.file.source;
      assert.deepEqual(text.match(/# [\w ]+/g).sort(), ['# Ana drew her', '# Secrets', '# She limps', '# for now']);
      assert.equal(sheets.characters.Spindle.notes, '# Secrets\nNone.\n');
    });
  }

  it('keeps the comment beside words that are cleared', async () => {
    const { onLast, store } = await seatedAt(`${diving}      - difficult:\n        text: Cold. # Ask Ben why\n`);
    await onLast('amend', { key: 'text', was: 'Cold.', text: '' });
    assert.equal(store.file.source.text.slice(diving.length), '      - difficult:\n        # Ask Ben why\n');
  });

  for (const rules of ['fifth-world', 'wanderer', 'drifter']) {
    it(`changes nothing on the welcome screen of ${rules}`, async () => {
      const { table, added } = await seatedAt(`${empty}rules: ${rules}\n`);
      assert.match(await table.play(veto), /nothing here to take back/);
      assert.equal(added(), '');
    });

    it(`takes back a new character of ${rules}, and not the line before her`, async () => {
      const { play, now, story, onLast, store } = await seatedAt(`${empty}rules: ${rules}\n`);
      await play({ 'quick-start': ['Ana', 'Ben', 'Cy'] });
      await play({ say: 'Rain.' });
      await play({
        ...offers(store.file.position).find(({ verb }) => verb === 'character').move,
        character: 'Spindle',
      });
      await play(veto);
      assert.deepEqual([now().characters.has('Spindle'), story()[0].narration], [false, 'Rain.']);
      await onLast('restore');
      assert.equal(now().characters.has('Spindle'), true);
    });
  }
});
