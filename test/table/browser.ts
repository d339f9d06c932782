import { launchChromium } from '../../scripts/hosts/chromium';
import { patience } from '../../scripts/until';

let shared;

/** A context that remembers nothing of other tests, in `browser` or else a Chromium that lasts as long as this process. */
export async function newContext(options, browser?) {
  const context = await (browser ?? (await (shared ??= launchChromium()))).newContext({
    // Every frame of an animation is drawn in software, and a click waits for the last.
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(patience);
  return context;
}
