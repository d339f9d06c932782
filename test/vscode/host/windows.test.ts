import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { edited, tea } from '../../branches';
import { run, until, whaleRoad } from './saga';

/** A drive that overlooks letter case, and holds these files. */
function mountDrive(scheme, files) {
  const within = (folder) =>
    Object.keys(files).flatMap((path) =>
      `${path}/`.toLowerCase().startsWith(`${folder.replace(/\/$/, '')}/`.toLowerCase()) ? path : [],
    );
  const fileAt = ({ path }) => within(path).find((each) => each.length === path.length);
  const provider = {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) => {
      if (!within(uri.path).length) throw vscode.FileSystemError.FileNotFound();
      return { type: vscode.FileType[fileAt(uri) ? 'File' : 'Directory'], ctime: 0, mtime: 1, size: 1 };
    },
    readDirectory: ({ path }) =>
      within(path)
        .map((each) => each.slice(path.length).split('/').filter(Boolean))
        .map(([name, more]) => [name, vscode.FileType[more ? 'Directory' : 'File']]),
    readFile: (uri) => Buffer.from(files[fileAt(uri)]),
    ...Object.fromEntries(['createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [name, assert.fail])),
  };
  return vscode.workspace.registerFileSystemProvider(scheme, provider, { isCaseSensitive: false, isReadonly: true });
}

describe('a saga on a drive of Windows', () => {
  it('is played by a bundle that it names in the wrong case, with a warning and its fix', async () => {
    const drive = mountDrive('drive', {
      '/C:/Sagas/a.fifth.yaml': edited(whaleRoad, 'family:', 'uses: [bundles/Tea.fifth-bundle.yaml]\nfamily:'),
      '/C:/Sagas/Bundles/tea.fifth-bundle.yaml': tea,
    });
    const uri = vscode.Uri.from({ scheme: 'drive', path: '/c:/sagas/a.fifth.yaml' });
    try {
      await vscode.window.showTextDocument(uri);
      const warning = await until(() => vscode.languages.getDiagnostics(uri)[0], 'a warning');
      assert.match(warning.message, /capital letters\. It is found here.* Write "Bundles\/tea\.fifth-bundle\.yaml"\.$/);
      assert.deepEqual(
        vscode.languages.getDiagnostics(uri).map(({ severity }) => severity),
        [vscode.DiagnosticSeverity.Warning],
      );
      const fixes = await run('vscode.executeCodeActionProvider', uri, warning.range);
      assert.ok(fixes.some(({ title }) => title === 'Change to "Bundles/tea.fifth-bundle.yaml"'));
    } finally {
      await run('workbench.action.revertAndCloseActiveEditor');
      drive.dispose();
    }
  });
});
