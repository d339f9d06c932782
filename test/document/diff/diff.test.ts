import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { diffSagas } from '../../../src/document/diff/diff';
import { changesAsLines, changesAsMarkdown, commitMessage } from '../../../src/document/diff/format';
import { SagaFile } from '../../../src/document/saga-file';
import { emit } from '../../../src/engine/kernel/table';
import { builtIn } from '../../../src/engine/library';
import { renameEdits } from '../../../src/language/rename';
import { edited, played, upTo, withCharacter, withCustom, withGame } from '../../branches';
import { whaleRoad } from '../../play';

const diff = (old, text, options?, library?) =>
  diffSagas(SagaFile.read(old, library), SagaFile.read(text, library), options);

/** Asserts the verdict on history, and that each pattern is told. */
function tells(old, text, history, ...patterns) {
  const changes = diff(old, text);
  const told = changesAsLines(changes).join('\n');
  assert.equal(changes.history, history, told);
  for (const pattern of patterns) assert.match(told, pattern);
  return told;
}

describe('what changed', () => {
  const midGame = upTo('- encounter: Narluga');

  it('tells who was scarred and which place was named', () => {
    const scar = /\* Narluga was scarred, and has 1 scar\./;
    const name = /\* .*\(3S\) is The Whale Road\./;
    tells(midGame, whaleRoad, 'added', scar, name, /5 encounters in \d+ moves, to the end/, /Narluga: .*scars 0 → 1/);
  });

  it('tells a rename as a rename, and still sees what else was rewritten', () => {
    const file = SagaFile.read(whaleRoad);
    const names = { Narluga: 'character', 'Tide Court': 'custom', 'Seal Stairs': 'place', 'The Whale Road': 'place' };
    for (const [name, kind] of Object.entries(names)) {
      const renamed = file.edited(renameEdits(file, { kind, name }, 'Ebb').edits);
      const told = tells(whaleRoad, renamed.source.text, 'added');
      assert.equal(told, `The story is the same. Only names changed.\n\nNew names\n  * ${name} was renamed Ebb.`);
      assert.equal(commitMessage(diffSagas(file, renamed), renamed).split('\n')[0], `Rename ${name} to Ebb`);
      tells(whaleRoad, edited(renamed.source.text, 'era: 1', 'era: 2'), 'rewritten', /renamed Ebb/, /era was 1/);
    }
    const replaced = tells(withCharacter(whaleRoad, 'Otter', 'JS'), withCustom(whaleRoad, 'Seal'), 'added');
    assert.doesNotMatch(replaced, /renamed/);
  });

  it('tells a few moves one by one with their words, and many only if asked', () => {
    const text = played(midGame, ['{encounter: Narluga, text: Fog rolls in.}']);
    tells(midGame, text, 'added', /It happened at.*“Fog rolls in\.”/);
    assert.doesNotMatch(tells(midGame, whaleRoad, 'added'), /old iron point/);
    assert.match(changesAsLines(diff(midGame, whaleRoad, { moves: true })).join('\n'), /old iron point/);
  });

  it('tells new characters, customs and games, and a saga that is all new', () => {
    const text = withGame(withCustom(withCharacter(whaleRoad, 'Otter', 'JS'), 'Ash Bread'), 'April');
    tells(whaleRoad, text, 'added', /New character: Otter/, /New custom: Ash Bread/, /Game 2: April\n.*for Reed/);
    tells('', whaleRoad, 'added', /New character: Heron/, /New place: 7D/, /Game 1: The Lean Spring/);
  });

  it('tells the milestones and the news of a bundle that it has never heard of', () => {
    const reach = (table) => {
      table.milestones.push('First Frost');
      emit(table, 'frost', {}, 'The ponds freeze.');
    };
    const bundle = { id: 'frost', title: 'Frost', moves: [], reactions: [{ on: 'scarred', apply: reach }] };
    const library = { ...builtIn, shelf: () => ({ bundles: [bundle], problems: [] }) };
    const [old, text] = [midGame, whaleRoad].map((saga) => edited(saga, 'family:', 'uses: [frost]\nfamily:'));
    const told = changesAsLines(diff(old, text, {}, library)).join('\n');
    assert.match(told, /The ponds freeze\./);
    assert.match(told, /A milestone was reached: First Frost\./);
  });

  it('sees no change in comments or spelling', () => {
    tells(whaleRoad, whaleRoad, 'same', /^Nothing changed\.$/);
    const text = edited(edited(whaleRoad, 'draw: 7D', 'draw: seven of diamonds # lucky'), '- close', '- Close:');
    tells(whaleRoad, text, 'same', /Only comments, notes or layout/);
  });

  it('does not take added words, a new title or an uncast character for a rewriting', () => {
    tells(whaleRoad, edited(whaleRoad, '- pay: Heron\n', '- pay: Heron\n        text: Gladly.\n'), 'added', /Gladly/);
    tells(whaleRoad, edited(whaleRoad, 'The Lean Spring', 'Hunger'), 'added', /Title was “The Lean Spring”/);
    const old = withCharacter(whaleRoad, 'Otter', 'JS');
    tells(old, edited(old, 'card: JS', 'card: JD'), 'added', /Otter: card was “JS”, and is now “JD”/);
  });

  it('says that history was rewritten, where, and what is no longer so', () => {
    const rewriting = (old, replacement, ...patterns) =>
      tells(whaleRoad, edited(whaleRoad, old, replacement), 'rewritten', /^History was rewritten/, ...patterns);
    const scar = '- scar: Narluga\n        text: The fluke breaks three ribs.';
    rewriting(scar, '- relent', /! Removed: .*three ribs/, /! No longer so: Narluga was scarred/);
    rewriting('An old iron point', 'A harpoon', /! Changed: .*Answer was “An old iron point.*now “A harpoon/);
    rewriting('      - dangerous\n', '      - say: Wind.\n      - dangerous\n', /! Inserted: Wind\./);
    rewriting('age: 7', 'age: 6', /! Heron: age was 7, and is now 6/);
    rewriting('rounds: 2', 'rounds: 1', /! Rounds was 2/, /! No longer legal/, /New errors\n.*Line \d+/);
    tells(whaleRoad, midGame, 'rewritten', /…and \d+ more/);
    tells(withGame(whaleRoad, 'April'), whaleRoad, 'rewritten', /Game 2: April\n {2}! This game was removed/);
  });

  it('counts a game that is put before a played one as a rewriting', () => {
    const [april, may] = ['April', 'May'].map((title) => withGame(whaleRoad, title));
    tells(may, april + may.slice(whaleRoad.length), 'rewritten', /Game 2: April\n {2}! A new game/);
  });

  it('never repeats vetoed words, erased or not', () => {
    const said = played(midGame, ['say: Spiders everywhere.']);
    const vetoed = played(said, ['veto: last']);
    const erased = edited(vetoed, 'say: Spiders everywhere.', 'say:');
    for (const [old, text] of [
      [midGame, vetoed],
      [said, vetoed],
      [said, erased],
      [vetoed, erased],
    ])
      assert.doesNotMatch(JSON.stringify(diff(old, text)), /Spiders|rewrit/);
  });

  it("keeps the group's text as text in the page", () => {
    const words = '<script>x</script> [x](javascript:y) `a` | **b** &amp;';
    const changes = diff(midGame, played(midGame, [`say: ${JSON.stringify(words)}`]));
    const markdown = new MarkdownIt({ html: true });
    const html = markdown.render(changesAsMarkdown(changes, words));
    assert.equal(html.split(markdown.utils.escapeHtml(words)).length, 3);
  });

  it('writes a commit message', () => {
    const message = commitMessage(diff(midGame, whaleRoad), SagaFile.read(whaleRoad));
    assert.match(message, /^Play The Lean Spring\n\nGame 1: The Lean Spring\n- Played on: 5 encounters/);
    assert.match(message, /\n- Narluga was scarred/);
    assert.ok(message.split('\n').every((line) => line.length <= 74));
  });
});
