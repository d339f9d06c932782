import { realpathSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { SagaFile } from '../document/saga-file';
import { Source } from '../document/source';
import type { Written } from '../document/steps';
import type { Store } from '../room/store';
import { attempt, readText, writeAtomically } from './files';
import { libraryFor } from './sagas';

/** A saga on disk. It is locked only while it is compared and replaced, so a slow replay holds nobody up. */
export class FileStore implements Store {
  private file?: SagaFile;

  constructor(private readonly path: string) {}

  async read(): Promise<SagaFile> {
    const { text } = readText(this.path);
    if (this.file?.source.text === text) return this.file;
    const source = Source.of(text, this.file?.source);
    return (this.file = this.file?.withSource(source) ?? new SagaFile(source, libraryFor(this.path)));
  }

  async write(base: SagaFile, { file }: Written): Promise<'written' | 'stale'> {
    const target = attempt('read', this.path, () => realpathSync(this.path));
    const release = await lock(target, {
      lockfilePath: join(dirname(target), `.${basename(target).slice(0, 200)}.writing`),
      // Long enough to outwait the lock of a command that was killed, which goes stale after 10 s.
      retries: { retries: 300, minTimeout: 50, maxTimeout: 50 },
    });
    try {
      const { text, encode } = readText(this.path);
      if (text !== base.source.text) return 'stale';
      writeAtomically(this.path, encode(file.source.text), text);
      this.file = file;
      return 'written';
    } finally {
      await release();
    }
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
