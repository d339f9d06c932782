import { readFileSync } from 'node:fs';
import { temporaryFolder } from '../../../scripts/folders';
import { chooseHost } from '../../../scripts/hosts/choose';
import { installInDesktop, type Desktop } from '../../../scripts/hosts/desktop';
import { addCompanion, companionFolder, profileFlags, writeSettings } from '../../../scripts/hosts/profile';
import { patience, until } from '../../../scripts/until';
import type { Outcome, Report } from '../../runner/mocha';
import { makeWorkspace, settingsFor } from '../open-window';
import { Stage, suiteSetting } from '../stage';
import { openWorkbench } from '../workbench';
import { bundleHostTests } from './host-bundle';

/** Runs the host tests inside the extension host of a VS Code that has the packaged extension installed. */
export async function runHostSuite(files: string[], tell: Report): Promise<void> {
  const host = await chooseHost(['electron', 'code-server']);
  return host.kind === 'code-server' ? inCodeServer(files, tell) : onDesktop(host, files, tell);
}

async function inCodeServer(files: string[], tell: Report): Promise<void> {
  // VS Code hands out its API by the folder that a module lies in, so the tests go inside an extension.
  const { suite, report } = await bundleHostTests(files, companionFolder(Stage.current.profile, 'tests'));
  const bench = await openWorkbench({ settings: { [suiteSetting]: suite } });
  return follow(report, tell).finally(() => bench.close());
}

async function onDesktop(host: Desktop, files: string[], tell: Report): Promise<void> {
  const { runTests } = await import('@vscode/test-electron');
  const profile = temporaryFolder();
  const companion = addCompanion(temporaryFolder(), 'tests', '');
  const { suite, report } = await bundleHostTests(files, companion);
  writeSettings(profile, settingsFor({}));
  await installInDesktop(host, profile, await Stage.current.vsix());
  await runTests({
    vscodeExecutablePath: host.executable,
    extensionDevelopmentPath: companion,
    extensionTestsPath: suite,
    launchArgs: [await makeWorkspace({}), ...profileFlags(profile)],
    // Set in VS Code's own terminal, where it would make the new VS Code start as plain Node.
    extensionTestsEnv: { ELECTRON_RUN_AS_NODE: undefined },
  });
  return follow(report, tell);
}

/** Passes on each outcome as it is written to the report. */
async function follow(report: string, tell: Report): Promise<void> {
  for (let count = 0; ; count++) {
    const nextLine = (): string | undefined => readFileSync(report, 'utf8').split('\n').slice(0, -1)[count];
    const outcome: Outcome | 'end' = JSON.parse(await until(nextLine, 'word from the extension host', 3 * patience));
    if (outcome === 'end') return;
    tell(outcome);
  }
}
