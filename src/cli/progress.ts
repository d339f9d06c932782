/** As much of stderr as progress needs. */
export interface Terminal {
  isTTY?: boolean;
  write(text: string): unknown;
}

const quietFor = 1000;
const clearLine = '\r\x1b[K';

/** One line that says how far a command is: only on a terminal, and only once the command has run for a second. */
export class Progress {
  private shown?: string;

  /** `now` gives the milliseconds since the command started. */
  constructor(
    private readonly terminal: Terminal,
    private readonly now: () => number,
  ) {}

  /** Does work that yields as it goes. The line is gone afterwards. */
  of<Result>(label: string, work: Generator<number, Result>): Result;
  of<Step, Result>(label: string, work: Generator<Step, Result>, fractionAfter: (step: Step) => number): Result;
  of<Result>(
    label: string,
    work: Generator<unknown, Result>,
    fractionAfter: (step: unknown) => number = Number,
  ): Result {
    try {
      for (;;) {
        const step = work.next();
        if (step.done) return step.value;
        this.show(`${label}… ${Math.floor(100 * fractionAfter(step.value))}%`);
      }
    } finally {
      this.clear();
    }
  }

  /** As `flatMap`, counting the items as they are done. */
  flatMap<Item, Result>(label: string, items: readonly Item[], work: (item: Item) => Result[]): Result[] {
    function* each(): Generator<number, Result[]> {
      const results: Result[][] = [];
      for (const item of items) {
        yield results.length / items.length;
        results.push(work(item));
      }
      return results.flat();
    }
    return this.of(label, each());
  }

  /** Makes way for other output. Work that goes on shows its line again below it. */
  clear(): void {
    if (this.shown !== undefined) this.terminal.write(clearLine);
    this.shown = undefined;
  }

  private show(line: string): void {
    if (!this.terminal.isTTY || line === this.shown || this.now() < quietFor) return;
    this.shown = line;
    this.terminal.write(clearLine + line);
  }
}

export const progress = new Progress(process.stderr, () => performance.now());
