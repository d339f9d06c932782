import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { diving, run, until, whaleRoad } from './saga';
import { extensionId } from '../extension-id';

const brew = `id: brew
name: Brewing
tracks:
  casks: {start: 1}
moves:
  ferment:
    title: Set a cask working
    effects:
      - add: casks
`;

async function openText(name, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  await vscode.extensions.getExtension(extensionId).activate();
  const document = await vscode.workspace.openTextDocument(uri);
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(1, 0, 1, 0) });
  /** The position just after a passage. */
  const after = (passage) => document.positionAt(document.getText().indexOf(passage) + passage.length);
  const ask = (provider, ...rest) => run(`vscode.execute${provider}Provider`, uri, ...rest);
  return { uri, document, after, ask };
}

const labelsOf = ({ items }) => items.map(({ label }) => label.label ?? label);

describe('writing by hand', () => {
  afterEach(async () => {
    await vscode.workspace.saveAll();
    await run('workbench.action.closeAllEditors');
  });

  it('completes what is legal, and snippets', async () => {
    const { after, ask } = await openText('complete.fifth.yaml', `${diving}      - dangerous\n      - \n  - `);
    const labels = labelsOf(await ask('CompletionItem', after('dangerous\n      - ')));
    assert.deepEqual(
      ['pay', 'scar', 'close'].map((verb) => labels.includes(verb)),
      [true, true, false],
    );
    assert.ok(labelsOf(await ask('CompletionItem', after('      - \n  - '))).includes('new game'));
  });

  it('explains, hints, outlines and folds, and its lens shows the table', async () => {
    const { document, after, ask } = await openText(
      'read.fifth.yaml',
      whaleRoad.replace('No stranger', '[No](command:x) <b>').replace('text: [No]', 'text: So [No]'),
    );
    const [hover] = await ask('Hover', after('scar: Nar'));
    assert.match(hover.contents[0].value, /Awareness 0 of 5/);
    assert.match((await ask('Hover', after('offer: The')))[0].contents[0].value, /\\\[No\\\]\\\(command\\:x\\\) \\<b/);

    const hints = await ask('InlayHint', new vscode.Range(0, 0, document.lineCount, 0));
    assert.deepEqual(hints.find(({ label }) => label === 'Narluga 2 → 1').position, after('- pay: Narluga'));

    const game = (await ask('DocumentSymbol')).at(-1);
    assert.deepEqual(
      game.children.map(({ name }) => name),
      ['Setup', 'Round 1', 'Round 2', 'Endgame'],
    );
    const folds = (await ask('FoldingRange')).map(({ start, end }) => `${start}-${end}`);
    assert.ok(folds.includes(`${after('# Round one').line}-${after('- move: home').line}`));
    assert.ok(folds.includes(`${after('- encounter: Reed').line}-${after('with: [Heron]').line}`));

    const lenses = (await ask('CodeLens')).filter(({ command }) => command?.command === 'fifth.showTableAt');
    assert.equal(lenses.length, 6);
    await run(lenses[1].command.command, ...lenses[1].command.arguments);
    await until(() => vscode.window.tabGroups.activeTabGroup.activeTab.input.viewType === 'fifth.table', 'the table');
  });

  it('mends a misspelt name and a missing close', async () => {
    const { document, after, ask } = await openText(
      'fix.fifth.yaml',
      whaleRoad.replace('      - close\n', '').replace('about: Narluga', 'about: Naruga'),
    );
    for (const passage of ['- move', 'about: Nar']) {
      const actions = await ask('CodeAction', new vscode.Range(after(passage), after(passage)));
      await vscode.workspace.applyEdit(actions.find(({ isPreferred }) => isPreferred).edit);
    }
    assert.equal(document.getText(), whaleRoad);
  });

  it('finds and renames a character', async () => {
    const { document, after, ask } = await openText('rename.fifth.yaml', whaleRoad);
    const [definition] = await ask('Definition', after('pay: Nar'));
    assert.equal(definition.targetRange.start.line, after('  Narluga:').line);
    assert.equal((await ask('Reference', after('pay: Nar'))).length, whaleRoad.match(/Narluga(?! dives|'s)/g).length);
    await assert.rejects(ask('DocumentRename', after('pay: Nar'), 'Reed'), /already means/);
    await vscode.workspace.applyEdit(await ask('DocumentRename', after('pay: Nar'), 'Orca'));
    assert.equal(document.getText(), whaleRoad.replace(/Narluga(?! dives|'s)/g, 'Orca'));
  });

  it('supports a bundle, and renames its ids in the sagas that use it', async () => {
    const bundle = await openText('brew/brew.fifth-bundle.yaml', brew);
    assert.deepEqual(labelsOf(await bundle.ask('CompletionItem', bundle.after('add: '))), ['casks']);
    assert.match((await bundle.ask('Hover', bundle.after('  ferm')))[0].contents[0].value, /Set a cask working/);
    assert.deepEqual(
      (await bundle.ask('DocumentSymbol')).map(({ name }) => name),
      ['tracks', 'moves'],
    );

    const text = `${diving.replace('seed:', 'uses: [brew/brew.fifth-bundle.yaml]\nseed:')}      - brew/ferment\n`;
    const saga = await openText('brewing.fifth.yaml', text);
    const [definition] = await saga.ask('Definition', saga.after('brew/ferm'));
    assert.deepEqual([definition.targetUri.path, definition.targetRange.start.line], [bundle.uri.path, 5]);
    await vscode.workspace.applyEdit(await saga.ask('DocumentRename', saga.after('brew/ferm'), 'steep'));
    assert.equal(saga.document.getText(), text.replace('brew/ferment', 'brew/steep'));
    assert.equal(bundle.document.getText(), `${brew.replace('ferment', 'steep')}    formerly: [ferment]\n`);
  });

  it('names Windows-1252 and a limit in Problems, and writes to neither file', async () => {
    const files = [
      ['latin.fifth.yaml', Buffer.from(diving.replace('Saltmarsh', 'Salé'), 'latin1'), /Windows-1252/],
      ['deep.fifth.yaml', `${diving}x-deep: ${'['.repeat(5000)}`, /64 levels/],
    ];
    for (const [name, content, cause] of files) {
      const { uri, document } = await openText(name, content);
      await until(() => cause.test(vscode.languages.getDiagnostics(uri)[0].message), 'the problem');
      assert.match((await run('fifth.move.say', 'Hello')).refused, cause);
      assert.equal(document.version, 1);
    }
  });
});
