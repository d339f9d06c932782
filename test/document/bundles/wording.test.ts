import assert from 'node:assert/strict';
import { renderToString } from 'preact-render-to-string';
import { handoutsOf } from '../../../src/book/handouts/page';
import { pageOf } from '../../../src/book/page';
import { Source } from '../../../src/document/source';
import { playStep } from '../../../src/document/steps';
import { drawingNames } from '../../../src/engine/fifth-world/book/wording';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { bundleCompletionsAt, completionsAt, hoverAt } from '../../../src/language';
import { loreOf } from '../../../src/lore/lore';
import { rulesPage } from '../../../src/views/bundles/rules-page';
import { outlineOf } from '../../../src/views/fifth-world/drawings';
import { tableView } from '../../../src/views/table-view';
import { bookOf } from '../../book/reading';
import { at, unmarked } from '../../language/marked';
import { refreshAll } from '../../logs/logging';
import { arriving, coast, files, game, scene, sheets, usingCoast } from '../../playset';
import { flawsOf, libraryOf, loadedBundleOf, sagaOf, shown } from './loading';

const errorsOf = (file) => file.placedProblems.filter(({ severity }) => severity === 'error');

function read(text, bundles = files) {
  const file = sagaOf(text, bundles);
  assert.deepEqual(shown(text, errorsOf(file)), []);
  return file;
}

function holds(text, wanted, unwanted = []) {
  assert.deepEqual(
    [wanted.filter((words) => !text.includes(words)), unwanted.filter((words) => text.includes(words))],
    [[], []],
  );
}

const logsOf = (file) => Object.values(refreshAll(file));
const pageAt = (file, page, subject?) => JSON.stringify(tableView(file, { focus: { page, subject } }).play);
const booksWords = ['Garden', 'Storyteller', 'Huntress', 'overlooked', 'It happened', 'sounds difficult', 'I appeal'];

describe("a bundle's wording", () => {
  const opened = sheets(usingCoast) + arriving('One');

  it('takes a name that is plural', () => {
    const naming = '      - name: 7D\n        as: Green Hair\n      - end\n';
    const [log] = logsOf(read(sheets(usingCoast) + game('One').replace('      - end\n', naming)));
    holds(log, ['The row gains the Kelp Beds.', 'the true name of the Kelp Beds: Green Hair.']);
    assert.doesNotMatch(log, /Kelp Beds (is|was|has|gives) /);
  });

  it('tells the log', () => {
    holds(
      logsOf(read(sheets(usingCoast) + game('One')))[0],
      [
        'Sorrel: “The tide found us at the Kelp Beds.”',
        'The Diver',
        'What grows below the tide line?',
        'meets the Pilot',
        'What has the tide hidden?',
        'That is against the current.',
        '…and the wind.',
        'That will not float.',
        'I hail her wits.',
        'goes home with the Pilot',
      ],
      booksWords,
    );
  });

  it('is on the table, in the atlas and in the guide', () => {
    const file = read(opened + scene);
    holds(
      pageAt(file, 'table'),
      ['Cut kelp to gather', 'chart-singer', 'Who sings of you?', outlineOf('6D')],
      ['Garden', 'Storyteller', 'It happened', 'That sounds difficult', "I don't see it"],
    );
    holds(pageAt(file, 'atlas', '5D'), ['Teeming', 'Taste the water', 'the Lighthouse', 'M4 36h52M25 36l2-24']);
    holds(
      pageAt(read(sheets(usingCoast)), 'guide'),
      ['Who sings of you?', 'Spades: wits'],
      ['What do they think of you?'],
    );
    holds(pageAt(read(sheets(usingCoast)), 'table'), ['What did you throw overboard?'], ['What do you regret?']);
  });

  it('is in the handouts and on its rules page', () => {
    const words = [
      'Kelp Beds',
      'soundings',
      'Teeming',
      'Mastery of the Channels',
      'What has the tide hidden?',
      'Share the catch',
    ];
    const all = [...words, 'That will not float.', 'M4 36h52M25 36l2-24'];
    holds(
      handoutsOf(read(opened), {}).html,
      [...all, 'The tide found us at…', 'I hail her wits.'],
      ['Garden', 'Huntress'],
    );
    holds(renderToString(rulesPage(loadedBundleOf(coast))), [...all, 'Garden', 'What have I overlooked?']);
  });

  it('is in hover and completion', () => {
    const marked = (text) => at(text, libraryOf(files));
    assert.match(hoverAt(...marked(opened.replace('draw: 7D', 'draw: 7|D'))).title, /^The Kelp Beds/);
    const asked = completionsAt(...marked(`${opened}      - ask: |\n`));
    assert.equal(asked.find(({ label }) => label === 'What have I overlooked?').detail, 'What has the tide hidden?');
    const { text, offset } = unmarked(coast.replace('drawing: 6D', 'drawing: |'));
    assert.ok(bundleCompletionsAt(Source.whole(text), offset).some(({ label }) => label === 'watering-hole'));
  });

  it('gives way to a true name, and rewords its question', () => {
    const file = read(
      opened.replace('2S: {name: Echo}', '7D: {name: Long Ribbons}') + '      - ask: What must you protect?\n',
    );
    holds(logsOf(file)[0], ['The tide found us at Long Ribbons.', 'What would you dive for?']);
  });

  it('changes no state, whichever words are typed', () => {
    const typed = game('One')
      .replace('at: 7D', 'at: kelp beds')
      .replace('What have I overlooked?', 'what has the tide hidden')
      .replace('the Storyteller', 'the Pilot');
    const [plain, ...reworded] = [
      sheets() + game('One'),
      sheets(usingCoast) + game('One'),
      sheets(usingCoast) + typed,
    ].map((text) => read(text).position);
    for (const position of reworded) {
      assert.deepEqual(summaryOf(position), summaryOf(plain));
      assert.deepEqual(position.table.persons, plain.table.persons);
    }
  });

  it("writes a question in the book's words, so the saga plays without the bundle", () => {
    const { text } = playStep(read(opened), { ask: 'What has the tide hidden?' }, {}).file.source;
    assert.match(text, /- ask: What have I overlooked\?/);
    read(text.replace(usingCoast, ''));
  });

  for (const [what, first, second] of [
    ['adopted', '', usingCoast],
    ['dropped', usingCoast, 'uses: []'],
  ]) {
    it(`leaves earlier logs and chapters alone when it is ${what}`, async () => {
      const [before, same, after] = ['', game('Two'), game('Two', second)].map((more) =>
        read(sheets(first) + game('One') + more),
      );
      assert.equal(logsOf(after)[0], logsOf(before)[0]);
      assert.equal(logsOf(after)[1].includes('Kelp Beds'), what === 'adopted');
      for (const edition of ['story', 'full']) {
        const books = [await bookOf(same, { edition }), await bookOf(after, { edition })];
        const [one, other] = books.map((book) => book.chapters.find(({ title }) => title.includes('One')));
        holds(JSON.stringify(one), [what === 'adopted' ? 'Garden' : 'Kelp Beds']);
        assert.deepEqual(other, one);
        holds(pageOf(books[1]), ['Garden', 'Kelp Beds']);
      }
    });
  }

  it('keeps one page of lore for a place, under its latest name', () => {
    const elsewhere = (uses) => game('Two', uses).replaceAll('7D', '3S');
    for (const [text, name] of [
      [sheets() + game('One') + elsewhere(usingCoast), 'The Kelp Beds'],
      [sheets(usingCoast) + game('One') + elsewhere('uses: []'), 'The Garden'],
    ]) {
      const lore = loreOf(read(text));
      const [place] = lore.called('the Kelp Beds');
      assert.deepEqual([place.name, lore.nameFor(place), lore.called('Garden')], [name, 'The Garden', [place]]);
    }
  });

  it('waits while its bundle is locked', () => {
    const locked = { 'coast.fifth-bundle.yaml': `${coast}locked: true\n` };
    holds(logsOf(read(opened, locked))[0], ['Garden'], ['Kelp']);
    holds(logsOf(read(opened.replace('family:', 'family:\n  bundles: [coast]'), locked))[0], ['Kelp'], ['Garden']);
  });

  describe('beside another', () => {
    const beside = (wording) =>
      errorsOf(
        sagaOf(sheets('uses: [coast.fifth-bundle.yaml, fen.fifth-bundle.yaml]') + game('One'), {
          ...files,
          'fen.fifth-bundle.yaml': `id: fen\nname: The Fen\nwording: ${wording}\n`,
        }),
      ).map(({ message }) => message);

    it('names both if they replace the same thing', () => {
      for (const [wording, thing] of [
        ['{places: {7D: {name: the Reeds}}}', 'the name of 7D'],
        ['{places: {6D: {gathering: Wade}}}', 'the gathering prompt of 6D'],
        ['{places: {5H: {drawing: cave}}}', 'the drawing of 5H'],
        ['{phrases: {veto: No.}}', "“I don't see it.”"],
      ]) {
        const messages = beside(wording);
        assert.equal(messages.length, 1);
        holds(messages[0], [`The Fen and The Coast both replace ${thing}`]);
      }
    });

    it('shares a card if they replace different things', () => {
      assert.deepEqual(beside('{places: {5H: {opening: Who keeps the lamp?}}}'), []);
    });
  });

  it('places each mistake', () => {
    assert.deepEqual(flawsOf(coast), []);
    for (const [passage, by, underlined, message] of [
      ['5H:', 'KH:', 'KH', /"KH" is not a card of the places deck/],
      ['QD:', '2D:', '2D', /"2D" is not a card of the persons deck/],
      ['drawing: 6D', 'drawing: caev', 'caev', /Did you mean "cave"/],
      ['abundant:', 'abundent:', 'abundent', /Did you mean "abundant"/],
      ['overlooked:', 'overloked:', 'overloked', /Did you mean "overlooked"/],
      ['{place}', '{plaice}', 'The tide found us at {plaice}.', /can hold only \{place\}/],
      ['drawing: 6D', 'outline: <image href="a.png"/>', '<image href="a.png"/>', /only the commands and numbers/],
      ['drawing: 6D', 'drawing: 6D\n      outline: M1 1h2', 'outline', /one picture/],
      ['the Lighthouse', 'the Cave', 'the Cave', /also means 2S/],
    ]) {
      const flaws = flawsOf(coast.replace(passage, by));
      assert.deepEqual(
        flaws.map(({ at }) => at),
        [underlined],
      );
      assert.match(flaws[0].message, message);
    }
  });

  it('can name each of our drawings', () => {
    assert.equal(new Set([...drawingNames.values()].map(outlineOf).filter((path) => path.startsWith('M'))).size, 37);
  });
});
