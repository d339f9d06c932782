import { asProblem, unknownName, type Path, type Problem } from '../../../kernel/problem';
import type { Bundle, RuleSet } from '../../../kernel/rule-set';
import { rulebookOf, type Entry } from '../../../kernel/rulebook';
import type { BundleFile } from '../format';
import { contextsOf, playablesOf, verbFor, type BundleContext } from '../context';
import { eventsOf, type EventKind } from '../built-in-events';
import { sitesOf } from '../sites';

/** A bundle among all those that it is played with, the book's included. */
export interface Vocabulary {
  context: BundleContext;
  contexts: BundleContext[];
  bundles: Bundle[];
  builtInMoves: ReadonlyMap<string, Entry>;
  builtInEvents: ReadonlyMap<string, EventKind>;
}

export interface BundleProblem extends Problem {
  /** The part of a formula that is wrong, and its offset there. A suggestion replaces just this. */
  word?: { text: string; at: number };
}

export function vocabularyIn(rules: RuleSet, file: BundleFile, homebrew: readonly Bundle[]): Vocabulary {
  const bundles = [...rules.bundles, ...homebrew];
  const contexts = contextsOf(bundles);
  const context = contexts.find((each) => each.file === file);
  if (!context) throw new Error(`The bundle "${file.id}" is not among those that it is checked with.`);
  return { context, contexts, bundles, builtInMoves: rulebookOf(rules).moves, builtInEvents: eventsOf(rules) };
}

export function error(path: Path, message: string, more?: Partial<BundleProblem>): BundleProblem {
  return { severity: 'error', message, path, ...more };
}

export function warning(path: Path, message: string, more?: Partial<BundleProblem>): BundleProblem {
  return { severity: 'warning', message, path, ...more };
}

export function unknown(path: Path, complaint: string, typed: string, names: Iterable<string>): BundleProblem {
  return asProblem(unknownName(complaint, typed, new Set(names)), path);
}

/** What a bundle's moves, tables and effects announce, without its prefix. */
export function ownEvents(context: BundleContext): string[] {
  const announced = sitesOf(context.file).filter(({ shape }) => shape['x-defines'] === 'news');
  return [...playablesOf(context).map(({ id }) => id), ...announced.map(({ text }) => text)];
}

/** Every verb of a move that a reaction could forbid or add to. */
export function verbsIn({ contexts, builtInMoves }: Vocabulary): string[] {
  return [...builtInMoves.keys(), ...contexts.flatMap(playablesOf).map(verbFor)];
}

/** Every type of event that can come. */
export function eventsIn({ contexts, builtInMoves, builtInEvents }: Vocabulary): string[] {
  const stated = contexts.flatMap((context) => ownEvents(context).map((type) => context.prefix + type));
  return [...builtInMoves.keys(), ...builtInEvents.keys(), ...stated];
}
