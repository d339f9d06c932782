import { isError } from '../../../kernel/problem';
import { ownNameProblems, sharedNameProblems } from './duplicates';
import { formulaProblems } from './formulas';
import { loopProblems } from './loops';
import { partProblems } from './parts';
import { playsetProblems, sharedPlaysetProblems } from './playset';
import { reachProblems } from './reach';
import { referenceProblems } from './references';
import { secretProblems } from './secrets';
import type { BundleProblem, Vocabulary } from './vocabulary';
import { tableProblems } from './tables';
import { Triggers } from './triggers';
import { wordProblems } from './words';
import { sharedWordingProblems, wordingProblems } from './wording';

export type { BundleProblem };

export function problemsIn(vocabulary: Vocabulary): BundleProblem[] {
  const triggers = new Triggers(vocabulary);
  const ofNames = [sharedNameProblems, sharedWordingProblems, ownNameProblems, referenceProblems, formulaProblems];
  const ofRules = [
    partProblems,
    wordingProblems,
    secretProblems,
    tableProblems,
    playsetProblems,
    reachProblems,
    loopProblems,
  ];
  const found = [...ofNames, ...ofRules].flatMap((check) => check(vocabulary, triggers));
  return [...found, ...wordProblems(vocabulary, triggers, found.filter(isError))];
}

export function problemsAmong(vocabulary: Vocabulary): BundleProblem[] {
  return [
    ...sharedNameProblems(vocabulary),
    ...sharedWordingProblems(vocabulary),
    ...sharedPlaysetProblems(vocabulary),
    ...loopProblems(vocabulary, new Triggers(vocabulary)),
  ].filter(isError);
}
