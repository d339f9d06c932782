/** The folder of a file that is about to be written, as a host reaches it. */
export interface SharedFolder {
  list(): Promise<string[]>;
  create(name: string): Promise<unknown>;
  /** A file that is gone already is no error. */
  remove(name: string): Promise<unknown>;
}

export const claimPrefix = '.fifth-writing-';
/** A turn lasts milliseconds. One that is seen to last this long belongs to a writer that was stopped or paused. */
export const longestTurn = 5000;

/** By chance, so that two writers who gave way to each other do not meet again. */
function backOff(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 10 + 50 * Math.random()));
}

/**
 * Lets an editor's windows write to a folder one at a time, with no Node and so no lock. Each makes an empty file, its
 * claim, and goes ahead only if it then finds no other. A claim that outstays its turn is removed, so `work` must be
 * safe if its own goes.
 */
export async function inTurn<Result>(folder: SharedFolder, work: () => Result | Promise<Result>): Promise<Result> {
  const firstSeen = new Map<string, number>();
  const claims = async (): Promise<string[]> => (await folder.list()).filter((name) => name.startsWith(claimPrefix));
  for (; ; await backOff()) {
    const others = await claims();
    if (!others.length) {
      const claim = claimPrefix + Math.random().toString(36).slice(2);
      await folder.create(claim);
      try {
        if ((await claims()).every((name) => name === claim)) return await work();
      } finally {
        // What was written stands even if the claim stays behind, and the next writer clears that away.
        await folder.remove(claim).catch(() => undefined);
      }
    }
    const now = performance.now();
    for (const name of others) {
      const since = firstSeen.get(name) ?? now;
      firstSeen.set(name, since);
      if (now - since > longestTurn) await folder.remove(name);
    }
  }
}
