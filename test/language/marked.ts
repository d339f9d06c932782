import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { whaleRoad } from '../play';

/** A text in which a bar marks the cursor. */
export function unmarked(marked) {
  const offset = marked.indexOf('|');
  assert.ok(offset >= 0, 'There is no cursor.');
  return { text: marked.replace('|', ''), offset };
}

export function at(marked, library) {
  const { text, offset } = unmarked(marked);
  return [SagaFile.read(text, library), offset];
}

/** The example saga with one passage changed. Without `by`, the bar in `passage` only marks the cursor. */
export function changed(passage, by = passage, saga = whaleRoad) {
  const plain = passage.replace('|', '');
  assert.ok(saga.includes(plain), `The saga has no ${plain}`);
  return saga.replace(plain, () => by.replaceAll('\n', '\n      '));
}

/** The example saga with more lines after the first that ends in `line`. */
export const after = (line, lines) => changed(line, `${line}\n${lines}`);
