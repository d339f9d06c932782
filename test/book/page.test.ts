import assert from 'node:assert/strict';
import { leftOutOf, picturesIn } from '../../src/book/log-prose';
import { chronicleOf } from '../../src/book/page';
import { sample, whaleRoad } from '../play';
import {
  below,
  escapeHtml,
  fileOf,
  folderOf,
  hostile,
  refresh,
  sagaSaying,
  sceneStarts,
  whaleRoadWith,
} from '../logs/logging';

const folderWith = (prose) => folderOf({ 'a.md': below(refresh(whaleRoad), 'bowhead', prose) });
const withProse = (prose, pictures?) => chronicleOf(fileOf(whaleRoad), folderWith(prose), pictures);

describe('the chronicle', () => {
  it('has contents, every game, and what it knows of the family', () => {
    const page = chronicleOf(fileOf(sample('logs/glass-orchard.fifth.yaml')), folderOf());
    const contents = [...page.matchAll(/<li><a href="#([^"]+)">.*?"title">([^<]+)/g)];
    assert.deepEqual(
      contents.map(([, , title]) => title),
      ['Our customs', 'Blight', 'Wild Stock', 'The family tree', 'The map', 'Who’s who', 'Places', 'Milestones'],
    );
    for (const [, id] of contents) assert.ok(page.includes(`<section id="${id}"`));
    assert.deepEqual(page.match(/(?<=font-size="14">)\w+/g).sort(), ['Damson', 'Medlar', 'Quince', 'Sloe']);
    assert.equal(page.match(/<polyline/g).length, 4);
    assert.match(page, /Bear's School <span[^>]*>4♥<\/span><\/h3><p class="ours">Also called <bdi>the Ruin/);
    assert.match(page, />Welcome to the Fifth World<\/td><td[^>]*>1\. Blight<\/td><td[^>]*>2026-04-11/);
    assert.doesNotMatch(page, /In the saga|\.fifth\.yaml|<link|<script| src=/);
  });

  it('puts prose beside its encounter, although the log is behind and a fence is left open', () => {
    const page = chronicleOf(
      fileOf(whaleRoad.replace('Beans, squash', 'Peas')),
      folderWith('@Reed *wept*.\n\n```\nopen'),
    );
    assert.match(
      page,
      /three ribs[^]*annotation">Reed<\/span><\/a> <em>wept<\/em>[^]*<h3[^>]*>Encounter 3[^]*Peas and/,
    );
  });

  it('keeps the prose of a game that is gone, and leaves vetoed words out', () => {
    assert.match(chronicleOf(fileOf({ fifth: 1 }), folderWith('Ours.')), /no longer in the saga[^]*Ours\./);
    const saga = whaleRoadWith((play) => play.toSpliced(9, 0, { say: 'A spider.' }, { veto: 'last' }));
    assert.doesNotMatch(chronicleOf(fileOf(saga), folderOf()), /spider/);
  });

  it('goes on past an edited part, and has a log whose first comment is lost', () => {
    const early = whaleRoadWith((play) => play.slice(0, sceneStarts(play)[1] + 1));
    const log = refresh(early)
      .replace(/## Encounter 2.*\n/, '$&\nIt was cold.\n')
      .replace(/^.*\n/, '');
    assert.match(chronicleOf(fileOf(whaleRoad), folderOf({ 'a.md': log })), /three ribs[^]*It was cold[^]*Encounter 3/);
  });

  it('refuses a conflict, even one that is half settled', () => {
    for (const prose of ['<<<<<<< HEAD\nMine.\n=======\nYours.\n>>>>>>> side', 'Yours.\n>>>>>>> side'])
      assert.throws(() => withProse(prose), /a\.md, line \d+: This log holds a merge conflict/);
  });

  it('says where it leaves out a comment', () => {
    const noted = (prose) => leftOutOf([{ name: 'a.md', before: `${refresh(whaleRoad)}\n${prose}\n` }]);
    assert.deepEqual([noted('Prose.'), noted('<!-- Ask Bo. -->')], ['', ' Your comments in a.md are left out.']);
  });

  it('follows a link to its definition', () => {
    const page = withProse('See [the tides].\n\n[the tides]: https://example.com/t');
    assert.match(page, /<a href="https:\/\/example.com\/t">the tides<\/a>/);
    assert.doesNotMatch(page, /\]:/);
  });

  it('runs and loads nothing from prose', () => {
    const page = withProse(
      `${hostile.join('\n\n')}\n\n<style>*{}</style> <b onclick="x">y</b> [z](../z.md) <!-- private -->`,
    );
    assert.doesNotMatch(page.split('<body>')[1], /<script|<img|<style|<b |href="(?!#|https:)|private/);
  });

  it('takes in the pictures beside the logs', () => {
    const prose = '![The map](art/our%20map.png) ![Lost](lost.png) ![](/etc/x.png) ![](notes.txt)';
    assert.deepEqual([...picturesIn(folderWith(prose))], ['art/our map.png', 'lost.png']);
    const page = withProse(prose, (path) => (path === 'art/our map.png' ? 'data:image/png;base64,AA' : undefined));
    assert.match(
      page,
      /<img src="data:image\/png;base64,AA" alt="The map"[^>]*><small class="caption">The map<\/small> <em>Picture: Lost/,
    );
  });

  it("keeps a saga's text as text", () => {
    const tagsOf = (text) => chronicleOf(fileOf(sagaSaying(text)), folderOf()).match(/<(?!\/?text)\/?[a-z!][^\s>]*/gi);
    for (const text of hostile) {
      assert.deepEqual(tagsOf(text), tagsOf('word'), text);
      assert.ok(
        chronicleOf(fileOf(sagaSaying(text)), folderOf()).includes(
          `<blockquote class="answer"><p dir="auto">${escapeHtml(text)}</p>`,
        ),
      );
    }
  });
});
