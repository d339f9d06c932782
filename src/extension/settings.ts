import * as vscode from 'vscode';

type Setting = 'saveAfterMove' | 'physicalDeck' | 'offerCommit';

export function setting(name: Setting, scope?: vscode.Uri): boolean {
  return vscode.workspace.getConfiguration('fifth', scope).get<boolean>(name) === true;
}

/** Changes a setting where it is set now, or else for the user. */
export async function changeSetting(name: Setting, value: boolean, scope: vscode.Uri): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('fifth', scope);
  const { workspaceFolderValue, workspaceValue } = configuration.inspect(name) ?? {};
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  await configuration.update(
    name,
    value,
    workspaceValue !== undefined ? Workspace : workspaceFolderValue !== undefined ? WorkspaceFolder : Global,
  );
}
