import { normalizeEndings, type Merged } from '../../document/merge/merge';
import { agreed, eachOf, newest, settled, written, type Piece, type Versions } from '../../document/merge/pieces';
import { onOneLine } from '../../engine/kernel/spelling';
import { closingComment, hasProse, openingOf, readLog, type Log, type LogPart } from '../log-format';
import { originsByIdentity, partRowsOf, type PartRow } from './part-rows';
import { mergeProse } from './prose';

const advice = 'Keep one wording, or keep both and join them.';
const sameProse = `Both sides changed this prose. ${advice}`;
const sameEdit = `Both sides edited this generated text by hand. ${advice}`;
const twoGames =
  'These are the logs of two different games, under one name. Keep both, then move the second into a new file in this folder.';

function hasOwnWords(log: Log): boolean {
  return hasProse(log) || log.parts.some(({ isEdited }) => isEdited);
}

function areOfTwoGames({ head: ours }: Log, { head: theirs }: Log): boolean {
  if (!ours || !theirs) return false;
  const ids = [ours.marks.id, theirs.marks.id];
  return ids.includes(undefined) ? !originsByIdentity([ours], [theirs]).size : ids[0] !== ids[1];
}

/** The sides whose generated text someone has edited since the base. */
function editsIn({ base, ours, theirs }: PartRow): LogPart[] {
  return [ours, theirs].flatMap((part) => (part?.isEdited && part.body !== base?.body ? part : []));
}

/**
 * One side's generated text with its own seal, so the next refresh tells it afresh and sees no edit. It cannot be told
 * afresh here, as git may not have merged the saga yet.
 */
function mergeGenerated(row: PartRow, fallback: LogPart): { pieces: Piece[]; end: string } {
  const [edit, otherEdit] = editsIn(row);
  const part = edit ?? (row.ours?.body === row.base?.body ? row.theirs : row.ours) ?? fallback;
  const saga = newest(eachOf(row, (version) => version?.marks.saga)) ?? part.marks.saga;
  const opening = openingOf({ ...part, marks: { ...part.marks, saga } }, part.checksum);
  if (!otherEdit || otherEdit.body === part.body) return { pieces: [], end: opening + part.body + part.closing };
  const bodies = eachOf(row, (version) => version?.body ?? '');
  return { pieces: [agreed(`${opening}\n\n`), ...mergeProse(bodies, sameEdit)], end: closingComment };
}

/** The group's text below `above`, which is empty at the top of the file. */
function proseBelow(above: string, texts: Versions<string>): Piece[] {
  if (!settled(texts)) return [agreed(above && `${above}\n\n`), ...mergeProse(texts, sameProse)];
  const text = above + newest(texts);
  return [agreed(text && text.replace(/\n{0,2}$/, '\n\n'))];
}

function mergePart(row: PartRow): Piece[] {
  const part = row.ours ?? row.theirs;
  if (!part) return [];
  const proses = eachOf(row, (version) => version?.prose ?? '');
  const isRemoved = row.base && !(row.ours && row.theirs);
  const isUntouched = !part.prose.trim() || onOneLine(part.prose) === onOneLine(proses.base);
  if (isRemoved && isUntouched && !editsIn(row).length) return [];
  const { pieces, end } = mergeGenerated(row, part);
  return [...pieces, ...proseBelow(end, proses)];
}

function piecesOf(texts: Versions<string>): Piece[] {
  const logs = eachOf(texts, readLog);
  const { ours, theirs } = logs;
  if (!areOfTwoGames(ours, theirs)) {
    const preambles = eachOf(logs, ({ preamble }) => preamble);
    return [...proseBelow('', preambles), ...partRowsOf(logs).flatMap(mergePart)];
  }
  // A refresh writes a log again, under another name, for the game that is left without one.
  if (!hasOwnWords(theirs)) return [agreed(texts.ours)];
  if (!hasOwnWords(ours)) return [agreed(texts.theirs)];
  return [{ ours: `${texts.ours}\n`, theirs: texts.theirs, why: twoGames }];
}

/** Merges two versions of a log part by part. Only the group's own words can conflict. */
export function mergeLogs(versions: Versions<string>): Merged {
  if (settled(versions)) return { text: newest(versions), conflicts: [], warnings: [] };
  const { texts, ending } = normalizeEndings(versions);
  const { text, conflicts } = written(piecesOf(eachOf(texts, (each) => each.replaceAll('\r\n', '\n'))), '\n');
  return { text: text.replace(/\n\n$/, '\n').replaceAll('\n', ending), conflicts, warnings: [] };
}
