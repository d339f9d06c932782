import { runScenario } from '../../engine/homebrew/scenarios/run';
import { isError, within } from '../../engine/kernel/problem';
import { quoted } from '../../engine/kernel/spelling';
import type { Span } from '../nodes';
import type { Finding } from '../saga-file';
import { bundlesOf, type Volume } from './bookcase';

/** One scenario of a bundle's file. */
export interface Trial {
  name: string;
  span: Span;
  /** Why it cannot be run: an error in the bundle's rules, or in how a scenario is written. */
  obstacle?: Finding;
  run(): { failures: Finding[]; story: string[] };
}

export function trialsOf({ text, bundle, needs, fault, findings }: Volume): Trial[] {
  // What the schema refuses is left out, and a scenario that lacks a part of itself might pass.
  const unread = fault ?? text.findings.find(isError);
  return (text.file?.scenarios ?? []).map((scenario, index) => {
    const at = ['scenarios', index];
    const isOwn = ({ problem }: Finding): boolean =>
      at.every((step, depth) => String(problem?.path[depth]) === String(step));
    const obstacle = unread ?? findings.find((finding) => isError(finding) && isOwn(finding));
    const run: Trial['run'] = () => {
      if (obstacle || !bundle) return { failures: obstacle ? [obstacle] : [], story: [] };
      const { failures, story } = runScenario(scenario, bundle, bundlesOf(needs));
      const named = failures.map((failure) => ({
        ...failure,
        message: `Scenario ${quoted(scenario.name)}: ${failure.message}`,
      }));
      return { failures: named.map((failure) => text.place(within(at, failure))), story };
    };
    return { name: scenario.name, span: text.spanOf([...at, 'name']), obstacle, run };
  });
}

/** All that is wrong with a bundle, its failing scenarios included, in the order of the file. */
export function findingsWithTrials(volume: Volume): Finding[] {
  const failures = trialsOf(volume).flatMap((trial) => (trial.obstacle ? [] : trial.run().failures));
  return [...volume.findings, ...failures].sort((one, other) => one.start - other.start);
}
