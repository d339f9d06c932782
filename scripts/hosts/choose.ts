import { findCodeServer, type CodeServer } from './code-server';
import { findCode, findElectron, type Desktop } from './desktop';

export type Host = Desktop | CodeServer;

const finders: Record<Host['kind'], () => Promise<Host>> = {
  code: findCode,
  electron: findElectron,
  'code-server': findCodeServer,
};

/** The first of these hosts that can be had, or the one that FIFTH_HOST names. Says which, and why not the others. */
export async function chooseHost(preferred: Host['kind'][]): Promise<Host> {
  const named = process.env.FIFTH_HOST;
  if (named && !Object.hasOwn(finders, named)) {
    throw new Error(`FIFTH_HOST is "${named}". It can be one of: ${Object.keys(finders).join(', ')}.`);
  }
  for (const kind of named ? [named as Host['kind']] : preferred) {
    try {
      const host = await finders[kind]();
      console.log(`Host: ${kind} (${host.cli.at(-1)})`);
      return host;
    } catch (error) {
      console.log(`Not using ${kind}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  throw new Error('Found no VS Code to run in. See docs/testing.md.');
}
