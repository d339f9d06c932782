import { realpathSync, unwatchFile, watch, watchFile } from 'node:fs';
import { basename, dirname } from 'node:path';
import { libraryAt } from '../document/bundles/resolver';
import type { Decoded } from '../document/encoding';
import { SagaFile, type ObserverFor } from '../document/saga-file';
import { Source } from '../document/source';
import type { Written } from '../document/steps';
import type { Refused } from '../engine/kernel/problem';
import type { Library } from '../engine/kernel/replay';
import type { Store } from '../room/store';
import { fetchBundle } from './bundles';
import { attempt, Changed, readBytes, textOf, writeAtomically } from './files';
import { withLock } from './lock';
import { wholePath } from './paths';

interface OnDisk {
  bytes: Uint8Array;
  source: Source;
  encode: Decoded['encode'];
}

interface Options {
  /** Is called when another writer keeps it waiting. */
  onWait?(): void;
  observerFor?: ObserverFor;
}

/** An editor or git writes in several steps, and only the last is worth reading. */
const settleMs = 20;
const bundlePolling = { interval: 1000, persistent: false };

/** A saga on disk. It is locked only while it is compared and replaced, so a slow replay holds nobody up. */
export class FileStore implements Store {
  readOnly?: string;
  onOutsideChange?: () => void;
  /** Is asked before the first write on top of somebody else's change. */
  whyNotBuildOn?: (file: SagaFile) => string | undefined;
  private lastWritten?: Source;
  private file?: SagaFile;
  /** What was last read or written. Comparing bytes is far quicker than decoding them again. */
  private onDisk?: OnDisk;
  private library?: Library;
  private readonly bundles = new Set<string>();
  private readonly watchers = new Set<(file: SagaFile) => void>();
  private reported?: SagaFile;
  private stopWatching?: () => void;

  constructor(
    private readonly path: string,
    private readonly options: Options = {},
  ) {}

  async read(): Promise<SagaFile> {
    const { source } = this.readDisk();
    const library = (this.library ??= libraryAt(wholePath(this.path), (bundle) => this.fetch(bundle)));
    if (this.file?.source === source && this.file.library === library) return this.file;
    this.file =
      this.file?.withSource(source, library) ?? new SagaFile(source, library, undefined, this.options.observerFor);
    return this.file;
  }

  async write(base: SagaFile, { file }: Written): Promise<'written' | 'stale' | Refused> {
    const { path } = this;
    const refused = base.source === this.lastWritten ? undefined : this.whyNotBuildOn?.(base);
    if (refused) return { refused };
    const home = dirname(attempt('read', path, () => realpathSync(path)));
    const { source, bytes, encode } = this.onDisk ?? this.readDisk();
    const content = encode(file.source.text);
    const replace = (lock: string): void => {
      // The new text passes through the lock, so a paused writer whose lock was taken has nothing to put in place.
      writeAtomically(path, content, source === base.source ? bytes : base.source.text, lock);
      this.onDisk = { source: file.source, bytes: content, encode };
      [this.file, this.lastWritten] = [file, file.source];
    };
    try {
      await withLock(home, replace, this.options.onWait);
    } catch (error) {
      if (error instanceof Changed) return 'stale';
      throw error;
    }
    this.report();
    return 'written';
  }

  watch(onChange: (file: SagaFile) => void): () => void {
    this.watchers.add(onChange);
    this.stopWatching ??= this.watchDisk();
    return () => {
      this.watchers.delete(onChange);
      if (this.watchers.size) return;
      this.stopWatching?.();
      this.stopWatching = undefined;
    };
  }

  /** Refuses every write, with this reason, until it is called with none. */
  pause(why: string | undefined): void {
    if (why === this.readOnly) return;
    [this.readOnly, this.reported] = [why, undefined];
    this.report();
  }

  private readDisk(): OnDisk {
    const bytes = readBytes(this.path);
    if (this.onDisk && bytes.equals(this.onDisk.bytes)) return this.onDisk;
    const { text, encode } = textOf(this.path, bytes);
    const before = this.onDisk?.source;
    return (this.onDisk = { bytes, encode, source: before?.text === text ? before : Source.of(text, before) });
  }

  private report(): void {
    const { file } = this;
    if (!file || file === this.reported) return;
    this.reported = file;
    for (const watcher of [...this.watchers]) watcher(file);
  }

  private fetch(bundle: string): ReturnType<typeof fetchBundle> {
    if (this.stopWatching && !this.bundles.has(bundle)) watchFile(bundle, bundlePolling, this.onBundleChange);
    this.bundles.add(bundle);
    return fetchBundle(bundle);
  }

  private readonly onBundleChange = (): void => {
    this.library = undefined;
    void this.catchUp();
  };

  private async catchUp(): Promise<void> {
    // A file that cannot be read is in the middle of being replaced.
    const file = await this.read().catch(() => undefined);
    if (file && file !== this.reported) this.onOutsideChange?.();
    this.report();
  }

  private watchDisk(): () => void {
    const target = realpathSync(this.path);
    let timer: NodeJS.Timeout | undefined;
    // The folder is watched, as git and editors replace a file.
    const watcher = watch(dirname(target), (_, name) => {
      if (name !== basename(target)) return;
      clearTimeout(timer);
      timer = setTimeout(() => void this.catchUp(), settleMs);
    });
    for (const bundle of this.bundles) watchFile(bundle, bundlePolling, this.onBundleChange);
    return () => {
      clearTimeout(timer);
      watcher.close();
      for (const bundle of this.bundles) unwatchFile(bundle, this.onBundleChange);
    };
  }
}
