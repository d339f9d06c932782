// All that documents and hosts know of homebrew. It is also where homebrew is told which game it extends.
import { fifthWorld } from './fifth-world';
import { eventsOf } from './fifth-world/homebrew/built-in-events';
import { problemsAmong, problemsIn, type BundleProblem } from './fifth-world/homebrew/checks';
import { vocabularyIn, type Vocabulary } from './fifth-world/homebrew/checks/vocabulary';
import type { BundleFile } from './fifth-world/homebrew/format';
import type { Bundle, RuleSet } from './kernel/rule-set';

export { bundleFrom, readBundle } from './fifth-world/homebrew/bundle';
export { compare, type BundleReport, type ComparisonPlan } from './fifth-world/homebrew/comparison';
export type { DataBundle } from './fifth-world/homebrew/context';
export { bundleShape } from './fifth-world/homebrew/format';
export { runScenario } from './fifth-world/homebrew/scenarios/run';
export type { BundleFile, BundleProblem };

/** The one game that takes homebrew. */
export const homebrewRules: RuleSet = fifthWorld;

export const builtInIds = homebrewRules.bundles.map(({ id }) => id);
export const builtInEvents = eventsOf(homebrewRules);

/** The ids of the bundles that start locked, built in or among these. */
export function lockableIds(homebrew: readonly Bundle[]): string[] {
  return [...homebrewRules.bundles, ...homebrew].filter(({ lockable }) => lockable).map(({ id }) => id);
}

/** `homebrew` holds the bundle itself, unless it is the book's, and its dependencies. */
export function vocabularyOf(file: BundleFile, homebrew: readonly Bundle[]): Vocabulary {
  return vocabularyIn(homebrewRules, file, homebrew);
}

/** All that the schema cannot check. */
export function checkBundle(file: BundleFile, homebrew: readonly Bundle[]): BundleProblem[] {
  return problemsIn(vocabularyOf(file, homebrew));
}

/** The errors that only show when a sound bundle is played together with others. */
export function checkTogether(file: BundleFile, homebrew: readonly Bundle[]): BundleProblem[] {
  return problemsAmong(vocabularyOf(file, homebrew));
}
