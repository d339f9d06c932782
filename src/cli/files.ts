import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { retryifySync } from 'stubborn-utils';
import writeFileAtomic from 'write-file-atomic';
import { decode, isUnchanged, type Content, type Decoded } from '../document/encoding';
import { limits, pastLimit } from '../document/limits';
import { exitCodes, Failure } from './exit';

export const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using it',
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

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** Windows refuses a file for a moment while a virus scanner or a sync client has it open. */
export function patiently<Result>(work: () => Result): Result {
  const isRetriable = (error: unknown): boolean => ['EPERM', 'EBUSY'].includes(codeOf(error));
  return retryifySync(work, { isRetriable })({ timeout: 3000 })();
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

export function readBytes(path: string): Buffer {
  if (attempt('read', path, () => fs.statSync(path)).size > limits.bytes)
    throw new Unreadable(path, 1, pastLimit.bytes);
  return attempt('read', path, () => patiently(() => fs.readFileSync(path)));
}

export function textOf(path: string, bytes: Uint8Array): Decoded {
  const decoded = decode(bytes);
  if ('refused' in decoded) throw new Unreadable(path, decoded.line, decoded.refused);
  return decoded;
}

export function readText(path: string): Decoded {
  return textOf(path, readBytes(path));
}

/** What a file holds, if it is there. */
export function bytesAt(path: string): Buffer | undefined {
  return fs.existsSync(path) ? attempt('read', path, () => patiently(() => fs.readFileSync(path))) : undefined;
}

/** A file is no longer what a command read. */
export class Changed extends Failure {
  constructor(path: string) {
    super(`fifth: ${path} changed while this command ran, and is left as it is. Try again.`);
  }
}

function create(path: string, content: Content): void {
  const descriptor = patiently(() => fs.openSync(path, 'wx'));
  try {
    fs.writeFileSync(descriptor, content);
    fs.fsyncSync(descriptor);
  } catch (error) {
    fs.rmSync(path);
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The new text is made whole under another name first, so that the comparison is the last thing before the rename. */
function replace(path: string, content: Content, before: Content, within?: string): void {
  const target = fs.realpathSync(path);
  fs.accessSync(target, fs.constants.W_OK);
  const draft = join(within ?? dirname(target), `.fifth-draft-${randomUUID()}`);
  const [whole, { mode, uid, gid }] = [Buffer.from(content), fs.statSync(target)];
  try {
    patiently(() => writeFileAtomic.sync(draft, whole, { mode, chown: process.getuid && { uid, gid } }));
    // A disk that fills up cuts a write short without an error.
    if (fs.statSync(draft).size < whole.length) throw new Failure(`fifth: cannot write ${path}: ${causes.ENOSPC}.`);
    patiently(() => {
      const bytes = typeof before === 'string' ? fs.readFileSync(target) : before;
      // Decoding a long saga takes a while, so a second read, which is quick to compare, has the last word.
      if ((bytes !== before && !isUnchanged(bytes, before)) || !fs.readFileSync(target).equals(bytes))
        throw new Changed(path);
      fs.renameSync(draft, target);
    });
  } finally {
    patiently(() => fs.rmSync(draft, { force: true }));
  }
}

/**
 * Writes a file only if it still holds `before`: the bytes or the text that were read, or `undefined` for no file.
 * A file that was there is then either as it was or whole and new. A link stays a link, and the mode is kept.
 * `within` is a folder beside it to write through. If that is removed meanwhile, nothing is written.
 */
export function writeAtomically(path: string, content: Content, before: Content | undefined, within?: string): void {
  attempt('write', path, () => {
    if (before === undefined) fs.mkdirSync(dirname(path), { recursive: true });
    try {
      if (before === undefined) create(path, content);
      else replace(path, content, before, within);
    } catch (error) {
      throw ['EEXIST', 'ENOENT'].includes(codeOf(error)) ? new Changed(path) : error;
    }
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
