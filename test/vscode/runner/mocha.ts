import { Mocha } from 'mocha';

export interface Tally {
  passed: number;
  failed: number;
}

/** A skipped test or a forgotten `.only` would hide part of the suite, so each is a failure. */
export const noSkips = { forbidPending: true, forbidOnly: !process.env.FIFTH_ALLOW_ONLY };

/** Runs test files in this process. */
export function runMocha(files: string[], options: object): Promise<Tally> {
  const mocha = new Mocha({ ...noSkips, ...options });
  mocha.files = files;
  const tally = { passed: 0, failed: 0 };
  return new Promise((resolve) => {
    mocha
      .run(() => resolve(tally))
      .on('pass', () => tally.passed++)
      .on('fail', () => tally.failed++);
  });
}
