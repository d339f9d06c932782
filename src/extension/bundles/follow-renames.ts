import * as vscode from 'vscode';
import { editsAfter, type Renames } from '../../document/bundles/follow-moves';
import { inTurnAt } from '../disk';
import { addEdits } from '../language/conversions';
import { onRenames, sagaGlob, textAt } from '../nearby';
import { bundleGlob } from './files';

async function follow(uri: vscode.Uri, renames: Renames): Promise<void> {
  if (!editsAfter(renames, uri.path, (await textAt(uri)) ?? '').length) return;
  const document = await vscode.workspace.openTextDocument(uri);
  await inTurnAt(uri, async () => {
    const { isDirty } = document;
    const edit = addEdits(new vscode.WorkspaceEdit(), document, editsAfter(renames, uri.path, document.getText()));
    if (!(await vscode.workspace.applyEdit(edit)) || !(isDirty || (await document.save())))
      throw new Error('Change the paths of its bundles by hand.');
  });
}

/** Keeps `uses` and `depends` right when a bundle, a saga or a folder is renamed or moved in the Explorer. */
export function followBundleRenames(): vscode.Disposable {
  return onRenames([sagaGlob, bundleGlob], follow);
}
