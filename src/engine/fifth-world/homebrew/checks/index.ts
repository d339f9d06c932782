import { isError } from '../../../kernel/problem';
import type { Bundle } from '../../../kernel/rule-set';
import type { BundleFile } from '../format';
import { ownNameFlaws, sharedNameFlaws } from './duplicates';
import { formulaFlaws } from './formulas';
import { loopFlaws } from './loops';
import { partFlaws } from './parts';
import { reachFlaws } from './reach';
import { referenceFlaws } from './references';
import { vocabularyOf, type BundleProblem } from './vocabulary';
import { tableFlaws } from './tables';
import { Triggers } from './triggers';

export type { BundleProblem };

/** All that the schema cannot check. `homebrew` holds the bundle itself, unless it is the book's, and its dependencies. */
export function checkBundle(file: BundleFile, homebrew: readonly Bundle[]): BundleProblem[] {
  const vocabulary = vocabularyOf(file, homebrew);
  const triggers = new Triggers(vocabulary);
  const checks = [
    sharedNameFlaws,
    ownNameFlaws,
    referenceFlaws,
    formulaFlaws,
    partFlaws,
    tableFlaws,
    reachFlaws,
    loopFlaws,
  ];
  return checks.flatMap((check) => check(vocabulary, triggers));
}

/** What only shows when a sound bundle is played together with others. */
export function checkTogether(file: BundleFile, homebrew: readonly Bundle[]): BundleProblem[] {
  const vocabulary = vocabularyOf(file, homebrew);
  const flaws = [...sharedNameFlaws(vocabulary), ...loopFlaws(vocabulary, new Triggers(vocabulary))];
  return flaws.filter(isError);
}
