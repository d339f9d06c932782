import * as vscode from 'vscode';
import { isPending, namesDriver, planSetup, toCommit, unaskedSteps } from '../../document/git/plan';
import { attributesPath, localRunner, sharedProgram, workflowPath } from '../../document/git/scripts';
import { listed } from '../../engine/kernel/spelling';
import { activeSaga } from '../active-saga';
import { plainNotice } from '../plain-text';
import type { Services } from '../services';
import { nameOf, requireGit, type Git, type Repository } from './api';
import { applySetup, cloneAt, installationOf } from './clone';

const aboutGit = 'Git keeps every version of a saga, and lets friends share it. Setting it up sends nothing anywhere.';

async function folderFor(git: Git, given: unknown): Promise<vscode.Uri | undefined> {
  const uri = given instanceof vscode.Uri ? given : activeSaga()?.uri;
  const parent = uri && (git.getRepository(uri)?.rootUri ?? vscode.workspace.getWorkspaceFolder(uri)?.uri);
  const [only, second] = vscode.workspace.workspaceFolders ?? [];
  if (parent) return parent;
  if (!only) throw new Error('Open the folder that holds your sagas first, with "File: Open Folder".');
  return second ? (await vscode.window.showWorkspaceFolderPick())?.uri : only.uri;
}

export async function setUpGit({ context, readGitSetting }: Services, given: unknown): Promise<void> {
  const git = await requireGit();
  const folder = await folderFor(git, given);
  if (!folder) return;
  const found = git.getRepository(folder) ?? undefined;
  const root = found?.rootUri ?? folder;
  const installation = await installationOf(context);
  const steps = await planSetup(await cloneAt(root, readGitSetting), installation);
  const plan = [...(found ? [] : ['Start a git repository here.']), ...steps.map(({ says }) => says)];
  const dialog = { modal: true, detail: plan.map((says) => `• ${says}`).join('\n') };
  if (!steps.some(isPending))
    return void vscode.window.showInformationMessage(plainNotice(`${nameOf(root)} is already set up.`), dialog);
  const question = plainNotice(`Set up git in the folder “${nameOf(root)}”?`);
  if (
    !(await vscode.window.showInformationMessage(
      question,
      { ...dialog, detail: `${aboutGit}\n\n${dialog.detail}` },
      'Set Up',
    ))
  )
    return;

  const repository = found ?? (await git.init(root));
  if (!repository) throw new Error(`A repository could not be started in ${root.fsPath}.`);
  // The files may have changed while the dialog was open.
  const clone = await cloneAt(root, readGitSetting);
  const current = await planSetup(clone, installation);
  await applySetup(current, clone, repository, context);
  const fresh = toCommit(current);
  void vscode.window.showInformationMessage(
    `Git is set up.${fresh.length ? ` Commit Saga and Logs will include ${listed(fresh)}.` : ''}`,
  );
}

/** Keeps git's copy of Fifth and its drivers as new as the extension, and asks once about setup that needs the player's consent. */
export async function updateSetup({ context, readGitSetting }: Services, repository: Repository): Promise<void> {
  const { rootUri } = repository;
  const clone = await cloneAt(rootUri, readGitSetting);
  const isSetUp = await clone.read('git', localRunner);
  if (!isSetUp && !namesDriver(await clone.read('tree', attributesPath))) return;
  const installation = await installationOf(context);
  const pending = (await planSetup(clone, installation)).filter(isPending);
  const needs = (name: string): boolean => pending.some((step) => step.name === name);
  if (isSetUp) await applySetup(unaskedSteps(pending), clone, repository, context);

  const isSharedOld = needs('shared-program') && (await clone.read('tree', sharedProgram));
  const isWorkflowOld = needs('workflow') && (await clone.read('tree', workflowPath));
  const notice = needs('driver')
    ? `The sagas in ${nameOf(rootUri)} are meant to be merged by Fifth, and this clone is not set up for that yet.`
    : needs('attributes')
      ? `Fifth can now merge the prose in the logs of ${nameOf(rootUri)}, once git is set up there again.`
      : isWorkflowOld
        ? `Fifth has a newer workflow for ${nameOf(rootUri)}, as GitHub is retiring what the old one runs on.`
        : isSharedOld &&
          `The copy of Fifth in ${nameOf(rootUri)}/.fifth is out of date, so GitHub may refuse newer moves.`;
  const key = `git offer ${rootUri.toString()}`;
  const offer = `${installation.version} ${notice}`;
  if (!notice || context.workspaceState.get(key) === offer) return;
  const answer = await vscode.window.showInformationMessage(plainNotice(notice), 'Set Up Git', 'Not for This Clone');
  if (answer === 'Set Up Git') await vscode.commands.executeCommand('fifth.setUpGit', rootUri);
  else if (answer) await context.workspaceState.update(key, offer);
}
