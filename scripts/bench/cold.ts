import { spawnSync } from 'node:child_process';
import { repository } from '../folders';
import { figureOf, sideBySide, type Comparison } from './figures';
import { withoutFirstName, type BenchSaga } from './sagas';

interface Cost {
  time: number;
  memory: number;
}

/** Runs a script in a new Node, which reports its own peak memory as it ends. */
export async function costOf(script: string, words: string[], exitCode = 0): Promise<Cost> {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));';
  const start = performance.now();
  const { status, stderr, stdout } = spawnSync(process.execPath, ['-e', report + script, ...words], {
    cwd: repository,
    encoding: 'utf8',
  });
  if (status !== exitCode) throw new Error(stdout + stderr);
  return { time: performance.now() - start, memory: Number(stderr) / 1024 };
}

export async function timeOfFifth(...words: string[]): Promise<number> {
  return (await costOf('require("./dist/cli.js")', ['fifth', ...words])).time;
}

export async function measureColdCheck(middle: BenchSaga, long: BenchSaga): Promise<Comparison[]> {
  const check =
    ({ path }: BenchSaga, exitCode?: number) =>
    (): Promise<Cost> =>
      costOf('require("./dist/cli.js")', ['fifth', 'check', path], exitCode);
  const parse = (): Promise<Cost> =>
    costOf('require("yaml").parseDocument(fs.readFileSync(process.argv[1], "utf8"))', [long.path]);
  const [many = [], parsed = [], fewer = [], manyFaulty = [], fewerFaulty = []] = await sideBySide(5, [
    check(long),
    parse,
    check(middle),
    check(withoutFirstName(long), 1),
    check(withoutFirstName(middle), 1),
  ]);
  const time = (costs: Cost[]): Comparison['ours'] => figureOf(costs.map((cost) => cost.time));
  const memory = (costs: Cost[]): Comparison['ours'] =>
    figureOf(
      costs.map((cost) => cost.memory),
      'MB',
    );
  const [work, beside] = ['Cold `fifth check`, 500 games', '`yaml` parseDocument alone'];
  const faulty = ({ games }: BenchSaga): string => `The same with an early \`name\` deleted, ${games} games`;
  return [
    { work, ours: time(many), beside, theirs: time(parsed), target: { atMost: 0.7 } },
    { work: 'Its peak memory', ours: memory(many), beside, theirs: memory(parsed), target: { atMost: 0.5 } },
    { work, ours: time(many), beside: '50 games', theirs: time(fewer), target: { atMost: 11 } },
    {
      work: faulty(long),
      ours: time(manyFaulty),
      beside: 'The sound saga',
      theirs: time(many),
      target: { atMost: 1.5 },
    },
    {
      work: faulty(middle),
      ours: time(fewerFaulty),
      beside: 'The sound saga',
      theirs: time(fewer),
      target: { atMost: 1.5 },
    },
  ];
}
