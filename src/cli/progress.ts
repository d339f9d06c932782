/** As much of stderr as progress needs. */
export interface Terminal {
  isTTY?: boolean;
  write(text: string): unknown;
}

const quietFor = 1000;
const clearLine = '\r\x1b[K';

/**
 * Does work that yields the fraction done. On a terminal, and only once the command has run for a second, it shows how
 * far it is, on one line that is gone afterwards. `now` gives the milliseconds since the command started.
 */
export function withProgress<Result>(
  label: string,
  work: Generator<number, Result>,
  terminal: Terminal = process.stderr,
  now = (): number => performance.now(),
): Result {
  let shown: number | undefined;
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      const percent = Math.floor(100 * step.value);
      if (!terminal.isTTY || percent === shown || now() < quietFor) continue;
      shown = percent;
      terminal.write(`${clearLine}${label}… ${percent}%`);
    }
  } finally {
    if (shown !== undefined) terminal.write(clearLine);
  }
}
