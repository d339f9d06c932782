import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { decode, isUnchanged, type Content, type Decoded } from '../document/encoding';
import { limits, pastLimit } from '../document/limits';
import { exitCodes, Failure } from './exit';

export const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'it exists already',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** Runs some file work, and says in plain words why it could not be done. */
export function attempt<Result>(doing: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof Failure || !code) throw error;
    throw new Failure(`fifth: cannot ${doing} ${path}: ${causes[code] ?? message}.`);
  }
}

/** A file that cannot be read as text at all. */
export class Unreadable extends Failure {
  constructor(
    path: string,
    readonly line: number,
    readonly why: string,
  ) {
    super(`${path}:${line}:1: error: ${why}`, exitCodes.refused);
  }
}

export function readText(path: string): Decoded {
  if (attempt('read', path, () => fs.statSync(path)).size > limits.bytes)
    throw new Unreadable(path, 1, pastLimit.bytes);
  const decoded = decode(attempt('read', path, () => fs.readFileSync(path)));
  if ('refused' in decoded) throw new Unreadable(path, decoded.line, decoded.refused);
  return decoded;
}

/** What a file holds, if it is there. */
export function bytesAt(path: string): Buffer | undefined {
  return fs.existsSync(path) ? attempt('read', path, () => fs.readFileSync(path)) : undefined;
}

/** A file is no longer what a command read. */
export class Changed extends Failure {
  constructor(path: string) {
    super(`fifth: ${path} changed while this command ran, and is left as it is. Try again.`);
  }
}

/**
 * Writes a file only if it still holds `before`: the bytes or the text that were read, or `undefined` for no file.
 * The file is then either as it was or whole and new. A link stays a link, and the mode is kept.
 */
export function writeAtomically(path: string, content: Content, before: Content | undefined): void {
  attempt('write', path, () => {
    if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
    else fs.mkdirSync(dirname(path), { recursive: true });
    if (!isUnchanged(bytesAt(path), before)) throw new Changed(path);
    writeFileAtomic.sync(path, Buffer.from(content));
  });
}

/** The path itself, or for a folder every file within it that is wanted. */
export function filesAt(path: string, isWanted: (path: string) => boolean): string[] {
  if (!attempt('read', path, () => fs.statSync(path)).isDirectory()) return [path];
  const entries = attempt('read', path, () => fs.readdirSync(path, { withFileTypes: true }));
  return entries
    .filter(({ name }) => name !== '.git' && name !== 'node_modules')
    .sort((one, other) => one.name.localeCompare(other.name))
    .flatMap((entry) => {
      const inner = join(path, entry.name);
      return entry.isDirectory() ? filesAt(inner, isWanted) : isWanted(inner) ? inner : [];
    });
}
