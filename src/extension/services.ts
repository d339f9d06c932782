import type * as vscode from 'vscode';
import type { GitSettingReader } from './git/clone';
import type { Rooms } from './rooms';
import type { Sagas } from './sagas';

/** What every feature of the extension is given. */
export interface Services {
  context: vscode.ExtensionContext;
  sagas: Sagas;
  rooms: Rooms;
  readGitSetting?: GitSettingReader;
}
