import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Settings = Record<string, unknown>;

/** Nothing but the workbench: no welcome page, chat, tips or calls home. */
export const quietSettings: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'git.openRepositoryInParentFolders': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
};

/** A profile is a folder of settings and extensions, which keeps us out of the person's own VS Code. */
export function profileFlags(profile: string): string[] {
  return [`--user-data-dir=${join(profile, 'user')}`, `--extensions-dir=${join(profile, 'extensions')}`];
}

export function settingsFile(profile: string): string {
  return join(profile, 'user', 'User', 'settings.json');
}

export function writeSettings(profile: string, settings: Settings): void {
  const file = settingsFile(profile);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(settings, null, 2));
}

export function companionFolder(profile: string, name: string): string {
  return join(profile, 'extensions', `fifth.${name}-1.0.0`);
}

/**
 * Adds a small extension that runs `main` once a window has started, and returns its folder.
 * Call it before installing anything: VS Code adopts loose folders only while a profile is new.
 */
export function addCompanion(profile: string, name: string, main: string): string {
  const folder = companionFolder(profile, name);
  const manifest = {
    name,
    publisher: 'fifth',
    version: '1.0.0',
    engines: { vscode: '^1.96.0' },
    main: './main.js',
    activationEvents: ['onStartupFinished'],
    capabilities: { untrustedWorkspaces: { supported: true } },
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'main.js'), main);
  return folder;
}
