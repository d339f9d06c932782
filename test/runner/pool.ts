import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Job, Suite } from './jobs';
import type { Outcome } from './mocha';

export interface Result {
  name: string;
  outcomes: Outcome[];
  seconds: number;
  /** What failed at a first try, if there was a second. */
  retried: Outcome[];
}

/** Browsers wait and unit tests compute, so workers begin on different suites. Each then helps with what is left. */
const specialities: Suite[][] = [['browser', 'host'], ['unit'], ['table']];

class Worker {
  private readonly child: ChildProcess = fork(join(__dirname, 'worker.ts'), {
    execArgv: ['--require', require.resolve('tsx/cjs')],
  });
  /** Gives the exit code, or the signal. */
  private readonly ended = new Promise<number | string | null>((resolve) => {
    this.child.on('error', (error) => resolve(error.message)).on('exit', (code, signal) => resolve(code ?? signal));
  });

  get isAlive(): boolean {
    return this.child.connected && this.child.exitCode === null && this.child.signalCode === null;
  }

  async run(job: Job): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    const done = new Promise<undefined>((resolve) => {
      this.child.removeAllListeners('message').on('message', (message: Outcome | 'done') => {
        if (message === 'done') resolve(undefined);
        else outcomes.push(message);
      });
    });
    this.child.send(job);
    const status = await Promise.race([done, this.ended]);
    if (status !== undefined) outcomes.push({ title: 'Did not finish', error: `Its process ended (${status}).` });
    if (outcomes.length === 0) outcomes.push({ title: 'Holds no test', error: 'An empty file or suite is a failure.' });
    return outcomes;
  }

  async stop(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    await this.ended;
  }
}

/** Runs every job, in at most `size` processes. A process that dies fails its job, and another takes its place. */
export async function runJobs(jobs: Job[], size: number, finished: (result: Result) => void): Promise<void> {
  const waiting = [...jobs];
  const take = (lane: number): Job | undefined => {
    const own = waiting.findIndex(({ suite }) => specialities[lane % specialities.length]?.includes(suite));
    return waiting.splice(Math.max(own, 0), 1)[0];
  };
  const work = async (lane: number): Promise<void> => {
    let worker: Worker | undefined;
    for (let job = take(lane); job; job = take(lane)) {
      if (!worker?.isAlive) worker = new Worker();
      const start = performance.now();
      let outcomes = await worker.run(job);
      // Tooltips, focus and a machine's pace can get in the way, so a file that drives a browser has a second try.
      const retried = job.suite !== 'unit' ? outcomes.filter(({ error }) => error !== undefined) : [];
      if (retried.length > 0) {
        await worker.stop();
        worker = new Worker();
        outcomes = await worker.run(job);
      }
      finished({ name: job.name, outcomes, retried, seconds: (performance.now() - start) / 1000 });
    }
    await worker?.stop();
  };
  await Promise.all(Array.from({ length: size }, (_, lane) => work(lane)));
}
