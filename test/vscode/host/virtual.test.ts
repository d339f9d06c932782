import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { diving, open, run } from './saga';
import { extensionId } from '../extension-id';

/** A file system with one file and no disk, as a GitHub repository is in the browser. */
async function openVirtual(scheme, isReadonly) {
  const file = { bytes: Buffer.from(diving), mtime: 1 };
  const provider = vscode.workspace.registerFileSystemProvider(
    scheme,
    {
      onDidChangeFile: new vscode.EventEmitter().event,
      watch: () => new vscode.Disposable(() => undefined),
      stat: ({ path }) => {
        if (path !== '/a.fifth.yaml' && path !== '/') throw vscode.FileSystemError.FileNotFound();
        const type = path === '/' ? vscode.FileType.Directory : vscode.FileType.File;
        return { type, ctime: 0, mtime: file.mtime, size: file.bytes.length };
      },
      readDirectory: () => [['a.fifth.yaml', vscode.FileType.File]],
      createDirectory: () => assert.fail('No folder is to be made.'),
      delete: () => assert.fail('Nothing is to be deleted.'),
      rename: () => assert.fail('Nothing is to be renamed.'),
      readFile: () => file.bytes,
      writeFile: (_, bytes) => void Object.assign(file, { bytes: Buffer.from(bytes), mtime: file.mtime + 1 }),
    },
    { isReadonly },
  );
  await vscode.extensions.getExtension(extensionId).activate();
  await open(vscode.Uri.from({ scheme, path: '/a.fifth.yaml' }));
  return { provider, text: () => file.bytes.toString() };
}

describe('a saga with no disk', () => {
  for (const [name, isReadonly, text, refused] of [
    ['is played and saved', false, `${diving}      - dangerous\n`, /^$/],
    ['is not played if it is read-only', true, diving, /read-only/],
  ]) {
    it(name, async () => {
      const saga = await openVirtual(isReadonly ? 'sealed' : 'virtual', isReadonly);
      try {
        assert.match((await run('fifth.move.dangerous', {})).refused ?? '', refused);
        assert.equal(saga.text(), text);
      } finally {
        await run('workbench.action.revertAndCloseActiveEditor');
        saga.provider.dispose();
      }
    });
  }
});
