import { isAbsolute } from 'pathe';
import * as vscode from 'vscode';
import type { Area, Clone, Installation, SetupStep } from '../../document/git/plan';
import { exists } from '../disk';
import { requireGit, type Repository } from './api';

const { fs } = vscode.workspace;

async function readText(uri: vscode.Uri): Promise<string> {
  return new TextDecoder().decode(await fs.readFile(uri));
}

/** The folder named in one of git's pointer files. A relative path starts at `base`. */
async function folderNamedIn(file: vscode.Uri, base: vscode.Uri): Promise<vscode.Uri> {
  const path = (await readText(file)).replace(/^gitdir: /, '').trim();
  return isAbsolute(path) ? vscode.Uri.file(path) : vscode.Uri.joinPath(base, path);
}

/** In a linked worktree or a submodule, `.git` is a file that says where the git folder is. */
async function gitFolderOf(root: vscode.Uri): Promise<vscode.Uri> {
  const dotGit = vscode.Uri.joinPath(root, '.git');
  if (!(await exists(dotGit)) || (await fs.stat(dotGit)).type & vscode.FileType.Directory) return dotGit;
  const own = await folderNamedIn(dotGit, root);
  const common = vscode.Uri.joinPath(own, 'commondir');
  return (await exists(common)) ? folderNamedIn(common, own) : own;
}

export interface LocalClone extends Clone {
  folders: Record<Area, vscode.Uri>;
}

/**
 * A setting as git itself finds it in a folder. The git extension reads only two files, and none that they include.
 * This takes Node, which there is wherever there is git.
 */
export type GitSettingReader = (gitPath: string, folder: string, key: string) => Promise<string | undefined>;

export async function cloneAt(root: vscode.Uri, readSetting?: GitSettingReader): Promise<LocalClone> {
  const { git } = await requireGit();
  const folders = { tree: root, git: await gitFolderOf(root) };
  return {
    folders,
    read: async (area, path) => {
      const uri = vscode.Uri.joinPath(folders[area], path);
      return (await exists(uri)) ? fs.readFile(uri) : undefined;
    },
    setting: async (key) => readSetting?.(git.path, root.fsPath, key),
  };
}

export async function installationOf({ extensionUri, extension }: vscode.ExtensionContext): Promise<Installation> {
  return {
    version: (extension.packageJSON as { version: string }).version,
    program: await readText(vscode.Uri.joinPath(extensionUri, 'dist', 'cli.js')),
    // Wherever the git extension runs, so does Node: as VS Code's own binary, or the one that its server brings.
    runtime: (globalThis as { process?: { execPath?: string } }).process?.execPath ?? 'node',
  };
}

export async function applySetup(
  steps: SetupStep[],
  { folders }: LocalClone,
  repository: Repository,
  { extensionUri }: vscode.ExtensionContext,
): Promise<void> {
  // `workspace.fs` cannot change a file's mode, but a copy keeps it. A package built on Windows has lost ours.
  const sample = vscode.Uri.joinPath(folders.git, 'hooks', 'pre-commit.sample');
  const blank = (await exists(sample)) ? sample : vscode.Uri.joinPath(extensionUri, 'media', 'git', 'blank-hook');
  for (const { files = [], setting } of steps) {
    for (const { area, path, content, executable } of files) {
      const target = vscode.Uri.joinPath(folders[area], path);
      if (executable) await fs.copy(blank, target);
      await fs.writeFile(target, content);
    }
    if (setting) await repository.setConfig(setting.key, setting.value);
  }
}
