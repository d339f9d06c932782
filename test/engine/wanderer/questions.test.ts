import assert from 'node:assert/strict';
import { offers } from '../../../src/engine/kernel/offers';
import { narrate } from '../../../src/engine/kernel/apply-move';
import { play, refuses } from '../../play';
import { road } from './road';

const read = (more) => ({ 'read-the-room': 'Ilse', approach: 'pass', rolled: [4], ...more });
const asked = ({ position: { book, table } }) => narrate(table, book.moves.get('ask'), { ask: 'Why?' });

describe("a wanderer's questions", () => {
  const ways = {
    'draw-out': [['battle', 'kindle', 'scramble'], 4],
    'read-the-room': [['charm', 'hunt', 'pass'], 5],
    'devote-attention': [['cobble', 'connect', 'study'], 5],
  };
  for (const [verb, [approaches, questions]] of Object.entries(ways)) {
    it(`come from ${verb} with an approach of its attribute, and its own list`, () => {
      for (const approach of Object.values(ways).flatMap(([all]) => all)) {
        const roll = { [verb]: 'Ilse', approach, rolled: [4] };
        if (!approaches.includes(approach)) refuses(road, [roll], /"approach" cannot be/);
        else {
          const offer = offers(play(road, [roll]).position).find((each) => each.verb === 'ask');
          assert.equal(offer.questions.find(({ key }) => key === 'ask').options.length, questions);
        }
      }
    });
  }

  it('are one for a hit, of any wording, and none for a miss', () => {
    refuses(road, [read(), 'ask: What is under the bridge?', 'ask: And then?'], /Nobody has earned a question/);
    refuses(road, [read({ rolled: [3] }), 'ask: Why?'], /Nobody has earned/);
    refuses(road, [read(), '{ask: Why, by: Oren}'], /Oren has no question left/);
    refuses(road, [read(), 'pass: Ilse'], /has had this turn/);
  });

  it('are two with a big impact, and answered in part with a limited one', () => {
    refuses(road, [read({ impact: 'decisive' }), 'ask: One', 'ask: Two', 'ask: Three'], /Nobody has earned/);
    assert.match(asked(play(road, [read({ impact: 'limited' })])), /leaves something out/);
  });

  it('go to the world player, or to the player of the wanderer they are about', () => {
    assert.equal(asked(play(road, [read()])), 'Ilse asks Dana: “Why?”');
    assert.equal(asked(play(road, [read({ about: 'oren' })])), 'Ilse asks Felix: “Why?”');
  });

  it('are free without an action, with no promise of an answer', () => {
    assert.equal(play(road, ['{prompt: Is it raining, by: Ilse}']).sheet('Ilse').now.turn, 'waiting');
  });
});
