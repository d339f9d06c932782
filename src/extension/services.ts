import type * as vscode from 'vscode';
import type { Sagas } from './sagas';
import type { Scribe } from './scribe';

/** What every feature of the extension is given. */
export interface Services {
  context: vscode.ExtensionContext;
  sagas: Sagas;
  scribe: Scribe;
}
