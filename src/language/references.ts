import type { Edit } from '../document/edits';
import { renderScalar } from '../document/render';
import type { SagaFile } from '../document/saga-file';
import { fold, remembering } from '../engine/kernel/spelling';
import { keyOf } from '../lore/passages';
import { resolverOf } from '../lore/resolver';
import { entityIn, kindsOf } from './explanations';
import { parsable } from './broken-lines';
import { partsAt, partsOf } from './saga-parts';
import { findTerm, termIn, termsOf, type Term } from './terms';

/** A character, a custom, a place or anything else that a file gives a name to. */
export interface Named {
  /** The word of `x-defines`, or `person` for someone without a sheet. */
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
  const resolver = resolverOf(file);
  const isAnothers = ({ shape, text }: Term): boolean => {
    if (kind === 'character' || !(shape?.['x-may-refer'] || shape?.['x-someone'])) return false;
    const rivals = kind === 'person' ? kindsOf(shape).filter((rival) => rival !== kind) : ['character'];
    return !rivals.includes('character') || rivals.some((rival) => resolver.ofKind(rival, text));
  };
  for (const part of partsOf(file)) {
    for (const term of termsOf(part)) {
      if (seen.has(term.start) || !mayName(term, kind) || isAnothers(term)) continue;
      seen.add(term.start);
      yield { ...term, isDefinition: term.shape?.['x-defines'] === kind };
    }
  }
}

/** The key of the entity that a name means. What is no entity, such as a track, has only its spelling. */
export function identityOf(file: SagaFile, { kind, name }: Named): string {
  const entity = resolverOf(file).ofKind(kind, name);
  return entity ? keyOf(entity) : fold(name);
}

/** A place's card means it as well as its true name does. Someone without a sheet is defined where she is first named. */
function* mentionsOf(file: SagaFile, named: Named): Generator<Mention> {
  const { kind } = named;
  const meant = identityOf(file, named);
  const identify = remembering((name) => identityOf(file, { kind, name }));
  let isFirst = true;
  for (const mention of mentionsIn(file, kind)) {
    if (identify(mention.text) !== meant) continue;
    yield kind === 'person' ? { ...mention, isDefinition: isFirst } : mention;
    isFirst = false;
  }
}

/** Wherever a saga gives or uses a name, in the order of the file. */
export function referencesTo(saga: SagaFile, named: Named): Mention[] {
  return [...mentionsOf(parsable(saga), named)];
}

/** What the name at an offset stands for, and where it is given, if it is. */
export function namedAt(saga: SagaFile, offset: number): (Named & { term: Term; definition?: Mention }) | undefined {
  const file = parsable(saga);
  const term = termIn(partsAt(file, offset), offset);
  if (!term || term.role === 'key') return undefined;
  const entity = entityIn(resolverOf(file), term.shape, term.text);
  // A text that means nobody, such as a card that is brought along, is no person.
  const kinds = [
    ...new Set([...(entity ? [entity.kind] : []), ...kindsOf(term.shape).filter((kind) => kind !== 'person')]),
  ];
  for (const kind of kinds) {
    for (const definition of mentionsOf(file, { kind, name: term.text }))
      if (definition.isDefinition) return { kind, name: definition.text, term, definition };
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
