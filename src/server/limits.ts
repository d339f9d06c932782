/** Far above what play needs. A client that passes one is refused, and nobody else is. docs/reference/limits.md states them. */
export const serverLimits = {
  guestMessageBytes: 256 * 1024,
  /** The host's messages can hold a picture. */
  hostMessageBytes: 16 * 2 ** 20,
  windowMs: 10_000,
  messagesPerWindow: 600,
  intentsPerWindow: 100,
  /** For each link, not counting those who are seated. */
  visitorsPerLink: 40,
  socketsPerSeat: 4,
  /** What may wait for a client that does not read. */
  unsentBytes: 32 * 2 ** 20,
};

/** Tells, of each thing that a client sends, whether it is still within its allowance. */
export function allowance(most: number): () => boolean {
  let [since, count] = [0, 0];
  return () => {
    if (performance.now() - since > serverLimits.windowMs) [since, count] = [performance.now(), 0];
    return ++count <= most;
  };
}
