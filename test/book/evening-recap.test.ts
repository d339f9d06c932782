import assert from 'node:assert/strict';
import { eveningRecap } from '../../src/book/evening-recap';
import { Source } from '../../src/document/source';
import { gamesOf } from '../../src/logs/game-log';
import { fileOf, sagaSaying } from '../logs/logging';
import { sample } from '../play';

const recapOf = (saga, at = 0) => eveningRecap(fileOf(saga), gamesOf(fileOf(saga))[at]);
const opens = (move) => move.encounter ?? move.scene;

/** A sample's first game, with more moves after each one that opens a scene. */
function telling(name, more) {
  const saga = structuredClone(Source.of(sample(`${name}.fifth.yaml`)).value);
  const [game] = saga.games;
  let scene = 0;
  game.play = game.play.flatMap((move) =>
    opens(move) ? [{ ...move, title: `Part ${++scene}` }, ...more(scene)] : move,
  );
  return { ...saga, games: [game] };
}

describe('the recap of an evening', () => {
  it('tells an appeal before what came of it', () => {
    const saga = telling('whale-road', () => []);
    saga.games[0].play.find(({ appeal }) => appeal === 'body').text = 'I offer her my water.';
    assert.match(recapOf(saga), /^I offer her my water\. \S/m);
  });

  for (const [name, head, words] of [
    [
      'whale-road',
      /^The Lean Spring\nGame 1 of The Whale Road · 2026-03-14\nWith North as Reed, /,
      'The herring never came.',
    ],
    ['lamp-road', /^The Dark Shrine\n.*\nWith Noor as Ilse and Felix as Oren, led by Dana\n/, 'The rope holds.'],
    ['salt-debt', /^Under the Pans\n.*\nWith Ada as Korrin and Ravi as Sister Pell, led by Wen\n/, 'They kneel'],
  ]) {
    it(`says who played ${name}, what they wrote and what is open, and nothing struck`, () => {
      const more = [{ thread: 'Who rang the bell?' }, { say: 'A struck line.' }, { veto: 'last' }];
      const recap = recapOf(telling(name, (scene) => (scene === 1 ? more : [])));
      assert.match(recap, head);
      assert.ok(recap.includes(words) && recap.length <= 2000, recap);
      assert.match(recap, /\n\n\w+ 2: Part 2\n[^]*\n\nStill open:\n[^]*• Who rang the bell\?/);
      assert.doesNotMatch(recap, /struck|see it/);
    });

    it(`tells every scene of a long game of ${name}, in whole words and characters`, () => {
      for (const word of ['Zebrawood ', '🦌🦌🦌 ', '👩‍👩‍👧', '@everyone ']) {
        const saga = telling(name, () => Array.from({ length: 12 }, (_, at) => ({ say: word.repeat(30 + at) })));
        const recap = recapOf(saga);
        assert.ok(recap.length <= 2000 && recap.length > 1500, `${recap.length}`);
        assert.equal(recap.match(/: Part \d+$/gm).length, saga.games[0].play.filter(opens).length);
        assert.doesNotMatch(recap.replaceAll(word.trim(), ''), /Zeb|🦌|👩|\p{Cs}/u);
      }
    });
  }

  it('keeps the first and last of more scenes than it has room for', () => {
    const saga = telling('salt-debt', () => []);
    saga.games[0].play = Array.from({ length: 200 }, (_, at) => ({ scene: `The party comes to door ${at + 1}.` }));
    const recap = recapOf(saga);
    assert.ok(recap.length <= 2000);
    assert.match(recap, /door 1\.[^]*door 200\.\n\n\(And \d+ more scenes\.\)$/);
  });

  it('calls nobody, and stays within its length whatever the names are', () => {
    for (const text of ['@everyone <@12> <!here>', '@a '.repeat(900).trim(), 'x'.repeat(3000)]) {
      const recap = recapOf(sagaSaying(text));
      assert.ok(recap.length <= 2000);
      assert.doesNotMatch(recap, /@\w|<!\w/);
    }
  });

  it('tells an earlier game without what came after it', () => {
    const saga = sample('lamp-road.fifth.yaml');
    assert.doesNotMatch(recapOf(saga, 0), /dark lamp/);
    assert.match(recapOf(saga, 1), /^Who Broke the Glass[^]*Still open:[^]*A map of every dark lamp/);
  });
});
