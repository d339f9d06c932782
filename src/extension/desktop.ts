import '../server/node-18';
import { execFile } from 'node:child_process';
import type * as vscode from 'vscode';
import { everyNetwork, loopback } from '../server/addresses';
import { builtAssets } from '../server/assets';
import { invitationFilesOf } from '../server/invitation-files';
import { listen, usualPort } from '../server/listen';
import { activate as activateAnywhere } from './activate';
import type { GitSettingReader } from './git/clone';
import type { Server } from './inviting';

const server: Server = {
  filesOf: invitationFilesOf,
  listen: (entrance, isOnNetwork, lastPort = usualPort) =>
    listen(entrance, { host: isOnNetwork ? everyNetwork : loopback, ports: [lastPort, 0], assets: builtAssets() }),
};

const readGitSetting: GitSettingReader = (gitPath, cwd, key) =>
  new Promise((resolve, reject) => {
    execFile(gitPath, ['config', '--get', key], { cwd, windowsHide: true }, (error, value) => {
      const isUnset = error?.code === 1;
      if (error && !isUnset) reject(error);
      else resolve(isUnset ? undefined : value.trim());
    });
  });

/** The entry point where there is Node. It adds what needs Node to the bundle that the web has too. */
export function activate(context: vscode.ExtensionContext): ReturnType<typeof activateAnywhere> {
  return activateAnywhere(context, server, readGitSetting);
}
