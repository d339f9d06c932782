import { Ajv } from 'ajv';
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse } from 'yaml';
import { idFor, newBundle } from '../../../src/document/bundles/scaffold';
import { scenariosOf } from '../../../src/document/bundles/scenarios';
import { compare } from '../../../src/engine/fifth-world/homebrew/comparison';
import { bundleSchema } from '../../../src/engine/fifth-world/homebrew/schema';
import { summaryOf } from '../../../src/engine/kernel/saga';
import { playtestPage } from '../../../src/views/bundles/playtest-page';
import { page } from '../../../src/views/bundles/html';
import { rulesPage } from '../../../src/views/bundles/rules-page';
import { seasons } from '../../engine/fifth-world/homebrew/brewing';
import { play, refuses, saltmarsh, sample, setup } from '../../play';
import { example, flawsOf, libraryOf, loadedBundleOf } from './loading';

const names = ['open-door', 'seasons', 'flood'].map((id) => `${id}.fifth-bundle.yaml`);
const library = libraryOf(Object.fromEntries(names.map((name) => [name, example(name)])));
const start = (family = {}) => ({
  library,
  saga: saltmarsh((sheets) => ({ ...sheets, uses: names, family: { ...sheets.family, ...family } })),
});
const written = (body) => page('A page', body, { href: 'a.css', source: 'none' });

describe('the example bundles', () => {
  for (const name of names) {
    it(`${name} checks clean, and passes its scenarios`, () => {
      assert.ok(scenariosOf(loadedBundleOf(example(name))).length >= 2);
      assert.deepEqual(flawsOf(example(name)), []);
    });
  }

  it('fit the published schema, which refuses what Fifth refuses', () => {
    const fits = new Ajv({ strict: false }).compile(bundleSchema());
    for (const text of [...names.map(example), seasons, sample('tides.fifth-bundle.yaml'), newBundle('A Fire')]) {
      assert.ok(fits(parse(text)), JSON.stringify(fits.errors));
    }
    for (const text of ['name: A', 'id: a\nname: A\nmoves: {go: {when: never}}']) assert.ok(!fits(parse(text)));
  });

  it('The Open Door counts appeals over several games, and unlocks Journey', () => {
    const appeal = ['other: A heron', '{appeal: heart, drew: hearts}', 'close', 'stay'];
    const first = play(start(), [
      ...setup,
      'encounter: Reed',
      ...appeal,
      'open-door/declare: Good Neighbors',
      'adjourn',
      'end',
    ]);
    assert.ok(!first.table.milestones.includes('Good Neighbors'));
    const again = [...setup, 'first: Narluga', 'encounter: Narluga', ...appeal, 'open-door/declare: Good Neighbors'];
    const { table } = play(first, [...again, 'adjourn', 'end']);
    assert.ok(table.milestones.includes('Good Neighbors') && table.unlocked.includes('journey'));
  });

  it('Seasons and Stores turns the year, and stops harvests in winter', () => {
    const harvest = [...setup, 'first: Narluga', 'encounter: Narluga', 'seasons/harvest'];
    const year = [1, 2, 3].reduce(
      (memorySaga) => play(memorySaga, [...harvest, 'close', 'stay', 'adjourn', 'end']),
      start(),
    );
    const state = summaryOf(year.position);
    assert.deepEqual([state['seasons/season'], state['seasons/stores']], ['winter', 6]);
    assert.ok(state.milestones.includes('Full Stores'));
    refuses(year, harvest, /Nothing grows in winter/);
  });

  it('The Flood comes with the third diamond, and is overcome', () => {
    const revealed = [...setup.slice(0, 5), 'crisis: The Flood', ...setup.slice(5)];
    const { table, position } = play(start({ bundles: ['crisis'], marks: { diamonds: 2 } }), [
      ...[...revealed, 'encounter: Reed', 'other: the river', '{appeal: mind, drew: spades}', 'path: stand'],
      ...['{task: dike, reason: The neighbors built it.}', 'task: farewell'],
    ]);
    assert.equal(summaryOf(position).crisis.resolved.outcome, 'overcome');
    assert.equal(table.family.customs.get('The High Water Mark').value, 'loyalty');
  });
});

describe('a new bundle', () => {
  it('works, whatever it is called', () => {
    for (const name of ['The Hearth', 'Hunt', '007', '季節', 'Été: "a" #1 {x}', 'true', 'a--b']) {
      assert.deepEqual(flawsOf(newBundle(name)), [], name);
      assert.equal(loadedBundleOf(newBundle(name)).bundle.title, name);
    }
    assert.deepEqual(['Été Fires', 'Hunt', '007'].map(idFor), ['ete-fires', 'our-hunt', 'homebrew']);
  });
});

describe('the rules page', () => {
  it('tells every part, with the graph of milestones and what comes before them', () => {
    const [text, flood, door] = ['seasons', 'flood', 'open-door'].map((id) =>
      written(rulesPage(loadedBundleOf(example(`${id}.fifth-bundle.yaml`)))),
    );
    for (const part of [
      'Bring in a harvest',
      'spring → summer',
      '<b>Stores</b> rises by 1',
      'The frost is mild',
      'What have you put by',
      'When a game ends',
    ]) {
      assert.ok(text.includes(part), part);
    }
    assert.match(flood, /Raise a dike.*on the path “Hold the water back”/);
    assert.match(door, /Milestone graph: Welcome to the Fifth World; Good Neighbors, after Welcome/);
  });

  it("keeps an author's text as text", () => {
    const hostile = example('flood.fifth-bundle.yaml').replace(
      /(title|text|name|ask|say|credit): .*/g,
      '$1: a"><img src=x>',
    );
    const text = written(rulesPage(loadedBundleOf(`${hostile}milestones: {a: {title: 'a"><img src=x>'}}`)));
    assert.ok(text.includes('&lt;img') && !text.includes('<img'));
  });

  it('reads formulas out as sentences', () => {
    const text = written(rulesPage(loadedBundleOf(seasons)));
    for (const sentence of [
      'Give the chosen character awareness equal to the given portions',
      'the suit of this place is diamonds',
      'Fatigue (for whoever acts) is 0',
      'if Stores is at least 4',
      '<i>whoever acts</i> is too tired to gather',
    ])
      assert.ok(text.includes(sentence), sentence);
  });

  it('never throws, and neither do the checks or the scenarios, whichever line is damaged', () => {
    const damage = fc.constantFrom('', '[]', '{}', '[a, b]', '{ a: b }', 'constructor', '-1', '~', 'a/b.c', '((');
    const texts = [...names.map(example), sample('tides.fifth-bundle.yaml')].map((text) => text.split('\n'));
    fc.assert(
      fc.property(fc.constantFrom(...texts), fc.nat(), damage, fc.boolean(), (lines, at, value, inKey) => {
        const index = at % lines.length;
        const text = lines
          .with(
            index,
            inKey ? lines[index].replace(/[\w/-]+(?=:)/, value) : lines[index].replace(/(: |- ).*/, `$1${value}`),
          )
          .join('\n');
        for (const { message } of flawsOf(text)) assert.doesNotMatch(message, /undefined|\[object/);
        assert.doesNotMatch(written(rulesPage(loadedBundleOf(text))), /undefined|\[object|NaN/);
      }),
      { seed: 5, numRuns: Number(process.env.FIFTH_RUNS ?? 60) },
    );
  });
});

describe('a playtest of a bundle', () => {
  const reportOn = (text) => {
    const test = compare(
      { sagas: 3, games: 2, seed: 's', uses: ['a.fifth-bundle.yaml'] },
      libraryOf({ 'a.fifth-bundle.yaml': `id: a\nname: A\n${text}` }),
    );
    for (let step = test.next(); ; step = test.next()) if (step.done) return step.value;
  };

  it('finds no difference where the bundle makes none, as the seeds are the same', () => {
    const { comparison, neverLegal, milestones } = reportOn(
      'moves: {shy: {eagerness: 0}}\nmilestones: {two: {title: Two, conditions: [{text: x, if: game is 2}]}}',
    );
    for (const gauge of Object.values(comparison)) assert.deepEqual([gauge.with, gauge.margin], [gauge.without, 0]);
    assert.deepEqual(neverLegal, []);
    assert.deepEqual(milestones.at(-1), { title: 'Two', reached: 3, medianGame: 2, games: [2, 2, 2] });
  });

  it('shows what it does to awareness, and the moves that were never legal', () => {
    const report = reportOn(`moves: {late: {conditions: [{if: game > 2}]}}
reactions:
  - {on: gather, refuse: Never}
  - {on: end, effects: [{lose: cast, amount: 5}]}`);
    assert.equal(report.comparison.awareness.with, 0);
    assert.ok(report.comparison.awareness.without > 1);
    assert.deepEqual(report.neverLegal, ['gather', 'a/late']);
    assert.match(written(playtestPage(report)), /The players are bots[^]*<svg[^]*Never legal: a\/late/);
  });
});
