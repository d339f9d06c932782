import * as vscode from 'vscode';

export function offerManual({ extensionUri }: vscode.ExtensionContext): vscode.Disposable {
  const contents = vscode.Uri.joinPath(extensionUri, 'dist/manual/docs/README.md');
  return vscode.commands.registerCommand('fifth.openManual', () =>
    vscode.commands.executeCommand('markdown.showPreview', contents),
  );
}
