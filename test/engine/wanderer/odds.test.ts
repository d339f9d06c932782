import assert from 'node:assert/strict';
import { reactionOdds } from '../../../src/engine/wanderer/actions';
import { hitOdds } from '../../../src/engine/wanderer/rolls';
import { scarOdds } from '../../../src/engine/wanderer/setbacks';
import { play } from '../../play';
import { assertOdds, assertShare, drawsOf } from '../party/luck';
import { onTheRoad, road, suffer } from './road';

describe("Wanderer's odds", () => {
  for (const own of [4, 6, 8, 10, 12]) {
    it(`of a d${own}, alone or with a skill, are what seeded rolls give`, () => {
      for (const skill of [undefined, 4, 8]) {
        // A miss needs every die on one of its three lowest faces.
        const [misses, throws] = skill ? [9, own * skill] : [3, own];
        assertOdds(hitOdds(skill ? [own, skill] : [own]), throws - misses, throws);
        const memorySaga = onTheRoad({ approaches: { hunt: `d${own}` }, skills: { Snares: `d${skill ?? 4}` } });
        const draws = drawsOf(memorySaga, { act: 'Ilse', approach: 'hunt', ...(skill && { skill: 'Snares' }) }, 3000);
        assertShare(draws, ({ rolled }) => rolled.some((face) => face >= 4), 1 - misses / throws);
        assertShare(draws, ({ rolled }) => rolled[0] === own, 1 / own);
      }
    });
  }

  it('of breaking depend on the focus left', () => {
    // With f focus, both dice must be below 4 - f.
    for (const focus of [0, 1, 2, 3]) assertOdds(reactionOdds(focus, [6, 4])('broken'), (3 - focus) ** 2, 24);
    assertOdds(reactionOdds(1, [6, 4])('barely'), 9 - 4, 24);
  });

  it('of dying of a scar are one in six for each that she has', () => {
    const dying = play(onTheRoad({ scars: ['haunted', 'strange'] }), [suffer('fatal')]);
    assertOdds(scarOdds(dying.sheet('Ilse'))('dead'), 2, 6);
    assertShare(drawsOf(dying, { scar: 'Ilse' }), ({ rolled: [face] }) => face === 2 || face === 3, 2 / 6);
  });

  it('give the same roll again after an undo, and another in the next turn', () => {
    const rolls = (turns) =>
      play(
        road,
        Array(turns).fill(['{act: Ilse, approach: cobble, changed: true}', 'pass: Oren', 'world']).flat(),
      ).saga.games[0].play.flatMap(({ rolled }) => rolled ?? []);
    assert.deepEqual(rolls(8).slice(0, 4), rolls(4));
    assert.ok(new Set(rolls(8)).size > 2);
  });
});
