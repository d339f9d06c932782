import type { Span } from '../document/nodes';
import type { Unmerged } from '../document/merge/settle';
import type { SagaFile } from '../document/saga-file';
import { refuse, type Refused } from '../engine/kernel/problem';
import type { Accepted } from '../engine/kernel/propose';
import type { Passage } from '../lore/passages';
import type { Found } from '../lore/pictures';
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

/** What git says of a saga and its logs. */
export interface Merge {
  readonly unmerged?: Unmerged;
  /** The names of its logs that are conflicted. */
  readonly logs: string[];
  /** Reports every change of the two, until the returned function is called. */
  watch(onChange: () => void): () => void;
  markResolved(): Promise<Refused | undefined>;
}

/** The saga's folder, by paths that stay within it. */
export interface PictureFolder {
  find(path: string): Promise<Found>;
  read(path: string): Promise<Uint8Array>;
  /** False if the name is taken, and then nothing is written. */
  create(path: string, bytes: Uint8Array): Promise<boolean>;
}

/** What the program around a room can do for it. */
export interface Host {
  physicalDeck?: Preference<boolean>;
  /** Those of the host's own seat. */
  drafts?: Preference<Drafts>;
  /** Reads the prose of the saga's logs. */
  prose?(file: SagaFile): Promise<Passage[]>;
  pictures?: PictureFolder;
  showText?(span?: Span): unknown;
  /** Opens the room to phones. */
  invite?(): unknown;
  /** Asks which bundles the saga is to use. */
  chooseBundles?(): unknown;
  merge?: Merge;
  played?(step: { file: SagaFile; accepted: Accepted }): void;
  /** Carries a rename into other files. */
  renamed?(renaming: Renaming): Promise<void>;
}

/** A conflicted file may look sound and still lack one side's play, so nothing is built on it. */
export function whyPaused({ merge }: Host): Refused | undefined {
  return merge?.unmerged && refuse('This saga has a merge conflict. Open its table, and choose what to keep.');
}
