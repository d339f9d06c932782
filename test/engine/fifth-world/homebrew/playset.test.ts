import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { Source } from '../../../../src/document/source';
import { faultsIn, playtest } from '../../../../src/engine/kernel/playtest';
import { offers } from '../../../../src/engine/kernel/offers';
import { MemorySaga } from '../../../../src/engine/kernel/memory-saga';
import { bundleCompletionsAt, completionsAt } from '../../../../src/language';
import { page } from '../../../../src/views/bundles/html';
import { rulesPage } from '../../../../src/views/bundles/rules-page';
import { example, flawsOf, libraryOf, loadedBundleOf, sagaOf } from '../../../document/bundles/loading';
import { at } from '../../../language/marked';
import { play, refuses, setup } from '../../../play';
import { using } from './brewing';

const name = 'drowned-coast.fifth-bundle.yaml';
const coast = example(name);
const files = { [name]: coast };
const bundle = (parts, id = 'ours') => stringify({ id, name: id, ...parts });
const labels = (position, verb) => offers(position).flatMap((offer) => (offer.verb === verb ? offer.label : []));
const messages = (file) => file.findings.map(({ message }) => message);

const scene = [{ draw: '7D' }, { need: 'hearts' }, { begin: 'Tern', at: '7D' }, { encounter: 'Tern' }];
const game = (moves, more = {}) => ({
  cast: ['Tern'],
  ...more,
  play: [...scene, ...moves, 'close', 'stay', 'adjourn', 'end'],
});
const saga = (games, tern = {}, uses = [name]) =>
  stringify({ fifth: 1, uses, characters: { Tern: { card: 'JH', ...tern } }, games }, { aliasDuplicateObjects: false });
const asking = { ask: 'What do you need before you can rest?' };

describe('a playset', () => {
  it('checks clean, and passes its scenarios', () => assert.deepEqual(flawsOf(coast), []));

  it('gives the history its prompts, and customs its value', () => {
    const started = new MemorySaga({ fifth: 1, uses: [name], players: ['Ana'] }, libraryOf(files));
    const told = play(started, ['settle: urban', 'push: left']);
    assert.deepEqual(labels(told.position, 'adopt'), ['What custom made a flooded house a home?']);
    const { table } = play(told, ['{adopt: Open Hatch, value: Hospitality}']);
    assert.equal(table.family.customs.get('Open Hatch').value, 'hospitality');
  });

  it('seats no more players than its starter has characters', () => {
    const starter = { name: 'Few', customs: { Bowl: { value: 'honor' } }, characters: { Ash: { card: 'JH' } } };
    const empty = new MemorySaga({ fifth: 1, uses: [name] }, libraryOf({ [name]: bundle({ starter }) }));
    refuses(empty, ['quick-start: [Ana, Ben]'], /1 ready character/);
    assert.equal(play(empty, ['quick-start: [Ana]']).sheet('Ash').player, 'Ana');
  });

  it("leaves a value's question with its holder when it is dropped", () => {
    const text = saga([game([asking]), game([asking], { uses: [] })], { value: 'hospitality' });
    assert.deepEqual(messages(sagaOf(text, files)), []);
  });

  it('gives its value by a correction when it is adopted later, and not before', () => {
    const moves = [{ adjust: 'Tern', value: 'hospitality' }, asking];
    assert.deepEqual(messages(sagaOf(saga([game([]), game(moves, { uses: [name] })], {}, []), files)), []);
    assert.match(messages(sagaOf(saga([game(moves)], {}, []), files))[0], /cannot be "hospitality"/);
  });

  it('has one error when its file is lost', () => {
    const failing = [{ other: 'A seal' }, { appeal: 'heart', drew: 'spades' }, { setback: 'swamped' }];
    assert.equal(messages(sagaOf(saga([game([asking, ...failing])], { value: 'hospitality' }), {})).length, 1);
  });

  it('offers its setback only while its condition holds, and its bundle is unlocked', () => {
    const setbacks = { soaked: { text: 'a wave', if: 'who.scars is 0', effects: [{ scar: 'who' }] } };
    const missed = [...setup, 'encounter: Reed', 'other: A seal', '{appeal: heart, drew: spades}'];
    const start = using(bundle({ setbacks }));
    assert.equal(labels(play(start, missed).position, 'setback').at(-1), 'Soaked: a wave');
    assert.equal(play(start, [...missed, 'setback: soaked']).sheet('Reed').scars, 1);
    refuses(start, [...missed, '{adjust: Reed, scars: 1}', 'setback: soaked'], /Choose another setback/);
    refuses(using(bundle({ setbacks, locked: true })), [...missed, 'setback: soaked'], /still locked/);
  });

  it('keeps what a list gave after the list is rewritten', () => {
    const text = saga([game([{ 'drowned-coast/comb': '', drew: 'a ring of keys' }])]);
    const file = sagaOf(text, { [name]: coast.replace('      - a ring of keys\n', '') });
    assert.deepEqual(messages(file), []);
    const told = file.retell(0, { tell: true }).steps.map(({ narration }) => narration);
    assert.ok(told.includes('Tern combs the tide line. A ring of keys.'));
  });

  it('has its value and its setback completed, in a saga and in the bundle', () => {
    const inSaga = (text) => completionsAt(...at(text, libraryOf(files))).map(({ label }) => label);
    assert.ok(inSaga(saga([], { value: 'ho' }).replace('value: ho', 'value: ho|')).includes('hospitality'));
    const failing = [{ other: 'A seal' }, { appeal: 'heart', drew: 'spades' }, { setback: 'sw' }];
    assert.ok(inSaga(saga([game(failing)]).replace('setback: sw', 'setback: sw|')).includes('swamped'));
    const inBundle = (passage) => bundleCompletionsAt(Source.whole(coast), coast.indexOf(passage) + passage.length);
    assert.ok(inBundle('      value: fair').some(({ label }) => label === 'hospitality'));
  });

  it('is on the rules page', () => {
    const html = page('Rules', rulesPage(loadedBundleOf(coast)), { href: 'a.css', source: 'none' });
    for (const words of ['Hospitality', 'Swamped', 'The Wrecking Years', 'Stiltwater', 'a ring of keys', 'Send '])
      assert.ok(html.includes(words), words);
  });

  it('is played to the end by bots, who break no invariant', () => {
    const run = playtest({ sagas: 4, games: 2, seed: 'tide', sheets: { uses: [name] } }, libraryOf(files));
    let step = run.next();
    while (!step.done) step = run.next();
    assert.deepEqual([faultsIn(step.value), step.value.finished], [[], 8]);
    assert.ok(step.value.moves['drowned-coast/comb'] > 0);
  });

  const character = { card: 'JH', custom: 'Bowl', stance: 'embody' };
  const starter = (characters, value = 'honor') => ({
    starter: { name: 'Few', customs: { Bowl: { value } }, characters },
  });
  const effect = (one) => ({ moves: { go: { effects: [one] } } });
  for (const [parts, where, why] of [
    [{ values: { honor: { question: 'Why?' } } }, 'honor', /The book has/],
    [{ setbacks: { lost: {} } }, 'lost', /The book has/],
    [starter({ Ash: character }, 'honr'), 'honr', /Did you mean "honor"/],
    [starter({ Ash: { ...character, custom: 'Bowls' } }), 'Bowls', /no custom called/],
    [starter({ Ash: { ...character, value: 'purity' } }), 'purity', /holds its value highest/],
    [starter({ Ash: character, Elm: { ...character } }), 'JH', /Ash has this card/],
    [{ tables: { finds: { title: 'Finds' } } }, 'finds', /nothing to draw/],
    [{ tables: { finds: { list: ['a key', 'A key'] } } }, 'A key', /entry 1 again/],
    [{ tables: { finds: { list: ['a key'], deck: 'full' } } }, 'deck', /needs no "deck"/],
    [effect({ move: 'who' }), 'move', /Say where/],
    [effect({ move: 'who', to: 'hom' }), 'hom', /"home"/],
    [effect({ move: 'presnt', to: 'home' }), 'presnt', /"present"/],
  ] as const) {
    it(`has a problem at "${where}": ${why.source}`, () => {
      const flaws = flawsOf(bundle(parts));
      assert.ok(
        flaws.some((flaw) => flaw.at === where && why.test(flaw.message)),
        JSON.stringify(flaws),
      );
    });
  }

  for (const parts of [
    { values: { hospitality: { question: 'Why?' } } },
    { setbacks: { swamped: {} } },
    { eras: { first: { left: { prompt: 'Why?' } } } },
    starter({ Ash: character }),
  ]) {
    it(`names both bundles that have the same ${Object.keys(parts)}`, () => {
      const text = saga([], {}, [name, 'hills.fifth-bundle.yaml']);
      const [message] = messages(sagaOf(text, { ...files, 'hills.fifth-bundle.yaml': bundle(parts, 'hills') }));
      assert.match(message, /hills and The Drowned Coast both/);
    });
  }
});

describe('an effect that moves someone', () => {
  const fields = { wave: { kind: 'name' } };
  const start = using(bundle({ moves: { wave: { fields, effects: [{ move: 'wave', to: '2S' }] } } }));
  const opened = [...setup, 'encounter: Reed'];

  it('moves a bystander at once, to a place that joins the row', () => {
    const { sheet, table } = play(start, [...opened, 'ours/wave: Narluga']);
    assert.deepEqual([sheet('Narluga').at, table.row.at(-1).place], ['2S', '2S']);
  });

  it('lets the main character finish her encounter, and then leaves her one way', () => {
    const closed = play(start, [...opened, 'ours/wave: Reed', 'difficult', 'pay: Reed', 'close']);
    assert.deepEqual([...labels(closed.position, 'stay'), ...labels(closed.position, 'move')], ['Go to the Cave']);
    assert.equal(play(closed, ['move: 2S']).sheet('Reed').at, '2S');
  });

  it('takes the Other when the turn ends', () => {
    const met = play(start, [...opened, '{other: Old Seal, card: QC}', 'ours/wave: Old Seal']);
    assert.notEqual(met.table.persons[0].at, '2S');
    assert.equal(play(met, ['close', 'stay']).table.persons[0].at, '2S');
  });

  it('passes over the dead, and lets the turn of one who dies end', () => {
    const { table } = play(start, [...opened, '{adjust: Narluga, scars: 5}', 'ours/wave: Narluga']);
    assert.ok(!table.row.some(({ place }) => place === '2S'));
    assert.equal(
      play(start, [...opened, 'ours/wave: Reed', '{adjust: Reed, scars: 5}', 'close', 'stay']).table.phase,
      'between',
    );
  });
});
