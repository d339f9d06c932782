import assert from 'node:assert/strict';
import { applyEdits } from '../../src/document/edits';
import { SagaFile } from '../../src/document/saga-file';
import { completionsAt, hoverAt, referencesTo, renameableAt, renameEdits } from '../../src/language';
import { annotationBeingTyped } from '../../src/logs/annotations';
import { LogAnalysis } from '../../src/logs/log-analysis';
import { after, at, changed } from '../language/marked';
import { below, refresh } from '../logs/logging';
import { sample, whaleRoad } from '../play';

const saga = whaleRoad.replace('A bowhead whale', 'The old bear').replace('A hare in the kale', "K'ree");
const labels = (marked) => completionsAt(...at(marked)).map(({ label }) => label);
const analysis = (prose) => new LogAnalysis(below(refresh(saga), 'old bear', prose), SagaFile.read(saga));

function renamed(marked, to) {
  const [file, offset] = at(marked);
  const named = renameableAt(file, offset);
  const outcome = named.refused ? named : renameEdits(file, named, to);
  return outcome.refused ?? file.edited(outcome.edits).source.text;
}

describe('someone without a sheet', () => {
  it('completes once she has been met, and not before', () => {
    const offered = labels(changed("other: Narluga's own fear", 'other: |', saga));
    for (const name of ['The old bear', "K'ree", 'The garden herself']) assert.ok(offered.includes(name), name);
    assert.ok(!labels(changed('other: The old bear', 'other: |', saga)).includes("K'ree"));
  });

  it('completes in a later game, while the file is being edited', () => {
    const text = sample('turning-wheel.fifth.yaml');
    const file = SagaFile.read(text);
    assert.ok(file.games.length > 1);
    const start = text.lastIndexOf('- other: ') + '- other: '.length;
    const typing = file.edited([{ start, end: text.indexOf('\n', start), text: 'Wr' }]);
    const offered = completionsAt(typing, start + 2).map(({ label }) => label);
    assert.ok(offered.includes('Wren') && !offered.includes('Wr'), offered.join());
  });

  it('has a hover', () => {
    const { title, facts } = hoverAt(...at(changed('other: The old| bear', undefined, saga)));
    assert.equal(title, 'The old bear (queen of spades)');
    assert.match(facts.join(' '), /Played by \w+\. Appears in game 1\.$/);
  });

  it('is renamed wherever a field names her', () => {
    const brought = changed('- move: 7D', '- move: 7D\n  bring: [Old T|ern]');
    assert.match(brought, /ancestor: Old Tern/);
    assert.equal(renamed(brought, 'Skua'), brought.replace('|', '').replaceAll('Old Tern', 'Skua'));
    const twice = changed("other: Narluga's own fear", "other: k'r|ee", saga);
    assert.equal(renamed(twice, 'Hare'), twice.replace('|', '').replace(/k'ree/gi, 'Hare'));
  });

  it('cannot take a name that is taken', () => {
    for (const name of ['heron', 'The old bear', 'Far-Spout', 'Old Tern'])
      assert.match(renamed(changed("other: K'r|ee", undefined, saga), name), /already means/);
    assert.match(renameEdits(SagaFile.read(saga), { kind: 'person', name: 'Heron' }, 'Egret').refused, /Nobody/);
  });

  it('is not taken for a custom with her name', () => {
    const file = SagaFile.read(whaleRoad.replace('ancestor: Old Tern', 'ancestor: Tide Court'));
    assert.equal(referencesTo(file, { kind: 'person', name: 'Tide Court' }).length, 1);
    const { edits } = renameEdits(file, { kind: 'custom', name: 'Tide Court' }, 'Ebb');
    assert.match(file.edited(edits).source.text, /ancestor: Tide Court/);
  });

  it('is forgotten if a veto struck her', () => {
    const { resolver } = new LogAnalysis('', SagaFile.read(after('- encounter: Reed', '- other: Vole\n- veto: last')));
    assert.equal(resolver.meaningOf('Vole'), undefined);
    assert.equal(resolver.meaningOf('A bowhead whale').subject.kind, 'person');
  });

  it('can be named in a log', () => {
    const { annotations, problems, resolver } = analysis(
      "@[The old bear] @[old bear] @K'ree @K’ree's @Reed's @Reed'll",
    );
    assert.deepEqual(
      annotations.map(({ meaning }) => meaning.subject.name),
      ['The old bear', 'The old bear', "K'ree", "K'ree", 'Reed', 'Reed'],
    );
    assert.deepEqual(problems, []);
    assert.ok(resolver.all.some(({ name }) => name === "K'ree"));
    assert.equal(analysis("@K'rea").problems[0].suggestion, "@K'ree");
    assert.deepEqual(annotationBeingTyped("So @K'ree's", 7), { start: 3, end: 9, isBracketed: false });
  });

  it('takes her annotations along when she is renamed', () => {
    const read = analysis("@K'ree's ears");
    assert.match(applyEdits(read.text, read.renameEdits('person', "K'ree", 'Long Ears')), /@\[Long Ears\]'s ears/);
  });
});
