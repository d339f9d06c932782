import assert from 'node:assert/strict';
import { handoutsOf, isHandouts } from '../../src/book/handouts/page';
import { secretOf } from '../../src/views/table-view';
import { whaleRoad } from '../play';
import { example, sagaOf, withHomebrew } from './handout-sagas';

const wordsOf = (html) =>
  html
    .replace(/<\/?(b|bdi)>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
const pagesOf = (file, ...only) =>
  [...handoutsOf(file, only.length ? { only } : {}).html.matchAll(/<article.*?<\/article>/gs)].map(([page]) =>
    wordsOf(page),
  );

const small = `fifth: 1
title: Small
family:
  name: Reeds
  customs:
    Open Fire: {value: compassion, ancestor: Ember}
    Tide Court: {value: fairness, marked: true}
  places:
    7D: {name: Bean Hill, ancestor: Sower}
  bundles: [knowledge, endeavors, hunt, mystery, journey, crisis]
characters:
  Ash: {card: QS, custom: Open Fire, stance: embody, scars: 2}
  Birch: {card: KD, custom: Open Fire, stance: rebel, value: honor}
  Cedar: {card: JC, dead: true}
`;

const moon = `id: moon
name: Moon
tracks:
  shape: {steps: [new, full]}
  luck: {for: character, max: 3}
  doom: {hidden: true, start: 4711}
questions:
  - {text: Who is owed a bow?, if: who.value is honor}
moves:
  howl:
    text: Howl together.
    conditions: [{if: doom > 1}]
    effects: [{add: doom}, {add: shape}]
`;

describe('handouts', () => {
  it('gives each of the living her own questions, and closes her scars', () => {
    const pages = pagesOf(sagaOf(small), 'characters');
    assert.deepEqual(
      pages.map((page) => /^\w+ \w+/.exec(page)[0]),
      ['Ash Character', 'Ash Knowledge', 'Birch Character', 'Birch Knowledge'],
    );
    const [ash, , birch] = pages;
    assert.match(ash, /Awareness scar scar Start/);
    assert.match(
      ash,
      /What pains you\? compassion .*What do you deserve\? Tide Court, marked now .*What must you protect\? Bean Hill/,
    );
    assert.doesNotMatch(ash, /What do they think of you/);
    assert.match(birch, /What do they think of you\? honor .*What pains you\? Open Fire/);
  });

  it('adds the question of a place that she knows', () => {
    const recalls = ['clubs', 'hearts', 'diamonds', 'spades'].map(
      (suit) => `      - {recall: Of ${suit}., by: Ash, about: Bean Hill, suit: ${suit}}\n`,
    );
    const file = sagaOf(`${small}games:\n  - cast: [Ash]\n    play:\n${recalls.join('')}`);
    assert.deepEqual(file.problems, []);
    const [ash, knowledge, birch] = pagesOf(file, 'characters');
    assert.match(ash, /What must you protect\? knowing Bean Hill/);
    assert.match(knowledge, /Bean Hill known Of clubs\. Of hearts\./);
    assert.doesNotMatch(birch, /knowing/);
  });

  it('has parts for the unlocked bundles only, filled and blank', () => {
    const parts = /Suit marks.*Journeys.*The hunt.*Mysteries.*Endeavors/;
    assert.match(pagesOf(sagaOf(small), 'family').join(), parts);
    const blanks = pagesOf(sagaOf(small), 'blanks').join();
    assert.match(blanks, parts);
    assert.doesNotMatch(blanks, /Reeds|Ash|Open Fire|Bean Hill/);
    assert.doesNotMatch(
      pagesOf(sagaOf(small.replace(/ {2}bundles.*\n/, ''))).join(),
      /Suit marks|Journeys|Knowledge sheet/,
    );
  });

  it('prints three decks, with true names and a drawing for each place', () => {
    const { html, sheets } = handoutsOf(sagaOf(small), { only: ['cards'] });
    assert.deepEqual([sheets, html.match(/class="card"/g).length], [6, 54]);
    assert.equal(new Set(html.match(/class="drawing"[^>]*><path d="M[^"]+/g)).size, 36);
    assert.match(wordsOf(html), /7 ♢\uFE0E Abundant Bean Hill Garden Ancestor: Sower/);
    assert.match(wordsOf(html), /Ash The Storyteller/);
    assert.doesNotMatch(wordsOf(html), /Cedar|[♥♦]/);
  });

  it('adds homebrew, without its hidden tracks', () => {
    const file = sagaOf(`${small}uses: [moon.fifth-bundle.yaml]\n`, { 'moon.fifth-bundle.yaml': moon });
    assert.deepEqual(file.problems, []);
    const [ash, , birch] = pagesOf(file, 'characters');
    assert.match(birch, /Who is owed a bow\?.*Moon Luck/);
    assert.doesNotMatch(ash, /owed a bow/);
    assert.match(pagesOf(file, 'family').join(), /Moon Shape new full/);
    assert.match(pagesOf(file, 'rules')[1], /Howl together\..*Shape moves on by 1/);
    assert.doesNotMatch(pagesOf(file).join(), /doom|4711/i);
    assert.match(pagesOf(withHomebrew(), 'rules')[1], /Bring in a harvest.*The frost is mild/);
  });

  it("is the same whatever the Other's need", () => {
    const before = whaleRoad.slice(0, whaleRoad.indexOf('      - appeal'));
    const files = ['a', 'b', 'c', 'd', 'e'].map((seed) => sagaOf(before.replace(/^seed:.*/m, `seed: ${seed}`)));
    assert.ok(new Set(files.map((file) => secretOf(file))).size > 1);
    assert.equal(new Set(files.map((file) => handoutsOf(file).html)).size, 1);
  });

  it('keeps text as text', () => {
    const { html } = handoutsOf(
      sagaOf(
        small.replace(/Small|Reeds|Ash|Bean Hill|Sower/g, (name) =>
          `"</title><img src=${name.length}>"`.replace('img', `img ${name}`),
        ),
      ),
    );
    assert.doesNotMatch(html, /<img/);
    assert.match(html, /&lt;img Ash/);
    assert.deepEqual([isHandouts(html), isHandouts(`<p>Mine</p>${html}`)], [true, false]);
  });

  it('prints Wanderer and Drifter, with their rules and credit', () => {
    const [wanderer, drifter] = ['lamp-road', 'salt-debt'].map((name) => pagesOf(example(name)));
    assert.match(wanderer[0], /^Ilse .*Cobble d8.*Storm lantern burden 1.*by clarity/);
    assert.match(wanderer[2], /A map of every dark lamp/);
    assert.match(wanderer[5], /Take an action.*Let a threat land.*Take a scar.*Work on a project.*Gain a level/);
    assert.match(drifter[0], /^Korrin .*Might MGT 7.*Torches ud4.*Falchion/);
    assert.match(drifter[5], /Make a stat check.*Deal harm.*Regain HP.*Make a morale check/);
  });

  for (const [rules, sheets] of [
    ['fifth-world', 10],
    ['wanderer', 3],
    ['drifter', 3],
  ])
    it(`prints only blanks, rules and cards for a new saga of ${rules}`, () => {
      const file = sagaOf(`fifth: 1\nrules: ${rules}\n`);
      assert.deepEqual([pagesOf(file).length, pagesOf(file, 'characters', 'family')], [sheets, []]);
    });
});
