import type { SagaFile } from '../document/saga-file';
import { gamesOf, generateParts, type FreshPart } from './game-log';
import { checksumOf, closingComment, openingOf, readLog, type LogPart } from './log-format';
import { lineHashesOf } from './wording';

/** How much of a game a log's parts tell. */
function likeness(parts: LogPart[], fresh: FreshPart[]): number {
  const signs = new Set(fresh.flatMap(({ marks, body }) => [marks.id, marks.print, checksumOf(body)]));
  return parts
    .flatMap(({ marks, checksum }) => [marks.id, marks.print, checksum])
    .filter((sign) => sign && signs.has(sign)).length;
}

/** Puts back a log's first comment. Its game is the one that its other parts tell, or else the one that it names. */
export function withHead(text: string, file: SagaFile, saga: string): string {
  const { preamble, parts } = readLog(text);
  const remains = /^# .*\s+Game\s+(\d+)\s+of\s[^]*<!-- fifth end -->/m.exec(preamble);
  let best: { head?: FreshPart; score: number } = { score: 0 };
  for (const game of gamesOf(file)) {
    const [head, ...rest] = generateParts(file, game, saga);
    const score = likeness(parts, rest) + Number(game.number === Number(remains?.[1])) / 2;
    if (score > best.score) best = { head, score };
  }
  const head = best.head ?? { role: 'log', marks: { saga, id: 'lost', gone: 'yes' }, body: '' };
  const gap = text.includes('\r\n') ? '\r\n\r\n' : '\n\n';
  const at = remains?.index ?? preamble.length;
  const comment = remains
    ? openingOf({ ...head, lines: lineHashesOf(head.body) }, checksumOf(head.body))
    : openingOf(head, checksumOf('')) + gap + closingComment;
  return text.slice(0, at) + comment + gap + text.slice(at);
}
