import type { Fresh } from './game-log';
import { pair, type Known } from './pairing';
import { closingComment, linkedLine, openingOf, sealOf, type Log, type Part, type Role, type Told } from './parts';
import { readPrint } from './fingerprint';

/** What the saga has to say to one log. With no parts, its game is gone. */
export interface Retelling {
  parts: Fresh[];
  /** See `pair`. */
  leads: ReadonlySet<string>;
  /** What this game calls a scene. */
  scene: string;
}

export function knownBy({ marks }: Told, at: number): Known {
  return { id: marks.id, print: readPrint(marks.print ?? ''), at, gone: marks.gone !== undefined };
}

/** For each part of a log, what it has become. One that is missing is no longer in the saga. */
export function pairParts(log: Log, { parts, leads }: Retelling): Map<Part, Fresh> {
  const scenes = <Some extends Told>(all: Some[]): (Known & { part: Some })[] =>
    all.filter(({ role }) => role === 'scene').map((part, at) => ({ ...knownBy(part, at), part }));
  const paired = new Map([...pair(scenes(log.parts), scenes(parts), leads)].map(([old, now]) => [old.part, now.part]));
  for (const fresh of parts) {
    const old = fresh.role === 'scene' ? undefined : log.parts.find(({ role }) => role === fresh.role);
    if (old) paired.set(old, fresh);
  }
  return paired;
}

export function nameOfRole(role: Role, scene: string): string {
  return role === 'scene' ? scene : role === 'log' ? 'game' : role;
}

function noticeFor({ role, marks }: Part, scene: string): Told {
  const body = `> **Kept for you.** The words below belonged to a part of the saga that is gone: their ${nameOfRole(role, scene)} was undone or removed. Move them or delete them.`;
  return { role, marks: { ...marks, gone: 'yes' }, body };
}

/** The lines of an edited part that the saga would not write, which is as near as we can come to the edit. */
function ownLines(edited: string, fresh: string, eol: string): string {
  const key = (line: string): string => line.trim().replace(linkedLine, '');
  const generated = fresh.split('\n').map(key).filter(Boolean);
  const isGenerated = (line: string): boolean => {
    const index = generated.indexOf(key(line));
    return index >= 0 && generated.splice(index, 1).length > 0;
  };
  const runs = [''];
  for (const line of edited.split(/(?<=\n)/)) runs.push(isGenerated(line) ? '' : (runs.pop() ?? '') + line);
  return runs
    .filter((run) => run.trim())
    .map((run) => run.replace(/^[\r\n]+|[\r\n]+$/g, ''))
    .join(eol + eol);
}

interface Piece {
  generated: string;
  prose: string;
  old?: Part;
}

export interface RefreshOptions {
  /** Tells edited parts afresh, and moves the lines that differ into the prose below them. */
  moveEdits?: boolean;
}

function pieceFor(told: Told, old: Part | undefined, eol: string, moveEdits: boolean): Piece {
  const seal = sealOf(told.body);
  const whole = (body: string): string => openingOf(told, seal) + body + closingComment;
  const afresh = whole(`\n\n${told.body}\n\n`.replaceAll('\n', eol));
  if (!old) return { generated: afresh, prose: '' };
  const relinked = old.body.replace(linkedLine, linkedLine.exec(told.body)?.[0] ?? '');
  if (old.closing && sealOf(old.body) === seal) return { generated: whole(relinked), prose: old.prose, old };
  if (old.isEdited && !moveEdits)
    return { generated: openingOf(told, old.seal) + old.body + old.closing, prose: old.prose, old };
  const own = old.isEdited ? ownLines(old.body, told.body, eol) : '';
  return { generated: afresh, prose: (own && eol + eol + own) + old.prose, old: old.closing ? old : undefined };
}

function joined(log: Log, pieces: Piece[], eol: string): string {
  const following = new Map(log.parts.map((part, index) => [part, log.parts[index + 1]]));
  const texts = pieces.map(({ generated, prose, old }, index) => {
    const next = pieces[index + 1];
    const text = generated + prose;
    // Between two parts that were already neighbours, the spacing is the group's too.
    if (old && following.get(old) === next?.old && (!next || next.old)) return text;
    const breaks = /(\r?\n){0,2}$/.exec(text.slice(-4))?.[0].match(/\n/g)?.length ?? 0;
    if (!next) return prose.trim() || !old?.closing ? text + (breaks ? '' : eol) : generated + eol;
    return text + eol.repeat(2 - breaks);
  });
  return log.preamble + texts.join('');
}

/** Tells a log's parts afresh. Prose stays after its part, and an edited part stays as it is. */
export function refreshLog(log: Log, retelling: Retelling, { moveEdits = false }: RefreshOptions = {}): string {
  const eol = /^\r\n/.test(log.parts[0]?.body ?? '') ? '\r\n' : '\n';
  const paired = pairParts(log, retelling);
  const olds = new Map([...paired].map(([old, fresh]) => [fresh, old]));

  // Prose whose part is gone stays where it stood: after the nearest part above it that remains.
  const strays = new Map<Fresh | undefined, Piece[]>();
  let above = retelling.parts[0];
  for (const old of log.parts) {
    above = paired.get(old) ?? above;
    if (paired.has(old) || !(old.prose.trim() || old.isEdited || old === log.head)) continue;
    strays.set(above, [...(strays.get(above) ?? []), pieceFor(noticeFor(old, retelling.scene), old, eol, true)]);
  }

  const pieces = retelling.parts.flatMap((fresh) => [
    pieceFor(fresh, olds.get(fresh), eol, moveEdits),
    ...(strays.get(fresh) ?? []),
  ]);
  return joined(log, [...pieces, ...(strays.get(undefined) ?? [])], eol);
}
