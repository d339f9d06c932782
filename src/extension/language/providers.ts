import * as vscode from 'vscode';
import type { Span } from '../../document/nodes';
import { flattened, type Completion, type Hover, type QuickFix, type Section } from '../../language';
import { inSlices } from '../slices';
import { actionOf, completionItem, foldsOf, hoverOf, spanOf, symbolOf } from './values';

/** What the language service does for both kinds of file. */
export interface Tongue<File> {
  language: string;
  fileOf(document: vscode.TextDocument): Promise<File>;
  completionsAt(file: File, offset: number): Completion[];
  hoverAt(file: File, offset: number): Hover | undefined;
  fixesAt(file: File, span: Span): QuickFix[];
  sectionsOf(file: File): Iterable<Section>;
}

/** A space opens the list only where a verb or a value is about to start. */
function isWanted(
  document: vscode.TextDocument,
  at: vscode.Position,
  { triggerCharacter }: vscode.CompletionContext,
): boolean {
  return triggerCharacter !== ' ' || /[-:,] $/.test(document.lineAt(at).text.slice(0, at.character));
}

/** The first outline of a long saga tells every game, which must not hold up the extension host. */
export async function gathered(sections: Iterable<Section>, token: vscode.CancellationToken): Promise<Section[]> {
  const all: Section[] = [];
  function* gather(): Generator<number> {
    for (const section of sections) yield all.push(section);
  }
  await inSlices(
    gather(),
    () => token.isCancellationRequested,
    () => undefined,
  );
  if (token.isCancellationRequested) throw new vscode.CancellationError();
  return all;
}

export function provideBasics<File>(tongue: Tongue<File>): vscode.Disposable[] {
  const { languages } = vscode;
  const { language, fileOf } = tongue;
  const outline = async (document: vscode.TextDocument, token: vscode.CancellationToken): Promise<Section[]> =>
    gathered(tongue.sectionsOf(await fileOf(document)), token);
  return [
    languages.registerCompletionItemProvider(
      language,
      {
        async provideCompletionItems(document, at, _, context) {
          if (!isWanted(document, at, context)) return [];
          const completions = tongue.completionsAt(await fileOf(document), document.offsetAt(at));
          return completions.map((completion, index) => completionItem(document, completion, index));
        },
      },
      ...' [{',
    ),
    languages.registerHoverProvider(language, {
      async provideHover(document, at) {
        const hover = tongue.hoverAt(await fileOf(document), document.offsetAt(at));
        return hover && hoverOf(document, hover);
      },
    }),
    languages.registerCodeActionsProvider(
      language,
      {
        async provideCodeActions(document, range, { diagnostics }) {
          const fixes = tongue.fixesAt(await fileOf(document), spanOf(document, range));
          return fixes.map((fix, index) => actionOf(document, fix, diagnostics, index === 0));
        },
      },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
    languages.registerDocumentSymbolProvider(language, {
      provideDocumentSymbols: async (document, token) =>
        (await outline(document, token)).map((section) => symbolOf(document, section)),
    }),
    languages.registerFoldingRangeProvider(language, {
      provideFoldingRanges: async (document, _, token) => foldsOf(document, flattened(await outline(document, token))),
    }),
  ];
}
