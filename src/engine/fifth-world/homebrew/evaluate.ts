import { placeCards } from '../book/places';
import { placeName } from '../core/row';
import { whoseTurn } from '../core/turns';
import { fold, foldWord, inMidSentence, listed, matchName, remembering } from '../../kernel/spelling';
import { isMapping, type Mapping } from '../../kernel/normalize';
import { braces, formulaOf, type Formula, type Operator } from './formula';
import { find, type Scope } from './context';
import { hereOf, measures, ofCard, ofCharacter, ofCustom, ofPerson } from './measures';
import { knowsOthers, loreKindOf } from './owners';
import { heldOn, ownersOn, type Track } from './tracks';
import { personInWords } from '../core/wording';

const unknown = Symbol('unknown');

/** The character who acts: whom the move or event names, or else whose turn it is. */
export function actorIn({ table, facts }: Scope): string | undefined {
  const named = [facts.by, facts.who].find((name) => typeof name === 'string' && table.characters.has(name));
  return (named as string | undefined) ?? whoseTurn(table);
}

/** Whose track is meant when nobody is named. */
export function ownerIn(scope: Scope, { part }: Track): string | undefined {
  if (part.for === 'other') return scope.table.encounter?.other?.name;
  if (part.for === 'custom') return scope.table.characters.get(actorIn(scope) ?? '')?.custom;
  if (loreKindOf(part)) return undefined;
  return part.for === 'character' ? actorIn(scope) : part.for === 'place' ? hereOf(scope.table) : '';
}

function factIn(facts: Mapping, name: string): unknown {
  const key = Object.hasOwn(facts, name) ? name : matchName(name, Object.keys(facts), foldWord);
  return key === undefined ? unknown : facts[key];
}

function partOf({ context, table }: Scope, whole: unknown, name: string): unknown {
  if (isMapping(whole)) return Object.hasOwn(whole, name) ? whole[name] : undefined;
  if (typeof whole !== 'string') return undefined;
  const track = find(context, 'tracks', name);
  if (track?.part.for && track.part.for !== 'family') return heldOn(table, track, whole);
  const sheet = table.characters.get(whole);
  return (
    (sheet && ofCharacter.get(name)?.read(table, sheet)) ??
    ofCard.get(name)?.read(table, whole) ??
    ofCustom.get(name)?.read(table, whole) ??
    ofPerson.get(name)?.read(table, whole)
  );
}

/** `Heron.debt`, or `Old-Heron.debt`: an entity by its own name. */
function ofNamed({ context, table }: Scope, whose: string, name: string): unknown {
  const track = find(context, 'tracks', name);
  if (!track || !loreKindOf(track.part)) return undefined;
  return heldOn(table, track, matchName(whose, ownersOn(table, track), foldWord) ?? whose);
}

const atLastDot = remembering((name) => {
  const dot = name.lastIndexOf('.');
  return { before: name.slice(0, dot), after: name.slice(dot + 1) };
});

/** A name is a track, a field or fact, or a measure, in that order; dots lead on from there. */
function lookUp(scope: Scope, name: string, asWord = false): unknown {
  const { context, table, facts } = scope;
  const dotted = name.includes('.') && atLastDot(name);
  if (dotted) {
    if (measures.has(name)) return measures.get(name)?.read(table, undefined);
    const whole = lookUp(scope, dotted.before);
    return whole === unknown ? ofNamed(scope, dotted.before, dotted.after) : partOf(scope, whole, dotted.after);
  }
  const track = find(context, 'tracks', name);
  if (track) return heldOn(table, track, ownerIn(scope, track));
  if (name === 'who' && facts.who === undefined) return actorIn(scope);
  if (!Object.hasOwn(facts, name) && measures.has(name)) return measures.get(name)?.read(table, undefined);
  const added = context.prefix ? factIn(facts, context.prefix + name) : unknown;
  const fact = added === unknown ? factIn(facts, name) : added;
  if (name !== 'other') return fact;
  // The move that turns up a card may leave her name empty.
  const isTheOther = fact === unknown ? !asWord || knowsOthers(context) : fact === '' && knowsOthers(context);
  return isTheOther ? table.encounter?.other?.name : fact;
}

export function asNumber(value: unknown): number {
  return Array.isArray(value) ? value.length : Number(value) || 0;
}

export function asNames(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value ?? '']).map(String).filter(Boolean);
}

function isTrue(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function isSame(one: unknown, other: unknown): boolean {
  if (typeof one === 'boolean' || typeof other === 'boolean') return isTrue(one) === isTrue(other);
  if (typeof one === 'number' || typeof other === 'number') {
    return (
      [one, other].every((value) => !Number.isNaN(Number(value)) || Array.isArray(value)) &&
      asNumber(one) === asNumber(other)
    );
  }
  return fold(String(one ?? '')) === fold(String(other ?? ''));
}

/** One name is in a list if it is on it, and a list if all of its names are. */
function isIn(some: unknown, all: unknown): boolean {
  const names = asNames(all);
  return (Array.isArray(some) || isTrue(some)) && asNames(some).every((name) => matchName(name, names));
}

const operations: Record<Exclude<Operator, 'and' | 'or'>, (left: unknown, right: unknown) => unknown> = {
  is: isSame,
  'is not': (left, right) => !isSame(left, right),
  in: isIn,
  'not in': (left, right) => !isIn(left, right),
  '<': (left, right) => asNumber(left) < asNumber(right),
  '<=': (left, right) => asNumber(left) <= asNumber(right),
  '>': (left, right) => asNumber(left) > asNumber(right),
  '>=': (left, right) => asNumber(left) >= asNumber(right),
  '+': (left, right) => asNumber(left) + asNumber(right),
  '-': (left, right) => asNumber(left) - asNumber(right),
  '*': (left, right) => asNumber(left) * asNumber(right),
};

/** After `is` and before `in`, a name that means nothing else is a word: `season is winter`. */
function evaluate(scope: Scope, formula: Formula, asWord = false): unknown {
  switch (formula.kind) {
    case 'invalid':
      return undefined;
    case 'literal':
      return formula.value;
    case 'name': {
      const value = lookUp(scope, formula.name, asWord);
      return value !== unknown ? value : asWord ? formula.name : undefined;
    }
    case 'not':
      return !isTrue(evaluate(scope, formula.of));
    case 'pair': {
      const { operator } = formula;
      const left = evaluate(scope, formula.left, operator.endsWith('in'));
      if (operator === 'and') return isTrue(left) && isTrue(evaluate(scope, formula.right));
      if (operator === 'or') return isTrue(left) || isTrue(evaluate(scope, formula.right));
      return operations[operator](left, evaluate(scope, formula.right, operator.startsWith('is')));
    }
  }
}

/** A condition that is left out holds. */
export function holds(scope: Scope, text: string | undefined): boolean {
  return text === undefined || isTrue(evaluate(scope, formulaOf(text)));
}

/** An amount that is left out is 1. */
export function numberOf(scope: Scope, text: string | undefined): number {
  return text === undefined ? 1 : asNumber(evaluate(scope, formulaOf(text)));
}

/** The value of a formula. Text that is no formula, such as `The Open Fire`, stands for itself. */
export function valueOf(scope: Scope, text: string | undefined): unknown {
  if (text === undefined) return undefined;
  const formula = formulaOf(text);
  return formula.kind === 'invalid' ? text : evaluate(scope, formula, true);
}

/** A text with its {formulas} filled in. */
export function filled(scope: Scope, text: string): string {
  const { table } = scope;
  const isOther = (name: string): boolean =>
    name === table.encounter?.other?.name || table.persons.some((person) => person.name === name);
  const inWords = (name: string, at: number): string => {
    if (placeCards.has(name)) return placeName(table, name);
    const called = personInWords(table, name);
    return at > 0 && isOther(name) ? inMidSentence(called) : called;
  };
  const told = scope.untold ? { ...scope, facts: { ...scope.facts, ...scope.untold } } : scope;
  return text.replace(braces, (_, formula: string, at: number) =>
    listed(asNames(evaluate(told, formulaOf(formula))).map((name) => inWords(name, at))),
  );
}
