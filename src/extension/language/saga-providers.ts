import * as vscode from 'vscode';
import { completionsAt, fixesAt, flattened, hintsIn, hoverAt, sectionsOf } from '../../language';
import { rangeOf } from '../ranges';
import type { Sagas } from '../sagas';
import { collectInSlices, registerProviders } from './providers';
import { spanOf } from './conversions';

/** Everything that a saga's text shows or offers, names aside. */
export function registerSagaProviders(sagas: Sagas): vscode.Disposable[] {
  const fileOf = sagas.fileOf.bind(sagas);
  // The editor asks again after an edit, but not when a bundle has changed what the same text means.
  const reread = new vscode.EventEmitter<void>();
  const versions = new WeakMap<vscode.TextDocument, number>();
  return [
    reread,
    sagas.onDidReplay(({ document }) => {
      if (versions.get(document) === document.version) reread.fire();
      versions.set(document, document.version);
    }),
    ...registerProviders({ language: 'fifth', fileOf, completionsAt, hoverAt, fixesAt, sectionsOf }),
    vscode.languages.registerInlayHintsProvider('fifth', {
      onDidChangeInlayHints: reread.event,
      provideInlayHints: async (document, range) =>
        hintsIn(await fileOf(document), spanOf(document, range)).map(({ offset, text, kind }) => {
          const hintKind = kind === 'card' ? vscode.InlayHintKind.Type : undefined;
          return Object.assign(new vscode.InlayHint(document.positionAt(offset), text, hintKind), {
            paddingLeft: true,
          });
        }),
    }),
    vscode.languages.registerCodeLensProvider('fifth', {
      onDidChangeCodeLenses: reread.event,
      provideCodeLenses: async (document, token) =>
        flattened(await collectInSlices(sectionsOf(await fileOf(document)), token)).flatMap(({ seat, start }) => {
          if (!seat) return [];
          const args = [document.uri, seat.game, seat.index + 1];
          const command = { title: 'Show the table here', command: 'fifth.showTableAt', arguments: args };
          return new vscode.CodeLens(rangeOf(document, { start, end: start }), command);
        }),
    }),
  ];
}
