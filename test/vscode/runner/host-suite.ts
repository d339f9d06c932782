import { readFileSync } from 'node:fs';
import { temporaryFolder } from '../../../scripts/folders';
import { chooseHost } from '../../../scripts/hosts/choose';
import { installInDesktop, type Desktop } from '../../../scripts/hosts/desktop';
import { addCompanion, companionFolder, profileFlags, writeSettings } from '../../../scripts/hosts/profile';
import { patience, until } from '../../../scripts/until';
import { makeWorkspace, settingsFor } from '../open-window';
import { Stage, suiteSetting } from '../stage';
import { openWorkbench } from '../workbench';
import { bundleHostTests } from './host-bundle';
import type { Outcome } from './in-extension-host';
import type { Tally } from './mocha';

/** Runs the host tests inside the extension host of a VS Code that has the packaged extension installed. */
export async function runHostSuite(files: string[]): Promise<Tally> {
  const host = await chooseHost(['electron', 'code-server']);
  return host.kind === 'code-server' ? inCodeServer(files) : onDesktop(host, files);
}

async function inCodeServer(files: string[]): Promise<Tally> {
  // VS Code hands out its API by the folder that a module lies in, so the tests go inside an extension.
  const { suite, report } = await bundleHostTests(files, companionFolder(Stage.current.profile, 'tests'));
  const bench = await openWorkbench({ settings: { [suiteSetting]: suite } });
  return follow(report).finally(() => bench.close());
}

async function onDesktop(host: Desktop, files: string[]): Promise<Tally> {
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
  return follow(report);
}

/** Prints each outcome as it is reported. */
async function follow(report: string): Promise<Tally> {
  const tally = { passed: 0, failed: 0 };
  const nextLine = (): string | undefined =>
    readFileSync(report, 'utf8').split('\n').slice(0, -1)[tally.passed + tally.failed];
  for (;;) {
    const outcome: Outcome = JSON.parse(await until(nextLine, 'word from the extension host', 3 * patience));
    if (outcome === 'end') return tally;
    if (outcome.error === undefined) {
      tally.passed++;
      console.log(`  ✔ ${outcome.title}`);
    } else {
      tally.failed++;
      console.log(`  ✘ ${outcome.title}\n${outcome.error.replace(/^/gm, '      ')}`);
    }
  }
}
