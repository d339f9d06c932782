import assert from 'node:assert/strict';
import { SagaFile } from '../../../src/document/saga-file';

describe('replay', () => {
  it('gives one error for a veto that holds a mapping', () => {
    const { findings } = SagaFile.read('fifth: 1\ncreation:\n  - veto: { a: b }\n');
    assert.deepEqual(
      findings.map(({ severity, from }) => [severity, from.line]),
      [['error', 2]],
    );
  });
});
