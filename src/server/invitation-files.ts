import envPaths from 'env-paths';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { InvitationFiles, SavedInvitation } from '../room/invitation';
import type { Receipt } from '../room/receipts';

const ownerOnly = { mode: 0o600 };

/** A line that the end of a process has cut short is left out. */
function linesAt<Line>(path: string): Line[] {
  return (existsSync(path) ? readFileSync(path, 'utf8') : '').split('\n').flatMap((line) => {
    try {
      return JSON.parse(line) as Line;
    } catch {
      return [];
    }
  });
}

/** A saga's keys, seats and receipts, in the user's own data folder. */
export function invitationFilesOf(
  saga: string,
  folder = join(envPaths('fifth', { suffix: '' }).data, 'rooms'),
): InvitationFiles {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stem = join(folder, createHash('sha256').update(realpathSync.native(saga)).digest('hex').slice(0, 32));
  const [invitation, receipts] = [`${stem}.json`, `${stem}.receipts`];
  const line = (value: unknown): string => `${JSON.stringify(value)}\n`;
  return {
    saved: {
      get: () => linesAt<SavedInvitation>(invitation)[0],
      set: (saved) => writeFileAtomic.sync(invitation, line(saved), ownerOnly),
    },
    journal: {
      read: () => linesAt<Receipt>(receipts),
      append: (receipt) => appendFileSync(receipts, line(receipt), ownerOnly),
      replace: (all) => writeFileAtomic.sync(receipts, all.map(line).join(''), ownerOnly),
    },
  };
}
