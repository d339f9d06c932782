/** For what `renderMarkdown` gives, on a page and in an EPUB. */
export const proseStyle = `
pre { white-space: pre-wrap; }
.caption { display: block; font-style: italic; }
.prose-picture { display: inline; max-width: 100%; margin: 0; vertical-align: middle; }
.prose-block { display: block; }
.task { list-style: none; }
.task-box { display: inline-block; width: 1.3em; margin-inline-start: -1.3em; text-indent: 0; }
blockquote.markdown-alert { margin: 1em 0; padding: 0 1em; border: 0; font-style: normal;
  border-inline-start: 0.25em solid #0969da; break-inside: avoid; }
.markdown-alert p { margin: 0.3em 0; text-indent: 0; }
.markdown-alert-title { color: #0969da; font-weight: bold; }
${Object.entries({ tip: '#1a7f37', important: '#8250df', warning: '#9a6700', caution: '#d1242f' })
  .map(
    ([kind, colour]) => `blockquote.markdown-alert-${kind} { border-color: ${colour}; }
.markdown-alert-${kind} .markdown-alert-title { color: ${colour}; }`,
  )
  .join('\n')}
.footnote-ref { line-height: 0; }
.footnote-ref a, .footnote-back { text-decoration: none; }
.footnotes { margin-top: 2em; border-top: 1px solid #cfc5b2; font-size: 0.85em; }
.footnotes p { margin: 0.3em 0; text-indent: 0; }
a.annotation-link { color: inherit; text-decoration: underline dotted; }
@media print {
  .footnote-back { display: none; }
  a.annotation-link { text-decoration: none; }
}
`;
