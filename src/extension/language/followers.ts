import * as vscode from 'vscode';
import type { SagaFile } from '../../document/saga-file';

export interface Renaming {
  uri: vscode.Uri;
  /** The word of `x-defines`: character, custom, place, or a bundle's own. */
  kind: string;
  from: string;
  to: string;
  /** The saga as it is before the rename. */
  file: SagaFile;
}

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
