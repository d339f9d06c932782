import { cpus } from 'node:os';
import { temporaryFolder } from '../folders';
import { build } from '../package';
import { measureBook } from './book';
import { measureClicks } from './clicks';
import { measureColdCheck } from './cold';
import { measureCommands } from './commands';
import { heading, isMet, rowOf, type Comparison } from './figures';
import { measureKeystrokes } from './keystrokes';
import { writeSaga } from './sagas';
import { measureSeats } from './seats';
import { measureEarlyEdits, measureMemory, measureMessage, measureOpening, measureSteps } from './steps';
import { measureLore } from './lore';

/** Prints the table of docs/performance.md. Names of parts, if given, choose which to measure. */
export async function main(chosen: string[]): Promise<void> {
  await build();
  const folder = temporaryFolder();
  const [short, middle, long] = [writeSaga(1, folder), writeSaga(50, folder), writeSaga(500, folder)];
  const parts: Record<string, () => Promise<Comparison | Comparison[]>> = {
    steps: () => measureSteps(short, long),
    edits: () => measureEarlyEdits(long),
    keystrokes: async () => [await measureKeystrokes(middle, 7), await measureKeystrokes(long, 3)],
    check: () => measureColdCheck(middle, long),
    commands: () => measureCommands(long),
    book: () => measureBook(long),
    lore: () => measureLore(long),
    clicks: () => measureClicks(short, long),
    seats: () => measureSeats(middle),
    opening: () => measureOpening(long),
    message: async () => measureMessage(middle, long),
    memory: measureMemory,
  };
  const unknown = chosen.find((name) => !(name in parts));
  if (unknown) throw new Error(`There is no part called ${unknown}. Choose from: ${Object.keys(parts).join(', ')}.`);

  const sizes = [short, middle, long].map(({ text }) => `${Math.round(Buffer.byteLength(text) / 1000)} kB`);
  console.log(
    `Sagas of ${sizes.join(', ')}. Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}.\n\n${heading}`,
  );
  for (const [name, measure] of Object.entries(parts)) {
    for (const comparison of chosen.length && !chosen.includes(name) ? [] : [await measure()].flat()) {
      console.log(rowOf(comparison));
      if (!isMet(comparison)) process.exitCode = 1;
    }
  }
}
