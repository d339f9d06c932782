import assert from 'node:assert/strict';
import { Source } from '../../../src/document/source';
import { bundleCompletionsAt } from '../../../src/language/bundles/reading';
import { whaleRoad } from '../../play';
import { flawsOf, sagaOf } from './loading';

const hive = (effect, more = '') => `
id: hive
name: Hive
tracks:
  honey: { max: 6 }
  season: { steps: [spring, winter] }
  mood: { holds: word, start: calm }
  stung: { holds: names }
  stings: { for: character }
  nests: { for: place }
tables:
  bloom:
    deck: full
    rows: [{ cards: else, effects: [{ if: size is small or drew.rank is Q, add: honey }] }]
moves:
  rob:
    fields:
      size: { kind: choice, options: [small, large] }
      smoke: { kind: flag }
      jars: { kind: number, max: 3 }
      friend: { kind: character }
    draws: bloom
    effects:
      - ${effect}
${more}`;
const asking = (test) => hive(`if: ${test}\n        add: honey`);
const reacting = (on, test) => hive('add: honey', `reactions: [{ on: ${on}, if: ${test}, effects: [{ add: honey }] }]`);

describe('the words of a formula', () => {
  for (const [text, at, suggestion] of [
    [asking('here is hom'), 'hom', 'home'],
    [asking('here is not Shrine'), 'Shrine', '7C'],
    [asking('hom in places'), 'hom', 'home'],
    [asking('main.at is 7X'), '7X'],
    [asking('honey is hgh'), 'hgh'],
    [asking('honey is three'), 'three', '3'],
    [asking('honey is jarz'), 'jarz', 'jars'],
    [asking('honey + 1 is "lots"'), 'lots'],
    [asking('jars is 4'), '4'],
    [asking('honey is season'), 'season'],
    [asking('season > 1'), 'season'],
    [asking('who in honey'), 'honey'],
    [asking('smoke is no'), 'no', 'false'],
    [asking('mood is clam'), 'clam', 'calm'],
    [asking('who is freind'), 'freind', 'friend'],
    [asking('here.rank is Quen'), 'Quen'],
    [asking('here.set is sacrd'), 'sacrd', 'sacred'],
    [asking('encounter.form is humn'), 'humn', 'human'],
    [asking('encounter.hunt is fond'), 'fond', 'found'],
    [asking('crisis is "The Cures"'), 'The Cures', 'The Curse'],
    [asking('here.scars > 0'), 'scars'],
    [asking('main.nests > 0'), 'nests'],
    [asking('season is winter or "spring"'), 'spring'],
    [hive('say: It is {here is hom}'), 'hom', 'home'],
    [hive('say: Ask {who'), '{'],
    [hive('{ set: honey, to: ful }'), 'ful'],
    [hive('{ set: season, to: late winter }'), 'late winter'],
    [hive('{ add: honey, amount: season }'), 'season'],
    [hive('{ add: nests, for: main }'), 'main'],
    [hive('{ add: stung, name: freind }'), 'freind', 'friend'],
    [hive('withdraw: mian'), 'mian', 'main'],
    [hive('scar: here'), 'here'],
    [hive('add: honey').replace('size is small', 'size is smal'), 'smal', 'small'],
    [hive('add: honey', 'questions: [{ text: "Who stung {who}?" }]'), '{who}'],
    [reacting('rob', 'size is lage'), 'lage', 'large'],
    [reacting('need-met', 'suit is harts'), 'harts', 'hearts'],
    [reacting('encounter-ended', 'place is hme'), 'hme', 'home'],
    [reacting('crisis-resolved', 'outcome is faild'), 'faild', 'failed'],
  ]) {
    it(`warns of ${at}`, () => {
      const found = flawsOf(text).map((flaw) => [flaw.severity, flaw.at, suggestion && flaw.suggestion]);
      assert.deepEqual(found, [['warning', at, suggestion]]);
    });
  }

  it('says what the word could be', () => {
    assert.deepEqual(
      ['here is hom', 'honey is hgh'].map((test) => flawsOf(asking(test))[0].message),
      [
        '"here" is a place, never "hom". Did you mean "home"?',
        '"honey" is a number, never "hgh". Write a number from 0 to 6, or name a track that holds one.',
      ],
    );
  });

  it('lets sound ones be', () => {
    const tests = [
      'here is home or here is 7d or home in places or main.at is here',
      'who is Reed or friend is not main or friend in stung or present is 2',
      'mood is angry or smoke is true or honey is jars or here.rank > 5 or here.set is sacred',
      'encounter.form is river or encounter.other is friend or main.custom.marked or friend.stings > stung',
    ];
    for (const test of tests) assert.deepEqual(flawsOf(asking(test)), []);
    for (const effect of ['gain: home', 'gain: 7D', '{ set: mood, to: very cross }', '{ add: nests, for: places }'])
      assert.deepEqual(flawsOf(hive(effect)), []);
  });

  it('leaves a saga that uses such a bundle without a problem', () => {
    const saga = sagaOf(`uses: [hive.fifth-bundle.yaml]\n${whaleRoad}`, {
      'hive.fifth-bundle.yaml': asking('here is hom or honey is hgh'),
    });
    assert.deepEqual(saga.problems, []);
    assert.ok(saga.position.book.moves.has('hive/rob'));
  });

  it('offers the words that fit', () => {
    for (const text of [asking('season is §'), hive('set: season\n        to: §')]) {
      const offered = bundleCompletionsAt(Source.whole(text.replace('§', '')), text.indexOf('§'));
      assert.deepEqual(
        offered.slice(0, 2).map(({ label }) => label),
        ['spring', 'winter'],
      );
    }
  });
});
