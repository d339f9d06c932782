import assert from 'node:assert/strict';
import { chronicleOf } from '../../src/book/page';
import { logsOf } from '../../src/logs/folder';
import { gatherLogs } from '../../src/logs/owners';
import { folderFor } from '../../src/logs/paths';
import { sample, whaleRoad } from '../play';
import { below, fileOf, folderOf } from './logging';

const logFor = (name) => logsOf(fileOf(whaleRoad), { ...folderOf(), saga: `../../${name}.fifth.yaml` })[0].refreshed();
const written = { '/us/logs/a/01.md': below(logFor('a'), 'bowhead', 'Ours. ![](map.png)') };
const orchard = sample('logs/glass-orchard.fifth.yaml');

/** What the saga called `name` finds, among these sagas and logs. */
function gathered(name, sagas, logs = written) {
  const saga = `/us/${name}.fifth.yaml`;
  return gatherLogs({
    saga,
    home: saga.replace(/[^/]*$/, folderFor(saga)),
    files: new Map(Object.entries(logs)),
    sagas: new Map(Object.entries(sagas).map(([each, text]) => [`/us/${each}.fifth.yaml`, () => fileOf(text)])),
  });
}

describe('whose logs they are', () => {
  it('follows a saga that was renamed or moved', () => {
    assert.deepEqual([...gathered('b', { b: whaleRoad }).ours], [['01.md', '../../b.fifth.yaml']]);
    const moved = gathered('old/b', { 'old/b': whaleRoad });
    assert.deepEqual([moved.path, moved.saga], ['/us/logs/a', '../../old/b.fifth.yaml']);
  });

  it('gives a copy nothing, even while the original cannot be read', () => {
    for (const a of [whaleRoad, '- [']) assert.equal(gathered('b', { a, b: whaleRoad }).ours.size, 0);
  });

  it('gives nothing to a new saga that takes the old name', () => {
    const sagas = { a: orchard, b: whaleRoad };
    assert.deepEqual([gathered('a', sagas).ours.size, gathered('b', sagas).ours.size], [0, 1]);
  });

  it('names both sagas if either may be the one, until one has logs of its own', () => {
    const sagas = { b: whaleRoad, c: whaleRoad };
    assert.match(
      gathered('b', sagas).doubt,
      /logs\/a were written for a\.fifth\.yaml.* b\.fifth\.yaml or c\.fifth\.yaml/,
    );
    const logs = { ...written, '/us/logs/c/01.md': logFor('c') };
    assert.deepEqual([gathered('b', sagas, logs).path, gathered('c', sagas, logs).ours.size], ['/us/logs/a', 1]);
  });

  it('names logs that belong to no saga', () => {
    assert.match(gathered('b', { b: orchard }).warnings.join(), /logs\/a .* their prose is left out/);
  });

  it('takes prose and pictures from the old folder although there is a new one', () => {
    const folder = gathered('b', { b: whaleRoad }, { ...written, '/us/logs/b/01.md': logFor('b') });
    const page = chronicleOf(fileOf(whaleRoad), folder, (path) => `data:${path}`);
    assert.match(page, /Ours\. <img src="data:\.\.\/a\/map\.png"/);
    assert.equal(page.match(/three ribs/g).length, 1);
  });
});
