import { render } from 'preact-render-to-string';
import * as vscode from 'vscode';
import { showError } from '../show-error';

/** A button above the page. If it rejects, the error is shown. */
export interface PageAction {
  label: string;
  run(): Promise<unknown>;
}

const policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** Undoes the colours that the editor gives a webview, as the page is paper in any theme. Then draws the buttons. */
const style = `
html { background: #fff; color-scheme: light; scroll-padding-top: 56px; padding-top: 40px; }
body, a, a:hover, blockquote, code, kbd { color: revert; background: revert; border-color: revert; }
body { font: revert; }
a:focus:not(:focus-visible) { outline: none; }
#fifth-actions { position: fixed; inset: 0 0 auto; z-index: 1; display: flex; flex-wrap: wrap; gap: 6px; padding: 6px 12px;
  background: var(--vscode-editor-background); border-bottom: 1px solid var(--vscode-panel-border); }
#fifth-actions a { padding: 4px 12px; border: 1px solid var(--vscode-button-border, transparent); border-radius: 2px;
  color: var(--vscode-button-foreground); background: var(--vscode-button-background);
  font: 13px/18px var(--vscode-font-family); text-decoration: none; }
#fifth-actions a:hover { background: var(--vscode-button-hoverBackground); }
#fifth-actions a:focus-visible { outline: 1px solid var(--vscode-focusBorder); outline-offset: 2px; }
`;

const panels = new Map<string, vscode.WebviewPanel>();
let pagesShown = 0;

/**
 * Shows a whole, self-contained HTML page in a tab, in place of the last one with the same `key`.
 * It runs no script and loads nothing: each button is a link to the one command that the tab may call.
 */
export function showPage(
  key: string,
  title: string,
  html: string,
  actions: readonly PageAction[],
): vscode.WebviewPanel {
  const command = `_fifth.pageAction.${++pagesShown}`;
  const registered = vscode.commands.registerCommand(command, (index: number) =>
    actions[index]?.run().catch(showError),
  );
  const former = panels.get(key);
  const panel = vscode.window.createWebviewPanel('fifth.page', title, former?.viewColumn ?? vscode.ViewColumn.Active, {
    enableCommandUris: [command],
    enableFindWidget: true,
    localResourceRoots: [],
    retainContextWhenHidden: true,
  });
  former?.dispose();
  panels.set(key, panel);
  panel.onDidDispose(() => {
    registered.dispose();
    if (panels.get(key) === panel) panels.delete(key);
  });

  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><style>${style}</style>`;
  const buttons = render(
    <div id="fifth-actions">
      {actions.map(({ label }, index) => (
        <a href={`command:${command}?${encodeURIComponent(`[${index}]`)}`}>{label}</a>
      ))}
    </div>,
  );
  panel.webview.html = html.replace('<head>', (tag) => tag + head).replace(/<body\b[^>]*>/, (tag) => tag + buttons);
  return panel;
}
