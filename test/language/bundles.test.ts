import assert from 'node:assert/strict';
import { BundleText } from '../../src/document/bundles/bundle-text';
import { applyEdits } from '../../src/document/edits';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import {
  bundleCompletionsAt,
  bundleFixesAt,
  bundleHoverAt,
  bundleOutlineOf,
  bundlePathsIn,
  completionsAt,
  flattened,
  homebrewIn,
  hoverAt,
  idRenameEdits,
  Ids,
  usesFromOutside,
} from '../../src/language';
import { seasons, using } from '../engine/fifth-world/homebrew/brewing';
import { after, at, unmarked } from './marked';

function inBundle(passage, by = passage) {
  assert.ok(seasons.includes(passage.replace('|', '')), passage);
  const { text, offset } = unmarked(seasons.replace(passage.replace('|', ''), by));
  return [Source.whole(text), offset];
}

describe('a bundle file', () => {
  const labels = (...where) => bundleCompletionsAt(...inBundle(...where)).map(({ label }) => label);
  const has = (all, wanted, unwanted = []) =>
    assert.deepEqual(
      [...wanted, ...unwanted].filter((label) => all.includes(label)),
      wanted,
    );

  it('completes keys, fixed words, its own ids and the names of formulas', () => {
    has(labels('    draws: finds', '    |'), ['draws', 'effects', 'costs'], ['when', 'rows']);
    assert.deepEqual(labels('once: enc|ounter'), ['encounter', 'round', 'game']);
    assert.deepEqual(labels('- add: fat|igue'), ['season', 'stores', 'fatigue', 'worn']);
    assert.deepEqual(labels('{ add: sto|res, amount'), ['season', 'stores', 'fatigue', 'worn']);
    has(labels('- add: worn', '- |'), ['add', 'gain', 'draw']);
    has(labels('on: gat|her'), ['harvest', 'gather', 'game-ended']);
    has(labels('requires: Wel|come to the Fifth World'), ['plenty', 'Welcome to the Fifth World']);
    has(labels('amount: por|tions'), ['portions', 'stores', 'players']);
    has(labels('if: fatigue >= 1', 'if: fatigue >= pl|'), ['stores', 'players'], ['portions']);
    has(labels('if: who.|fatigue'), ['fatigue', 'scars'], ['players']);
    has(labels('stores in {sea|son}'), ['season']);
    assert.deepEqual(labels('A storm sp|oils'), []);
    assert.deepEqual(labels('  forage:', '  |\n  forage:'), ['new move']);
  });

  it('replaces only the name that is being typed in a formula', () => {
    const [source, offset] = inBundle('if: fatigue >= 1', 'if: fatigue >= pl| + 1');
    const players = bundleCompletionsAt(source, offset).find(({ label }) => label === 'players');
    assert.match(applyEdits(source.text, [{ ...players, text: players.snippet }]), /if: fatigue >= players \+ 1\n/);
  });

  it('explains keys, ids and measures', () => {
    const hover = (passage) =>
      Object.values(bundleHoverAt(...inBundle(passage)))
        .slice(2)
        .flat()
        .join('\n');
    assert.match(hover('on|ce: encounter'), /^once\nIt can be played once/);
    assert.match(hover('  har|vest:'), /^Move: Bring in a harvest\nA saga plays it as "seasons\/harvest"/);
    assert.match(hover('if: sto|res >= 4'), /^Track: stores/);
    assert.match(hover('if: he|re.suit'), /The place where she is/);
    assert.match(hover('on: gat|her'), /Gather/);
  });

  it('has an outline', () => {
    has(
      flattened(bundleOutlineOf(Source.whole(seasons))).map(({ name }) => name),
      ['tracks', 'stores', 'moves', 'harvest', 'plenty'],
    );
  });

  function renamed(passage, to, isInUse = false) {
    const [source, offset] = inBundle(passage);
    const ids = new Ids(source);
    const { edits, refused } = idRenameEdits(ids, ids.definitionOf(ids.at(offset)), to, isInUse);
    return refused ?? applyEdits(source.text, edits);
  }

  it('renames an id in references and formulas, and leaves prose alone', () => {
    assert.equal(renamed('take: sto|res', 'larder'), seasons.replace(/(?<!the |four )stores/g, 'larder'));
    assert.equal(renamed('{sea|son}', 'quarter'), seasons.replace(/season\b/g, 'quarter'));
    assert.equal(renamed('who.fat|igue', 'weary'), seasons.replaceAll('fatigue', 'weary'));
    assert.equal(renamed('gain: fe|ast', 'dine'), seasons.replaceAll('feast', 'dine'));
    assert.equal(renamed('amount: por|tions', 'bowls'), seasons.replaceAll('portions', 'bowls'));
  });

  it('keeps the old id under "formerly" once sagas use the bundle', () => {
    assert.match(renamed('  har|vest:', 'glean', true), / {2}glean:\n.*\n {4}formerly: \[reap, harvest\]\n/);
    assert.match(renamed('  wo|rn:', 'tired', true), /tired: \{ for: place, formerly: \[worn\] \}/);
    assert.match(renamed('id: sea|sons', 'year', true), /id: year\n[^]*formerly: \[years, seasons\]/);
  });

  it('renames within scenarios', () => {
    const scenario = `scenarios:
  - name: A feast
    given: {tracks: {Ash.fatigue: 1}}
    play: [{seasons/feast: Ash, portions: 1}, {seasons/adjust: fatigue, for: Ash, to: 2}]
    expect: [Ash.fatigue is 2]
    refuses: [{move: seasons/feast}]
`;
    for (const id of ['fatigue', 'feast', 'portions']) {
      const ids = new Ids(Source.whole(seasons + scenario));
      const { edits } = idRenameEdits(ids, ids.definitionOf(ids.at(seasons.indexOf(id))), 'other', false);
      assert.equal(
        applyEdits(seasons + scenario, edits),
        (seasons + scenario).replace(new RegExp(`(?<!A )${id}`, 'g'), 'other'),
      );
    }
  });

  it('offers the facts of what it reacts to, and the ids of what it depends on', () => {
    has(labels('if: fatigue >= 1', 'if: |'), ['gather', 'take']);
    const { text, offset } = unmarked('id: b\nname: B\nreactions:\n  - on: |\n');
    const offered = bundleCompletionsAt(Source.whole(text), offset, using(seasons).library.shelf().bundles);
    has(
      offered.map(({ label }) => label),
      ['seasons/harvest', 'scarred'],
    );
  });

  it('has the quick fixes of any YAML', () => {
    for (const typed of ['The sky is #1', 'The sky: clear', '[silence]']) {
      const text = new BundleText(seasons.replace('The sky holds.', typed));
      assert.equal(text.placedProblems.length, 1);
      const [{ edits }] = bundleFixesAt(text, text.placedProblems[0]);
      assert.equal(applyEdits(text.text, edits), seasons.replace('The sky holds.', `"${typed}"`));
    }
  });

  it('refuses an id that is taken, or is none', () => {
    for (const taken of ['worn', 'players']) assert.match(renamed('take: sto|res', taken), /already means/);
    assert.match(renamed('take: sto|res', 'Our Larder'), /cannot be an id/);
  });

  it('is named from another bundle', () => {
    const ids = new Ids(Source.whole(seasons));
    const other = new Ids(
      Source.whole(
        'id: b\nname: B\ndepends: [seasons]\ntracks: {stores: {}}\nquestions: [{text: Why?, if: seasons/stores > stores}]',
      ),
    );
    assert.deepEqual(
      usesFromOutside(other).map((use) => ids.definitionOf(use).path.join('.')),
      ['id', 'id', 'tracks.stores'],
    );
  });
});

describe('homebrew in a saga', () => {
  const { library } = using(seasons);
  const brewing = (marked) => marked.replace('seed:', 'uses: [brew/seasons.fifth-bundle.yaml]\nseed:');

  it('is completed and explained as the book is', () => {
    const verbs = (line) => completionsAt(...at(brewing(after(line, '- |')), library)).map(({ label }) => label);
    assert.ok(verbs('- encounter: Heron').includes('seasons/harvest'));
    assert.ok(!verbs('- encounter: Reed').includes('seasons/harvest'));
    assert.equal(
      hoverAt(...at(brewing(after('- encounter: Heron', '- seasons/har|vest')), library)).title,
      'Bring in a harvest',
    );
  });

  it('leads to the bundle', () => {
    const text = brewing(
      after(
        '- encounter: Heron',
        '- seasons/feast: Heron\n  portions: 1\n  text: seasons/harvest\n- seasons/adjust: stores\n  to: 3',
      ),
    );
    const [file, ids] = [SagaFile.read(text, library), new Ids(Source.whole(seasons))];
    const found = homebrewIn(file).flatMap((use) =>
      ids.definitionOf(use) ? `${text.slice(use.start, use.end)} ${ids.definitionOf(use).path.join('.')}` : [],
    );
    assert.deepEqual(found, [
      'seasons id',
      'feast moves.feast',
      'portions moves.feast.fields.portions',
      'seasons id',
      'stores tracks.stores',
    ]);
    assert.deepEqual(
      bundlePathsIn(file).map(({ path }) => path),
      ['brew/seasons.fifth-bundle.yaml'],
    );
  });
});
