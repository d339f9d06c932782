import * as vscode from 'vscode';
import { page, type Content } from '../../views/bundles/html';

export interface Page {
  panel: vscode.WebviewPanel;
  show(title: string, body: Content): void;
}

/** Opens a page beside the editor. It runs no script, as what it shows comes from a file that anyone may have written. */
export function openPage({ extensionUri }: vscode.ExtensionContext, viewType: string, tab: string): Page {
  const folder = vscode.Uri.joinPath(extensionUri, 'dist');
  const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  const panel = vscode.window.createWebviewPanel(viewType, tab, place, {
    enableFindWidget: true,
    localResourceRoots: [folder],
  });
  const { webview } = panel;
  const styles = {
    href: webview.asWebviewUri(vscode.Uri.joinPath(folder, 'bundle-page.css')).toString(),
    source: webview.cspSource,
  };
  return { panel, show: (title, body) => void (webview.html = page(title, body, styles)) };
}
