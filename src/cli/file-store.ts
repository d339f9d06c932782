import { realpathSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { SagaFile } from '../document/saga-file';
import { Source } from '../document/source';
import type { Written } from '../document/steps';
import type { Store } from '../room/store';
import { attempt, Changed, readText, writeAtomically } from './files';
import { withLock } from './lock';
import { libraryFor } from './sagas';

/** A saga on disk. It is locked only while it is compared and replaced, so a slow replay holds nobody up. */
export class FileStore implements Store {
  private file?: SagaFile;

  constructor(
    private readonly path: string,
    private readonly onWait?: () => void,
  ) {}

  async read(): Promise<SagaFile> {
    const { text } = readText(this.path);
    if (this.file?.source.text === text) return this.file;
    const source = Source.of(text, this.file?.source);
    return (this.file = this.file?.withSource(source) ?? new SagaFile(source, libraryFor(this.path)));
  }

  async write(base: SagaFile, { file }: Written): Promise<'written' | 'stale'> {
    const { path } = this;
    const home = dirname(attempt('read', path, () => realpathSync(path)));
    const content = readText(path).encode(file.source.text);
    try {
      // The new text passes through the lock, so a paused writer whose lock was taken has nothing to put in place.
      await withLock(home, (lock) => writeAtomically(path, content, base.source.text, lock), this.onWait);
    } catch (error) {
      if (error instanceof Changed) return 'stale';
      throw error;
    }
    this.file = file;
    return 'written';
  }

  watch(onChange: (file: SagaFile) => void): () => void {
    const target = realpathSync(this.path);
    // The folder is watched, as git and editors replace a file. One that cannot be read is in the middle of that.
    const watcher = watch(dirname(target), (_, name) => {
      if (name === basename(target)) this.read().then(onChange, () => undefined);
    });
    return () => watcher.close();
  }
}
