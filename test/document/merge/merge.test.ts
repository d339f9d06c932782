import assert from 'node:assert/strict';
import { format } from 'prettier';
import { parseDocument } from 'yaml';
import { mergeFiles } from '../../../src/document/merge/bytes';
import { mergeSagas } from '../../../src/document/merge/merge';
import { hunksIn } from '../../../src/document/merge/hunks';
import { SagaFile } from '../../../src/document/saga-file';
import { edited, keeping, played, upTo, withCharacter, withCustom, withGame } from '../../branches';
import { whaleRoad } from '../../play';

const swap = (old, replacement) => (text) => edited(text, old, replacement);
const playing =
  (...moves) =>
  (text) =>
    played(text, moves);
const titles = (text) => SagaFile.read(text).games.map(({ header }) => header.title);

/** Asserts that two changes merge into just what making one after the other gives. */
function joins(base, one, other) {
  const { text, conflicts } = mergeSagas({ base, ours: one(base), theirs: other(base) });
  assert.deepEqual(conflicts, []);
  assert.equal(text, other(one(base)));
  return text;
}

/** Asserts a conflict from which either side can be had back, byte for byte. */
function clashes(base, one, other, reason) {
  const [ours, theirs] = [one(base), other(base)];
  const { text, conflicts } = mergeSagas({ base, ours, theirs });
  assert.match(conflicts[0]?.why ?? 'clean', reason);
  assert.match(text.split('\n')[conflicts[0].line], /^<{7} /);
  assert.equal(hunksIn(text)[0].why, conflicts[0].why);
  assert.equal(keeping('ours', text), ours);
  assert.equal(keeping('theirs', text), theirs);
  return text;
}

describe('merging sagas', () => {
  const otter = (text) => withCharacter(text, 'Otter', 'JS');
  const wren = (text) => withCharacter(text, 'Wren', 'JD');
  const midGame = upTo('- encounter: Narluga');

  it('keeps a new character from each side, with their comments', () => void joins(whaleRoad, otter, wren));

  it('keeps a new custom from each side', () => {
    joins(
      whaleRoad,
      (text) => withCustom(text, 'Ash Bread'),
      (text) => withCustom(text, '__proto__'),
    );
  });

  it('keeps edits to neighbouring fields', () => {
    joins(whaleRoad, swap('player: North', 'player: Ann'), swap('pronouns: he/him', 'pronouns: they/them'));
    joins(whaleRoad, swap('title: The Lean Spring', 'title: Hunger'), swap('2026-03-14', '2026-03-15'));
    joins(whaleRoad, swap('What pains you?', 'What hurts?'), swap('An old iron point', 'A harpoon'));
  });

  it('keeps a whole game from each side, in the order of their dates', () => {
    const ours = withGame(whaleRoad, 'May', { date: '2026-05-01' });
    const theirs = withGame(whaleRoad, 'April', { date: '2026-04-01' });
    const { text } = mergeSagas({ base: whaleRoad, ours, theirs });
    assert.equal(text, theirs + ours.slice(whaleRoad.length));
    assert.deepEqual(SagaFile.read(text).findings, []);
    assert.equal(mergeSagas({ base: whaleRoad, ours: theirs, theirs: ours }).text, text);
  });

  it('tells two games of one title apart by their ids, and two without ids by their titles', () => {
    const [one, other] = ['One', 'Other'].map((title) => withGame(whaleRoad, title));
    const merged = (ours, theirs) => titles(mergeSagas({ base: whaleRoad, ours, theirs }).text).slice(1);
    assert.deepEqual(merged(one, edited(other, 'title: Other', 'title: One')), ['One', 'One']);
    assert.deepEqual(merged(...[one, other].map((text) => text.replace(/ +id: .*\n/g, ''))), ['One', 'Other']);
  });

  it('puts an unfinished game last, where it can be played on, or warns that it cannot', () => {
    const begun = (title) => played(whaleRoad, [`{game: ${title}, cast: [Reed]}`], { entropy: title });
    const merge = (theirs) => mergeSagas({ base: whaleRoad, ours: begun('Begun'), theirs });
    assert.deepEqual(titles(merge(withGame(whaleRoad, 'Whole')).text).slice(1), ['Whole', 'Begun']);
    assert.match(merge(begun('Too')).warnings[0].why, /Game 2 never reached its "end"/);
  });

  for (const games of ['', 'games:\n', 'games: []\n']) {
    it(`keeps both first games after ${JSON.stringify(games)}`, () => {
      const base = whaleRoad.slice(0, whaleRoad.indexOf('games:')) + games;
      const { text } = mergeSagas({ base, ours: withGame(base, 'One'), theirs: withGame(base, 'Other') });
      assert.deepEqual(titles(text), ['One', 'Other']);
    });
  }

  it('keeps a character made and introduced at the table on each side, before the first game or after one', () => {
    const making = (name, card) =>
      playing(
        `{character: ${name}, player: West, card: ${card}, age: 2, custom: Tide Court, stance: aspire, value: fairness}`,
        `{introduce: ${name}, question: Who is she?}`,
      );
    for (const base of [whaleRoad, whaleRoad.slice(0, whaleRoad.indexOf('\ngames:'))])
      joins(base, making('Otter', 'JS'), making('Wren', 'JD'));
  });

  it('does not let a veto fall on what the other side wrote', () => {
    const base = played(whaleRoad, ['say: Spiders.']);
    clashes(base, playing('say: Rain.'), playing('veto: last'), /veto would strike/);
  });

  it('lets one side play on while the other adds words to the last move', () => {
    joins(midGame, swap('[Heron]\n', '[Heron]\n        text: They walk.\n'), playing('encounter: Narluga'));
  });

  it('takes the longer telling where one side only went further', () => {
    const ours = played(midGame, ['encounter: Narluga']);
    const theirs = played(ours, ['say: Fog.']);
    assert.equal(mergeSagas({ base: midGame, ours, theirs }).text, theirs);
  });

  it('keeps comments that both sides write at one place, and does not double an old one', () => {
    const note = (words) => (text) => `${text}      # ${words}\n`;
    joins(midGame, note('Ann left early.'), note('Bring tea.'));
    joins(midGame, note('Ann left early.'), playing('say: Fog.'));
    const base = `${whaleRoad}      # What a night.\n`;
    const { text } = mergeSagas({ base, ours: withGame(base, 'One'), theirs: withGame(base, 'Other') });
    assert.equal(text.split('What a night').length, 2);
  });

  it('merges different lines of one long text, where "#" starts no comment', () => {
    const base = `${midGame}      - say: |-\n          One.\n          Two.\n          Three.\n          # Four.\n`;
    joins(base, swap('One.', 'First.'), swap('# Four.', '# Last.'));
  });

  it('follows a side that puts the sheets in another order', () => {
    const reed = /^ {2}Reed:\n( {4}.*\n)+/m.exec(whaleRoad)[0];
    const reorder = (text) => edited(edited(text, reed, ''), '  Heron:\n', `${reed}  Heron:\n`);
    joins(whaleRoad, swap('age: 7', 'age: 6'), reorder);
  });

  it('holds both continuations of one game whole, with the lines that they share', () => {
    const telling = (words) => playing('encounter: Narluga', `other: ${words}`, 'close');
    const text = clashes(midGame, telling('A seal'), telling('A gull'), /continued the game "The Lean Spring"/);
    assert.equal(text.match(/^<{7}/gm).length, 1);
  });

  it('does not join two continuations merely because that would be legal', () => {
    clashes(midGame, playing('say: Rain.'), playing('say: Sun.'), /continued/);
    const base = played(midGame, ['say: Rain.']);
    clashes(base, () => played(midGame, ['prompt: Why?']), playing('say: More rain.'), /continued/);
  });

  it('still merges the rest of a file that has a conflict', () => {
    const [ours, theirs] = [otter(played(midGame, ['say: Rain.'])), wren(played(midGame, ['say: Sun.']))];
    assert.equal(keeping('ours', mergeSagas({ base: midGame, ours, theirs }).text), wren(ours));
  });

  it('names the field that both sides changed, or that one removed', () => {
    clashes(whaleRoad, swap('age: 7', 'age: 6'), swap('age: 7', 'age: 5'), /changed characters > Heron > age/);
    const line = '      text: We plant a reed bed for every child born.\n';
    clashes(whaleRoad, swap(line, ''), swap('a reed bed', 'a willow'), /One side removed .* Reed Planting > text/);
  });

  it('holds two different characters of one name whole', () => {
    const text = clashes(whaleRoad, otter, (base) => withCharacter(base, 'Otter', 'JD'), /added characters > Otter/);
    assert.equal(text.match(/^ {2}Otter:/gm).length, 2);
  });

  it('refuses a merge that would make a move illegal', () => {
    const naming = (title) => (text) => withGame(text, title, { endgame: [`{name: 8C, as: ${title} Wood}`] });
    clashes(whaleRoad, naming('Ash'), naming('Elm'), /make "name: 8C" in "Elm" illegal.*already knows .* as Ash Wood/);
    const rename = (text) => text.replaceAll('Narluga', 'Beluga');
    clashes(midGame, rename, playing('encounter: Narluga'), /"encounter: Narluga".* illegal/);
  });

  it('does not blame the merge for an error that a side already had', () => {
    joins(edited(whaleRoad, '- pay: Heron', '- pay: Nobody'), otter, wren);
    joins(whaleRoad, swap('- pay: Heron', '- pay: Nobody'), wren);
  });

  it('gives a conflict where a side is broken, or of a newer format', () => {
    clashes(whaleRoad, swap('title: The Whale Road', 'title: a: b'), wren, /could not be replayed/);
    clashes(whaleRoad, swap('fifth: 1', 'fifth: 2'), wren, /format 2/);
  });

  describe('with a side that a formatter has been over', () => {
    const base = played(upTo('- encounter: Narluga'), ['say: "Hush: it comes."']);
    const onward = (text) => playing('say: One more line.')(wren(text).replace('it comes', 'it goes'));
    const styles = {
      'indented by four': (text) => format(text, { parser: 'yaml', tabWidth: 4 }),
      'quoted anew': (text) => format(text, { parser: 'yaml', singleQuote: true, printWidth: 40, proseWrap: 'always' }),
      'with its lists flush': (text) => parseDocument(text, { schema: 'failsafe' }).toString({ indentSeq: false }),
    };
    for (const [name, style] of Object.entries(styles)) {
      it(`merges one that is ${name}, with or without changes of its own`, async () => {
        for (const own of [(text) => text, (text) => withCustom(text, 'Salt Oath')]) {
          const sides = [await style(own(base)), onward(base)];
          for (const [ours, theirs] of [sides, sides.toReversed()]) {
            const { text, conflicts } = mergeSagas({ base, ours, theirs });
            assert.deepEqual(conflicts, []);
            assert.deepEqual(SagaFile.read(text).source.value, SagaFile.read(onward(own(base))).source.value);
            assert.match(text, /# Wren came in the spring/);
          }
        }
      });
    }

    it('keeps the new indentation, and conflicts only where the stories do', async () => {
      const widen = styles['indented by four'];
      const [ours, theirs] = [await widen(played(base, ['say: Rain.'])), played(base, ['say: Sun.'])];
      const { text } = mergeSagas({ base, ours, theirs });
      assert.match(text, /^<{7} .*\n {10}- say: Rain.\n={7}\n {10}- say: Sun.\n>{7}/m);
    });

    it('does not take a new comment for a matter of style', () => {
      clashes(base, swap('it comes."', 'it comes." # whispered'), swap('it comes', 'it goes'), /Both sides changed/);
    });
  });

  describe('in any encoding', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const forms = {
      CRLF: (text) => Buffer.from(crlf(text)),
      'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
      'UTF-16LE': (text) => Buffer.from(`\uFEFF${crlf(text)}`, 'utf16le'),
      'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    };
    const [base, ours, theirs] = [whaleRoad, withCharacter(whaleRoad, 'Zoë', 'JS'), wren(whaleRoad)];
    for (const [name, form] of Object.entries(forms)) {
      it(`keeps ${name}, whether all have it or one side changed to it`, () => {
        for (const own of [form, Buffer.from]) {
          const { bytes } = mergeFiles({ base: own(base), ours: own(ours), theirs: form(theirs) });
          assert.ok(form(wren(ours)).equals(bytes));
        }
      });
    }

    it('holds both sides of a file that is not UTF-8, byte for byte', () => {
      const [one, other] = [Buffer.from(ours, 'latin1'), Buffer.from(theirs)];
      const { bytes, conflicts } = mergeFiles({ base: Buffer.from(base), ours: one, theirs: other });
      assert.match(conflicts[0].why, /"ours" is not UTF-8/);
      assert.equal(keeping('ours', Buffer.from(bytes).toString('latin1')), ours);
      assert.equal(keeping('theirs', Buffer.from(bytes).toString('latin1')), theirs);
    });

    it('needs no line break at the end', () => {
      const short = midGame.trimEnd();
      const { text } = mergeSagas({ base: short, ours: otter(short), theirs: played(short, ['say: Fog.']) });
      assert.equal(text, otter(played(midGame, ['say: Fog.'])));
    });
  });
});
