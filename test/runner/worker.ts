// A process that runs the jobs it is sent, one at a time. It keeps its modules, browser and VS Code between them.
import { patience } from '../../scripts/until';
import { runHostSuite } from '../vscode/runner/host-suite';
import { Stage } from '../vscode/stage';
import { mochaHooks } from './hooks';
import type { Job } from './jobs';
import { describeError, runMocha, type Outcome } from './mocha';

const send = (message: Outcome | 'done'): void => void process.send?.(message);

async function runJob({ suite, files }: Job): Promise<void> {
  if (suite === 'host' && files.length > 0) return runHostSuite(files, send);
  // Installing and starting VS Code is not counted against the first test's time.
  if (suite === 'browser') await Stage.current.server();
  const timeout = suite === 'unit' ? 120_000 : 10 * patience;
  for (const file of files) await runMocha(file, { timeout, rootHooks: mochaHooks }, send);
}

Stage.hold({ built: true });
process.on('message', (job: Job) => {
  void runJob(job)
    .catch((error: unknown) => send({ title: 'Could not run', error: describeError(error) }))
    .then(() => send('done'));
});
process.on('disconnect', () => process.exit());
