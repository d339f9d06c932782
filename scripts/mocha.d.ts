/** The little of Mocha that the test runner uses; the package ships no types. */
declare module 'mocha' {
  export interface Test {
    fullTitle(): string;
  }
  export interface Runner {
    on(event: 'pass' | 'pending', listener: (test: Test) => void): Runner;
    on(event: 'fail', listener: (test: Test, error: Error) => void): Runner;
  }
  export interface Context {
    currentTest?: Test & { state?: 'passed' | 'failed' | 'pending' };
  }
  export class Mocha {
    constructor(options: object);
    files: string[];
    run(done: () => void): Runner;
    dispose(): void;
  }
}
