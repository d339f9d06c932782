import assert from 'node:assert/strict';
import { play, refuses } from '../../../play';
import { beginAt, draws, endGame, gameAt, known, knownWell, lastMove, newGame, state, unlocked } from '../bundle-play';
import { othersNeed } from '../../../../src/engine/fifth-world/core/other';
import { offers } from '../../../../src/engine/kernel/offers';

const sheets = (knowledge, more = {}) => unlocked(['knowledge'], { Reed: { knowledge, ...more } });
const opened = (knowledge, at = '7D') => play(sheets(knowledge), [...gameAt(at), 'encounter: Reed']);
const empty = '{adjust: Reed, awareness: 0}';

describe('meeting someone known', () => {
  it('rules out one need, two if she is known well, and never hers', () => {
    for (let seed = 0; seed < 12; seed++) {
      for (const [count, Ash] of [{ clubs: ['x'] }, known, knownWell].entries()) {
        const before = play({ ...sheets({ Ash }), seed: `seed ${seed}` }, [...gameAt('7D'), 'encounter: Reed']);
        const met = play(before, ['other: ash']);
        const shown = lastMove(met)['ruled-out'] ?? [];
        assert.equal(new Set(shown).size, count);
        assert.ok(!shown.includes(othersNeed(before.table)));
        assert.equal(othersNeed(met.table), othersNeed(before.table));
      }
    }
  });

  it('takes the cards of a real deck, which the need then cannot be', () => {
    const before = opened({ Ash: known });
    const need = othersNeed(before.table);
    const met = play(before, [{ other: 'Ash', 'ruled-out': [need] }]);
    assert.notEqual(lastMove(play(met, ['appeal: heart'])).drew, need);
    refuses(met, [{ appeal: 'heart', drew: need }], /lies face up/);
    const offer = offers(before.position).find(({ label }) => label === 'Meet Ash');
    assert.ok(offer?.questions.some(({ key, drawn }) => key === 'ruled-out' && drawn));
  });

  it('refuses more cards than her knowledge gives', () => {
    refuses(opened({ Ash: known }), ['{other: Ash, ruled-out: [clubs, hearts]}'], /Give 1 suit/);
    refuses(opened({}), ['{other: Ash, ruled-out: [clubs]}'], /does not know/);
  });
});

describe('help from someone known', () => {
  it('gives one awareness, once a game or twice if she is known well', () => {
    const once = play(opened({ Ash: known }), [empty, 'aid: Ash']);
    assert.equal(once.sheet('Reed').awareness, 1);
    refuses(once, ['aid: Ash'], /once in this game/);
    refuses(opened({ Ash: knownWell }), [empty, 'aid: Ash', 'aid: Ash', 'aid: Ash'], /twice in this game/);
    assert.ok(play(once, ['close', 'stay', ...endGame, ...gameAt('7D'), 'encounter: Reed', empty, 'aid: Ash']));
  });

  it('is refused from a stranger, a character, someone elsewhere, or with no room', () => {
    refuses(opened({ Ash: { clubs: ['x'] } }), [empty, 'aid: Ash'], /does not know Ash yet/);
    refuses(opened({ Heron: known }), [empty, 'aid: Heron'], /helps with "pay"/);
    refuses(opened({ 'Far-Spout': known }), [empty, 'aid: Far-Spout'], /is not here/);
    refuses(
      opened({ Ash: known }),
      ['{other: Ash, card: QD}', 'close', 'move: 5C', 'pass', 'pass', 'encounter: Reed', empty, 'aid: Ash'],
      /is not here/,
    );
    refuses(opened({ Ash: known }), ['aid: Ash'], /full of awareness/);
  });

  it("gives back what she spends on a player's character whom she knows", () => {
    const helping = (Narluga, times) =>
      play(sheets({ Narluga }), [
        ...gameAt('7D'),
        'pass',
        'encounter: Narluga',
        ...Array(times).fill(['difficult', 'pay: Reed']).flat(),
      ]);
    assert.deepEqual(
      [{ clubs: ['x'] }, known, knownWell].map((depth) => helping(depth, 3).sheet('Reed').awareness),
      [2, 3, 4],
    );
    refuses(helping(known, 0), [empty, 'difficult', 'pay: Reed'], /no awareness/);
  });
});

describe('bringing someone in at setup', () => {
  const start = () => play(sheets({ Ash: { clubs: ['x'] }, Elm: known, Heron: known }), [newGame()]);
  const invite = (name, card = 'QD') => ({ invite: name, by: 'Reed', card });

  it('costs one awareness, and puts her beside the character', () => {
    const begun = play(start(), [invite('Ash'), ...draws, ...beginAt('3S')]);
    assert.deepEqual(
      [begun.sheet('Reed').awareness, begun.table.persons],
      [4, [{ name: 'Ash', card: 'QD', at: '3S' }]],
    );
  });

  it('takes one person for each player, whom she knows something of, on a free card', () => {
    refuses(start(), [invite('Ash'), invite('Elm', 'QS')], /already brought someone/);
    refuses(start(), [invite('Oak')], /knows nothing about Oak/);
    refuses(start(), [invite('Ash', 'KC')], /already on the table/);
    refuses(start(), [invite('Heron')], /already in this game/);
    refuses(start(), [...draws, ...beginAt('3S'), invite('Ash')], /belongs to the setup/);
  });
});

describe('knowing a place', () => {
  const awe = 'ask: What fills you with awe?';

  it('puts its question on her own list, anywhere', () => {
    assert.equal(play(opened({ 'Far-Spout': known }, 'home'), [awe]).sheet('Reed').awareness, 4);
    refuses(opened({ 'Far-Spout': known }), [{ ask: 'What fills you with awe?', by: 'Heron' }], /not on Heron's list/);
    refuses(opened({ 'Far-Spout': { clubs: ['x'] } }), [awe], /not on Reed's list/);
    refuses(opened({ 'Far-Spout': known }), ['{forget: Far-Spout, by: Reed}', awe], /not on Reed's list/);
  });

  it('lets her become the ancestor of one that she knew well and that has none', () => {
    const opening = sheets({ Hush: knownWell, Drip: knownWell, Moss: known, 'Far-Spout': knownWell });
    Object.assign(opening.family.places, { '5C': { name: 'Hush' }, '2S': { name: 'Drip' }, '3S': { name: 'Moss' } });
    const rest = (at) => ({ 'become-ancestor': 'Reed', at });
    refuses(opening, [...gameAt('7D'), rest('Hush')], /Reed is alive/);
    const dead = play(opening, [...gameAt('7D'), '{adjust: Reed, scars: 5}']);
    refuses(dead, [rest('Moss')], /knowing it well.*Choose Hush or Drip/);
    refuses(dead, [rest('Far-Spout')], /already an ancestor/);
    refuses(dead, [rest('Hush'), rest('Drip')], /one place only/);
    const later = play(dead, [...endGame, newGame('Heron'), rest('Hush')]);
    assert.equal(state(later).places['5C'].ancestor, 'Reed');
  });
});
