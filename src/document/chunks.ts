import { limits } from './limits';
import { hardMargin } from './lines';
import { valueOf, type Node } from './nodes';
import { parseYaml, usualValueOf, type Parsed } from './parse';

/*
 * So that an edit costs little, the text of a saga is cut into the sheets above the games, each game, and whatever
 * follows them. Each chunk is parsed on its own, once. Where a cut cannot be trusted, the whole text is one chunk.
 */

export type ChunkKind = 'head' | 'game' | 'tail' | 'whole';

const conflictMarker = /^(<{7}|>{7})( .*)?\r?$/m;

/** A chunk's parse. Its nodes are most of its memory, and are wanted only where someone edits or points. */
class ParsedChunk implements Parsed {
  readonly syntaxErrors: Parsed['syntaxErrors'];
  readonly textWarnings: Parsed['textWarnings'];

  constructor(
    { syntaxErrors, textWarnings }: Parsed,
    readonly value: unknown,
    private readonly text: string,
    private nodes?: Node,
  ) {
    [this.syntaxErrors, this.textWarnings] = [syntaxErrors, textWarnings];
  }

  get root(): Node | undefined {
    return this.value === undefined ? undefined : (this.nodes ??= parseYaml(this.text).root);
  }
}

export class Chunk {
  private cache?: ParsedChunk;
  private breaks?: number;

  constructor(
    readonly kind: ChunkKind,
    readonly text: string,
  ) {}

  get parsed(): ParsedChunk {
    return (this.cache ??= this.parse());
  }

  get isParsed(): boolean {
    return this.cache !== undefined;
  }

  private parse(): ParsedChunk {
    const { kind, text } = this;
    const usual = kind === 'whole' ? undefined : usualValueOf(text);
    if (usual) return new ParsedChunk({ syntaxErrors: [] }, usual, text);
    const parsed = this.conflict() ?? parseYaml(text);
    const { root } = parsed;
    return new ParsedChunk(parsed, root && valueOf(root), text, kind === 'game' ? undefined : root);
  }

  get lineBreaks(): number {
    return (this.breaks ??= countLineBreaks(this.text, this.text.length));
  }

  get hasConflict(): boolean {
    return this.kind === 'whole' && conflictMarker.test(this.text);
  }

  private conflict(): Parsed | undefined {
    const marker = this.kind === 'whole' && conflictMarker.exec(this.text);
    if (!marker) return undefined;
    const message = 'This file has a merge conflict. Keep what you want of both sides, and remove the marker lines.';
    return { syntaxErrors: [{ message, start: marker.index, end: marker.index + marker[0].trimEnd().length }] };
  }
}

export function countLineBreaks(text: string, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** `games:` on a line of its own, then comments and blank lines, up to the dash of the first game. */
const gamesKey = /(?:^|\n)games:(?:[ \t]+#[^\n]*|[ \t]*\r?)\n/;
const commentsAndBlanks = /(?:[ \t]*(?:#[^\n]*|\r?)\n){0,5000}/y;
/** An `&` where a value could start. One in the middle of a sentence is no anchor. */
const anchor = /&(?=\S)(?<=(?:^|[\n[{,:?-]|!\S{0,50})[^\S\n]{0,200}&)/;

/**
 * A line at the margin that is a key, or a marker of YAML's or git's. Any other is a mistake, such as a move being
 * typed there, and stays in its game, so that only that game is parsed again.
 */
const endOfGames = /---|\.\.\.|[?%<>]|(?!-\s)[^\s#][^\n]*?:(?=\s|$)/.source;

function afterComments(text: string, from: number): number {
  commentsAndBlanks.lastIndex = from;
  commentsAndBlanks.test(text);
  return commentsAndBlanks.lastIndex;
}

/**
 * Cuts a text that starts at a game's dash into games, and what follows the last. Undefined if it does not start
 * so, or has an anchor, which another chunk might refer to.
 */
export function cutGames(text: string): { games: string[]; tail: string; indent: number } | undefined {
  const indent = /^( *)-(?=\s)/.exec(text)?.[1]?.length;
  if (indent === undefined || anchor.test(text) || hardMargin.test(text)) return undefined;
  const boundary = new RegExp(`\\n(?: {${indent}}-(?=\\s|$)()|${endOfGames})`, 'g');
  const games: string[] = [];
  let start = 0;
  for (let match; (match = boundary.exec(text));) {
    games.push(text.slice(start, (start = match.index + 1)));
    if (games.length >= limits.items) return undefined;
    if (match[1] === undefined) return { games, tail: text.slice(start), indent };
  }
  return { games: [...games, text.slice(start)], tail: '', indent };
}

/** The kinds and texts of a saga's chunks. */
export function cut(text: string): [ChunkKind, string][] {
  if (text.length > limits.bytes) return [['whole', text]];
  const key = gamesKey.exec(text);
  const headEnd = key ? afterComments(text, key.index + key[0].length) : 0;
  const head = text.slice(0, headEnd);
  const body = key && cutGames(text.slice(headEnd));
  const isBlockMapping =
    !/^(?:---\s+)?[{["'|>]|^ +[^\s#]/.test(head.slice(afterComments(head, 0))) && !/^---[ \t\r]*\n\s*[{[]/m.test(head);
  const isTrusted =
    body &&
    isBlockMapping &&
    !anchor.test(head) &&
    !hardMargin.test(head) &&
    !conflictMarker.test(text) &&
    /^(?:$|\.\.\.\s*$|[\w-]+:\s)/.test(body.tail);
  if (!isTrusted) return [['whole', text]];
  const games = body.games.map((game): [ChunkKind, string] => ['game', game]);
  return [['head', head], ...games, ...(body.tail ? [['tail', body.tail] satisfies [ChunkKind, string]] : [])];
}
