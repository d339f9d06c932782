import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';

/** A program, and the arguments that always come first. */
export type Command = readonly [program: string, ...args: string[]];

const cleanups: (() => void)[] = [];

/** Runs however this process ends, last registered first, so that a server stops before its folder goes. */
export function onExit(cleanup: () => void): void {
  if (cleanups.unshift(cleanup) > 1) return;
  process.on('exit', () => {
    for (const each of cleanups) {
      try {
        each();
      } catch (error) {
        console.warn(`Could not clean up: ${String(error)}`);
      }
    }
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find((path) => existsSync(path));
}

function launch([program, ...args]: Command, options: SpawnOptions): ChildProcess {
  // Only a shell can start a Windows batch file.
  if (!program.endsWith('.cmd')) return spawn(program, args, options);
  return spawn([program, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true });
}

/** Returns a function that gives all that the child has printed so far. */
function listenTo(child: ChildProcess): () => string {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += chunk));
  return () => output;
}

/** Runs a command to its end. Its output is shown only if it fails, unless `stdio` says otherwise. */
export async function run(command: Command, options: SpawnOptions = {}): Promise<void> {
  const child = launch(command, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = listenTo(child);
  onExit(() => child.kill());
  const [status, signal] = await once(child, 'close');
  if (status !== 0) throw new Error(`${command.join(' ')} failed (${status ?? signal}).\n${output()}`.trim());
}

export interface Service {
  output(): string;
  /** Settles when the program has ended, for whatever reason. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

/** Starts a program in a process group of its own, so that stopping it stops all that it started. */
export function startService(command: Command, env: NodeJS.ProcessEnv): Service {
  const child = launch(command, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(child, 'exit').then(() => undefined);
  let killed = false;
  const kill = (): void => {
    if (killed || child.pid === undefined) return;
    killed = true;
    // Windows has no process groups.
    if (process.platform === 'win32') return void spawnSync('taskkill', ['/pid', `${child.pid}`, '/t', '/f']);
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  };
  onExit(kill);
  return {
    output: listenTo(child),
    ended,
    stop: () => {
      kill();
      return ended;
    },
  };
}
