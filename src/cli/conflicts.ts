import { spawnSync } from 'node:child_process';
import { basename, dirname, join, resolve } from 'node:path';
import { countLineBreaks } from '../document/chunks';
import { hunksIn } from '../document/merge/hunks';
import type { Folder } from '../logs/folder';
import { isMarkdownName } from '../logs/paths';
import { isSettledByRefresh } from '../logs/conflicts';
import { exitCodes, Failure } from './exit';
import { problemLine, reportAt, type Report } from './output';

const unmergedByFolder = new Map<string, Set<string>>();

/** The names in a folder that git has as conflicted. There are none without git, or outside a repository. */
function unmergedIn(folder: string): Set<string> {
  const cwd = resolve(folder);
  const known = unmergedByFolder.get(cwd);
  if (known) return known;
  const { stdout } = spawnSync('git', ['ls-files', '--unmerged', '-z'], { cwd, encoding: 'utf8' });
  const names = new Set((stdout ?? '').match(/(?<=\t)[^\0]+/g));
  unmergedByFolder.set(cwd, names);
  return names;
}

/** Asks git again, for a command that runs long. */
export function isUnmergedNow(path: string): boolean {
  unmergedByFolder.clear();
  return unmergedIn(dirname(path)).has(basename(path));
}

/** The error of a file that git has as conflicted, whatever its text looks like. */
export function unmergedReports(path: string): Report[] {
  if (!unmergedIn(dirname(path)).has(basename(path))) return [];
  const message =
    'Git has this file as a merge conflict, so it may lack what one side wrote. Settle it, and then mark it with "git add". "git checkout --merge" on it starts again from both sides.';
  return [reportAt(path, 0, 'error', message)];
}

/** The error of a log's first conflict markers. */
export function markerReports(path: string, text: string): Report[] {
  const message = 'This log holds a merge conflict. Keep what you want of both tellings, and remove the marker lines.';
  return hunksIn(text)
    .slice(0, 1)
    .map(({ start }) => reportAt(path, countLineBreaks(text, start), 'error', message));
}

export function failOn(reports: Report[]): void {
  if (reports.length) throw new Failure(reports.map(problemLine).join('\n'), exitCodes.refused);
}

/** Fails while git has a log as conflicted. One that is only in generated text is no obstacle to the refresh that settles it. */
export function requireMergedLogs(path: string, { files }: Folder, isRefreshing: boolean): void {
  failOn(
    [...files].flatMap(([name, text = '']) =>
      isMarkdownName(name) && !(isRefreshing && isSettledByRefresh(text)) ? unmergedReports(join(path, name)) : [],
    ),
  );
}
