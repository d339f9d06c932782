import { CST, Lexer } from 'yaml';
import type { Edit } from './edits';
import { lineStartOf } from './lines';
import { lineEndingAt } from './style';

/** The lexer's own marks, which are not in the text. */
const marks: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** The comments that begin in a range. A "#" within a text is none. */
function commentsIn(text: string, { start, end }: Edit): string[] {
  const comments: string[] = [];
  let [at, previous] = [0, ''];
  for (const token of new Lexer().lex(text)) {
    if (at >= end) break;
    if (at >= start && token.startsWith('#') && previous !== CST.SCALAR) comments.push(token.trimEnd());
    if (!marks.includes(token)) at += token.length;
    previous = token;
  }
  return comments;
}

/** The same edit, with any comment that it would drop put on a line above, as nothing else holds its words. */
export function keepingComments(text: string, edit: Edit): Edit {
  if (!text.slice(edit.start, edit.end).includes('#')) return edit;
  const dropped = commentsIn(text, edit).filter((comment) => !edit.text.includes(comment));
  if (!dropped.length) return edit;
  const start = lineStartOf(text, edit.start);
  const [margin, ending] = [' '.repeat(text.slice(start).search(/[^ ]/)), lineEndingAt(text, start)];
  const lines = dropped.map((comment) => margin + comment + ending).join('');
  return { start, end: edit.end, text: lines + text.slice(start, edit.start) + edit.text };
}
