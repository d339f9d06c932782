const sliceMilliseconds = 30;

/** Even with no time given, the extension host does what else it has to do first. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Runs long work a slice at a time, so that the extension host can do other things in between. */
export async function inSlices<Yielded, Result>(
  work: Generator<Yielded, Result>,
  isCancelled = (): boolean => false,
  onPause?: (last: Yielded) => void,
): Promise<Result | undefined> {
  for (let since = performance.now(); !isCancelled();) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < sliceMilliseconds) continue;
    onPause?.(step.value);
    await pause();
    since = performance.now();
  }
  return undefined;
}
