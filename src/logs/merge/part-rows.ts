import type { Versions } from '../../document/merge/pieces';
import { rowsOf } from '../../document/merge/rows';
import type { Log, LogPart } from '../log-format';
import { pair } from '../pairing';
import { identityOf } from '../refresh';

/** One part, in each version of a log that has it. */
export type PartRow = Versions<LogPart | undefined>;

/** For each of the newer scenes or heads, the older one that it is a version of. */
export function originsByIdentity(older: LogPart[], newer: LogPart[]): Map<LogPart, LogPart> {
  const identify = (part: LogPart, at: number): ReturnType<typeof identityOf> & { part: LogPart } => ({
    ...identityOf(part, at),
    part,
  });
  const current = newer.map(identify);
  const leads = new Set(current.map(({ fingerprint }) => fingerprint.lead));
  return new Map([...pair(older.map(identify), current, leads)].map(([old, now]) => [now.part, old.part]));
}

function originsOf(older: LogPart[], newer: LogPart[]): Map<LogPart, LogPart> {
  const isScene = ({ role }: LogPart): boolean => role === 'scene';
  const origins = originsByIdentity(older.filter(isScene), newer.filter(isScene));
  const free = older.filter((part) => !isScene(part));
  for (const part of newer) {
    const index = free.findIndex(({ role }) => role === part.role);
    for (const old of index < 0 ? [] : free.splice(index, 1)) origins.set(part, old);
  }
  return origins;
}

/** Every part that either side has, in one order. */
export function partRowsOf({ base, ours, theirs }: Versions<Log>): PartRow[] {
  const [ourOrigins, theirOrigins] = [originsOf(base.parts, ours.parts), originsOf(base.parts, theirs.parts)];
  const addedByBoth = originsOf(
    ours.parts.filter((part) => !ourOrigins.has(part)),
    theirs.parts.filter((part) => !theirOrigins.has(part)),
  );
  const origins = new Map([...ourOrigins, ...theirOrigins, ...addedByBoth]);
  const byOrigin = ({ parts }: Log): Map<LogPart, LogPart> =>
    new Map(parts.map((part) => [origins.get(part) ?? part, part]));
  return rowsOf({ base: byOrigin(base), ours: byOrigin(ours), theirs: byOrigin(theirs) });
}
