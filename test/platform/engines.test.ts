import assert from 'node:assert/strict';
import { minVersion, satisfies } from 'semver';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';

it('depends on no package that would warn on the oldest Node that we promise', () => {
  const oldest = minVersion(engines.node);
  const unfit = Object.entries(packages).filter(([, locked]) => !satisfies(oldest, locked.engines?.node ?? '*'));
  assert.deepEqual(
    unfit.map(([path, locked]) => `${path} needs Node ${locked.engines.node}`),
    [],
  );
});

it('names no registry in the lockfile', () =>
  assert.deepEqual(
    Object.keys(packages).filter((path) => packages[path].resolved),
    [],
  ));
