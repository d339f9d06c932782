import { capitalised, inMidSentence, onOneLine, sentence } from './spelling';

/*
 * A name that the group gave may be singular, plural, a question or a whole sentence. So our sentences make it an
 * object, or give it a verb that has no number: "found", "will not", "must".
 */

/** Someone's words in quotation marks, unless they bring their own. */
export function inQuotes(text: string): string {
  const line = onOneLine(text);
  return /^["“][^"“”]*["”]$/.test(line) ? line : `“${line}”`;
}

/** Whether it cannot stand in a sentence as a noun would: a question, an exclamation, or a clause. */
function isUtterance(name: string): boolean {
  return (
    /[?!…？！؟]["'”’)]?$|\p{Ll}{3}[.?!] \p{Lu}/u.test(name) ||
    /^(?!An? )(?:\S+ ){4,}\S+\.$/.test(name) ||
    /^(?:I|We|You|It|Why|How|Whether) \p{Ll}/u.test(name) ||
    (/ (?:is|are|was|were|has|have|will|won't|cannot|can't|must) \p{Ll}/u.test(name) &&
      !/\b(?:who|whom|whose|that|which|what|where|when)\b/i.test(name))
  );
}

/** A name inside a sentence: a flood, the jays, The Grey One, “What cries in the culvert?” */
export function asObject(name: string): string {
  const line = onOneLine(name);
  if (isUtterance(line)) return inQuotes(line.replace(/(?<!\.)\.$/, ''));
  return inMidSentence(line).replace(
    /^(?:Some(?:one|body|thing)?|Her|His|Their|Our|My|Two|Three|Whoever|Whatever)(?= \p{Ll})/u,
    (word) => word.toLowerCase(),
  );
}

/** A name at the start of a sentence. The verb after it must have no number. */
export function asSubject(name: string): string {
  return capitalised(asObject(name));
}

/** Someone's words as the end of a sentence of ours, after "asks" or a colon: “Who goes there?” */
export function asSpeech(text: string): string {
  return /^["“].*["”]$/s.test(text.trim()) ? sentence(inQuotes(text)) : inQuotes(sentence(text));
}

/** Several wordings of one sentence. Each gets a full stop, unless it ends in a name that has its own mark. */
export function wordings(...sentences: string[]): string[] {
  return sentences.map(sentence);
}

/** The reason given for an adjustment that was made by editing a sheet. */
export const sheetReason = 'Changed on the sheet.';

/** A name that the reader has met already: "a heron" is now the heron. */
export function asKnown(name: string): string {
  return asObject(name).replace(/^an? /, 'the ');
}

/** Makes a sentence of the story start a paragraph. */
export function inNewParagraph(text: string): string {
  return `\n${text}`;
}
