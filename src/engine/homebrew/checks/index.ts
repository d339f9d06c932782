import { isError } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import type { BundleFile } from '../format';
import { ownNameFlaws, sharedNameFlaws } from './duplicates';
import { formulaFlaws } from './formulas';
import { loopFlaws } from './loops';
import { partFlaws } from './parts';
import { reachFlaws } from './reach';
import { referenceFlaws } from './references';
import { settingOf, type Flaw } from './setting';
import { tableFlaws } from './tables';
import { Triggers } from './triggers';

export type { Flaw };

/** All that the schema cannot check. `homebrew` holds the bundle itself, unless it is the book's, and its dependencies. */
export function checkBundle(file: BundleFile, homebrew: readonly Bundle[]): Flaw[] {
  const setting = settingOf(file, homebrew);
  const triggers = new Triggers(setting);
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
  return checks.flatMap((check) => check(setting, triggers));
}

/** What only shows when a sound bundle is played together with others. */
export function checkTogether(file: BundleFile, homebrew: readonly Bundle[]): Flaw[] {
  const setting = settingOf(file, homebrew);
  const flaws = [...sharedNameFlaws(setting), ...loopFlaws(setting, new Triggers(setting))];
  return flaws.filter(isError);
}
