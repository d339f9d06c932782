import { drifter } from './drifter';
import { fifthWorld } from './fifth-world';
import { asProblem } from './kernel/problem';
import type { Library } from './kernel/replay';
import type { Bundle, BundleResolver } from './kernel/rule-set';
import { wanderer } from './wanderer';

const noBundles: BundleResolver = (uses) => ({
  bundles: [],
  problems: uses.map((path, index) => asProblem(`The bundle "${path}" is not loaded.`, [index])),
});

/** Every built-in rule set, and no homebrew. */
export const builtIn: Library = { ruleSets: [fifthWorld, wanderer, drifter], shelf: noBundles };

/** A library that answers every `uses` with these bundles. */
export function libraryOf(bundles: Bundle[]): Library {
  return { ...builtIn, shelf: () => ({ bundles, problems: [] }) };
}
