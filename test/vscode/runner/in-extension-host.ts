// Bundled with the host tests, and run inside VS Code's extension host.
import { appendFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inspect } from 'node:util';
import type { Outcome } from '../../runner/mocha';

/** Written beside the bundle, as plan.json. */
export interface Plan {
  mocha: string;
  options: object;
  files: string[];
  /** A file of outcomes, one to a line: the only way out of the extension host that every host offers. */
  report: string;
}

export async function run(): Promise<void> {
  const plan: Plan = JSON.parse(readFileSync(join(__dirname, 'plan.json'), 'utf8'));
  const report = (outcome: Outcome | 'end'): void => appendFileSync(plan.report, `${JSON.stringify(outcome)}\n`);
  try {
    const { Mocha }: typeof import('mocha') = createRequire(__filename)(plan.mocha);
    const mocha = new Mocha({ ...plan.options, reporter: class {} });
    mocha.files = plan.files;
    await new Promise<void>((resolve) => {
      mocha
        .run(resolve)
        .on('pass', (test) => report({ title: test.fullTitle() }))
        .on('fail', (test, error) => report({ title: test.fullTitle(), error: error.stack ?? String(error) }));
    });
  } catch (error) {
    report({ title: 'Loading the host tests', error: inspect(error) });
  }
  report('end');
}
