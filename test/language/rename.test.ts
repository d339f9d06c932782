import assert from 'node:assert/strict';
import { namedAt, referencesTo, renameableAt, renameEdits } from '../../src/language';
import { whaleRoad } from '../play';
import { after, at, changed } from './marked';

const lineOf = (file, { start }) => file.source.text.split('\n')[file.source.positionAt(start).line].trim();

function renamed(marked, to) {
  const [file, offset] = at(marked);
  const named = renameableAt(file, offset);
  const outcome = named.refused ? named : renameEdits(file, named, to);
  if (outcome.refused) return outcome.refused;
  const after = file.edited(outcome.edits);
  assert.deepEqual(after.findings, []);
  return after.source.text;
}

describe('definitions and references', () => {
  it('lead to a character, a custom and a place', () => {
    const found = (passage) => {
      const [file, offset] = at(changed(passage));
      return lineOf(file, namedAt(file, offset).definition);
    };
    assert.equal(found('other: He|ron'), 'Heron:');
    assert.equal(found('offer: The| Open Fire'), 'The Open Fire:');
    assert.equal(found('move: 7|D'), 'name: Beans-Climb-the-Mast');
    assert.equal(found('at: 3|S'), 'as: The Whale Road');
  });

  it('list every use, in any spelling, and no prose', () => {
    const [file] = at(changed('move: 7D', 'move: the| garden'));
    const lines = (kind, name) => referencesTo(file, { kind, name }).map((mention) => lineOf(file, mention));
    assert.deepEqual(lines('place', '7D'), ['name: Beans-Climb-the-Mast', '- draw: 7D', '- move: the garden']);
    assert.deepEqual(lines('custom', 'the open fire'), [
      'The Open Fire:',
      'custom: The Open Fire',
      'custom: The Open Fire',
      '- offer: The Open Fire',
    ]);
  });
});

describe('rename', () => {
  it('changes references and leaves prose alone', () => {
    const expected = whaleRoad.replace(/Narluga(?! dives|'s)/g, 'Orca');
    assert.equal(renamed(changed('pay: Nar|luga'), 'Orca'), expected);
    assert.equal(renamed(changed('pay: Narluga', 'pay: nar|luga'), 'Orca'), expected);
    assert.match(renamed(changed('  Re|ed:'), 'Rush'), /Reed Planting:[^]*# Round one. Reed is/);
  });

  it("changes a place's true name, and not its card", () => {
    const called = changed('- draw: 7D', '- call: Beans-Climb|-the-Mast');
    assert.equal(renamed(called, 'Bean Ship'), called.replace('|', '').replaceAll('Beans-Climb-the-Mast', 'Bean Ship'));
    assert.match(renamed(changed('move: 7D', 'move: the Beans-Climb|-the-Mast'), 'Bean Ship'), /- move: Bean Ship\n/);
  });

  it('follows a name into free text that is nothing but that name', () => {
    const unlocked = (text) => text.replace('  customs:', '  bundles: [knowledge, mystery]\n  customs:');
    const known = unlocked(after('- other: Heron', '- learn: He cannot swim.\n  about: He|ron\n  suit: clubs'));
    assert.equal(renamed(known, 'Egret'), known.replace('|', '').replaceAll('Heron', 'Egret'));
    const met = changed('The garden herself', 'Beans-Climb|-the-Mast');
    assert.equal(renamed(met, 'Bean Ship'), met.replace('|', '').replaceAll('Beans-Climb-the-Mast', 'Bean Ship'));
  });

  it('quotes a name where YAML needs it', () => {
    const text = renamed(changed('  He|ron:'), 'Heron, Old');
    assert.match(text, / {2}Heron, Old:\n[^]*\[Reed, Narluga, "Heron, Old"\]/);
    for (const name of ['No', '007', '#1: a', '__proto__', 'heron'])
      assert.match(renamed(changed('  He|ron:'), name), /^# An invented/);
  });

  it('reaches through an alias, and into a cast without brackets', () => {
    const text = changed('[Reed, Narluga, Heron]', 'Reed, Narluga, He|ron')
      .replace('seed:', 'x-elder: &elder Heron\nseed:')
      .replace('pay: Heron', 'pay: *elder');
    assert.equal(renamed(text, 'Egret'), text.replace('|', '').replaceAll('Heron', 'Egret'));
  });

  it('refuses, and says why', () => {
    assert.match(renamed(changed('  He|ron:'), 'reed'), /already means/);
    assert.match(renamed(changed('  He|ron:'), 'A bowhead whale'), /already means/);
    assert.match(renamed(changed('name: Far-|Spout'), 'the Garden'), /already means/);
    assert.match(renamed(changed('  He|ron:'), 'notes'), /kept for your own notes/);
    assert.match(renamed(changed('  He|ron:'), ' '), /cannot be empty/);
    assert.match(renamed(changed('say: Nar|luga'), 'Orca'), /no name here/);
    assert.match(renamed(changed('draw: 5|C'), 'Shrine'), /none to change/);
    assert.match(renamed(`${changed('  He|ron:')}\t- x`, 'Egret'), /Mend the file first/);
  });
});
