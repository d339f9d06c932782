import { join } from 'node:path';
import { renderSaga } from '../../document/render';
import type { MemorySaga } from '../../engine/kernel/memory-saga';
import { bytesAt, writeAtomically } from '../files';

export function botSagaPath(folder: string, number: number): string {
  return join(folder, `saga-${number}.fifth.yaml`);
}

export function keepBotSaga(folder: string, number: number, { saga }: MemorySaga): void {
  const path = botSagaPath(folder, number);
  writeAtomically(path, `# Fiction, played by bots.\n${renderSaga(saga)}`, bytesAt(path));
}
