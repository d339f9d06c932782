import * as vscode from 'vscode';
import { cardInWords } from '../../engine/kernel/cards';
import type { Explanation } from '../../engine/kernel/entity';
import { annotationBeingTyped, writeAnnotation } from '../../logs/annotations';
import { escaped } from '../../logs/markdown';
import { pathOf } from '../../logs/entity-path';
import { rangeOf } from '../ranges';
import { markdown, type LogAnalyses } from './analyses';

const { CompletionItemKind: Kind } = vscode;
const icons = new Map([
  ['character', Kind.User],
  ['person', Kind.User],
  ['place', Kind.Module],
  ['card', Kind.Constant],
]);

type Item = vscode.CompletionItem & { explain(): Explanation };

function completions(analyses: LogAnalyses): vscode.CompletionItemProvider<Item> {
  return {
    resolveCompletionItem: (item) => {
      const { title, facts } = item.explain();
      return Object.assign(item, { documentation: [title, ...facts].join('\n') });
    },
    provideCompletionItems: async (document, position) => {
      const typed = annotationBeingTyped(document.lineAt(position).text, position.character);
      const analysis = typed && (await analyses.of(document))?.analysis;
      const offset = document.offsetAt(position);
      if (!analysis || analysis.log.parts.some(({ start, end }) => start < offset && offset < end)) return undefined;
      const range = new vscode.Range(position.line, typed.start, position.line, typed.end);
      return analysis.resolver.all.map((subject, index) => {
        const { kind, name, card, aliases = [] } = subject;
        const label = analysis.resolver.labelOf(subject);
        const item = new vscode.CompletionItem({ label: name, description: kind }, icons.get(kind) ?? Kind.Reference);
        const spellings = [name, ...aliases, name === card ? cardInWords(card) : ''].join(' ');
        return Object.assign(item, {
          range,
          insertText: writeAnnotation(label, typed.isBracketed),
          filterText: `@${typed.isBracketed ? '[' : ''}${spellings} ${kind}: ${name}`,
          sortText: `${kind === 'card' ? 1 : 0}${String(index).padStart(6, '0')}`,
          explain: () => analysis.resolver.explain(subject),
        });
      });
    },
  };
}

/** Completion, hover, links and definitions for `@Name` in a log's prose. */
export function registerAnnotations(analyses: LogAnalyses): vscode.Disposable {
  const { languages } = vscode;
  return vscode.Disposable.from(
    languages.registerCompletionItemProvider(markdown, completions(analyses), '@', '['),
    languages.registerHoverProvider(markdown, {
      provideHover: async (document, position) => {
        const analysis = (await analyses.of(document))?.analysis;
        const annotation = analysis?.annotationAt(document.offsetAt(position));
        if (!analysis || !annotation?.meaning) return undefined;
        const { subject } = annotation.meaning;
        const { title, facts } = analysis.resolver.explain(subject);
        const heading = `**${escaped(title)}** (${escaped(subject.kind)})`;
        const text = new vscode.MarkdownString([heading, ...facts.map((fact) => escaped(fact))].join('\n\n'));
        return new vscode.Hover(text, rangeOf(document, annotation));
      },
    }),
    languages.registerDefinitionProvider(markdown, {
      provideDefinition: async (document, position) => {
        const open = await analyses.of(document);
        const subject = open?.analysis.annotationAt(document.offsetAt(position))?.meaning?.subject;
        if (!open || !subject) return undefined;
        const { file, game } = open.analysis;
        const span = file.source.spanOf(pathOf(file, subject, game), true);
        return new vscode.Location(open.saga.uri, rangeOf(open.saga, span));
      },
    }),
    // A link also underlines the annotation, and puts the way to the saga in its hover.
    languages.registerDocumentLinkProvider(markdown, {
      provideDocumentLinks: async (document) =>
        (await analyses.of(document))?.analysis.annotations.flatMap((annotation) => {
          const query = encodeURIComponent(JSON.stringify([undefined, annotation.start]));
          const target = vscode.Uri.parse(`command:fifth.showInSaga?${query}`);
          const link = new vscode.DocumentLink(rangeOf(document, annotation), target);
          return annotation.meaning ? Object.assign(link, { tooltip: 'Show in the saga' }) : [];
        }),
    }),
  );
}
