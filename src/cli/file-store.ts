import { readdirSync, realpathSync, rmSync, watch, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SagaFile } from '../document/saga-file';
import { Source } from '../document/source';
import type { Written } from '../document/steps';
import type { Store } from '../room/store';
import { inTurn, type SharedFolder } from '../room/turns';
import { attempt, Changed, patiently, readText, writeAtomically } from './files';
import { libraryFor } from './sagas';

/** A saga on disk. Its turn lasts only while it is compared and replaced, so a slow replay holds nobody up. */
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
    const folder: SharedFolder = {
      list: async () => attempt('write', path, () => readdirSync(home)),
      create: async (name) => attempt('write', path, () => writeFileSync(join(home, name), '')),
      remove: async (name) => attempt('write', path, () => patiently(() => rmSync(join(home, name), { force: true }))),
    };
    const content = readText(path).encode(file.source.text);
    try {
      // The claim itself becomes the saga, so a writer whose turn was taken has nothing to put in its place.
      await inTurn(folder, (claim) => writeAtomically(path, content, base.source.text, join(home, claim)), this.onWait);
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
