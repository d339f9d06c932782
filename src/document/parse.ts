import { causeOf, strayCharacter } from './explain-syntax';
import { compose } from './compose';
import type { TextProblem, TextWarning } from './text-problems';
import { limits, pastLimit } from './limits';
import { withPlainSpaces } from './lines';
import type { Node } from './nodes';
import { Reader } from './reader';

export type { TextProblem };

export interface Parsed {
  /** Undefined if the text is empty or has a fault. */
  root?: Node;
  syntaxErrors: TextProblem[];
  textWarnings?: TextWarning[];
}

function hasTooManySigns(text: string): boolean {
  const sign = /[\n,[\]{}!&*"']/g;
  let count = 0;
  if (text.length > limits.pieceSigns) while (count <= limits.pieceSigns && sign.test(text)) count++;
  return count > limits.pieceSigns;
}

function tooLong(text: string): TextProblem | undefined {
  const at = (limit: keyof typeof limits): TextProblem => ({ message: pastLimit[limit], start: 0, end: 0 });
  if (text.length > limits.pieceLength) return at(text.length > limits.bytes ? 'bytes' : 'pieceLength');
  return hasTooManySigns(text) ? at('pieceSigns') : undefined;
}

/** Parses YAML into our own nodes, which are far smaller than the library's and hold every scalar as text. */
export function parseYaml(saved: string): Parsed {
  const refusal = tooLong(saved) ?? strayCharacter(saved);
  if (refusal) return { syntaxErrors: [refusal] };

  const text = withPlainSpaces(saved);
  const { contents, fault } = compose(text);
  if (fault) return { syntaxErrors: [fault.code ? causeOf(text, { ...fault, code: fault.code }) : fault] };
  if (!contents) return { syntaxErrors: [] };
  const reader = new Reader(text);
  const root = reader.read(contents, 0);
  return reader.syntaxErrors.length
    ? { syntaxErrors: reader.syntaxErrors }
    : { root, syntaxErrors: [], textWarnings: reader.textWarnings };
}
