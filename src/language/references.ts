import type { Edit } from '../document/edits';
import { renderScalar } from '../document/render';
import type { SagaFile } from '../document/saga-file';
import { fold } from '../engine/kernel/spelling';
import { kindsOf, meaningOf } from './explanations';
import { parsable } from './broken-lines';
import { partsAt, partsOf } from './saga-parts';
import { findTerm, termIn, termsOf, type Term } from './terms';

/** A character, a custom, a place or anything else that a file gives a name to. */
export interface Named {
  /** The word of `x-defines`. */
  kind: string;
  name: string;
}

export interface Mention extends Term {
  isDefinition: boolean;
}

/** Free text that may name a character may as well name anything else in the story: a place, a prey, a mystery. */
function mayName({ shape, role }: Term, kind: string): boolean {
  const isFreeText = Boolean(shape?.['x-may-refer']) && kind !== 'card' && kind !== 'suit';
  return role !== 'key' && (isFreeText || kindsOf(shape).includes(kind));
}

/** Every name of one kind, prose aside. What an alias repeats is mentioned once, where it is written. */
export function* mentionsIn(file: SagaFile, kind: string): Generator<Mention> {
  const seen = new Set<number>();
  const characters = new Set([...file.position.table.characters.keys()].map(fold));
  for (const part of partsOf(file)) {
    for (const term of termsOf(part)) {
      if (seen.has(term.start) || !mayName(term, kind)) continue;
      if (kind !== 'character' && term.shape?.['x-may-refer'] && characters.has(fold(term.text))) continue;
      seen.add(term.start);
      yield { ...term, isDefinition: term.shape?.['x-defines'] === kind };
    }
  }
}

/** Tells whether a text means the same thing as a name: a place's card means it as well as its true name does. */
function meansSame(file: SagaFile, { kind, name }: Named): (typed: string) => boolean {
  const { position } = file;
  const meant = meaningOf(position, kind, name);
  if (meant === undefined) return (typed) => fold(typed) === fold(name);
  const known = new Map<string, boolean>();
  return (typed) => {
    if (!known.has(typed)) known.set(typed, meaningOf(position, kind, typed) === meant);
    return known.get(typed) ?? false;
  };
}

/** Wherever a saga gives or uses a name, in the order of the file. */
export function referencesTo(saga: SagaFile, named: Named): Mention[] {
  const file = parsable(saga);
  const isSame = meansSame(file, named);
  return [...mentionsIn(file, named.kind)].filter(({ text }) => isSame(text));
}

/** What the name at an offset stands for, and where it is given, if it is. */
export function namedAt(saga: SagaFile, offset: number): (Named & { term: Term; definition?: Mention }) | undefined {
  const file = parsable(saga);
  const term = termIn(partsAt(file, offset), offset);
  if (!term || term.role === 'key') return undefined;
  const kinds = kindsOf(term.shape);
  for (const kind of kinds) {
    const isSame = meansSame(file, { kind, name: term.text });
    for (const definition of mentionsIn(file, kind)) {
      if (definition.isDefinition && isSame(definition.text)) return { kind, name: definition.text, term, definition };
    }
  }
  if (!term.shape?.['x-may-refer']) return kinds[0] ? { kind: kinds[0], name: term.text, term } : undefined;
  const definesIt = ({ role, shape, text }: Term): boolean =>
    role !== 'key' && Boolean(shape?.['x-defines']) && fold(text) === fold(term.text);
  const given = findTerm(partsOf(file), definesIt);
  const definition = given && { ...given, isDefinition: true };
  return definition && { kind: definition.shape?.['x-defines'], name: definition.text, term, definition };
}

/** Puts another text in a term's place, in quotes if it had them or needs them. */
export function replaceTerm({ start, end, style, inFlow }: Term, text: string): Edit {
  const plain = renderScalar(text, inFlow);
  const scalar = style === 'quoted' && plain === text ? JSON.stringify(text) : plain;
  return { start, end, text: style === 'block' ? `${scalar}\n` : scalar };
}
