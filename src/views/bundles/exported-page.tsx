import { renderToString } from 'preact-render-to-string';
import type { LoadedBundle } from '../../document/bundles/loader';
import type { PlacedProblem } from '../../document/saga-file';
import { bullets, grid, section } from './html';
import { rulesPage } from './rules-page';

/** The preview's style sheet, which the build puts here. */
declare const BUNDLE_PAGE_STYLE: string;

/** Outside the editor there is no theme to take colours and fonts from. */
const paper = `
body { margin: 0; padding: 0 20px; color: #1f1b16; background: #fff; font-family: system-ui, sans-serif; }
body { --vscode-foreground: #1f1b16; --vscode-editor-background: #fff; --vscode-descriptionForeground: #5c554b;
  --vscode-textLink-foreground: #1b5e49; --vscode-panel-border: #c9c2b6; --vscode-errorForeground: #b3261e;
  --vscode-editor-foreground: #1f1b16; --vscode-textBlockQuote-background: #f6f2ea;
  --vscode-textCodeBlock-background: #f6f2ea; }
.bundle + .bundle { margin-top: 3rem; border-top: 3px double #c9c2b6; }
article, tr { break-inside: avoid; }
h1, h2, h3 { break-after: avoid; }
`;

const opening =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"/><meta name="generator" content="Fifth rules"/>';

/** Whether we wrote this page, so that it may be replaced. */
export function isRulesPage(text: string): boolean {
  return text.startsWith(opening);
}

/** The rules of a bundle and of all the homebrew that it depends on, as one page that loads and runs nothing. */
export function exportedPage(loaded: LoadedBundle, problems: readonly PlacedProblem[] = []): string {
  const nameOf = ({ text }: LoadedBundle): string => text.file?.name ?? 'A bundle that cannot be read';
  const all = [loaded, ...loaded.needs.slice(0, -1)];
  const credits = all.flatMap(({ text: { file } }) =>
    file ? [[file.name, file.credit ?? 'Not stated', file.licence ?? file.license ?? 'Not stated']] : [],
  );
  const lines = problems.map(({ from, severity, message }) => `Line ${from.line + 1}, ${severity}: ${message}`);
  const html = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content="Fifth rules" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{nameOf(loaded)}</title>
        <style dangerouslySetInnerHTML={{ __html: BUNDLE_PAGE_STYLE + paper }} />
      </head>
      <body>
        <main>
          {lines.length > 0 && <div class="errors">{[<b>Problems</b>, bullets(lines)]}</div>}
          {all.map((each) => (
            <section class="bundle">
              <h1>{nameOf(each)}</h1>
              {rulesPage({ ...each, placedProblems: [] })}
            </section>
          ))}
          {section('Credits and licences', credits.length > 0 && grid(['Bundle', 'Credit', 'Licence'], credits))}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(html)}`;
}
