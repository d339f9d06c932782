import { quoted } from '../../kernel/spelling';
import { limits } from './limits';

export type Operator = 'or' | 'and' | 'is' | 'is not' | 'in' | 'not in' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*';

/** `stores >= 2 * players and season is winter`, as a tree. `at` is an offset in the text. */
export type Formula =
  | { kind: 'literal'; value: number | string | boolean }
  | { kind: 'name'; name: string; at: number }
  | { kind: 'not'; of: Formula }
  | { kind: 'pair'; operator: Operator; left: Formula; right: Formula }
  | { kind: 'invalid'; why: string; at: number };

interface Token {
  text: string;
  at: number;
}

/** From the loosest to the tightest. `not` stands between the second and the third. */
const levels: Operator[][] = [
  ['or'],
  ['and'],
  ['is', 'is not', 'in', 'not in', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*'],
];
const synonyms = new Map([
  ['=', 'is'],
  ['==', 'is'],
  ['!=', 'is not'],
]);
const tokenPattern =
  /(?:is\s+not|not\s+in)(?![\p{L}\p{N}-])|"[^"]*"|'[^']*'|\d+(?![\p{L}\p{N}])|[\p{L}\p{N}_]+(?:[-./][\p{L}\p{N}_]+)*|[<>=!]=|\S/gu;

class FormulaError extends Error {
  constructor(
    why: string,
    readonly at: number,
  ) {
    super(why);
  }
}

function parse(text: string): Formula {
  if (text.length > limits.formulaLength)
    throw new FormulaError(`A formula has ${limits.formulaLength} characters at most.`, 0);
  const tokens: Token[] = [...text.matchAll(tokenPattern)].map(({ 0: found, index: at }) => ({
    text: synonyms.get(found) ?? found.replace(/^(is|not)\s+/, '$1 '),
    at,
  }));
  const accept = (word: string): boolean => tokens[0]?.text === word && Boolean(tokens.shift());

  const operand = (depth: number): Formula => {
    const token = tokens.shift();
    if (!token) throw new FormulaError('The formula stops short. Add a name or a number.', text.length);
    const { text: word, at } = token;
    if (word === '(') {
      const inner = level(0, depth + 1);
      if (!accept(')')) throw new FormulaError('This bracket is never closed.', at);
      return inner;
    }
    if (word === '-' && /^\d+$/.test(tokens[0]?.text ?? ''))
      return { kind: 'literal', value: -Number(tokens.shift()?.text) };
    if (/^\d+$/.test(word)) return { kind: 'literal', value: Number(word) };
    if (/^["'].*["']$/s.test(word)) return { kind: 'literal', value: word.slice(1, -1) };
    if (word === 'true' || word === 'false') return { kind: 'literal', value: word === 'true' };
    if (/^[\p{L}\p{N}_]/u.test(word) && !levels.flat().includes(word as Operator))
      return { kind: 'name', name: word, at };
    throw new FormulaError(`A name or a number should stand where ${quoted(word)} does.`, at);
  };

  const level = (index: number, depth: number): Formula => {
    if (depth > limits.formulaDepth) {
      throw new FormulaError(`A formula goes ${limits.formulaDepth} levels deep at most.`, tokens[0]?.at ?? 0);
    }
    if (index === 2 && accept('not')) return { kind: 'not', of: level(2, depth + 1) };
    const operators = levels[index];
    if (!operators) return operand(depth);
    let left = level(index + 1, depth);
    for (let operator; (operator = operators.find(accept));) {
      left = { kind: 'pair', operator, left, right: level(index + 1, depth) };
    }
    return left;
  };

  const formula = level(0, 0);
  const [extra] = tokens;
  if (!extra) return formula;
  const advice = 'Join conditions with "and" or "or", and put a name of several words in quotes.';
  throw new FormulaError(`${quoted(extra.text)} is not expected here. ${advice}`, extra.at);
}

const parsed = new Map<string, Formula>();

/** It is total: text that is no formula is `invalid`, and has no value. */
export function formulaOf(text: string): Formula {
  let formula = parsed.get(text);
  if (formula) return formula;
  try {
    formula = parse(text);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    formula = { kind: 'invalid', why: error.message, at: error.at };
  }
  // An author who is typing leaves a trail of formulas that nobody will read again.
  if (parsed.size > 5000) parsed.clear();
  parsed.set(text, formula);
  return formula;
}

/** Its names and literals, from left to right. */
export function leavesOf(formula: Formula): Formula[] {
  if (formula.kind === 'not') return leavesOf(formula.of);
  return formula.kind === 'pair' ? [...leavesOf(formula.left), ...leavesOf(formula.right)] : [formula];
}

/** Each name once. */
export function namesIn(formula: Formula): string[] {
  return [...new Set(leavesOf(formula).flatMap((leaf) => (leaf.kind === 'name' ? leaf.name : [])))];
}

/** Finds the formulas in a text. */
export const braces = /\{([^{}]+)\}/g;
