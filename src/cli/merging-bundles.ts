import type { Fetch, Fetched } from '../document/bundles/loader';
import { libraryAt } from '../document/bundles/resolver';
import { decode } from '../document/encoding';
import type { MergeOptions } from '../document/merge/merge';
import { byLines, eachOf, settled, sideNames, written, type Versions } from '../document/merge/pieces';
import { pathFrom } from '../document/paths';
import { isRefused } from '../engine/kernel/problem';
import type { Library } from '../engine/kernel/replay';
import { fetchBundle } from './bundles';
import { causes } from './files';
import { tryGit } from './git';
import { wholePath } from './paths';

type Commits = Omit<Versions<string>, 'ours'>;

function gitLines(...args: string[]): string[] {
  const output = tryGit(args);
  return isRefused(output) ? [] : output.toString().split('\n').filter(Boolean);
}

/** A merge names their commit in the environment. A rebase or a cherry-pick applies the one that made their file. */
function commitsBehind(theirFile: string): Commits | undefined {
  const merging = Object.keys(process.env).flatMap((key) => /^GITHEAD_([0-9a-f]{40,})$/.exec(key)?.[1] ?? []);
  const [theirs] = merging;
  if (theirs) return { base: gitLines('merge-base', 'HEAD', theirs)[0] ?? 'HEAD', theirs };
  const [blob] = gitLines('hash-object', '--no-filters', '--', theirFile);
  if (!blob) return undefined;
  const picked = gitLines('log', '--all', '--format=%H', `--find-object=${blob}`).find((commit) =>
    gitLines('ls-tree', '-r', commit).some((entry) => entry.includes(blob)),
  );
  return picked === undefined ? undefined : { base: `${picked}^`, theirs: picked };
}

function textAt(commit: string, path: string): string | undefined {
  const bytes = tryGit(['cat-file', 'blob', `${commit}:./${pathFrom(wholePath('.'), path)}`]);
  const decoded = isRefused(bytes) ? bytes : decode(bytes);
  return 'text' in decoded ? decoded.text : undefined;
}

/** Where git will stop at the bundle itself, ours stands in for it. */
function mergedText(versions: Versions<string | undefined>): string | undefined {
  const texts = eachOf(versions, (text = '') => text.replaceAll('\r\n', '\n'));
  const { text, conflicts } = written([settled(texts) ?? byLines(texts, '')].flat(), '\n');
  return conflicts.length ? versions.ours : text || undefined;
}

/**
 * The rules of each version of a saga, and of their merge. While git runs a driver, the working tree still holds our
 * bundles, so those that the merge brings or changes are read from its commits.
 */
export function librariesInMerge(
  sagaPath: string,
  theirFile: string,
): Pick<MergeOptions, 'ownLibraries'> & { merged: Library } {
  let isAnyChanged = false;
  let found: { commits?: Commits } | undefined;
  const fetching =
    (choose: (versions: Versions<string | undefined>) => string | undefined): Fetch =>
    (path): Fetched => {
      const onDisk = fetchBundle(path);
      // Git sets this for whatever it runs. Run by hand, the command has only the files that it is given.
      const { commits } = (found ??= { commits: process.env.GIT_EXEC_PATH ? commitsBehind(theirFile) : undefined });
      if (!commits) return onDisk;
      const [base, theirs] = [textAt(commits.base, path), textAt(commits.theirs, path)];
      if (base === theirs) return onDisk;
      isAnyChanged = true;
      const text = choose({ base, ours: 'text' in onDisk ? onDisk.text : undefined, theirs });
      return text === undefined ? { refused: causes.ENOENT ?? '' } : { text };
    };
  const library = (choose: Parameters<typeof fetching>[0]): Library => libraryAt(wholePath(sagaPath), fetching(choose));
  const own = eachOf(sideNames, (side) => library((all) => all[side]));
  return { merged: library(mergedText), ownLibraries: () => (isAnyChanged ? own : undefined) };
}
