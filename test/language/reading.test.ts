import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { flattened, hintsIn, hoverAt, outlineOf } from '../../src/language';
import { typedForms } from '../document/forms';
import { whaleRoad } from '../play';
import { after, at, changed } from './marked';

const hover = (passage) => {
  const found = hoverAt(...at(changed(passage)));
  return found && [found.title, ...found.facts].join('\n');
};

describe('hover', () => {
  it('tells of a character as she was at that line', () => {
    assert.match(
      hover('encounter: Nar|luga'),
      /^Narluga, the \w+ \(hen\/hens\)\nAwareness 5 of 5, no scars.\nAt the Ancient Mystery/,
    );
    assert.match(hover('scar: Nar|luga'), /Awareness 0 of 5, no scars/);
    assert.match(hover('about: Nar|luga'), /of 4, 1 scar.\nAt home/);
  });

  it('tells of a custom, marked or not', () => {
    assert.match(
      hover('offer: The O|pen Fire'),
      /No stranger is turned.*\nReflects compassion.*\nHonors Old Tern.*\nMarked/,
    );
    assert.match(hover('  The O|pen Fire:'), /Not marked/);
  });

  it('tells of cards and suits', () => {
    assert.match(hover('draw: 7|D'), /^Beans-Climb-the-Mast, the Garden \(seven of diamonds\)\nIn the deck.\nAbundant/);
    assert.match(hover('move: 7|D'), /In the row, with 1 awareness/);
    assert.match(hover('card: Q|S'), /^The Storyteller/);
    assert.match(hover('drew: hea|rts'), /need of the heart/);
    assert.match(hover('as: The Wh|ale Road'), /^The Whale Road, the Ancient Mystery/);
  });

  it('tells of a move, its rule and what it did, and of a key', () => {
    assert.match(hover('- cl|ose'), /^Close the encounter\n.*\(p\. 38\)\nHere: “It happened at home.”/);
    assert.match(hover('ta|ke: 2'), /^take\nHow many moments.*\nFrom 1 to 5/);
    assert.match(hover('sta|nce: rebel'), /embody, aspire, rebel or subvert/);
  });

  it('leaves prose alone', () => assert.equal(hover('say: Nar|luga dives'), undefined));
});

function hinted(text) {
  const hints = hintsIn(SagaFile.read(text), { start: 0, end: text.length });
  return hints.reduceRight(
    (soFar, { offset, text }) => `${soFar.slice(0, offset)} «${text}»${soFar.slice(offset)}`,
    text,
  );
}

describe('inlay hints', () => {
  it('show what a move did, and what a card is', () => {
    const text = hinted(whaleRoad);
    for (const line of [
      '- pay: Narluga «Narluga 2 → 1»',
      '- draw: 7D «the Garden»',
      '    7D: «the Garden»',
      'card: QS «the Storyteller»',
      '- scar: Narluga «Narluga capacity 5 → 4, scars 0 → 1»',
      '- ask: What pains you? «Narluga 3 → 2 · The Open Fire marked»',
      '- gather: Reed «Reed 3 → 5 · 7D 5 → 3»',
      '- close',
      '- meal: {Heron: 2, Narluga: 1} «Narluga 3 → 4 · Heron 3 → 5 · home 6 → 3»',
    ]) {
      assert.ok(text.includes(`${line}\n`), `${line} is not in\n${text.match(/.*«.*/g).join('\n')}`);
    }
  });

  it('show what was struck or left out', () => {
    assert.match(hinted(after('- dangerous', '- veto: last')), /- dangerous «struck»\n/);
    assert.match(hinted(changed('- encounter: Reed', '- encuonter: Reed')), /- other: Heron «left out»\n/);
  });

  it('keep to the span that is asked for', () => {
    const start = whaleRoad.indexOf('- draw: 3S');
    assert.deepEqual(
      hintsIn(SagaFile.read(whaleRoad), { start, end: start + 10 }).map(({ text }) => text),
      ['the Ancient Mystery'],
    );
  });
});

describe('the outline', () => {
  const names = (sections) =>
    sections.map(({ name, children }) => (children.length ? { [name]: names(children) } : name));
  const turns = ['Encounter: Reed', 'Encounter: Narluga', 'Encounter: Heron'];
  const game = { 'The Lean Spring': ['Setup', { 'Round 1': turns }, { 'Round 2': turns }, 'Endgame'] };

  it('goes by game, round and encounter', () => {
    const outline = outlineOf(SagaFile.read(whaleRoad));
    assert.deepEqual(names(outline).slice(1), [{ characters: ['Reed', 'Narluga', 'Heron'] }, game]);
    const [round, scene] = flattened(outline).filter(({ kind }) => kind === 'round' || kind === 'scene');
    assert.match(whaleRoad.slice(round.start, round.end), /^# Round one[^]*- move: home$/);
    assert.match(whaleRoad.slice(scene.start, scene.end), /^encounter: Reed[^]*with: \[Heron\]$/);
    assert.deepEqual([scene.detail, scene.seat], ['“It happened at home.”', { game: 0, index: 7 }]);
  });

  it('is the same however the file is laid out, and while a line is half typed', () => {
    const forms = ['CRLF', 'flow style', 'anchors', 'unindented lists', 'upper-case verbs and keys'].map((form) =>
      typedForms[form](whaleRoad),
    );
    for (const text of [...forms, changed('take: 2', 'ta')])
      assert.deepEqual(names(outlineOf(SagaFile.read(text))).at(-1), game);
  });

  it('follows an edit further up', () => {
    const file = SagaFile.read(whaleRoad);
    const before = outlineOf(file).at(-1).children[1].start;
    assert.equal(outlineOf(file.edited([{ start: 0, end: 0, text: '# 4\n' }])).at(-1).children[1].start, before + 4);
  });
});
