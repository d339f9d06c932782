import type { Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import type { Accepted } from '../engine/kernel/propose';
import type { Drafts } from './protocol';

export interface Renaming {
  /** The word of `x-defines`: character, custom, place, or a bundle's own. */
  kind: string;
  from: string;
  to: string;
  /** The saga as it is before the rename. */
  file: SagaFile;
}

/** A value that outlasts a table's page. */
export interface Preference<Value> {
  get(): Value;
  set(value: Value): unknown;
}

/** What the program around a room can do for it. */
export interface Host {
  physicalDeck?: Preference<boolean>;
  /** Those of the host's own seat. */
  drafts?: Preference<Drafts>;
  showText?(span?: Span): unknown;
  resolveConflict?(): unknown;
  played?(step: { file: SagaFile; accepted: Accepted }): void;
  /** Carries a rename into other files. */
  renamed?(renaming: Renaming): Promise<void>;
}
