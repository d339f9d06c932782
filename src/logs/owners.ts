import { basename, dirname, join, relative } from 'pathe';
import type { SagaFile } from '../document/saga-file';
import { writeFingerprint } from './fingerprint';
import { gamesFor, type Folder } from './folder';
import { gamesOf, sagaHash } from './game-log';
import { isLog, readLogStart, sagaOf, type LogPart } from './log-format';
import { stemOf } from './paths';

/** What a host has found in and around a saga's log folder. Every path is whole, with forward slashes. */
export interface Surroundings {
  saga: string;
  /** Where its logs are expected. */
  home: string;
  /** The text of each log. Anything else in a folder of logs is undefined. */
  files: ReadonlyMap<string, string | undefined>;
  /** Each saga nearby or named by a log, read on demand. */
  sagas: ReadonlyMap<string, () => SagaFile | undefined>;
}

/** The logs of one folder that name the same saga. */
interface Group {
  folder: string;
  named: string;
  paths: string[];
  heads: LogPart[];
}

function groupsOf(files: Surroundings['files']): Group[] {
  const groups = new Map<string, Group>();
  for (const [path, text = ''] of files) {
    const log = readLogStart(text);
    const typed = sagaOf(log);
    if (typed === undefined) continue;
    const [folder, named] = [dirname(path), join(dirname(path), typed).normalize()];
    const key = [folder, named, log.head?.marks.of].join('\0');
    const group = groups.get(key) ?? { folder, named, paths: [], heads: [] };
    group.paths.push(path);
    if (log.head) group.heads.push(log.head);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The whole path of each saga that these logs name. */
export function sagasNamedIn(files: Surroundings['files']): Set<string> {
  return new Set(groupsOf(files).map(({ named }) => named));
}

/** A seed alone proves little, as every copy of an example has the same one; and a seed can be changed. */
function tells({ heads }: Group, file: SagaFile | undefined): boolean {
  if (!file || file.unplayable) return false;
  if (heads[0]?.marks.of === sagaHash(file)) return gamesFor(file, heads).size > 0;
  const games = new Set(gamesOf(file).map(({ id, fingerprint }) => `${id} ${writeFingerprint(fingerprint)}`));
  return heads.some(({ marks }) => games.has(`${marks.id} ${marks.print}`));
}

/** The sagas that a group may belong to. While the one that it names is there, a copy has no claim. */
function ownersOf(group: Group, all: Group[], { saga, home, sagas }: Surroundings): string[] {
  const { named, folder, heads } = group;
  const seed = heads[0]?.marks.of;
  const hasSeed = (file?: SagaFile): boolean => file !== undefined && !file.unplayable && sagaHash(file) === seed;
  const namedFile = sagas.get(named)?.();
  if (sagas.has(named) && (!seed || !namedFile || namedFile.unplayable || hasSeed(namedFile))) return [named];
  if (tells(group, namedFile)) return [named];
  if (!seed) {
    // Logs without their first comment go where their neighbours go.
    const neighbours = all.find(
      (other) => other.folder === folder && other.named === named && other.heads[0]?.marks.of,
    );
    return neighbours
      ? ownersOf(neighbours, all, { saga, home, sagas, files: new Map() })
      : folder === home
        ? [saga]
        : [];
  }
  if (!namedFile && folder === home && hasSeed(sagas.get(saga)?.())) return [saga];

  const likely = [...sagas].filter(([, read]) => tells(group, read())).map(([path]) => path);
  const namesakes = likely.filter((path) => stemOf(path) === basename(folder));
  const withoutLogs = likely.filter((path) => !all.some((other) => other.named === path));
  return [namesakes, withoutLogs, likely].find((some) => some.length) ?? (namedFile ? [named] : []);
}

/**
 * Gathers a saga's logs, wherever a rename or a move has left them. They are not moved, as their prose may link to
 * files beside them, so `path` is the folder that holds them and not always the one expected.
 */
export function gatherLogs(around: Surroundings): Folder & { path: string } {
  const { home } = around;
  const saga = around.saga.normalize();
  const sagas = new Map([...around.sagas].map(([path, read]) => [path.normalize(), read]));
  const shown = (path: string): string => relative(dirname(saga), path) || '.';
  const all = groupsOf(around.files);
  const found: string[] = [];
  const warnings: string[] = [];
  let doubt: string | undefined;
  for (const group of all) {
    const owners = ownersOf(group, all, { ...around, saga, sagas });
    const which = `The logs in ${shown(group.folder)} were written for ${shown(group.named)}`;
    if (owners.length > 1 && owners.includes(saga)) {
      const advice = `Give that folder the name of the saga that they belong to, such as "${stemOf(saga)}".`;
      doubt ??= `${which}, which may now be ${owners.map(shown).join(' or ')}. ${advice}`;
    } else if (owners[0] === saga) found.push(...group.paths);
    else if (
      !owners.length &&
      [group.folder, dirname(group.folder)].some((near) => near === home || near === dirname(home))
    )
      warnings.push(`${which}, which is missing. They tell no game of this saga, so their prose is left out.`);
  }

  const folders = found.map(dirname).sort();
  const path = folders.includes(home) ? home : (folders[0] ?? home);
  for (const [file, text = ''] of around.files) {
    if (dirname(file) === path && isLog(text) && sagaOf(readLogStart(text)) === undefined)
      warnings.push(`${shown(file)} no longer says which saga it tells, so its prose is left out.`);
  }
  const ours = new Map(found.map((log) => [relative(path, log), relative(dirname(log), around.saga)]));
  const files = [...around.files]
    .filter(([file]) => dirname(file) === path || ours.has(relative(path, file)))
    .map(([file, text]): [string, string | undefined] => [relative(path, file), text])
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return { path, saga: relative(path, around.saga), files: new Map(files), ours, warnings, doubt };
}

/** Reads a saga only when it is first asked for. */
export function onDemand(read: () => SagaFile | undefined): () => SagaFile | undefined {
  let known: { file?: SagaFile } | undefined;
  return () => (known ??= { file: read() }).file;
}
