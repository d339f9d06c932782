import fc from 'fast-check';
import assert from 'node:assert/strict';
import { applyEdits } from '../../src/document/edits';
import { annotationAt, annotationBeingTyped, writeAnnotation } from '../../src/logs/annotations';
import { placeAt, scenesOf } from '../../src/logs/locate';
import { LogAnalysis } from '../../src/logs/log-analysis';
import { pathOf } from '../../src/logs/entity-path';
import { whaleRoad } from '../play';
import { below, fileOf, refresh } from './logging';

const file = fileOf(whaleRoad);
const log = refresh(whaleRoad);
const analysis = (prose, saga = file) => new LogAnalysis(below(log, 'bowhead', prose), saga);
const meanings = (prose, saga?) =>
  analysis(prose, saga).annotations.map(({ meaning }) => meaning && `${meaning.subject.kind} ${meaning.subject.name}`);
const lineOf = (path) =>
  whaleRoad.split('\n')[file.source.positionAt(file.source.spanOf(path, true).start).line].trim();

describe('annotations', () => {
  it('refer to characters, places, customs and cards', () => {
    assert.deepEqual(
      meanings("@reed's (@Far-Spout), @[The Open Fire]. @7♦ @[queen of spades] @[the Garden] @[place: 3S] @home"),
      [
        'character Reed',
        'place Far-Spout',
        'custom The Open Fire',
        'card 7D',
        'card QS',
        'place Beans-Climb-the-Mast',
        'place The Whale Road',
        'place home',
      ],
    );
  });

  it('are not found in addresses, code, comments or links', () => {
    const prose = 'a@b.org \\@x `@x` <!-- @x --> https://a.org/@x @[x](y) [x](?@x) @ 5\n\n```\n@x\n```\n\n@Heron';
    assert.deepEqual(meanings(prose), ['character Heron']);
  });

  it('take a kind where two things share a name', () => {
    const saga = fileOf(whaleRoad.replace('Far-Spout', 'Heron'));
    assert.deepEqual(meanings('@Heron @[place: Heron]', saga), ['character Heron', 'place Heron']);
  });

  it('are flagged when unknown, with what was likely meant', () => {
    const { problems, text } = analysis('@Narlgua and @[Tide Cort] and @constructor');
    assert.deepEqual(
      problems.map(({ start, end, suggestion }) => [text.slice(start, end), suggestion]),
      [
        ['@Narlgua', '@Narluga'],
        ['@[Tide Cort]', '@[Tide Court]'],
        ['@constructor', undefined],
      ],
    );
  });

  it('lead to the line that names their subject', () => {
    const { annotations, game } = analysis('@Heron @[Tide Court] @Far-Spout @[The Whale Road] @QS');
    assert.deepEqual(
      annotations.map(({ meaning }) => lineOf(pathOf(file, meaning.subject, game))),
      ['Heron:', 'Tide Court:', '9H:', '- name: 3S', '- other: A bowhead whale'],
    );
  });

  it('follow a rename, and plain words do not', () => {
    const renamed = (prose, ...rename) => {
      const read = analysis(prose);
      return applyEdits(read.text, read.renameEdits(...rename));
    };
    const expected = (prose) => below(log, 'bowhead', prose);
    assert.equal(
      renamed("Reed, @reed's @[character: Reed] @[Reed Planting] @Reed(!)", 'character', 'Reed', 'Tall <Reed>'),
      expected("Reed, @[Tall \\<Reed\\>]'s @[character: Tall \\<Reed\\>] @[Reed Planting] @[Tall \\<Reed\\>] (!)"),
    );
    assert.equal(
      renamed('@Far-Spout @9H @Overlook', 'place', 'Far-Spout', 'Heron'),
      expected('@[place: Heron] @9H @Overlook'),
    );
  });

  it('can be written for any name', () => {
    const names = fc.string({ unit: 'grapheme', minLength: 1 }).map((name) => name.replace(/\s+/g, ' ').trim());
    const isReadBack = (name) => annotationAt(writeAnnotation(name), 0).label === name;
    fc.assert(fc.property(fc.oneof(names, fc.stringMatching(/^[\\[\]a*@]{1,6}$/)).filter(Boolean), isReadBack), {
      seed: 7,
    });
  });

  it('are completed from the "@" to the end of what is typed', () => {
    const typed = (line) => {
      const found = annotationBeingTyped(line.replace('|', ''), line.indexOf('|'));
      return found && line.replace('|', '').slice(found.start, found.end);
    };
    const lines = ['So @| went', 'So @Na|r went', 'So @[The O|] went', 'a@b|', '@Reed went|'];
    assert.deepEqual(lines.map(typed), ['@', '@Nar', '@[The O]', undefined, undefined]);
  });
});

describe('the way from a saga to its log', () => {
  it('leads from any line of an encounter to its part', () => {
    const place = placeAt(file, whaleRoad.indexOf('The fluke'));
    assert.match(analysis('').partTelling(place.index).body, /Encounter 2/);
    assert.deepEqual(placeAt(file, whaleRoad.indexOf('rounds:')), { game: 0, index: -1 });
    assert.equal(placeAt(file, whaleRoad.indexOf('pronouns')), undefined);
    assert.deepEqual(scenesOf(file, 0), [7, 14, 29, 41, 46, 51]);
  });
});
