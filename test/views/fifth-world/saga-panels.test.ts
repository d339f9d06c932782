import assert from 'node:assert/strict';
import { panelsOf } from '../../../src/views/fifth-world/panels';
import { endGame, gameAt, won } from '../../engine/fifth-world/bundle-play';
import { allAt, go, onTheBrink, setUp } from '../../engine/fifth-world/crisis/facing';
import { seasons, using } from '../../engine/fifth-world/homebrew/brewing';
import { play, saltmarsh, setup } from '../../play';

const panel = (memorySaga, title) => panelsOf(memorySaga.position).find((one) => one.title === title);

describe('the milestones panel', () => {
  const confessed = play(saltmarsh(), [
    ...gameAt('5C'),
    'encounter: Reed',
    'other: Ash',
    won,
    'confess',
    'close',
    'stay',
  ]);

  it('lays out the graph, with what is due and what is missing', () => {
    const { milestones, fresh } = panel(confessed, 'Milestones');
    assert.deepEqual(
      milestones.map(({ status, column, row }) => `${status} ${column} ${row}`),
      ['due 0 0', 'open 0 1', 'open 1 0', 'due 0 2', 'open 0 3', 'barred 2 1'],
    );
    assert.deepEqual(milestones[5].missing.slice(2, 4), ['Reach Wanderlust.', 'Finish an endeavor.']);
    assert.deepEqual([milestones[5].unlocks, fresh], [['Crisis'], []]);
  });

  it('comes first to announce those that fell, until the next game', () => {
    const ended = play(confessed, endGame);
    assert.deepEqual(panelsOf(ended.position)[0].fresh, ['Welcome to the Fifth World', 'The Plot Thickens']);
    assert.deepEqual(panel(play(ended, ['game']), 'Milestones').fresh, []);
  });
});

describe('the crisis panel', () => {
  it('is shown only once unlocked', () => assert.equal(panel(play(saltmarsh(), setup), 'Crisis'), undefined));

  it('shows the marks, the tracks, and the tasks of the path taken with moves that start them', () => {
    const decided = ['{task: truth, reason: Known}', '{task: remedy, reason: Known}', 'path: cleansing'];
    const memorySaga = go(onTheBrink('clubs'), [setUp('clubs'), 'crisis: The Curse', allAt('home'), decided]);
    const { marks, facing } = panel(memorySaga, 'Crisis');
    assert.deepEqual(marks[0], { suit: 'clubs', count: 3, of: 3, brings: 'The Curse' });
    assert.deepEqual(
      facing.tracks.map(({ title, slots, rows }) => [title, slots, rows[0].held]),
      [['Power', 15, 1]],
    );
    assert.deepEqual(
      facing.tasks.map(({ id }) => id),
      ['truth', 'remedy', 'understanding', 'mercy', 'forgiveness', 'amends'],
    );
    assert.deepEqual(facing.tasks[5].start, {
      endeavor: 'Make amends',
      scale: 'large',
      labor: { clubs: 4, hearts: 1, diamonds: 1, spades: 1 },
    });
    play(memorySaga, [facing.tasks[5].start]);
  });
});

describe("a homebrew bundle's panel", () => {
  it('shows its tracks and offers its moves, but leaves an awaited one in the main list', () => {
    const { tracks, bundle } = panel(play(using(seasons), setup), 'Seasons and Stores');
    assert.deepEqual(
      tracks.map(({ title, rows }) => `${title} ${rows.length}`),
      ['Season 1', 'Stores 1', 'Fatigue 3', 'Worn 4'],
    );
    assert.equal(bundle, 'seasons');
    assert.equal(
      panel(play(using(seasons), [...setup, 'pass', 'pass', 'pass']), 'Seasons and Stores').bundle,
      undefined,
    );
  });
});
