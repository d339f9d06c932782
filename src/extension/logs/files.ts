import { normalize, relative } from 'pathe';
import * as vscode from 'vscode';
import { decode, type Decoded } from '../../document/encoding';
import type { SagaFile } from '../../document/saga-file';
import { sagasNamedIn, type Folder, type LogFile } from '../../logs/folder';
import { holdsLog } from '../../logs/log-format';
import { defaultFolder, folderFor, isMarkdownName } from '../../logs/paths';
import { exists, folderOf } from '../disk';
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
function logFolderOf(saga: vscode.Uri): vscode.Uri {
  const setting = vscode.workspace.getConfiguration('fifth', saga);
  const pattern = vscode.workspace.isTrusted
    ? setting.get<string>('logFolder')
    : setting.inspect<string>('logFolder')?.globalValue;
  return vscode.Uri.joinPath(folderOf(saga), folderFor(saga.path, normalize(pattern || defaultFolder)));
}

function openDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(
    (document) => !document.isClosed && document.uri.toString() === uri.toString(),
  );
}

async function logOnDisk(uri: vscode.Uri): Promise<Decoded | undefined> {
  const bytes = await fs.readFile(uri);
  const decoded = holdsLog(bytes) ? decode(bytes) : undefined;
  if (decoded && 'refused' in decoded) throw new Error(`${vscode.workspace.asRelativePath(uri)}: ${decoded.refused}`);
  return decoded;
}

/** Reads each log as the group sees it: from its editor if it is open, unsaved prose and all. */
export async function readLogFolder(saga: vscode.Uri, uri = logFolderOf(saga)): Promise<LogFolder> {
  const entries = (await exists(uri)) ? await fs.readDirectory(uri) : [];
  const files = new Map<string, string | undefined>();
  for (const [name, type] of entries.sort(([one], [other]) => (one < other ? -1 : 1))) {
    const file = vscode.Uri.joinPath(uri, name);
    const isMarkdown = isMarkdownName(name) && type & vscode.FileType.File;
    files.set(name, isMarkdown ? (openDocumentAt(file)?.getText() ?? (await logOnDisk(file))?.text) : undefined);
  }
  const missing = new Set<string>();
  for (const named of sagasNamedIn(files)) if (!(await exists(vscode.Uri.joinPath(uri, named)))) missing.add(named);
  return { uri, saga: relative(uri.fsPath, saga.fsPath), files, missing };
}

/** Writes a log only over the very text that its refresh started from. An open one is edited, so undo reaches it. */
export async function writeLog(folder: LogFolder, log: LogFile, text = log.refreshed()): Promise<vscode.Uri> {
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
    const isThere = await exists(uri);
    const onDisk = isThere ? await logOnDisk(uri) : undefined;
    if (log.before === undefined ? isThere : onDisk?.text !== log.before) throw changed;
    await fs.createDirectory(folder.uri);
    await fs.writeFile(uri, onDisk?.encode(text) ?? new TextEncoder().encode(text));
  }
  return uri;
}
