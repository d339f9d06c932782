import { runScenario } from '../../engine/homebrew';
import { isError, within, type Problem } from '../../engine/kernel/problem';
import { quoted } from '../../engine/kernel/spelling';
import { libraryOf } from '../../engine/library';
import type { Span } from '../nodes';
import type { PlacedProblem } from '../saga-file';
import { bundlesOf, type LoadedBundle } from './loader';

/** One scenario of a bundle's file. */
export interface Scenario {
  name: string;
  span: Span;
  /** Why it cannot be run: an error in the bundle's rules, or in how a scenario is written. */
  obstacle?: PlacedProblem;
  run(): { failures: PlacedProblem[]; story: string[] };
}

/** A bundle's own scenarios, and then those of the bundles that are packed in its file. */
export function scenariosOf(loadedBundle: LoadedBundle): Scenario[] {
  return [loadedBundle, ...loadedBundle.packed].flatMap(ownScenarios);
}

function ownScenarios({ text, bundle, needs, firstError, placedProblems }: LoadedBundle): Scenario[] {
  // What the schema refuses is left out, and a scenario that lacks a part of itself might pass.
  const unread = firstError ?? text.placedProblems.find(isError);
  return (text.file?.scenarios ?? []).map((scenario, index) => {
    const at = ['scenarios', index];
    const isOwn = ({ problem }: PlacedProblem): boolean =>
      at.every((step, depth) => String(problem?.path[depth]) === String(step));
    const obstacle = unread ?? placedProblems.find((placed) => isError(placed) && isOwn(placed));
    const run: Scenario['run'] = () => {
      if (obstacle || !bundle) return { failures: obstacle ? [obstacle] : [], story: [] };
      const { failures, story } = runScenario(scenario, bundle, libraryOf(bundlesOf(needs)));
      const placed = ({ message, ...failure }: Problem): PlacedProblem =>
        text.place(within(at, { ...failure, message: `Scenario ${quoted(scenario.name)}: ${message}` }));
      return { failures: failures.map(placed), story };
    };
    return { name: scenario.name, span: text.rangeOf([...at, 'name']), obstacle, run };
  });
}

/** All that is wrong with a bundle, its failing scenarios included, in the order of the file. */
export function problemsWithScenarios(loadedBundle: LoadedBundle): PlacedProblem[] {
  const failures = scenariosOf(loadedBundle).flatMap((scenario) => (scenario.obstacle ? [] : scenario.run().failures));
  return [...loadedBundle.placedProblems, ...failures].sort((one, other) => one.start - other.start);
}
