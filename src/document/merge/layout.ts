import { fingerprint } from '../align';
import { Source } from '../source';
import { linesOf, outlineOf, type Outline, type Part } from './outline';
import { eachOf, newest, type Versions } from './pieces';

/** A text without the signs that a formatter adds and takes away. */
export function squeezed(text: string): string {
  return text.replace(/[\s'"\\,[\]{}]/g, '');
}

/** Whether an entry says what it said, comments included, and is at most spaced or quoted differently. */
export function isOnlyRestyled(old: Part, part: Part): boolean {
  if (old.text === part.text) return true;
  if (!old.entry || !part.entry || squeezed(old.text) !== squeezed(part.text)) return false;
  return fingerprint(old.entry.value()) === fingerprint(part.entry.value());
}

/** How much further in than its key each kind of collection stands. */
type Indents = Record<'list' | 'mapping', number | undefined>;

function firstIndent(outline: Outline, kind: keyof Indents): number | undefined {
  for (const { entry } of outline.parts) {
    const inner = entry?.open();
    if (!inner) continue;
    if (inner.kind === kind && outline.kind === 'mapping') return inner.column - outline.column;
    const found = firstIndent(inner, kind);
    if (found !== undefined) return found;
  }
  return undefined;
}

function shifted(text: string, by: number): string {
  const shift = (line: string): string =>
    line.replace(/^ *(?=[^\r\n])/, (own) => ' '.repeat(Math.max(0, own.length + by)));
  return by ? linesOf(text).map(shift).join('') : text;
}

function indented(outline: Outline, column: number, indents: Indents): string {
  const by = column - outline.column;
  const texts = outline.parts.map(({ lead, text, entry }) => {
    const inner = entry?.open();
    if (!inner || inner.kind === 'vacant') return lead + (text.startsWith('#') ? text : shifted(text, by));
    const step = (outline.kind === 'mapping' ? indents[inner.kind] : undefined) ?? inner.column - outline.column;
    return lead + shifted(inner.head, by) + indented(inner, column + step, indents);
  });
  return texts.join('');
}

/** Indents all versions as the side that was indented anew, if there is one. No value changes. */
export function indentedAlike(sources: Versions<Source>): Versions<Source> {
  const versions = eachOf(sources, (source) => {
    const outline = outlineOf(source);
    return {
      source,
      outline,
      list: outline && firstIndent(outline, 'list'),
      mapping: outline && firstIndent(outline, 'mapping'),
    };
  });
  const indentOf = (kind: keyof Indents): number | undefined => newest(eachOf(versions, (version) => version[kind]));
  const indents = { list: indentOf('list'), mapping: indentOf('mapping') };
  return eachOf(versions, ({ source, outline, list = indents.list, mapping = indents.mapping }) => {
    if (!outline || (list === indents.list && mapping === indents.mapping)) return source;
    const alike = Source.of(indented(outline, outline.column, indents));
    return !alike.syntaxErrors.length && fingerprint(alike.value) === fingerprint(source.value) ? alike : source;
  });
}
