import * as vscode from 'vscode';
import type { Span } from '../../document/nodes';
import { isRefused, type Result } from '../../engine/kernel/problem';
import { bundlePathsIn, idRenameEdits, namedAt, referencesTo, renameableAt, renameEdits } from '../../language';
import { addAnnotationRenames } from '../logs/rename';
import { plainNotice } from '../plain-text';
import { rangeOf } from '../ranges';
import { isSaga, type Sagas } from '../sagas';
import { bundleLanguage, bundleUri, definedAt, usesElsewhere, type DefinedId } from './homebrew-ids';
import { addEdits } from './conversions';

/** The editor shows a provider's error as the reason why there can be no rename. */
function orThrow<Value>(outcome: Result<Value>): Value {
  if (isRefused(outcome)) throw new Error(plainNotice(outcome.refused));
  return outcome;
}

const noId = 'There is no id here that a bundle in this workspace gives.';

async function renameId(sagas: Sagas, defined: DefinedId, to: string): Promise<vscode.WorkspaceEdit> {
  const elsewhere = await usesElsewhere(sagas, defined);
  const { edits } = orThrow(idRenameEdits(defined.ids, defined.definition, to, elsewhere.size > 0));
  const edit = addEdits(new vscode.WorkspaceEdit(), defined.document, edits);
  for (const [document, uses] of elsewhere)
    for (const use of uses) edit.replace(document.uri, rangeOf(document, use), to);
  return edit;
}

/** Definition, references and rename: of what a saga names, and of the ids of homebrew wherever they stand. */
export function registerReferences(sagas: Sagas): vscode.Disposable[] {
  const both = ['fifth', bundleLanguage];
  const { languages } = vscode;
  return [
    languages.registerDefinitionProvider(both, {
      async provideDefinition(document, at) {
        const offset = document.offsetAt(at);
        const link = (origin: Span, target: vscode.TextDocument, span: Span): vscode.LocationLink[] => {
          const targetRange = rangeOf(target, span);
          return [{ originSelectionRange: rangeOf(document, origin), targetUri: target.uri, targetRange }];
        };
        const defined = await definedAt(sagas, document, offset);
        if (defined) return link(defined.use, defined.document, defined.definition);
        if (!isSaga(document)) return undefined;
        const file = await sagas.fileOf(document);
        const named = namedAt(file, offset);
        if (named?.definition) return link(named.term, document, named.definition);
        const used = bundlePathsIn(file).filter(({ start, end }) => start <= offset && offset <= end);
        return used
          .flatMap(({ path }) => bundleUri(document.uri, path))
          .map((uri) => new vscode.Location(uri, new vscode.Position(0, 0)));
      },
    }),
    languages.registerReferenceProvider(both, {
      async provideReferences(document, at, { includeDeclaration }) {
        const listed = (within: vscode.TextDocument, uses: (Span & { isDefinition: boolean })[]): vscode.Location[] =>
          uses
            .filter(({ isDefinition }) => includeDeclaration || !isDefinition)
            .map((use) => new vscode.Location(within.uri, rangeOf(within, use)));
        const defined = await definedAt(sagas, document, document.offsetAt(at));
        if (defined) {
          const elsewhere = [...(await usesElsewhere(sagas, defined))].flatMap(([other, uses]) => listed(other, uses));
          return [...listed(defined.document, defined.ids.usesOf(defined.definition)), ...elsewhere];
        }
        const file = isSaga(document) ? await sagas.fileOf(document) : undefined;
        const named = file && namedAt(file, document.offsetAt(at));
        return named && listed(document, referencesTo(file, named));
      },
    }),
    languages.registerRenameProvider(both, {
      async prepareRename(document, at) {
        const defined = await definedAt(sagas, document, document.offsetAt(at));
        if (defined) return { range: rangeOf(document, defined.use), placeholder: defined.definition.text };
        if (!isSaga(document)) throw new Error(noId);
        const { term, name } = orThrow(renameableAt(await sagas.fileOf(document), document.offsetAt(at)));
        return { range: rangeOf(document, term), placeholder: name };
      },
      async provideRenameEdits(document, at, typed) {
        const defined = await definedAt(sagas, document, document.offsetAt(at));
        if (defined) return renameId(sagas, defined, typed.trim());
        if (!isSaga(document)) throw new Error(noId);
        const file = await sagas.fileOf(document);
        const named = orThrow(renameableAt(file, document.offsetAt(at)));
        const { edits, to } = orThrow(renameEdits(file, named, typed));
        const edit = addEdits(new vscode.WorkspaceEdit(), document, edits);
        await addAnnotationRenames({ uri: document.uri, kind: named.kind, from: named.name, to, file }, edit);
        return edit;
      },
    }),
  ];
}
