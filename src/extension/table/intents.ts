import * as vscode from 'vscode';
import { amend, erase } from '../../document/amend';
import type { SagaFile } from '../../document/saga-file';
import { editSheets, type Consequences } from '../../document/sheet-edits';
import { newSaga, currentEnvironment, type Outcome } from '../../document/steps';
import { renameEdits } from '../../language';
import type { Intent } from '../../views/protocol';
import { tellFollowers } from '../language/followers';
import type { Scribe } from '../scribe';

function start(file: SagaFile, title: string, rules: string): Outcome {
  const { source, library } = file;
  if (!source.isEmpty) return { refused: 'This file is no longer empty, so it is left as it is.' };
  const saga = newSaga({ title, rules: rules === library.ruleSets[0].id ? undefined : rules, ...currentEnvironment() });
  const edits = [{ start: source.length, end: source.length, text: /[^\n]$/.test(source.text) ? `\n${saga}` : saga }];
  return { edits, file: file.edited(edits) };
}

/**
 * Makes a change to the sheets. If it would change what has been played, it asks first, and works the change out again
 * afterwards, as the text may have changed while the question stood.
 */
async function changeSheets(
  scribe: Scribe,
  document: vscode.TextDocument,
  work: (file: SagaFile) => Outcome<Consequences>,
): Promise<Outcome> {
  const [fromNowOn, correct] = ['Change It from Now On', 'Correct the Past'];
  for (let agreed: string | undefined; ;) {
    let doubt: Consequences = {};
    const outcome = await scribe.write(document, (file) => {
      const edited = work(file);
      doubt = 'edits' in edited && edited.warning !== agreed ? edited : {};
      return doubt.warning ? { refused: 'The sheet is left as it was.' } : edited;
    });
    if (!doubt.warning) return outcome;
    const choices = doubt.fromNowOn ? [fromNowOn, correct] : [correct];
    const choice = await vscode.window.showWarningMessage(
      'Change what has been played?',
      { modal: true, detail: doubt.warning },
      ...choices,
    );
    if (choice !== correct) return choice === fromNowOn ? scribe.play(document, doubt.fromNowOn) : outcome;
    agreed = doubt.warning;
  }
}

/** Renames something wherever the saga and its logs refer to it. */
async function rename(
  scribe: Scribe,
  document: vscode.TextDocument,
  { kind, name, to }: Extract<Intent, { type: 'rename' }>,
): Promise<Outcome> {
  const outcome = await scribe.write(document, (file): Outcome<{ before: SagaFile }> => {
    const renamed = file.unplayable ? { refused: file.unplayable } : renameEdits(file, { kind, name }, to);
    return 'refused' in renamed ? renamed : { edits: renamed.edits, file: file.edited(renamed.edits), before: file };
  });
  if ('refused' in outcome) return outcome;
  const elsewhere = new vscode.WorkspaceEdit();
  await tellFollowers({ uri: document.uri, kind, from: name, to, file: outcome.before }, elsewhere);
  await vscode.workspace.applyEdit(elsewhere, { isRefactoring: true });
  return outcome;
}

export function carryOut(scribe: Scribe, document: vscode.TextDocument, intent: Intent): Promise<Outcome> {
  switch (intent.type) {
    case 'play':
      return scribe.play(document, intent.move);
    case 'amend':
      return scribe.write(document, (file) => amend(file, intent.ref, intent.key, intent.was, intent.text));
    case 'erase':
      return scribe.write(document, (file) => erase(file, intent.ref));
    case 'edit':
      return changeSheets(scribe, document, (file) => editSheets(file, intent.edits));
    case 'rename':
      return rename(scribe, document, intent);
    case 'start':
      return scribe.write(document, (file) => start(file, intent.title, intent.rules));
  }
}
