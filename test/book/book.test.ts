import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { epubOf } from '../../src/book/epub';
import { isChronicle, pageOf } from '../../src/book/page';
import { Source } from '../../src/document/source';
import { bookOf, readingsOf } from './reading';

const ferryHouse = () => structuredClone(Source.of(readFileSync('examples/ferry-house.fifth.yaml', 'utf8')).value);

describe('the book', () => {
  it('tells nothing of what happens after its range', () => {
    const saga = ferryHouse();
    saga.characters.Latecomer = { player: 'West', parents: ['Dace'] };
    saga.games.push({ title: 'Afterwards', cast: ['Latecomer'], play: [] });
    saga.lore = { Dace: { notes: 'She drowns.', 'other-names': ['The Drowned Girl'] } };
    const later = [/Latecomer/, /Afterwards/, /She drowns/, /Drowned Girl/, /Maud.s pride/];
    const [whole] = readingsOf(bookOf(saga, { edition: 'full' }));
    const [first] = readingsOf(bookOf(saga, { edition: 'full', games: { from: 1, to: 1 } }));
    assert.deepEqual(
      later.map((each) => [each.test(whole), each.test(first)]),
      later.map(() => [true, false]),
    );
    assert.throws(() => bookOf(saga, { edition: 'full', games: { from: 2, to: 99 } }), /There is no game 99/);
  });

  it('has no cards in its story edition, and no link that leads nowhere', () => {
    const book = bookOf(ferryHouse(), { edition: 'story', games: { from: 2, to: 3 } });
    assert.doesNotMatch(readingsOf(book)[0], /[♣♥♦♠]|awareness|\b(clubs|diamonds|spades)\b/);
    const page = pageOf(book);
    assert.match(page, /<p class="appears">In <a href="#game-2-\d+">/);
    for (const [, id] of page.matchAll(/href="#([^"]+)"/g)) assert.ok(page.includes(` id="${id}"`), id);
  });

  it("knows its own EPUB from another's", () => {
    assert.ok(isChronicle(epubOf(bookOf({ fifth: 1 }, { edition: 'story' }))));
    assert.ok(!isChronicle(zipSync({ 'book/package.opf': strToU8('<package/>') })));
  });
});
