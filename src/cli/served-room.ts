import { join } from 'node:path';
import type { SagaFile } from '../document/saga-file';
import { logsOf } from '../logs/folder';
import { LogAnalysis } from '../logs/log-analysis';
import { proseFor } from '../logs/lore-prose';
import { loreObserver } from '../lore/passages';
import { applyEdits } from '../document/edits';
import type { Renaming } from '../room/host';
import { Room } from '../room/room';
import { isUnmergedNow } from './conflicts';
import { FileStore } from './file-store';
import { readText, writeAtomically } from './files';
import { readLogFolder } from './logs';
import { printError } from './output';
import { picturesBeside } from './pictures';

/** Git writes a file before it records a conflict, and "git add" settles one without touching the file. */
const [afterChangeMs, whileUnmergedMs] = [300, 2000];

const unmerged =
  'Git has this saga as a merge conflict, so it may lack what one side wrote. Settle it, and mark it with "git add".';

/** Pauses play for as long as git has the saga as conflicted. Its markers are settled at the host's table first. */
function followGit(path: string, store: FileStore): void {
  let timer: NodeJS.Timeout | undefined;
  const look = async (): Promise<void> => {
    const isUnmerged = isUnmergedNow(path);
    const file = await store.read().catch(() => undefined);
    store.pause(isUnmerged && !file?.source.hasConflict ? unmerged : undefined);
    if (isUnmerged) lookIn(whileUnmergedMs);
  };
  const lookIn = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void look(), delay).unref();
  };
  store.onOutsideChange = () => lookIn(afterChangeMs);
  store.whyNotBuildOn = ({ source }) => (!source.hasConflict && isUnmergedNow(path) ? unmerged : undefined);
  void look();
}

function renameInLogs(path: string, { file, kind, from, to }: Renaming): void {
  const folder = readLogFolder(path);
  for (const { name, before } of logsOf(file, folder)) {
    if (!before?.includes('@')) continue;
    const log = join(folder.path, name);
    const { text, encode } = readText(log);
    const edits = new LogAnalysis(text, file).renameEdits(kind, from, to);
    if (edits.length) writeAtomically(log, encode(applyEdits(text, edits)), text);
  }
}

/** Trouble with the logs is told on the terminal, and play goes on. */
function orElse<Result>(fallback: Result, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    printError((error as Error).message);
    return fallback;
  }
}

/** The room of a saga on disk, with the command line as its host. */
export function servedRoom(path: string): Room {
  const store = new FileStore(path, { observerFor: loreObserver });
  followGit(path, store);
  let physicalDeck = false;
  return new Room(store, {
    physicalDeck: { get: () => physicalDeck, set: (on) => (physicalDeck = on) },
    pictures: picturesBeside(path),
    prose: async (file: SagaFile) => orElse([], () => proseFor(file, readLogFolder(path, file))),
    renamed: async (renaming) => orElse(undefined, () => renameInLogs(path, renaming)),
  });
}
