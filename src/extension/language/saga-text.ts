import * as vscode from 'vscode';
import { completionsAt, fixesAt, flattened, hintsIn, hoverAt, sectionsOf } from '../../language';
import { rangeOf } from '../ranges';
import type { Sagas } from '../sagas';
import { gathered, provideBasics } from './providers';
import { spanOf } from './values';

/** Everything that a saga's text shows or offers, names aside. */
export function supportSagas(sagas: Sagas): vscode.Disposable[] {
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
    ...provideBasics({ language: 'fifth', fileOf, completionsAt, hoverAt, fixesAt, sectionsOf }),
    vscode.languages.registerInlayHintsProvider('fifth', {
      onDidChangeInlayHints: reread.event,
      provideInlayHints: async (document, range) =>
        hintsIn(await fileOf(document), spanOf(document, range)).map(({ offset, text, kind }) => {
          const hint = new vscode.InlayHint(
            document.positionAt(offset),
            text,
            kind === 'card' ? vscode.InlayHintKind.Type : undefined,
          );
          return Object.assign(hint, { paddingLeft: true });
        }),
    }),
    vscode.languages.registerCodeLensProvider('fifth', {
      onDidChangeCodeLenses: reread.event,
      provideCodeLenses: async (document, token) =>
        flattened(await gathered(sectionsOf(await fileOf(document)), token)).flatMap(({ seat, start }) => {
          if (!seat) return [];
          const command = {
            title: 'Show the table here',
            command: 'fifth.showTableAt',
            arguments: [document.uri, seat.game, seat.index + 1],
          };
          return new vscode.CodeLens(rangeOf(document, { start, end: start }), command);
        }),
    }),
  ];
}
