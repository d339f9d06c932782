import * as vscode from 'vscode';
import { Invitation, type Entrance, type InvitationFiles, type Listening } from '../room/invitation';
import { sagaFor } from './active-saga';
import { lockOn } from './document-store';
import { plainNotice } from './plain-text';
import type { Services } from './services';

/** What only an extension host with Node can do. */
export interface Server {
  filesOf(saga: string): InvitationFiles;
  listen(entrance: Entrance, isOnNetwork: boolean, lastPort?: number): Promise<Listening>;
}

const [consentKey, openKey] = ['opens to the network', 'open invitations'];
/** A window that comes back this soon was cut off in the middle of a game. Later, it may be on another network. */
const [resumeWithinMs, noteEveryMs] = [30 * 60_000, 60_000];

type OpenInvitations = { at: number; sagas: [uri: string, isOnNetwork: boolean][] };

function whyNotInvite(document: vscode.TextDocument, server: Server | undefined): string | undefined {
  if (!server)
    return 'VS Code in a browser cannot serve phones. Open this saga in VS Code on a computer, or run "fifth serve".';
  if (!vscode.workspace.isTrusted)
    return 'Fifth does not open a table to others in Restricted Mode. Trust this folder first.';
  return lockOn(document) ?? (document.uri.scheme === 'file' ? undefined : 'Save the saga on this computer first.');
}

/** A yes is remembered. Undefined if the host has thought better of it. */
async function mayOpenToNetwork(memory: vscode.Memento): Promise<boolean | undefined> {
  if (memory.get(consentKey)) return true;
  const [network, local] = ['Open to My Network', 'This Computer Only'];
  const detail =
    'Phones on your Wi-Fi can then join, with the link and not without it. The connection is plain http, so on a shared network others could read along. A tunnel or a forwarded port needs only this computer.';
  const choice = await vscode.window.showWarningMessage(
    'Open the table to your network?',
    { modal: true, detail },
    network,
    local,
  );
  if (choice === network) await memory.update(consentKey, true);
  return choice === undefined ? undefined : choice === network;
}

/** "Invite Players", and the invitations that it opens. */
export function offerInvitations({ context, rooms }: Services, server?: Server): vscode.Disposable {
  const open = new Map<string, { invitation: Promise<Invitation>; isOnNetwork: boolean }>();
  const status = vscode.window.createStatusBarItem('fifth.invitation', vscode.StatusBarAlignment.Left);
  Object.assign(status, {
    name: 'Fifth: Invitation',
    text: '$(broadcast) Table open',
    tooltip: 'Show the link, or stop',
  });

  const note = (): void => {
    const sagas = [...open].map(([uri, { isOnNetwork }]): [string, boolean] => [uri, isOnNetwork]);
    void context.workspaceState.update(openKey, sagas.length ? { at: Date.now(), sagas } : undefined);
    if (!sagas[0]) return status.hide();
    status.command = { command: 'fifth.invitePlayers', title: '', arguments: [vscode.Uri.parse(sagas[0][0])] };
    status.show();
  };
  const forget = (uri: string): void => {
    open.delete(uri);
    note();
  };

  const start = async (document: vscode.TextDocument, isOnNetwork: boolean): Promise<void> => {
    const uri = document.uri.toString();
    if (!server || open.has(uri)) return;
    try {
      const invitation = Invitation.open(rooms.of(document), {
        files: server.filesOf(document.uri.fsPath),
        listen: (entrance, lastPort) => server.listen(entrance, isOnNetwork, lastPort),
        onStop: () => forget(uri),
      });
      open.set(uri, { invitation, isOnNetwork });
      await invitation;
      note();
    } catch (error) {
      forget(uri);
      void vscode.window.showErrorMessage(plainNotice(`The table could not be opened. ${(error as Error).message}`));
    }
  };

  const invite = async (given?: unknown): Promise<void> => {
    const document = await sagaFor(given);
    if (!document) return;
    const why = whyNotInvite(document, server);
    if (why) return void vscode.window.showInformationMessage(why);
    const isOnNetwork = open.get(document.uri.toString())?.isOnNetwork ?? (await mayOpenToNetwork(context.globalState));
    if (isOnNetwork === undefined) return;
    await start(document, isOnNetwork);
    await vscode.commands.executeCommand('fifth.showTable', document.uri);
    rooms.of(document).showInvitation();
  };

  /** The editor lets go of a document whose tab is closed. The phones play on in it, opened again without one. */
  const keepOpen = async ({ uri }: vscode.TextDocument): Promise<void> => {
    const invitation = await open.get(uri.toString())?.invitation;
    try {
      await invitation?.moveTo(rooms.of(await vscode.workspace.openTextDocument(uri)));
    } catch {
      await invitation?.act({ type: 'stop' });
      void vscode.window.showWarningMessage('The saga has been moved or deleted, so its table is closed to phones.');
    }
  };

  const resume = async (): Promise<void> => {
    const { at = 0, sagas = [] } = context.workspaceState.get<OpenInvitations>(openKey) ?? {};
    for (const [uri, isOnNetwork] of Date.now() - at < resumeWithinMs ? sagas : []) {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri)).then(undefined, () => undefined);
      if (document && !whyNotInvite(document, server)) await start(document, isOnNetwork);
    }
  };

  void resume();
  const timer = setInterval(() => open.size && note(), noteEveryMs);
  return vscode.Disposable.from(
    status,
    vscode.commands.registerCommand('fifth.invitePlayers', invite),
    vscode.workspace.onDidCloseTextDocument(keepOpen),
    new vscode.Disposable(() => {
      clearInterval(timer);
      for (const { invitation } of open.values()) void invitation.then((each) => each.close());
    }),
  );
}
