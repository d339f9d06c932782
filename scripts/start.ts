import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { cache, repository } from './folders';
import { chooseHost } from './hosts/choose';
import { installInCodeServer, serve, type CodeServer } from './hosts/code-server';
import { installInDesktop, runDesktop } from './hosts/desktop';
import { addCompanion, quietSettings, settingsFile, writeSettings } from './hosts/profile';
import { build, pack } from './package';

const example = join(repository, 'examples', 'first-night.fifth.yaml');

export async function main(): Promise<void> {
  const host = await chooseHost(['code', 'electron', 'code-server']);
  const profile = join(cache, 'start', host.kind);
  const vsix = join(profile, 'fifth.vsix');
  const saga = scratchCopy();
  prepareProfile(profile, saga);
  console.log('Building…');
  await build();
  await pack(vsix);
  console.log(`Your saga is ${saga}\nIt is kept between starts. Delete it to begin again.`);

  if (host.kind === 'code-server') {
    await installInCodeServer(host, profile, vsix);
    await serveToPerson(host, profile, dirname(saga));
  } else {
    await installInDesktop(host, profile, vsix);
    await runDesktop(host, profile, ['--disable-workspace-trust', dirname(saga)]);
  }
}

/** In the checkout, where git ignores it: a cache may be emptied at any time, and this holds someone's play. */
function scratchCopy(): string {
  const saga = join(repository, 'scratch', basename(example));
  mkdirSync(dirname(saga), { recursive: true });
  if (!existsSync(saga)) copyFileSync(example, saga);
  return saga;
}

function prepareProfile(profile: string, saga: string): void {
  if (!existsSync(settingsFile(profile))) writeSettings(profile, quietSettings);
  // A file named at launch opens as plain text, as no custom editor is known yet. So an extension opens it.
  addCompanion(
    profile,
    'opener',
    `const { commands, Uri, workspace } = require('vscode');
    const saga = Uri.file(${JSON.stringify(saga)});
    exports.activate = () =>
      workspace.getWorkspaceFolder(saga) && commands.executeCommand('vscode.openWith', saga, 'fifth.table', { preview: false });`,
  );
}

async function serveToPerson(host: CodeServer, profile: string, folder: string): Promise<void> {
  const password = randomBytes(12).toString('hex');
  const server = await serve(host, profile, { password, args: ['--disable-workspace-trust', folder] });
  console.log(`\nOpen      ${server.url}/\nPassword  ${password}\n\nPress Ctrl+C to stop.`);
  await server.ended;
  throw new Error(`code-server stopped.\n${server.output()}`);
}
