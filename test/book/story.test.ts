import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toldParts } from '../../src/book/story';
import { renderSaga } from '../../src/document/render';
import { SagaFile } from '../../src/document/saga-file';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { asKnown, asObject, asSubject } from '../../src/engine/kernel/wording';
import { builtIn } from '../../src/engine/library';
import { using } from '../engine/fifth-world/homebrew/brewing';
import { fileOf, refresh } from '../logs/logging';
import { play, saltmarsh, setup } from '../play';

const example = (name) => SagaFile.read(readFileSync(join(__dirname, '../../examples', `${name}.fifth.yaml`), 'utf8'));
const runsOf = (file, at) => toldParts(file, at).flatMap(({ blocks }) => blocks.flatMap(({ runs }) => runs));
const textOf = (runs) => runs.map(({ text }) => text).join(' ');
const after = (...moves) => play(saltmarsh(), [...setup, 'encounter: Reed', ...moves]).saga;

/** Reed's scene, with the group's words in brackets. */
const scene = (...moves) =>
  toldParts(fileOf(after(...moves)), 0)
    .at(-1)
    .blocks.map(({ runs }) => runs.map(({ voice, text }) => (voice === 'ours' ? text : `[${text}]`)).join(' '));

describe('a name in our sentences', () => {
  for (const [name, object, known, subject] of [
    ['A flood', 'a flood', 'the flood', 'A flood'],
    ['the jays', 'the jays', 'the jays', 'The jays'],
    ['The Grey One', 'The Grey One', 'The Grey One', 'The Grey One'],
    ['Someone who is lost.', 'someone who is lost', 'someone who is lost', 'Someone who is lost'],
    ['Who cries?', '“Who cries?”', '“Who cries?”', '“Who cries?”'],
    ['The well is dry.', '“The well is dry”', '“The well is dry”', '“The well is dry”'],
  ]) {
    it(`fits "${name}"`, () =>
      assert.deepEqual([asObject(name), asKnown(name), asSubject(name)], [object, known, subject]));
  }
});

describe('the story edition', () => {
  it('says who, where, whom she met and how it ended', () => {
    const [told] = scene('{ other: A flood, card: KS }', '{ appeal: body, drew: diamonds }');
    assert.match(told, /^Reed is at home\. \w+ meets a flood\. \w+ wins over the flood\.$/);
  });

  it('does not name her twice when she meets something of her own', () => {
    assert.deepEqual(scene(`other: Reed's pride`), ['Reed is at home. He meets his own pride.']);
  });

  it('leaves no trace of a struck move, a ritual phrase or a safety call', () => {
    const moves = ['say: A wolf.', 'veto: last', 'veto', 'difficult', '{ pay: Reed, text: Up the cliff. }', 'close'];
    assert.deepEqual(scene(...moves), ['Reed is at home.', '[Up the cliff.]']);
  });

  it('gives what someone says as her words alone', () => {
    assert.deepEqual(scene('{ say: Hush., by: Heron }'), ['Reed is at home.', '[Hush.]']);
  });

  it('names a scar after the words that tell of it, unless they name it', () => {
    assert.equal(scene('dangerous', '{ scar: Reed, text: A rock falls. }')[1], '[A rock falls.] It leaves a scar.');
    assert.equal(scene('dangerous', '{ scar: Reed, text: A long scar. }')[1], '[A long scar.]');
  });

  it("tells the family's history era by era, with its customs in the group's own words", () => {
    const runs = runsOf(example('ferry-house'), -1);
    assert.match(textOf(runs), /old world\. The town had.*Lantern.*Nine Grey Legs.*Rusting Ages.*No Fare.*its duty/);
    assert.equal(runs.find(({ text }) => text.startsWith('We take nothing for a crossing')).voice, 'theirs');
    assert.doesNotMatch(textOf(runs), /North|marker/);
  });

  it('tells a met need as over, and a question as a question', () => {
    const file = example('turning-wheel');
    assert.match(textOf(runsOf(file, 4)), /trouble behind it: “Nobody can read the new marks on the pillar\.”/);
    assert.match(textOf(runsOf(file, 1)), /faces the question “What cries in the culvert\?”/);
  });

  it("tells a bundle's move and row by their `story`", () => {
    const told = textOf(runsOf(example('turning-wheel'), 4));
    assert.match(told, /The monster takes Wren\./);
    assert.doesNotMatch(told, /Everyone comes home|The monster strikes/);
  });

  it('tells homebrew by its `story`, or else by what was typed into it', () => {
    const start = using(`
      id: ours
      name: Ours
      moves:
        fish: { log: 'A token is spent', story: '{main} goes fishing', effects: [{ story: The tide turns }] }
        carve: { log: 'A token is spent', fields: { carve: { kind: name }, why: { kind: text } } }`);
    const { saga } = play(start, [
      ...setup,
      'encounter: Reed',
      'ours/fish',
      '{ ours/carve: An otter, why: For luck. }',
    ]);
    const told = textOf(runsOf(SagaFile.read(renderSaga(saga), start.library), 0));
    assert.match(told, /He goes fishing\. The tide turns\. An otter For luck\.$/);
  });

  it('varies its wordings, in the same way at every run', () => {
    const [first, second] = [0, 1].map(() => runsOf(example('ferry-house'), 0));
    assert.deepEqual(first, second);
    assert.match(textOf(first), /Dace is at .*We find Osier .*turns to Maud/s);
  });

  for (const seed of ['a', 'b']) {
    it(`has none of the machinery and all of the words, in the bots' saga "${seed}"`, () => {
      const bundles = ['knowledge', 'endeavors', 'hunt', 'mystery', 'journey', 'crisis'];
      const bots = botSaga({ seed, games: 10, players: 3, sheets: { family: { bundles } } }, builtIn);
      Array.from(botPlay(bots, 10, seed));
      const file = fileOf(bots.saga);
      assert.equal(file.games.length, 10);
      for (let at = -1; at < 10; at++) {
        const runs = runsOf(file, at);
        assert.doesNotMatch(
          textOf(runs.filter(({ voice }) => voice === 'ours')),
          /\b(awareness|cards?|clubs|hearts|diamonds|spades|joker|\d+[CHDS]|North|East|South|undefined)\b|It happened|That sounds|I appeal|don't see it|[.?]”?\./,
        );
        const whole = textOf(runs).toLowerCase();
        for (const { status, entry, move } of file.retell(at, { tell: true }).steps) {
          if (status !== 'played' || entry.verb === 'veto') continue;
          for (const [key, { control, isValue, schema }] of Object.entries(entry.fields)) {
            const isFree = (control === 'words' && !isValue) || (control === 'line' && schema['x-defines']);
            const words = isFree && move[key]?.toLowerCase().replace(/\.$/, '');
            if (words) assert.ok(whole.includes(words), `${entry.verb} lost "${words}"`);
          }
        }
      }
    });
  }
});

describe('the full edition', () => {
  it('says once what is done twice', () => {
    const log = refresh(after('difficult', 'very: difficult', 'pay: Reed', 'pay: Reed'));
    assert.match(log, /Reed spends a moment of awareness, twice\./);
    assert.equal(log.match(/spends a moment/g).length, 1);
  });
});
