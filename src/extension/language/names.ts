import * as vscode from 'vscode';
import type { Span } from '../../document/nodes';
import { isRefused, type Refused, type Result } from '../../engine/kernel/problem';
import { bundlePathsIn, idRenameEdits, namedAt, referencesTo, renameableAt, renameEdits } from '../../language';
import { plainNotice } from '../plain-text';
import { rangeOf } from '../ranges';
import { isSaga, type Sagas } from '../sagas';
import { tellFollowers } from './followers';
import { bundleLanguage, bundleUri, definedAt, usesElsewhere, type Defined } from './homebrew-ids';
import { addEdits } from './values';

function locationOf(document: vscode.TextDocument, span: Span): vscode.Location {
  return new vscode.Location(document.uri, rangeOf(document, span));
}

/** The editor shows a provider's error as the reason why there can be no rename. */
function granted<Value>(outcome: Result<Value>): Value {
  if (isRefused(outcome)) throw new Error(plainNotice(outcome.refused));
  return outcome;
}

const noId: Refused = { refused: 'There is no id here that a bundle in this workspace gives.' };

async function renameId(sagas: Sagas, defined: Defined, to: string): Promise<vscode.WorkspaceEdit> {
  const elsewhere = await usesElsewhere(sagas, defined);
  const { edits } = granted(idRenameEdits(defined.ids, defined.definition, to, elsewhere.size > 0));
  const edit = addEdits(new vscode.WorkspaceEdit(), defined.document, edits);
  for (const [document, uses] of elsewhere)
    addEdits(
      edit,
      document,
      uses.map(({ start, end }) => ({ start, end, text: to })),
    );
  return edit;
}

/** Definition, references and rename: of what a saga names, and of the ids of homebrew wherever they stand. */
export function supportNames(sagas: Sagas): vscode.Disposable[] {
  const both = ['fifth', bundleLanguage];
  const { languages } = vscode;
  return [
    languages.registerDefinitionProvider(both, {
      async provideDefinition(document, at) {
        const offset = document.offsetAt(at);
        const link = (origin: Span, target: vscode.TextDocument, span: Span): vscode.LocationLink[] => [
          {
            originSelectionRange: rangeOf(document, origin),
            targetUri: target.uri,
            targetRange: rangeOf(target, span),
          },
        ];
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
          uses.filter(({ isDefinition }) => includeDeclaration || !isDefinition).map((use) => locationOf(within, use));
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
        const { term, name } = granted(
          isSaga(document) ? renameableAt(await sagas.fileOf(document), document.offsetAt(at)) : noId,
        );
        return { range: rangeOf(document, term), placeholder: name };
      },
      async provideRenameEdits(document, at, typed) {
        const defined = await definedAt(sagas, document, document.offsetAt(at));
        if (defined) return renameId(sagas, defined, typed.trim());
        if (!isSaga(document)) return granted<vscode.WorkspaceEdit>(noId);
        const file = await sagas.fileOf(document);
        const named = granted(renameableAt(file, document.offsetAt(at)));
        const { edits, to } = granted(renameEdits(file, named, typed));
        const edit = addEdits(new vscode.WorkspaceEdit(), document, edits);
        await tellFollowers({ uri: document.uri, kind: named.kind, from: named.name, to, file }, edit);
        return edit;
      },
    }),
  ];
}
