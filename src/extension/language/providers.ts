import * as vscode from 'vscode';
import type { Span } from '../../document/nodes';
import { flattened, withBareValues, type Completion, type Hover, type QuickFix, type Section } from '../../language';
import { inSlices } from '../slices';
import { actionOf, completionItem, foldsOf, hoverOf, spanOf, symbolOf } from './conversions';

/** What the language service does for both kinds of file. */
export interface LanguageService<File> {
  language: string;
  fileOf(document: vscode.TextDocument): Promise<File>;
  completionsAt(file: File, offset: number): Completion[];
  hoverAt(file: File, offset: number): Hover | undefined;
  fixesAt(file: File, span: Span): QuickFix[];
  sectionsOf(file: File): Iterable<Section>;
}

/** A space opens the list only where a verb or a value is about to start. */
function isWanted(lineBefore: string, { triggerCharacter }: vscode.CompletionContext): boolean {
  return triggerCharacter !== ' ' || /[-:,] $/.test(lineBefore);
}

/** The first outline of a long saga replays every game, which must not hold up the extension host. */
export async function collectInSlices(
  sections: Iterable<Section>,
  token: vscode.CancellationToken,
): Promise<Section[]> {
  const all: Section[] = [];
  function* gather(): Generator<number> {
    for (const section of sections) yield all.push(section);
  }
  await inSlices(gather(), () => token.isCancellationRequested);
  if (token.isCancellationRequested) throw new vscode.CancellationError();
  return all;
}

export function registerProviders<File>(service: LanguageService<File>): vscode.Disposable[] {
  const { languages } = vscode;
  const { language, fileOf } = service;
  const outline = async (document: vscode.TextDocument, token: vscode.CancellationToken): Promise<Section[]> =>
    collectInSlices(service.sectionsOf(await fileOf(document)), token);
  return [
    languages.registerCompletionItemProvider(
      language,
      {
        async provideCompletionItems(document, at, _, context) {
          if (!isWanted(document.lineAt(at).text.slice(0, at.character), context)) return [];
          const completions = service.completionsAt(await fileOf(document), document.offsetAt(at));
          return withBareValues(completions).map((completion, index) => completionItem(document, completion, index));
        },
      },
      ...' [{',
    ),
    languages.registerHoverProvider(language, {
      async provideHover(document, at) {
        const hover = service.hoverAt(await fileOf(document), document.offsetAt(at));
        return hover && hoverOf(document, hover);
      },
    }),
    languages.registerCodeActionsProvider(
      language,
      {
        async provideCodeActions(document, range, { diagnostics }) {
          const fixes = service.fixesAt(await fileOf(document), spanOf(document, range));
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
