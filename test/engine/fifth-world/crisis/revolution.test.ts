import assert from 'node:assert/strict';
import { refuses } from '../../../play';
import { labels, state, won } from '../bundle-play';
import {
  allAt,
  appealTo,
  finish,
  go,
  onTheBrink,
  outcome,
  refusesAfter,
  setUp,
  sheet,
  solve,
  tasks,
  track,
  turn,
} from './facing';

describe('the Revolution (pp. 58-60)', () => {
  const question = 'How must our customs change?';
  const restless = go(onTheBrink('hearts'), [setUp('hearts'), 'crisis: revolution', allAt('home')]);
  const reformed = go(restless, solve(question, '{reform: The Open Fire, as: The Guest Hut, value: fairness}'));
  const rebuffed = (other, ...then) =>
    turn([`other: ${other}`, '{appeal: heart, drew: clubs}', 'setback: offended', then]);
  const enlist = (card, name = `Kin ${card}`) => appealTo('A relative', `{enlist: ${name}, card: ${card}}`);
  const enlisting = (move, other = 'A relative') => ['encounter: Reed', `other: ${other}`, won, move];
  const jokers = [enlist('red joker'), enlist('black joker')];

  it('has its mystery name the old custom, a new one and its value', () => {
    const solved = ['encounter: Reed', `other: ${question}`, won, `solve: ${question}`];
    refusesAfter(restless, [solved, 'close'], /"reform" must be played first/);
    refusesAfter(restless, [solved, '{reform: The Open Fire, as: tide court, value: honor}'], /already has/);
    assert.deepEqual(
      ['old-custom', 'new-custom', 'new-value'].map((id) => track(reformed, id)),
      ['The Open Fire', 'The Guest Hut', 'fairness'],
    );
  });

  it('lets anyone aspire to the new custom, with its value', () => {
    const { custom, stance, value } = sheet(go(reformed, ['aspire: Narluga']), 'Narluga');
    assert.deepEqual([custom, stance, value], ['The Guest Hut', 'aspire', 'fairness']);
    refuses(restless, ['aspire: Reed'], /First solve the mystery/);
    refuses(reformed, ['{aspire: Narluga, by: Heron}'], /Only Narluga's player/);
  });

  it('gains opposition from each failed appeal to the family, once the mystery is solved', () => {
    assert.equal(track(go(restless, rebuffed('Heron')), 'opposition'), 0);
    assert.equal(track(go(reformed, rebuffed('Heron')), 'opposition'), 1);
    assert.equal(track(go(reformed, rebuffed('A gull')), 'opposition'), 0);
    assert.equal(track(go(reformed, rebuffed('Aunt Sedge', 'oppose')), 'opposition'), 1);
    assert.throws(() => go(reformed, rebuffed('Heron', 'oppose')), /already added/);
    refusesAfter(reformed, enlisting('oppose'), /only from an appeal that failed/);
  });

  it('fails when opposition reaches five and passes the support, and the custom loses its value', () => {
    const failed = go(reformed, ['{crisis/adjust: opposition, to: 4}', rebuffed('Heron')]);
    assert.equal(outcome(failed), 'failed');
    assert.deepEqual(state(failed).customs['The Open Fire'], { marked: false });
    const even = go(reformed, [
      '{crisis/adjust: support, to: "A, B, C, D, E"}',
      '{crisis/adjust: opposition, to: 4}',
      rebuffed('Heron'),
    ]);
    assert.equal(outcome(even), undefined);
    assert.equal(outcome(go(even, rebuffed('Heron'))), 'failed');
  });

  it('enlists a joker at once, a jack after two others, and a king or queen after four', () => {
    refusesAfter(reformed, [jokers[0], enlisting('{enlist: Ash, card: JC}')], /Start with the jokers/);
    refusesAfter(reformed, [jokers, enlist('JC'), enlisting('{enlist: Ash, card: QD}')], /only after four others/);
    assert.equal(track(go(reformed, [jokers, enlist('JC'), enlist('JD'), enlist('QD')]), 'support').length, 5);
  });

  it('enlists one person for each successful appeal and each card, under her own card', () => {
    refuses(
      reformed,
      ['encounter: Reed', 'other: Ash', '{enlist: Ash, card: red joker}'],
      /won with a successful appeal/,
    );
    refusesAfter(
      reformed,
      [enlisting('{enlist: Ash, card: red joker}'), '{enlist: Elm, card: black joker}'],
      /once in each encounter/,
    );
    refusesAfter(reformed, [jokers, enlisting('{enlist: Ash, card: red joker}')], /only if she is a "keeper"/);
    go(reformed, [jokers, enlisting('{enlist: Ash, card: red joker, keeper: true}')]);
    refusesAfter(reformed, enlisting('{enlist: Reed, card: red joker}', "Reed's doubt"), /Reed's card is JH/);
    assert.ok(
      track(go(reformed, [jokers, enlisting('{enlist: Reed, card: JH}', "Reed's doubt")]), 'support').includes('Reed'),
    );
  });

  it('takes all fourteen cards and every keeper of the old custom, then a massive endeavor', () => {
    const cards = ['J', 'Q', 'K'].flatMap((rank) => [...'CHDS'].map((suit) => rank + suit));
    const fourteen = go(reformed, ['aspire: Reed', jokers, cards.map((card) => enlist(card))]);
    refuses(fourteen, ['task: support'], /Nothing has just happened/);
    const all = go(fourteen, appealTo('Heron', '{enlist: Heron, card: KC}'));
    assert.match(labels(all, 'task')[0], /Has everyone who embodies the old custom/);
    const supported = go(all, ['task: support']);
    assert.deepEqual(tasks(supported, 'open'), ['implementation']);
    assert.equal(
      outcome(go(supported, finish('Put the change into practice', 'massive', 'hearts: 3, clubs: 6'))),
      undefined,
    );

    const won = go(supported, [
      finish('Put the change into practice', 'massive', 'hearts: 4, clubs: 5'),
      'institute: Reed',
      'embody: Reed',
    ]);
    assert.equal(outcome(won), 'overcome');
    assert.equal(won.table.family.customs.has('The Open Fire'), false);
    assert.deepEqual(won.table.family.customs.get('The Guest Hut'), {
      value: 'fairness',
      ancestor: 'Reed',
      marked: false,
    });
    assert.equal(sheet(won, 'Reed').stance, 'embody');
    refuses(won, ['embody: Narluga'], /Narluga/);
    refuses(supported, ['embody: Reed'], /No revolution has brought a new custom/);
  });
});
