import { basename, dirname, join } from 'pathe';
import type * as vscode from 'vscode';
import { pathAfter, pathBefore, type Renames } from '../../document/bundles/follow-moves';
import { isSameVolume, pathFrom } from '../../document/paths';
import { readLog, relinked, sagaOf } from '../../logs/log-format';
import { exists, folderOf, withPath } from '../disk';
import { onRenames } from '../nearby';
import { logAt, markdownGlob, writeLog } from './files';

async function follow(uri: vscode.Uri, renames: Renames): Promise<void> {
  const before = await logAt(uri).catch(() => undefined);
  const named = sagaOf(readLog(before ?? ''));
  if (before === undefined || named === undefined) return;
  const path = pathAfter(renames, join(dirname(pathBefore(renames, uri.path)), named));
  const saga = pathFrom(dirname(uri.path), path);
  if (saga === named || !isSameVolume(uri.path, path) || !(await exists(withPath(uri, path)))) return;
  await writeLog({ uri: folderOf(uri) }, { name: basename(uri.path), before, refreshed: () => relinked(before, saga) });
}

/** Keeps logs with their saga when either is renamed or moved in the Explorer. */
export function followLogRenames(): vscode.Disposable {
  return onRenames([markdownGlob], follow);
}
