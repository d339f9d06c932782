const sliceMilliseconds = 30;

/** Runs long work a slice at a time, so that the extension host can do other things in between. */
export async function inSlices<Yielded, Result>(
  work: Generator<Yielded, Result>,
  isCancelled: () => boolean,
  onPause: (last: Yielded) => void,
): Promise<Result | undefined> {
  for (let since = performance.now(); !isCancelled();) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < sliceMilliseconds) continue;
    onPause(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return undefined;
}
