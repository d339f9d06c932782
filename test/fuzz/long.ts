import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { trial } from './trial';

const option = (fallback) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({ options: { seed: option('1'), trials: option('5000'), from: option('0') } });
const [from, trials] = [Number(values.from), Number(values.trials)];
if (!Number.isInteger(from) || !Number.isInteger(trials) || trials < 1) {
  console.error('Usage: npm run fuzz -- [--seed TEXT] [--trials COUNT] [--from INDEX]');
  process.exit(2);
}

let [failures, broken] = [0, 0];
for (let index = from; index < from + trials; index++) {
  const { failure, text, kind, isBroken } = trial(values.seed, index);
  broken += Number(isBroken);
  if (!failure) continue;
  failures++;
  const path = `test-results/fuzz-${index}.${kind === 'saga' ? 'fifth' : 'fifth-bundle'}.yaml`;
  mkdirSync('test-results', { recursive: true });
  writeFileSync(path, text);
  console.error(`${failure.slice(0, 1500)}\nThe file is kept as ${path}\n`);
}
console.log(`${trials} trials of seed ${values.seed}, ${broken} with broken YAML: ${failures} failed.`);
process.exitCode = failures ? 1 : 0;
