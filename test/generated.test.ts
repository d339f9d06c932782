import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { generated } from '../scripts/generated';

describe('generated files', () => {
  for (const [path, text] of Object.entries(generated())) {
    it(`${path} is up to date`, () => {
      assert.ok(readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text, `${path} has drifted: npm run generate`);
    });
  }
});
