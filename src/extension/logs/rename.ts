import * as vscode from 'vscode';
import { referencesTo } from '../../language';
import { logsOf } from '../../logs/folder';
import { LogAnalysis } from '../../logs/log-analysis';
import { followRenames, type Renaming } from '../language/followers';
import { rangeOf } from '../ranges';
import { annotationUnder } from './annotations';
import { readLogFolder } from './files';
import { markdown, sagaNamedBy, type LogAnalyses } from './analyses';

/** Those in the saga's log folder, and any other that is open. */
async function logsToFollow({ uri, file, kind, from, to }: Renaming): Promise<Set<vscode.TextDocument>> {
  const { textDocuments } = vscode.workspace;
  const documents = new Set(textDocuments.filter((document) => sagaNamedBy(document)?.toString() === uri.toString()));
  const folder = uri.scheme === 'untitled' ? undefined : await readLogFolder(uri);
  for (const { name, before } of folder ? logsOf(file, folder) : []) {
    if (folder && before?.includes('@') && new LogAnalysis(before, file).renaming(kind, from, to).length)
      documents.add(await vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder.uri, name)));
  }
  return documents;
}

async function follow(renaming: Renaming, edit: vscode.WorkspaceEdit): Promise<void> {
  const { file, kind, from, to } = renaming;
  for (const document of await logsToFollow(renaming)) {
    for (const change of new LogAnalysis(document.getText(), file).renaming(kind, from, to))
      edit.replace(document.uri, rangeOf(document, change), change.text);
  }
}

interface Renameable {
  range: vscode.Range;
  placeholder: string;
  saga: vscode.Uri;
  definition: vscode.Position;
}

/** A rename that starts on an annotation is the saga's own rename, at the place that gives the name. */
function renamesFromLogs(analyses: LogAnalyses): vscode.RenameProvider {
  const find = async (document: vscode.TextDocument, position: vscode.Position): Promise<Renameable | undefined> => {
    const open = await analyses.of(document);
    const annotation = open && annotationUnder(open, document.offsetAt(position));
    const subject = annotation?.meaning?.subject;
    if (!open || !annotation) return undefined;
    const given = subject && referencesTo(open.analysis.file, subject).find(({ isDefinition }) => isDefinition);
    if (!given) throw new Error('The saga does not give this a name of its own, so there is none to change.');
    const definition = open.saga.positionAt(given.start);
    return { range: rangeOf(document, annotation), placeholder: given.text, saga: open.saga.uri, definition };
  };
  return {
    prepareRename: find,
    provideRenameEdits: async (document, position, name) => {
      const found = await find(document, position);
      return (
        found &&
        vscode.commands.executeCommand<vscode.WorkspaceEdit>(
          'vscode.executeDocumentRenameProvider',
          found.saga,
          found.definition,
          name,
        )
      );
    },
  };
}

export function renameAnnotations(analyses: LogAnalyses): vscode.Disposable {
  return vscode.Disposable.from(
    followRenames(follow),
    vscode.languages.registerRenameProvider(markdown, renamesFromLogs(analyses)),
  );
}
