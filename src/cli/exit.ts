export const exitCodes = { fine: 0, refused: 1, couldNotRun: 2 } as const;

/** Ends a command with a message, and no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = exitCodes.couldNotRun,
  ) {
    super(message);
  }
}
