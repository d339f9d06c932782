import * as vscode from 'vscode';
import type { SagaFile } from '../../document/saga-file';
import { ledgerPath } from '../../document/steps';
import type { Drafts, Focus, Intent, ToHost, ToView } from '../../views/protocol';
import { secretOf, tableView } from '../../views/table-view';
import { showText } from '../navigation';
import { lockOn } from '../scribe';
import type { Services } from '../services';
import { changeSetting, setting } from '../settings';
import { carryOut } from './intents';
import { tablePage } from './page';

/** One table on one document. It shows what the document says, and passes on what the players ask for. */
export class TablePanel {
  private focus: Focus = { page: 'table' };
  /** A place to look that was asked for before the page could listen. It outranks where the page last looked. */
  private sentTo?: Focus;

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
  ) {
    const { sagas, context } = services;
    const subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: ToHost) => this.hear(message)),
      sagas.onDidReplay((event) => event.document === document && this.show(event.file)),
      sagas.onProgress(
        (event) => event.document === document && this.send({ type: 'progress', fraction: event.fraction }),
      ),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('fifth') && this.refresh()),
    );
    panel.onDidDispose(() => subscriptions.dispose());
    panel.webview.options = {
      enableScripts: true,
      enableForms: true,
      localResourceRoots: [vscode.Uri.joinPath(context.extensionUri, 'dist')],
    };
    panel.webview.html = tablePage(panel.webview, context.extensionUri);
  }

  async look(focus: Focus): Promise<void> {
    this.focus = this.sentTo = focus;
    await this.refresh();
  }

  private get draftsKey(): string {
    return `drafts ${this.document.uri.toString()}`;
  }

  private async refresh(): Promise<void> {
    this.show(await this.services.sagas.fileOf(this.document));
  }

  private show(file: SagaFile): void {
    const { document, focus } = this;
    const physicalDeck = setting('physicalDeck', document.uri);
    if (!this.panel.visible) return;
    const view = tableView(file, { focus, physicalDeck, readOnly: lockOn(document) });
    // A look at the very end is a look at the present, which must go on following the play.
    if (view.play?.timeline.isPast === false) this.focus = view.focus = { ...focus, moment: undefined };
    this.send({ type: 'view', view });
  }

  private send(message: ToView): void {
    // A table that was closed while its move was being written has nobody to tell.
    Promise.resolve()
      .then(() => this.panel.webview.postMessage(message))
      .catch(() => undefined);
  }

  private async answer(id: number, intent: Intent): Promise<void> {
    const outcome = await carryOut(this.services.scribe, this.document, intent).catch((error: Error) => ({
      refused: `Nothing was written: ${error.message}`,
    }));
    if (intent.type === 'rename' && 'edits' in outcome && this.focus.subject === intent.name) {
      await this.look({ ...this.focus, subject: intent.to });
    }
    this.send({ type: 'done', id, refused: 'refused' in outcome ? outcome.refused : undefined });
  }

  private async hear(message: ToHost): Promise<unknown> {
    const { document, services } = this;
    const { globalState } = services.context;
    switch (message.type) {
      case 'ready':
        this.focus = this.sentTo ?? message.focus ?? this.focus;
        this.sentTo = undefined;
        this.send({ type: 'drafts', drafts: globalState.get<Drafts>(this.draftsKey) ?? {} });
        return this.refresh();
      case 'look':
        [this.focus, this.sentTo] = [message.focus, undefined];
        return this.refresh();
      case 'intent':
        return this.answer(message.id, message.intent);
      case 'peek':
        return this.send({ type: 'secret', text: secretOf(await services.sagas.fileOf(document)) });
      case 'keep':
        return globalState.update(this.draftsKey, Object.keys(message.drafts).length ? message.drafts : undefined);
      case 'physical-deck':
        return changeSetting('physicalDeck', message.on, document.uri);
      case 'show-text': {
        const { at } = message;
        const { source } = await services.sagas.fileOf(document);
        return showText(document, at && 'game' in at ? source.spanOf([...ledgerPath(at.game), at.index]) : at);
      }
      case 'resolve-conflict':
        return vscode.commands.executeCommand('fifth.openMergeEditor', document.uri);
    }
  }
}
