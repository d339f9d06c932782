import { normalize } from 'pathe';
import * as vscode from 'vscode';
import { decode, type Decoded } from '../../document/encoding';
import { plainPath } from '../../document/paths';
import { SagaFile } from '../../document/saga-file';
import type { Folder, LogFile } from '../../logs/folder';
import { gatherLogs, onDemand, sagasNamedIn } from '../../logs/owners';
import { holdsLog } from '../../logs/log-format';
import { defaultFolder, folderFor, isMarkdownName } from '../../logs/paths';
import { decodedAt, exists, folderOf, spelledUri, withPath, writeIfUnchanged } from '../disk';
import { filesNear, openDocumentAt, sagaGlob, textAt } from '../nearby';
import { plainNotice } from '../plain-text';
import { rangeOf } from '../ranges';

const { fs } = vscode.workspace;

export interface LogFolder extends Folder {
  uri: vscode.Uri;
}

/** A saga with the folder of its logs. */
export interface SagaWithLogs {
  saga: vscode.TextDocument;
  file: SagaFile;
  folder: LogFolder;
  /** The log that the command came from, if it did not come from the saga. */
  from?: string;
}

/** A workspace that is not trusted does not get to say where files are written. */
export function logFolderOf(saga: vscode.Uri): vscode.Uri {
  const setting = vscode.workspace.getConfiguration('fifth', saga);
  const pattern = vscode.workspace.isTrusted
    ? setting.get<string>('logFolder')
    : setting.inspect<string>('logFolder')?.globalValue;
  return vscode.Uri.joinPath(folderOf(saga), folderFor(saga.path, normalize(pattern || defaultFolder)));
}

async function logOnDisk(uri: vscode.Uri): Promise<Decoded | undefined> {
  const bytes = await fs.readFile(uri);
  const decoded = holdsLog(bytes) ? decode(bytes) : undefined;
  if (decoded && 'refused' in decoded) throw new Error(`${vscode.workspace.asRelativePath(uri)}: ${decoded.refused}`);
  return decoded;
}

/** A log as the group sees it: from its editor if it is open, unsaved prose and all. */
export async function logAt(uri: vscode.Uri): Promise<string | undefined> {
  return openDocumentAt(uri)?.getText() ?? (await logOnDisk(uri))?.text;
}

export const markdownGlob = '**/*.{md,markdown}';

/** The saga's logs in a folder, and those that a rename or a move left elsewhere. */
export async function readLogFolder(saga: vscode.Uri, expected = logFolderOf(saga)): Promise<LogFolder> {
  const home = (await exists(expected)) ? await spelledUri(folderOf(saga), expected) : expected;
  const files = new Map<string, string | undefined>();
  for (const [name, type] of (await exists(home)) ? await fs.readDirectory(home) : []) {
    const uri = vscode.Uri.joinPath(home, name);
    files.set(plainPath(uri.path), isMarkdownName(name) && type & vscode.FileType.File ? await logAt(uri) : undefined);
  }
  const unread: string[] = [];
  const [markdown, others] = await Promise.all([filesNear(saga, markdownGlob), filesNear(saga, sagaGlob)]);
  for (const uri of markdown.filter(({ path }) => !files.has(plainPath(path)))) {
    const warning = `${vscode.workspace.asRelativePath(uri)} cannot be read, so any prose in it is left out.`;
    files.set(plainPath(uri.path), await logAt(uri).catch(() => void unread.push(warning)));
  }
  const sagas = new Map<string, () => SagaFile | undefined>();
  const found = new Set([saga, ...others].map(({ path }) => plainPath(path)));
  for (const path of new Set([...found, ...sagasNamedIn(files)])) {
    const uri = withPath(saga, path);
    if (!(await exists(uri))) continue;
    // A saga that has been renamed only in its capitals is gone from its old path, whatever the disk says.
    if (!found.has(path) && (await spelledUri(folderOf(saga), uri)) !== uri) continue;
    const text = await textAt(uri);
    sagas.set(
      path,
      onDemand(() => (text === undefined ? undefined : SagaFile.read(text))),
    );
  }
  const folder = gatherLogs({ saga: plainPath(saga.path), home: plainPath(home.path), files, sagas });
  return { ...folder, uri: withPath(home, folder.path), warnings: [...(folder.warnings ?? []), ...unread] };
}

/** Writes a log only over the very text that its refresh started from. An open one is edited, so undo reaches it. */
export async function writeLog(
  folder: Pick<LogFolder, 'uri'>,
  log: LogFile,
  text = log.refreshed(),
): Promise<vscode.Uri> {
  const uri = vscode.Uri.joinPath(folder.uri, log.name);
  const document = log.before === undefined ? undefined : openDocumentAt(uri);
  const changed = new Error(`${log.name} changed while it was being refreshed, and is left as it is. Try again.`);
  if (document) {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(uri, rangeOf(document, { start: 0, end: Number.MAX_SAFE_INTEGER }), text);
    if (document.getText() !== log.before) throw changed;
    if (text !== log.before && !(await vscode.workspace.applyEdit(edit))) throw changed;
    if (document.isDirty && !(await document.save()) && document.isDirty)
      throw new Error(`${log.name} is refreshed in its editor, but could not be saved.`);
  } else if (text !== log.before) {
    const content = (await decodedAt(uri))?.encode(text) ?? text;
    if (!(await writeIfUnchanged(uri, content, log.before))) throw changed;
  }
  return uri;
}

export function showWarnings({ warnings = [] }: Folder): void {
  if (warnings.length) void vscode.window.showWarningMessage(plainNotice(warnings.join(' ')));
}
