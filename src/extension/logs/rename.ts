import * as vscode from 'vscode';
import { referencesTo } from '../../language';
import { logsOf } from '../../logs/folder';
import { LogAnalysis } from '../../logs/log-analysis';
import type { Renaming as RenamingInSaga } from '../../room/host';
import { addEdits } from '../language/conversions';
import { rangeOf } from '../ranges';
import { readLogFolder } from './files';
import { markdown, sagaNamedBy, type LogAnalyses } from './analyses';

type Renaming = RenamingInSaga & { uri: vscode.Uri };

/** The logs in the saga's log folder, and any other that is open. */
async function logsToEdit({ uri, file, kind, from, to }: Renaming): Promise<Set<vscode.TextDocument>> {
  const { textDocuments } = vscode.workspace;
  const documents = new Set(textDocuments.filter((document) => sagaNamedBy(document)?.toString() === uri.toString()));
  const folder = uri.scheme === 'untitled' ? undefined : await readLogFolder(uri);
  for (const { name, before } of folder ? logsOf(file, folder) : []) {
    if (folder && before?.includes('@') && new LogAnalysis(before, file).renameEdits(kind, from, to).length)
      documents.add(await vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder.uri, name)));
  }
  return documents;
}

/** Adds the edits of a saga's logs to a rename in it, so that all are applied and undone together. */
export async function addAnnotationRenames(renaming: Renaming, edit: vscode.WorkspaceEdit): Promise<void> {
  const { file, kind, from, to } = renaming;
  for (const document of await logsToEdit(renaming))
    addEdits(edit, document, new LogAnalysis(document.getText(), file).renameEdits(kind, from, to));
}

interface Renameable {
  range: vscode.Range;
  placeholder: string;
  saga: vscode.Uri;
  definition: vscode.Position;
}

/** A rename that starts on an annotation is the saga's own rename, at the place that gives the name. */
export function renameAnnotations(analyses: LogAnalyses): vscode.Disposable {
  const find = async (document: vscode.TextDocument, position: vscode.Position): Promise<Renameable | undefined> => {
    const open = await analyses.of(document);
    const annotation = open?.analysis.annotationAt(document.offsetAt(position));
    const subject = annotation?.meaning?.subject;
    if (!open || !annotation) return undefined;
    const given = subject && referencesTo(open.analysis.file, subject).find(({ isDefinition }) => isDefinition);
    if (!given) throw new Error('The saga does not give this a name of its own, so there is none to change.');
    const definition = open.saga.positionAt(given.start);
    return { range: rangeOf(document, annotation), placeholder: given.text, saga: open.saga.uri, definition };
  };
  return vscode.languages.registerRenameProvider(markdown, {
    prepareRename: find,
    provideRenameEdits: async (document, position, name) => {
      const found = await find(document, position);
      if (!found) return undefined;
      const command = 'vscode.executeDocumentRenameProvider';
      return vscode.commands.executeCommand<vscode.WorkspaceEdit>(command, found.saga, found.definition, name);
    },
  });
}
