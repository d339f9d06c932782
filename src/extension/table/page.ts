import * as vscode from 'vscode';

/** The table's page. It holds none of the saga, which arrives as messages with its pictures, and it can load nothing but our two files. */
export function tablePage(webview: vscode.Webview, extension: vscode.Uri): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(extension, 'dist', name)).toString();
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Fifth</title>
    <link rel="stylesheet" href="${asset('table.css')}">
  </head>
  <body>
    <div id="table"></div>
    <script nonce="${nonce}">
      const fifthPort = { ...acquireVsCodeApi(), onMessage: (listener) => addEventListener('message', ({ data }) => listener(data)) };
    </script>
    <script nonce="${nonce}" src="${asset('table.js')}"></script>
  </body>
</html>`;
}
