import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { BundleText } from '../../src/document/bundles/bundle-text';
import { SagaFile } from '../../src/document/saga-file';
import { summaryOf } from '../../src/engine/kernel/saga';
import { whaleRoad } from '../play';

const said = '- say: Narluga dives with the spear.';
const flood = readFileSync('examples/flood.fifth-bundle.yaml', 'utf8');

function isNamedAndFixed(text, cause, sound = whaleRoad) {
  const file = SagaFile.read(text);
  assert.equal(file.placedProblems.length, 1, file.placedProblems.map(({ message }) => message).join('\n'));
  const [{ message, fix }] = file.placedProblems;
  assert.match(message, cause);
  assert.equal(file.edited([fix]).source.text, sound);
}

describe('a false dash', () => {
  for (const [sign, name] of Object.entries({ '–': /en dash/, '—': /em dash/, '−': /minus/, '•': /bullet/ })) {
    it(`is named and fixed when it is ${sign}`, () =>
      isNamedAndFixed(whaleRoad.replace(said, sign + said.slice(1)), name));
  }

  it('is named and fixed at any move', () => {
    for (const { index } of whaleRoad.matchAll(/(?<=^ {6})- /gm))
      isNamedAndFixed(`${whaleRoad.slice(0, index)}–${whaleRoad.slice(index + 1)}`, /en dash/);
  });

  it('is fixed in a whole list at once', () => isNamedAndFixed(whaleRoad.replace(/^( {6})- /gm, '$1– '), /en dash/));

  it('is named where the list is still YAML', () => {
    const cast = (dash) =>
      whaleRoad.replace(/cast: \[(.*)\]/, (_, names) => ['cast:', ...names.split(', ')].join(`\n      ${dash} `));
    isNamedAndFixed(cast('•'), /bullet/, cast('-'));
  });

  it('is named in a bundle', () =>
    assert.match(new BundleText(flood.replace('- on:', '– on:')).placedProblems[0].message, /en dash/));

  it('is left alone in a dialogue, even next to another mistake', () => {
    const dialogue = whaleRoad.replace(said, '- say: |\n          – Dive!\n          – No.\n      - say: Fine');
    assert.deepEqual(SagaFile.read(dialogue).placedProblems, []);
    assert.match(
      SagaFile.read(dialogue.replace('say: Fine', 'say: So: fine')).placedProblems[0].message,
      /holds a colon/,
    );
  });
});

describe('an invisible character', () => {
  for (const mark of ['\u200E', '\u200F', '\u202C', '\u2066', '\u00AD', '\u2060']) {
    it(`changes nothing in a name, a verb, a card or a number: U+${mark.charCodeAt(0).toString(16)}`, () => {
      const text = whaleRoad
        .replaceAll('encounter: Narluga', `${mark}encounter: ${mark}Nar${mark}luga${mark}`)
        .replace(/(move: 7D|rounds: \d)/g, `$1${mark}`);
      const file = SagaFile.read(text);
      assert.deepEqual(file.placedProblems, []);
      assert.deepEqual(summaryOf(file.position), summaryOf(SagaFile.read(whaleRoad).position));
    });
  }

  it('changes nothing in the name on a sheet', () => {
    const text = whaleRoad.replace('\n  Narluga:', '\n  Narluga\u200F:');
    assert.notEqual(text, whaleRoad);
    assert.deepEqual(SagaFile.read(text).placedProblems, []);
  });

  it('is named and removed in a margin', () => {
    isNamedAndFixed(whaleRoad.replace(said, `\u200E${said}`), /invisible direction mark \(U\+200E\)/);
    isNamedAndFixed(whaleRoad.replace(`      ${said}`, `\u200B      ${said}`), /invisible character \(U\+200B\)/);
  });
});

describe('a bundle whose "on" was rewritten as "true"', () => {
  it('is read as it was written', () => {
    const rewritten = flood.replace(/(?<=^[ -]*)on:/gm, 'true:');
    assert.notEqual(rewritten, flood);
    const { file, placedProblems } = new BundleText(rewritten);
    assert.deepEqual([file, placedProblems], [new BundleText(flood).file, []]);
  });
});
