import assert from 'node:assert/strict';
import { Source } from '../../../src/document/source';
import { offers } from '../../../src/engine/kernel/offers';
import { huntPanel } from '../../../src/views/fifth-world/hunt';
import { journeyPanel } from '../../../src/views/fifth-world/journey';
import { panelsOf } from '../../../src/views/fifth-world/panels';
import { fiveBundles, gameAt, unlocked } from '../../engine/fifth-world/bundle-play';
import { play, sample } from '../../play';

const winter = (moves) => play(Source.of(sample('five-bundles.fifth.yaml')).value, moves).position as never;
const shown = (position) =>
  fiveBundles.filter((id) => panelsOf(position).some(({ kind }) => kind === `fifth-world-${id}`));

describe('the panels of the bundles', () => {
  it('are shown only once unlocked', () => {
    assert.deepEqual(shown(play(unlocked(['mystery']), gameAt('7D')).position), ['mystery']);
    assert.deepEqual(shown(winter([])), fiveBundles);
  });

  it('show the trail, and who knows the prey', () => {
    const moves = [
      'encounter: Reed',
      'other: Old Tusk',
      '{appeal: heart, drew: hearts}',
      'close',
      '{follow: 9H, drew: clubs}',
    ];
    const [hunt] = huntPanel(winter(moves))?.open ?? [];
    assert.deepEqual(
      hunt.trail.map(({ name }) => name),
      ['the Garden', 'Far-Spout'],
    );
    assert.deepEqual(
      hunt.hunters[0].suits.map(({ filled }) => filled),
      [0, 0, 1, 1],
    );
  });

  it('show the route as cards turned up and a count of those face down', () => {
    const [{ route, ahead, last }] = journeyPanel(winter(['pass', 'encounter: Heron', 'travel: 4S']))?.open ?? [];
    assert.deepEqual({ route, ahead, last }, { route: ['4S'], ahead: 11, last: 3 });
  });

  it("start a form with the Other's name, and do not ask where home is", () => {
    const asked = (moves, verb, key) =>
      offers(winter(moves))
        .find((offer) => offer.verb === verb)
        ?.questions.find((question) => question.key === key);
    assert.equal(asked(['encounter: Reed', 'other: Elm'], 'learn', 'about')?.value, 'Elm');
    assert.equal(asked([], 'journey', 'days')?.value, 1);
    assert.equal(asked([], 'journey', 'journey'), undefined);
  });
});
