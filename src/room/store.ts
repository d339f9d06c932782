import type { SagaFile } from '../document/saga-file';
import type { Written } from '../document/steps';
import type { Refused } from '../engine/kernel/problem';

/** Where a saga's text is kept: the editor's document, or a file on disk. */
export interface Store {
  /** Why nothing can be written, whatever the text holds. */
  readonly readOnly?: string;
  read(): Promise<SagaFile>;
  /**
   * Writes and saves, but only if the text is still that of `base`. If it is `stale`, the edit is worked out again.
   * `mustSave` overrules a preference for unsaved moves: a phone that is answered takes its move for saved.
   */
  write(base: SagaFile, written: Written, options: { mustSave: boolean }): Promise<'written' | 'stale' | Refused>;
  /** Reports every change, whoever made it, until the returned function is called. */
  watch(onChange: (file: SagaFile) => void, onProgress: (fraction: number) => void): () => void;
}
