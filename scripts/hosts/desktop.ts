import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cache } from '../folders';
import { findOnPath, run, type Command } from '../processes';
import { profileFlags } from './profile';

export interface Desktop {
  kind: 'code' | 'electron';
  executable: string;
  cli: Command;
}

function needsDisplay(): void {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('There is no display to open a window on.');
  }
}

/** The person's own VS Code. */
export async function findCode(): Promise<Desktop> {
  const code = findOnPath('code');
  if (!code) throw new Error('`code` is not on PATH.');
  if (process.env.VSCODE_IPC_HOOK_CLI || process.env.WSL_DISTRO_NAME) {
    throw new Error('In a remote terminal or WSL, `code` cannot open a separate profile.');
  }
  needsDisplay();
  return { kind: 'code', executable: code, cli: [code] };
}

/** A VS Code downloaded from Microsoft into our cache. */
export async function findElectron(): Promise<Desktop> {
  needsDisplay();
  const { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } = await import('@vscode/test-electron');
  // The timeout is for silence, not for the whole download, so a closed network gives up quickly.
  const expected = await downloadAndUnzipVSCode({ cachePath: join(cache, 'vscode'), timeout: 5000 });
  // On macOS, "Electron" is now called "Code". The downloader that knows this needs Node 22.
  const executable = existsSync(expected) ? expected : join(dirname(expected), 'Code');
  return { kind: 'electron', executable, cli: [resolveCliPathFromVSCodeExecutablePath(executable)] };
}

export async function runDesktop({ kind, cli }: Desktop, profile: string, args: string[]): Promise<void> {
  // Electron's sandbox refuses root, and an unpacked download lacks the setuid helper that it needs on Linux.
  const unsandboxed = process.getuid?.() === 0 || (kind === 'electron' && process.platform === 'linux');
  await run([...cli, ...profileFlags(profile), ...(unsandboxed ? ['--no-sandbox'] : []), ...args], {
    env: { ...process.env, DONT_PROMPT_WSL_INSTALL: '1' },
  });
}

export async function installInDesktop(host: Desktop, profile: string, vsix: string): Promise<void> {
  await runDesktop(host, profile, ['--install-extension', vsix, '--force']);
}
