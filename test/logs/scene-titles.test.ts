import assert from 'node:assert/strict';
import { toldParts } from '../../src/book/story';
import { Source } from '../../src/document/source';
import { offers } from '../../src/engine/kernel/offers';
import { summaryOf } from '../../src/engine/kernel/saga';
import { flattened, outlineOf } from '../../src/language/outline';
import { readLog } from '../../src/logs/log-format';
import { loreOf } from '../../src/lore/lore';
import { appearanceOf, byScene } from '../../src/views/lore/appearances';
import { play, sample } from '../play';
import { fileOf, refresh } from './logging';

for (const [name, verb] of [
  ['whale-road', 'encounter'],
  ['lamp-road', 'scene'],
  ['salt-debt', 'scene'],
]) {
  describe(`a scene's title in ${name}`, () => {
    /** Its first game, which may stop some moves after the first scene opens. */
    function titled(title?, moves = Infinity) {
      const saga = structuredClone(Source.of(sample(`${name}.fifth.yaml`)).value);
      const [game] = saga.games;
      const index = game.play.findIndex((move) => move[verb]);
      if (title !== undefined) game.play[index].title = title;
      return { ...saga, games: [{ ...game, play: game.play.slice(0, index + moves) }] };
    }

    it('heads the scene in the log, the outline, the lore and the book', () => {
      const file = fileOf(titled('Salt *and* <b>'));
      assert.deepEqual(file.problems, []);
      assert.match(refresh(file), /^## \w+ 1: Salt \\\*and\\\* (\\<|&lt;)b/m);
      assert.equal(flattened(outlineOf(file)).find(({ kind }) => kind === 'scene').name, 'Salt *and* <b>');
      assert.equal(toldParts(file, 0).find(({ role }) => role === 'scene').title, 'Salt *and* <b>');
      const lore = loreOf(file);
      const titles = byScene(lore.latest.passages).flatMap((passages) => appearanceOf(lore, passages).title ?? []);
      assert.deepEqual(titles, ['Salt *and* <b>']);
    });

    it('changes no fingerprint, and nothing that is offered or drawn', () => {
      const prints = (saga) => readLog(refresh(saga)).parts.map(({ marks }) => marks.print);
      for (const title of ['Salt', 'Salt and tusk']) {
        assert.deepEqual(prints(titled(title, 2)), prints(titled(undefined, 2)));
        assert.deepEqual(offers(fileOf(titled(title, 1)).position), offers(fileOf(titled(undefined, 1)).position));
      }
    });

    it('is not asked for when the scene opens', () => {
      const opening = offers(play(titled(undefined, 0)).position).filter((offer) => offer.verb === verb);
      assert.ok(opening.length);
      assert.ok(opening.every(({ questions }) => questions.every(({ key }) => key !== 'title')));
    });

    it('may be a note of any shape, from before scenes had titles', () => {
      for (const note of ['', ['one', 'two'], { ask: 'Ana' }, 'Two\nlines']) {
        const file = fileOf(titled(note));
        assert.ok(file.problems.every(({ severity }) => severity !== 'error'));
        assert.deepEqual(summaryOf(file.position), summaryOf(fileOf(titled()).position));
      }
    });
  });
}
