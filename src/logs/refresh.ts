import { additionsTo } from './additions';
import type { FreshPart } from './game-log';
import { pair, type Identity } from './pairing';
import {
  closingComment,
  openingOf,
  checksumOf,
  type Log,
  type LogPart,
  type Role,
  type GeneratedPart,
} from './log-format';
import { readFingerprint } from './fingerprint';
import { isWordedAs, lineHashesOf, ownRuns, sagaLink } from './wording';

/** What the saga generates for one log. With no parts, its game is gone. */
export interface GeneratedLog {
  parts: FreshPart[];
  /** The leads that a scene of this game could have: any other has been renamed. */
  leads: ReadonlySet<string>;
  /** What this game calls a scene. */
  scene: string;
}

export function identityOf({ marks }: GeneratedPart, at: number): Identity {
  return { id: marks.id, fingerprint: readFingerprint(marks.print ?? ''), at, gone: marks.gone !== undefined };
}

/** Whether a log's scenes are the game's, each with its own id and its fingerprint as it was. */
function areSameScenes(older: GeneratedPart[], newer: GeneratedPart[]): boolean {
  const isSame = ({ marks: { id, print, gone } }: GeneratedPart, at: number): boolean =>
    id !== undefined && gone === undefined && id === newer[at]?.marks.id && print === newer[at].marks.print;
  return (
    older.length === newer.length &&
    older.every(isSame) &&
    new Set(older.map(({ marks }) => marks.id)).size === older.length
  );
}

function pairScenes(older: LogPart[], newer: FreshPart[], leads: ReadonlySet<string>): Map<LogPart, FreshPart> {
  if (areSameScenes(older, newer)) return new Map(older.map((old, at) => [old, newer[at] as FreshPart]));
  const identified = <Some extends GeneratedPart>(all: Some[]): (Identity & { part: Some })[] =>
    all.map((part, at) => ({ ...identityOf(part, at), part }));
  return new Map([...pair(identified(older), identified(newer), leads)].map(([old, now]) => [old.part, now.part]));
}

/** For each part of a log, what it has become. One that is missing is no longer in the saga. */
export function pairParts(log: Log, { parts, leads }: GeneratedLog): Map<LogPart, FreshPart> {
  const isScene = ({ role }: GeneratedPart): boolean => role === 'scene';
  const paired = pairScenes(log.parts.filter(isScene), parts.filter(isScene), leads);
  for (const fresh of parts) {
    const old = fresh.role === 'scene' ? undefined : log.parts.find(({ role }) => role === fresh.role);
    if (old) paired.set(old, fresh);
  }
  return paired;
}

export function nameOfRole(role: Role, scene: string): string {
  return role === 'scene' ? scene : role === 'log' ? 'game' : role;
}

function noticeFor({ role, marks }: LogPart, scene: string): GeneratedPart {
  const body = `> **Kept for you.** The words below belonged to a part of the saga that is gone: their ${nameOfRole(role, scene)} was undone or removed. Move them or delete them.`;
  return { role, marks: { ...marks, gone: 'yes' }, body };
}

type Replacement = GeneratedPart & Pick<FreshPart, 'earlier'>;

/**
 * Without the hashes of its lines, a part is compared with all that it has said as play went on. It may have been
 * worded otherwise then, and so its seal has the last word on what was added.
 */
function editsIn({ body, lines, checksum }: LogPart, fresh: Replacement): string[] {
  if (lines !== undefined) return ownRuns(body, lines);
  const unknown = ownRuns(body, [fresh.body, ...(fresh.earlier?.() ?? [])].map(lineHashesOf).join(''));
  return additionsTo(body, checksum, unknown) ?? unknown;
}

interface OutputPart {
  generated: string;
  prose: string;
  old?: LogPart;
}

export interface RefreshOptions {
  /** Regenerates edited parts, and moves the lines that were written or changed by hand into the prose below them. */
  moveEdits?: boolean;
}

function outputFor(fresh: Replacement, old: LogPart | undefined, eol: string, moveEdits: boolean): OutputPart {
  const opening = openingOf({ ...fresh, lines: lineHashesOf(fresh.body) }, checksumOf(fresh.body));
  const whole = (body: string): string => opening + body + closingComment;
  const laidOut = `\n\n${fresh.body}\n\n`.replaceAll('\n', eol);
  const regenerated = whole(laidOut);
  if (!old) return { generated: regenerated, prose: '' };
  if (old.closing && old.body === laidOut) return { generated: regenerated, prose: old.prose, old };
  if (old.closing && isWordedAs(old.body, fresh.body)) {
    const relinked = old.body.replace(sagaLink, (link) => sagaLink.exec(fresh.body)?.[0] ?? link);
    return { generated: whole(relinked), prose: old.prose, old };
  }
  if (old.isEdited && !moveEdits)
    return {
      generated: openingOf({ ...fresh, lines: old.lines }, old.checksum) + old.body + old.closing,
      prose: old.prose,
      old,
    };
  const own = old.isEdited ? editsIn(old, fresh).join(eol + eol) : '';
  return { generated: regenerated, prose: (own && eol + eol + own) + old.prose, old: old.closing ? old : undefined };
}

function joined(log: Log, outputs: OutputPart[], eol: string): string {
  const following = new Map(log.parts.map((part, index) => [part, log.parts[index + 1]]));
  const texts = outputs.map(({ generated, prose, old }, index) => {
    const next = outputs[index + 1];
    const text = generated + prose;
    // Between two parts that were already neighbours, the spacing is the group's too.
    if (old && following.get(old) === next?.old && (!next || next.old)) return text;
    const breaks = /(\r?\n){0,2}$/.exec(text.slice(-4))?.[0].match(/\n/g)?.length ?? 0;
    if (!next) return prose.trim() || !old?.closing ? text + (breaks ? '' : eol) : generated + eol;
    return text + eol.repeat(2 - breaks);
  });
  return log.preamble + texts.join('');
}

/** Regenerates a log's parts. Prose stays after its part, and an edited part stays as it is. */
export function refreshLog(log: Log, freshLog: GeneratedLog, { moveEdits = false }: RefreshOptions = {}): string {
  const eol = /^\r\n/.test(log.parts[0]?.body ?? '') ? '\r\n' : '\n';
  const paired = pairParts(log, freshLog);
  const older = new Map([...paired].map(([old, fresh]) => [fresh, old]));

  // Prose whose part is gone stays where it stood: after the nearest part above it that remains.
  const orphans = new Map<FreshPart | undefined, OutputPart[]>();
  let above = freshLog.parts[0];
  for (const old of log.parts) {
    above = paired.get(old) ?? above;
    if (paired.has(old) || !(old.prose.trim() || old.isEdited || old === log.head)) continue;
    orphans.set(above, [...(orphans.get(above) ?? []), outputFor(noticeFor(old, freshLog.scene), old, eol, true)]);
  }

  const outputs = freshLog.parts.flatMap((fresh) => [
    outputFor(fresh, older.get(fresh), eol, moveEdits),
    ...(orphans.get(fresh) ?? []),
  ]);
  return joined(log, [...outputs, ...(orphans.get(undefined) ?? [])], eol);
}
