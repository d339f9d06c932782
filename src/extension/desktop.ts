import '../server/node-18';
import type * as vscode from 'vscode';
import { everyNetwork, loopback } from '../server/addresses';
import { builtAssets } from '../server/assets';
import { invitationFilesOf } from '../server/invitation-files';
import { listen, usualPort } from '../server/listen';
import { activate as activateAnywhere } from './activate';

/** The entry point where there is Node. It adds a server to the bundle that the web has too. */
export function activate(context: vscode.ExtensionContext): ReturnType<typeof activateAnywhere> {
  return activateAnywhere(context, {
    filesOf: invitationFilesOf,
    listen: (entrance, isOnNetwork, lastPort = usualPort) =>
      listen(entrance, { host: isOnNetwork ? everyNetwork : loopback, ports: [lastPort, 0], assets: builtAssets() }),
  });
}
