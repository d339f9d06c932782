import * as vscode from 'vscode';
import type { Renaming as InSaga } from '../../room/host';

export type Renaming = InSaga & { uri: vscode.Uri };

/** Adds edits of other files to a rename in a saga, so that all are applied and undone together. */
export type Follower = (renaming: Renaming, edit: vscode.WorkspaceEdit) => Promise<void> | void;

const followers = new Set<Follower>();

export function followRenames(follower: Follower): vscode.Disposable {
  followers.add(follower);
  return new vscode.Disposable(() => followers.delete(follower));
}

export async function tellFollowers(renaming: Renaming, edit: vscode.WorkspaceEdit): Promise<void> {
  for (const follower of followers) await follower(renaming, edit);
}
