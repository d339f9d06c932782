import type { Assets } from './pages';

declare const BROWSER_ASSETS: Assets;

/** The build writes them in here, so that a copy of the command alone can serve a table. */
export function builtAssets(): Assets {
  return BROWSER_ASSETS;
}
