import * as vscode from 'vscode';
import type { SagaFile } from '../document/saga-file';
import type { Accepted } from '../engine/kernel/propose';
import type { Host } from '../room/host';
import { Room } from '../room/room';
import { DocumentStore } from './document-store';
import { SagaMerge } from './git/merges';
import { addAnnotationRenames } from './logs/rename';
import { showText } from './navigation';
import { picturesBeside } from './pictures';
import type { Sagas } from './sagas';
import { changeSetting, setting } from './settings';
import { proseFor } from '../logs/lore-prose';
import { readLogFolder } from './logs/files';
import { plainNotice } from './plain-text';

/** The room of each open saga, with the editor as its host. */
export class Rooms implements vscode.Disposable {
  private readonly rooms = new WeakMap<vscode.TextDocument, Room>();
  private readonly merges = new WeakMap<vscode.TextDocument, SagaMerge>();
  private readonly played = new vscode.EventEmitter<{
    document: vscode.TextDocument;
    file: SagaFile;
    accepted: Accepted;
  }>();

  /** A move was played, and saved if the setting says so. */
  readonly onDidPlay = this.played.event;

  constructor(
    private readonly sagas: Sagas,
    private readonly memory: vscode.Memento,
  ) {}

  of(document: vscode.TextDocument): Room {
    const room = this.rooms.get(document) ?? new Room(new DocumentStore(document, this.sagas), this.hostFor(document));
    this.rooms.set(document, room);
    return room;
  }

  /** Has every room ask git again what is conflicted. */
  followGit(): void {
    for (const document of vscode.workspace.textDocuments) void this.merges.get(document)?.update();
  }

  followSettings(): void {
    for (const document of vscode.workspace.textDocuments) void this.rooms.get(document)?.refreshTables();
  }

  dispose(): void {
    this.played.dispose();
  }

  private hostFor(document: vscode.TextDocument): Host {
    const { uri } = document;
    const draftsKey = `drafts ${uri.toString()}`;
    const merge = new SagaMerge(document);
    this.merges.set(document, merge);
    void merge.update();
    return {
      physicalDeck: { get: () => setting('physicalDeck', uri), set: (on) => changeSetting('physicalDeck', on, uri) },
      drafts: {
        get: () => this.memory.get(draftsKey, {}),
        set: (drafts) => this.memory.update(draftsKey, Object.keys(drafts).length ? drafts : undefined),
      },
      showText: (span) => showText(document, span),
      chooseBundles: () => vscode.commands.executeCommand('fifth.chooseBundles', uri),
      invite: () => vscode.commands.executeCommand('fifth.invitePlayers', uri),
      merge,
      pictures: document.isUntitled ? undefined : picturesBeside(uri),
      prose: async (file) => {
        try {
          return document.isUntitled ? [] : proseFor(file, await readLogFolder(uri));
        } catch (error) {
          void vscode.window.showWarningMessage(
            plainNotice(`The lore leaves out the logs. ${(error as Error).message}`),
          );
          return [];
        }
      },
      played: (step) => this.played.fire({ document, ...step }),
      renamed: async (renaming) => {
        const elsewhere = new vscode.WorkspaceEdit();
        await addAnnotationRenames({ uri, ...renaming }, elsewhere);
        await vscode.workspace.applyEdit(elsewhere, { isRefactoring: true });
      },
    };
  }
}
