import type { SagaFile } from '../document/saga-file';
import { change, followedBy, type Outcome } from '../document/steps';
import type { Entity } from '../engine/kernel/entity';
import { fold } from '../engine/kernel/spelling';
import { kindsOf } from '../language/explanations';
import { replaceTerm } from '../language/references';
import { partsOf } from '../language/saga-parts';
import { termsOf, type Term } from '../language/terms';
import type { Lore } from '../lore/lore';
import { gameLoreOf, keyOf, pathOf, type Passage } from '../lore/passages';

/* Someone without a sheet is named nowhere in particular: every field that may name a person may name her. */

/** Wherever one game calls someone by one of these names. */
export function termsNaming(file: SagaFile, names: string[], game: number): Term[] {
  const folded = new Set(names.map(fold));
  const found = new Map<number, Term>();
  for (const part of partsOf(file, file.source.spanOf(['games', game]))) {
    if (part.game !== game) continue;
    for (const term of termsOf(part)) {
      const mayName = term.role !== 'key' && kindsOf(term.shape).includes('character');
      if (mayName && folded.has(fold(term.text))) found.set(term.start, term);
    }
  }
  return [...found.values()];
}

/** The person whom a move meets, and then whatever name a later move of the scene gave to her card. */
export function personsMetAt(file: SagaFile, game: number, index: number): Entity[] {
  const { passages, entities } = gameLoreOf(file, game);
  const personsIn = ({ about }: Passage): Entity[] =>
    about.flatMap((key) => entities.get(key) ?? []).filter(({ kind }) => kind === 'person');
  const meeting = passages.find((passage) => passage.index === index);
  const [met] = meeting ? personsIn(meeting) : [];
  if (!met?.isUnnamed || !met.card) return met ? [met] : [];
  const inScene = passages.filter(({ scene }) => scene === meeting?.scene).flatMap(personsIn);
  return [...new Set([met, ...inScene.filter(({ card }) => card === met.card)])];
}

/** Its own, and not those of anyone who shares its page. */
export function movesOf(lore: Lore, entity: Entity, verb: string): Passage[] {
  const key = keyOf(entity);
  return lore.appearances(key).filter((move) => move.verb === verb && move.about.includes(key));
}

/** Writes a name over these terms, and into these meetings, which may have had none. */
export function writeName(file: SagaFile, name: string, terms: Term[], meetings: Passage[]): Outcome {
  const edits = terms.map((term) => replaceTerm(term, name)).sort((one, other) => one.start - other.start);
  const renamed = { edits, file: file.edited(edits) };
  const paths = meetings.map((meeting) => [...pathOf(meeting), 'other']);
  const named = change(
    renamed.file,
    paths
      .filter((path) => !terms.some((term) => term.path.join() === path.join()))
      .map((path) => ({ path, set: name })),
  );
  return 'refused' in named ? named : followedBy(renamed, named);
}
