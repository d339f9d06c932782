import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { renderSaga } from '../../document/render';
import type { MemorySaga } from '../../engine/kernel/memory-saga';
import { Failure } from '../exit';
import { bytesAt, writeAtomically } from '../files';
import { printError } from '../output';

const heading = '# Fiction, played by bots.\n';

export function botSagaPath(folder: string, number: number): string {
  return join(folder, `saga-${number}.fifth.yaml`);
}

function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function sealed(body: string): string {
  return `${heading}# A later playtest replaces this file, unless you change it. Checksum: ${checksumOf(body)}\n${body}`;
}

/** Release 0.1.0 wrote no checksum. As its bots left a saga, it has no other comment and stops at a game's end. */
function looksUnplayed(text: string): boolean {
  const lastMove = text.slice(text.lastIndexOf('\n      - '));
  return text.startsWith(`${heading}fifth:`) && !text.includes('#', 1) && /^\s*- end\b/.test(lastMove);
}

export function keepBotSaga(folder: string, number: number, { saga }: MemorySaga): void {
  const [path, body] = [botSagaPath(folder, number), renderSaga(saga)];
  const before = bytesAt(path);
  const text = before?.toString().replaceAll('\r\n', '\n');
  if (before && text && text !== heading + body && text !== sealed(text.split('\n').slice(2).join('\n'))) {
    if (!looksUnplayed(text) || text.startsWith(heading + body))
      throw new Failure(
        `fifth: ${path} holds words that the bots did not write, and is left as it is. Name another folder with --out.`,
      );
    const copy = `${path}.${checksumOf(text)}.old`;
    if (!bytesAt(copy)?.equals(before)) writeAtomically(copy, before, undefined);
    printError(`fifth: ${path} is from an older Fifth and may have been edited, so it is kept as ${copy}.`);
  }
  writeAtomically(path, sealed(body), before);
}
