import { Mocha } from 'mocha';

/** A test that passed, or with `error` one that failed. */
export interface Outcome {
  title: string;
  error?: string;
}

export type Report = (outcome: Outcome) => void;

/** A skipped test or a forgotten `.only` would hide part of the suite, so each is a failure. */
export const noSkips = { forbidPending: true, forbidOnly: !process.env.FIFTH_ALLOW_ONLY };

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { stack = '', message, cause } = error;
  const own = stack.includes(message) ? stack : `${message}\n${stack}`;
  return cause === undefined ? own : `${own}\nCaused by: ${describeError(cause)}`;
}

/** Runs a test file in this process. */
export async function runMocha(file: string, options: object, report: Report): Promise<void> {
  const mocha = new Mocha({ ...noSkips, ...options, reporter: class {} });
  mocha.files = [file];
  await new Promise<void>((resolve) => {
    mocha
      .run(resolve)
      .on('pass', (test) => report({ title: test.fullTitle() }))
      .on('fail', (test, error) => report({ title: test.fullTitle(), error: describeError(error) }));
  });
  mocha.dispose();
}
