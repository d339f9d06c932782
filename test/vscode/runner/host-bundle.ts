import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { patience } from '../../../scripts/until';
import { noSkips } from '../../runner/mocha';
import type { Plan } from './in-extension-host';

const runner = join(__dirname, 'in-extension-host.ts');

/** Lets a bundled test find its samples as any other test does. */
const keepDirname: Plugin = {
  name: 'keep-dirname',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      path === runner
        ? undefined
        : {
            loader: 'ts',
            contents: `const __dirname = ${JSON.stringify(dirname(path))};${readFileSync(path, 'utf8')}`,
          },
    ),
};

/** Bundles the tests and their runner into `folder`. `suite` exports `run`, which appends outcomes to `report`. */
export async function bundleHostTests(files: string[], folder: string): Promise<{ suite: string; report: string }> {
  const tests = files.map((file, index) => ({ in: file, out: `test-${index}` }));
  await build({
    entryPoints: [{ in: runner, out: 'suite' }, ...tests],
    outdir: folder,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    plugins: [keepDirname],
    logLevel: 'silent',
  });
  const plan: Plan = {
    mocha: require.resolve('mocha'),
    options: { ...noSkips, timeout: 2 * patience },
    files: tests.map(({ out }) => join(folder, `${out}.js`)),
    report: join(folder, 'report.jsonl'),
  };
  writeFileSync(join(folder, 'plan.json'), JSON.stringify(plan));
  writeFileSync(plan.report, '');
  return { suite: join(folder, 'suite.js'), report: plan.report };
}
