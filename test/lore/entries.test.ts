import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../scripts/folders';
import { findPicture } from '../../src/cli/pictures';
import { SagaFile } from '../../src/document/saga-file';
import { renameEdits } from '../../src/language/rename';
import { loreOf } from '../../src/lore/lore';
import { mostPictureBytes } from '../../src/lore/pictures';
import { resolverOf } from '../../src/lore/resolver';
import { problemsWithLore } from '../../src/lore/warnings';
import { mapOf } from '../../src/views/lore/map';

const wheel = readFileSync('examples/turning-wheel.fifth.yaml', 'utf8');
const withKeys = (keys) => SagaFile.read(wheel.replace(/^games:/m, `${keys}\ngames:`));
const warningsOf = (file, known?) =>
  problemsWithLore(file, known).map(({ severity, message }) => `${severity}: ${message}`);
const mentionsOf = (lore, name) =>
  [...lore.mentions(lore.called(name)).values()].flat().map(({ game, index }) => `${game} ${index}`);

describe('what the group adds to the lore', () => {
  it('makes two one, under all their names', () => {
    const apart = loreOf(withKeys(''));
    const one = loreOf(withKeys('lore: {Old Tusk: {same-as: Wren, other-names: [Bristle]}}'));
    assert.equal(resolverOf(one.file).meaningOf('bristle').subject.name, 'Old Tusk');
    assert.equal(one.entities.length, apart.entities.length - 1);
    assert.deepEqual(
      one.called('Bristle').map(({ name }) => name),
      ['Wren'],
    );
    assert.deepEqual(
      new Set(mentionsOf(one, 'Old Tusk')),
      new Set([...mentionsOf(apart, 'Wren'), ...mentionsOf(apart, 'Old Tusk')]),
    );
  });

  it('warns of a circle, an unknown name and a slip, and reads the rest', () => {
    const file = withKeys('lore: {Wren: {same-as: Old Tusk}, Old Tusk: {same-as: Wren}, Zed: {notes: Who?}, Home: 3}');
    assert.match(
      warningsOf(file).join('\n'),
      /^warning: .*back to Old Tusk.*\nwarning: .*"Zed".*\nwarning: .*"Home" is kept but not read.$/,
    );
    assert.equal(loreOf(file).called('Wren')[0].name, 'Old Tusk');
  });

  it('follows a rename', () => {
    const file = SagaFile.read(
      'characters: {Reed: {parents: [Ash]}}\nlore: {Reed: {other-names: [Stalk]}, Ash: {same-as: Reed}}\n',
    );
    const { edits } = renameEdits(file, { kind: 'character', name: 'Reed' }, 'Rush');
    assert.deepEqual(loreOf(file.edited(edits)).called('Rush')[0].aliases, ['Stalk', 'Ash']);
  });

  it('warns once of someone who is her own ancestor', () => {
    const family = (parents) => SagaFile.read(`characters: {Reed: {parents: [Ash]}, Ash: {parents: [${parents}]}}\n`);
    assert.match(warningsOf(family('Reed')).join('\n'), /^warning: These parents make Ash an ancestor of Ash.*$/);
    assert.deepEqual(warningsOf(family('Elm')), []);
  });

  it('warns of a picture that is missing, huge, outside or linked', () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'huge.png'), Buffer.alloc(mostPictureBytes + 1));
    writeFileSync(join(folder, 'fine.png'), 'x');
    const elsewhere = temporaryFolder();
    writeFileSync(join(elsewhere, 'a.png'), 'x');
    symlinkSync(elsewhere, join(folder, 'out'), 'junction');
    const known = { findPicture: (path) => findPicture(join(folder, 'a.fifth.yaml'), path) };
    for (const [path, why] of Object.entries({
      'fine.png': /^$/,
      'gone.png': /missing/,
      'huge.png': /10 MB/,
      'a/../../b.png': /outside/,
      'https://example.invalid/a.png': /outside/,
      'out/a.png': /link/,
      'a.fifth.yaml': /not a PNG/,
    }))
      assert.match(warningsOf(SagaFile.read(`map:\n  picture: ${path}\n`), known).join(), why);
  });

  it('lays out every place on a spot of its own, with the paths walked', () => {
    const { places, paths } = mapOf(loreOf(withKeys('')));
    assert.equal(new Set(places.map(({ pin }) => `${pin.across} ${pin.down}`)).size, places.length);
    assert.ok(paths.length > 0);
  });
});
