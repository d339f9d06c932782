import assert from 'node:assert/strict';
import { sample, whaleRoad } from '../play';
import { folderWith } from './fifth';

const saga = 'a.fifth.yaml';
const until = (line) => whaleRoad.slice(0, whaleRoad.indexOf(`      - ${line}`));

describe('playing the Other on the command line', function () {
  this.timeout(30_000);

  it('peeks at the need that an appeal then turns up', () => {
    const { fifth, read } = folderWith({ [saga]: until('appeal') });
    const { status, stdout } = fifth('peek', saga);
    const [, suit] = /^His need is \w+ \((\w+)\)/.exec(stdout);
    assert.deepEqual([status, read(saga)], [0, until('appeal')]);
    assert.match(fifth('play', saga, 'appeal: mind').stdout, new RegExp(`drew: ${suit}`));
    const late = fifth('peek', saga);
    assert.deepEqual([late.status, late.stdout], [1, '']);
    assert.match(late.stderr, new RegExp(`An appeal has turned the Other's need up: ${suit}`));
  });

  it('says why there is nothing to peek at', () => {
    const { fifth } = folderWith({ [saga]: until('other'), 'b.fifth.yaml': sample('lamp-road.fifth.yaml') });
    const [early, wanderer] = [fifth('peek', saga), fifth('peek', 'b.fifth.yaml')];
    assert.deepEqual([early.status, wanderer.status], [1, 1]);
    assert.match(early.stderr, /There is no Other now/);
    assert.match(wanderer.stderr, /Wanderer has no Other/);
  });

  it("shows the place's gathering prompt in the state", () => {
    const { fifth } = folderWith({ [saga]: until('dangerous') });
    assert.match(fifth('state', saga).stdout, /Explore this place to gather awareness/);
    assert.match(JSON.parse(fifth('state', saga, '--json').stdout).encounter.gathering, /^Explore this place/);
  });
});
