import assert from 'node:assert/strict';
import { chronicleOf } from '../../src/book/page';
import { readLog } from '../../src/logs/log-format';
import { whaleRoad } from '../play';
import {
  below,
  codesOf,
  fileOf,
  folderOf,
  partAbove,
  quietRound,
  refresh,
  sceneStarts,
  whaleRoadWith,
} from './logging';

const prose = 'We all went *quiet* here.  \n\n\tEven the dog.';
const annotated = below(refresh(whaleRoad), 'bowhead', prose);
const upTo = (scene, more = 0) => whaleRoadWith((play) => play.slice(0, sceneStarts(play)[scene] + more));
const withRoundFirst = (saga, round) => {
  const [game] = saga.games;
  game.play.splice(sceneStarts(game.play)[0], 0, ...round);
  return { ...saga, games: [{ ...game, rounds: 3 }] };
};

describe('refreshing a log', () => {
  it('changes nothing when the saga has not changed', () => {
    assert.equal(refresh(whaleRoad, annotated), annotated);
    assert.deepEqual(codesOf(whaleRoad, annotated), []);
  });

  it('keeps prose at the end of the file beside the encounter that was then the last', () => {
    const early = `${refresh(upTo(1, 1))}${prose}`;
    assert.deepEqual(codesOf(whaleRoad, early), ['behind']);
    assert.match(partAbove(refresh(whaleRoad, early), prose).body, /Encounter 2: Narluga[^]*three ribs/);
  });

  for (const words of ['', 'Rain falls']) {
    it(`follows each encounter when a round ${words ? 'with' : 'without'} words is inserted earlier, with no ids`, () => {
      const numbers = [1, 2, 3, 4, 5, 6];
      const log = numbers.reduce((text, n) => below(text, `Encounter ${n}:`, `On ${n}.`), refresh(whaleRoad));
      const after = refresh(
        withRoundFirst(
          whaleRoadWith(() => undefined),
          quietRound(words),
        ),
        log,
      );
      for (const n of numbers) assert.match(partAbove(after, `On ${n}.`).body, new RegExp(`Encounter ${n + 3}:`));
    });
  }

  it('follows a rename and an insertion at once', () => {
    const saga = withRoundFirst(
      whaleRoadWith(() => undefined),
      quietRound(),
    );
    const after = refresh(
      JSON.stringify(saga).replaceAll('Narluga', 'Orca').replace('The Lean Spring', 'Hunger'),
      annotated,
    );
    assert.match(partAbove(after, prose).body, /Encounter 5: Orca[^]*bowhead/);
    assert.doesNotMatch(after, /Narluga/);
  });

  it('keeps prose in place when an encounter breaks a rule', () => {
    const saga = whaleRoad.replace('- move: 7D\n        with: [Heron]', '');
    assert.match(partAbove(refresh(saga, annotated), prose).body, /bowhead/);
  });

  it('keeps and flags prose whose encounter is undone, and puts it back after a redo', () => {
    const undone = refresh(upTo(1), annotated);
    assert.match(partAbove(undone, prose).body, /their encounter was undone or removed/);
    assert.doesNotMatch(undone, /bowhead/);
    assert.deepEqual(codesOf(upTo(1), undone), ['gone']);
    assert.equal(refresh(whaleRoad, undone).trimEnd(), annotated.trimEnd());
    assert.doesNotMatch(refresh(upTo(1), undone.replace(prose, '')), /Kept for you/);
  });

  it('does not hand prose to another encounter that takes the same turn', () => {
    const saga = upTo(1, 1);
    saga.games[0].play.push({ other: 'A lame wolf' }, { say: 'They walk together.' }, 'close');
    assert.equal(partAbove(refresh(saga, annotated), prose).marks.gone, 'yes');
  });

  it("does not hand prose to another character's encounter that takes a freed id", () => {
    const opened = (...moves) => whaleRoadWith((play) => [...play.slice(0, sceneStarts(play)[0]), ...moves]);
    const log = below(refresh(opened({ encounter: 'Reed', id: 'k3' })), 'Encounter 1', prose);
    assert.equal(partAbove(refresh(opened('pass', { encounter: 'Narluga', id: 'k3' }), log), prose).marks.gone, 'yes');
  });

  it('leaves an edited part as it is, says so, and refreshes the others', () => {
    const edited = annotated.replace('three ribs.', 'three ribs, and the spear.');
    const saga = whaleRoad.replace('the spear', 'a knife').replace('herring', 'eels');
    const after = refresh(saga, edited);
    assert.match(after, /eels never came[^]*dives with the spear[^]*three ribs, and the spear\./);
    assert.deepEqual(codesOf(saga, after), ['edited']);

    const moved = refresh(saga, after, { moveEdits: true });
    assert.match(partAbove(moved, 'three ribs, and the spear.').body, /dives with a knife/);
    assert.ok(moved.includes(prose));
    assert.deepEqual(codesOf(saga, moved), []);
  });

  it('accepts an edit once the saga says the same', () => {
    const [saga, edited] = [whaleRoad, annotated].map((text) => text.replace('three ribs', 'four ribs'));
    assert.equal(readLog(refresh(saga, edited)).parts.filter(({ isEdited }) => isEdited).length, 0);
  });

  it('keeps an edit whose encounter is gone', () => {
    const after = refresh(upTo(1), refresh(whaleRoad).replace('three ribs', 'every rib'));
    assert.equal(partAbove(after, 'every rib').marks.gone, 'yes');
  });

  it('loses nothing when one of its comments is deleted', () => {
    const comments = [...annotated.matchAll(/<!-- fifth (end|scene).*?-->/g)];
    assert.equal(comments.length, 16);
    for (const { 0: comment, index } of comments) {
      const damaged = annotated.slice(0, index) + annotated.slice(index + comment.length);
      for (const saga of [whaleRoad, upTo(1)]) assert.ok(refresh(saga, damaged).includes(prose));
    }
  });

  it('takes wrapped lines and trailing spaces for no edit', () => {
    const wrapped = annotated
      .replaceAll(' seal=', '\n  seal=')
      .replaceAll('.\n', '. \n')
      .replaceAll(' and on ', '\nand on ');
    assert.deepEqual(codesOf(whaleRoad, wrapped), []);
    assert.doesNotMatch(
      chronicleOf(fileOf(whaleRoad), folderOf({ 'a.md': wrapped.replaceAll('\n', ' \n') })),
      /In the saga/,
    );
  });

  it('keeps front matter and Windows line endings', () => {
    const windows = `---\ntags: whale\n---\n${below(refresh(upTo(2)), 'bowhead', prose)}`.replaceAll('\n', '\r\n');
    const after = refresh(whaleRoad, windows);
    assert.match(after, /^---\r\ntags: whale\r\n---\r\n<!--[^]*Encounter 6/);
    assert.doesNotMatch(after, /[^\r]\n/);
  });

  it('moves its links with the lines of the saga, without calling the log behind', () => {
    assert.deepEqual(codesOf(`# A note\n${whaleRoad}`, annotated), []);
    assert.match(refresh(`# A note\n${whaleRoad}`, annotated), /#L122\)/);
  });

  it('settles a conflict in generated text, and leaves one in prose to the group', () => {
    const conflict = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> side`;
    const [old, moved] = [annotated, refresh(`# A note\n${whaleRoad}`, annotated)].map((text) => text.split('\n'));
    const generated = old.map((line, n) => (line === moved[n] ? line : conflict(line, moved[n]))).join('\n');
    assert.deepEqual(codesOf(whaleRoad, generated), ['behind']);
    assert.equal(refresh(whaleRoad, generated), annotated);

    const inProse = generated.replace(prose, conflict('Mine.', 'Yours.'));
    assert.equal(refresh(whaleRoad, inProse), inProse);
    assert.deepEqual(codesOf(whaleRoad, inProse), ['conflict']);
  });
});
