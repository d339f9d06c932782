import type { Edit } from '../document/edits';
import type { Span } from '../document/nodes';
import type { SagaFile } from '../document/saga-file';
import { isRefused, type Path } from '../engine/kernel/problem';
import { fold, nearest, quoted } from '../engine/kernel/spelling';
import { entityKindOf, resolverOf, type Meaning, type Resolver } from '../lore/resolver';
import { annotationsIn, writeAnnotation, type Annotation } from './annotations';
import { withoutConflicts } from './conflicts';
import { gamesFor, generatedLogOf } from './folder';
import type { FreshPart, Game } from './game-log';
import { closingComment, hasProse, proseOf, readLog, type Log, type LogPart } from './log-format';
import { nameOfRole, pairParts } from './refresh';
import { isWordedAs } from './wording';

export interface LogProblem extends Span {
  code: 'behind' | 'edited' | 'gone' | 'unknown' | 'damaged' | 'conflict' | 'no-saga';
  severity: 'error' | 'warning';
  message: string;
  /** Text to put in the place of its span. */
  suggestion?: string;
}

function problemAt({ start }: { start: number }, code: LogProblem['code'], message: string): LogProblem {
  const severity = code === 'conflict' ? 'error' : 'warning';
  return { code, severity, message, start, end: start + (code === 'conflict' ? 7 : '<!-- fifth'.length) };
}

/** For a log whose saga cannot be read: `why` says what its host found at the path that the log names. */
export function withoutSaga(log: Log, why: string): LogProblem {
  const saga = log.head?.marks.saga;
  const message =
    saga === undefined
      ? 'This log has lost its first comment, "<!-- fifth log …", so it cannot be checked. Refresh the saga’s logs to put it back.'
      : `This log cannot be checked against ${saga}: ${why}`;
  return problemAt(log.head ?? log.parts[0] ?? { start: 0 }, saga === undefined ? 'damaged' : 'no-saga', message);
}

export const sagaIsMissing = 'there is no such file. If the saga has moved, refresh its logs, and they follow it.';

export type ResolvedAnnotation = Annotation & { meaning?: Meaning };

/** One log, read beside its saga. */
export class LogAnalysis {
  readonly log: Log;
  readonly game?: Game;
  readonly resolver: Resolver;
  private resolved?: ResolvedAnnotation[];
  private cachedPairing?: { generated: FreshPart[]; paired: Map<LogPart, FreshPart> };

  constructor(
    readonly text: string,
    readonly file: SagaFile,
  ) {
    this.log = readLog(text);
    const { head } = this.log;
    this.game = head && gamesFor(file, [head]).get(head);
    this.resolver = resolverOf(file, this.game?.record.position);
  }

  get annotations(): ResolvedAnnotation[] {
    return (this.resolved ??= annotationsIn(this.log).map((at) => ({
      ...at,
      meaning: this.resolver.meaningOf(at.label),
    })));
  }

  private get pairing(): NonNullable<typeof this.cachedPairing> {
    if (this.cachedPairing) return this.cachedPairing;
    const freshLog = generatedLogOf(this.file, this.game, this.log.head?.marks.saga ?? '');
    return (this.cachedPairing = { generated: freshLog.parts, paired: pairParts(this.log, freshLog) });
  }

  annotationAt(offset: number): ResolvedAnnotation | undefined {
    return this.annotations.find(({ start, end }) => start <= offset && offset <= end);
  }

  /** Each part that is still in the saga, with its place there. */
  get places(): { part: LogPart; path: Path }[] {
    return this.log.parts.flatMap((part) => {
      const path = this.pairing.paired.get(part)?.path;
      return path ? { part, path } : [];
    });
  }

  /** The part that covers a step of the game. */
  partTelling(index: number): LogPart | undefined {
    const place = this.places.findLast(({ part, path }) => part.role !== 'log' && Number(path.at(-1)) <= index);
    return place?.part ?? this.log.head;
  }

  private get isBehind(): boolean {
    const { generated, paired } = this.pairing;
    const kept = this.log.parts.filter((part) => part.marks.gone === undefined || paired.has(part));
    const differs = (part: LogPart, index: number): boolean => {
      const fresh = paired.get(part);
      return !fresh || fresh !== generated[index] || !(isWordedAs(part.body, fresh.body) || part.isEdited);
    };
    return kept.length !== generated.length || kept.some(differs);
  }

  private partProblems(part: LogPart): LogProblem[] {
    const name = nameOfRole(part.role, this.file.position.book.rules.scene);
    const fresh = this.pairing.paired.get(part);
    if (!fresh) {
      const what = part.prose.trim() ? 'Its prose is kept: move it or delete it.' : 'This log can be deleted.';
      const matters = part.prose.trim() || (part === this.log.head && !hasProse(this.log));
      return matters ? [problemAt(part, 'gone', `This ${name} is no longer in the saga. ${what}`)] : [];
    }
    if (isWordedAs(part.body, fresh.body) || !part.isEdited) return [];
    const cause = part.closing ? 'was edited by hand' : `has lost its "${closingComment}"`;
    const advice = 'so a refresh leaves it as it is. Undo the edit, or move your words below it.';
    return [problemAt(part, 'edited', `The generated text of this ${name} ${cause}, ${advice}`)];
  }

  get problems(): LogProblem[] {
    const { text, log, resolver } = this;
    const settled = withoutConflicts(text);
    if (isRefused(settled)) return [problemAt(settled, 'conflict', settled.refused)];
    const head = log.head ?? { start: 0 };
    if (settled !== text)
      return [problemAt(head, 'behind', 'This log holds a merge conflict in generated text. A refresh settles it.')];

    const unknown = annotationsIn(log).flatMap(({ start, end, label }): LogProblem | [] => {
      if (resolver.knows(label)) return [];
      const meant = nearest(label, resolver.labels);
      const advice = meant ? `Did you mean "${meant}"?` : 'For a plain "@", write "\\@".';
      const message = `The saga has nothing called ${quoted(label)}. ${advice}`;
      return { code: 'unknown', severity: 'warning', message, start, end, suggestion: meant && writeAnnotation(meant) };
    });
    const damaged = proseOf(log).flatMap(({ start, text }) => {
      const offset = text.search(/^<!-- fifth end -->/m);
      const message = 'The comment that opened this part is missing or changed, so the text above counts as prose.';
      return offset < 0 ? [] : problemAt({ start: start + offset }, 'damaged', message);
    });
    return [
      ...(this.isBehind ? [problemAt(head, 'behind', 'This log has fallen behind its saga. Refresh it.')] : []),
      ...log.parts.flatMap((part) => this.partProblems(part)),
      ...damaged,
      ...unknown,
    ].sort((one, other) => one.start - other.start);
  }

  /** Makes the annotations follow a rename. The saga is as it was before it. */
  renameEdits(word: string, from: string, to: string): Edit[] {
    const kind = entityKindOf(word);
    const rival = this.resolver.meaningOf(to)?.subject;
    return this.annotations.flatMap(({ start, end, meaning }) => {
      if (!meaning?.isByName || meaning.subject.kind !== kind || fold(meaning.subject.name) !== fold(from)) return [];
      const needsKind = meaning.hasKind || (rival !== undefined && rival.kind !== kind);
      const text = writeAnnotation(needsKind ? `${kind}: ${to}` : to, this.text[start + 1] === '[');
      // Brackets and then a parenthesis would make a link.
      return { start, end, text: text.endsWith(']') && this.text[end] === '(' ? `${text} ` : text };
    });
  }
}
