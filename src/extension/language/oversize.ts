import { basename } from 'pathe';
import * as vscode from 'vscode';
import { isBundleName } from '../../document/bundles/paths';
import { isSagaName } from '../../document/file-names';
import { pastLimit } from '../../document/limits';
import { diagnosticAt } from '../diagnostics';
import { plainNotice } from '../plain-text';

/** The editor keeps a larger file from every extension, so no document of it ever arrives to be refused. */
const largestDocument = 50 * 1024 * 1024;

function ourFileIn({ input }: vscode.Tab): vscode.Uri[] {
  const uri = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom ? input.uri : undefined;
  return uri && (isSagaName(uri.path) || isBundleName(uri.path)) ? [uri] : [];
}

/** Says why such a file gets no table and no help. */
export function refuseOversize(): vscode.Disposable[] {
  const problems = vscode.languages.createDiagnosticCollection('fifth-size');
  const check = async (uri: vscode.Uri): Promise<void> => {
    const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
    if (!stat || stat.size <= largestDocument) return;
    problems.set(uri, [diagnosticAt(new vscode.Range(0, 0, 0, 0), { severity: 'error', message: pastLimit.bytes })]);
    void vscode.window.showErrorMessage(plainNotice(`${basename(uri.path)}: ${pastLimit.bytes}`));
  };
  const { tabGroups } = vscode.window;
  tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(ourFileIn)).forEach(check);
  return [
    problems,
    tabGroups.onDidChangeTabs(({ opened, closed }) => {
      for (const uri of closed.flatMap(ourFileIn)) problems.delete(uri);
      opened.flatMap(ourFileIn).forEach(check);
    }),
  ];
}
