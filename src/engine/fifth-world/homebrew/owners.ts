import type { FifthTable } from '../core/table';
import { isNameless } from '../knowledge/sheet';
import { capitalised, fold, matchName } from '../../kernel/spelling';
import { cached, mentions, type BundleContext } from './context';
import type { TrackPart } from './format';

/** The kind of lore entity that a track is kept on. The family, characters and places have sheets instead. */
export function loreKindOf({ for: whose = 'family', kind = 'thing' }: TrackPart): string | undefined {
  if (whose === 'family' || whose === 'character' || whose === 'place') return undefined;
  return whose === 'other' ? 'person' : whose === 'entity' ? fold(kind) : whose;
}

/** What one owner of a track is called: "Other", "custom", "boat". */
export function ownerWord({ for: whose = 'family', kind = 'thing' }: TrackPart): string {
  return whose === 'other' ? 'Other' : whose === 'entity' ? kind : whose;
}

/** Whether `other` means the Other even where it could be a plain word, as a bundle that knows no Others may use it. */
export const knowsOthers = cached(
  ({ file }: BundleContext) =>
    mentions(file, 'kind', 'other') || Object.values(file.tracks ?? {}).some((track) => track.for === 'other'),
);

/** An Other who was never named is one person for that game only, or for that encounter if she has no card. */
export function otherCalled(table: FifthTable, name: string): string {
  const { other } = table.encounter ?? {};
  if (!other || other.isCast || !isNameless(name) || !matchName(name, [other.name])) return name;
  return `${capitalised(name)} (game ${table.game}${other.card ? '' : `, encounter ${table.scenes.length}`})`;
}

export function isPassing(owner: string): boolean {
  return /\(game \d+(, encounter \d+)?\)$/.test(owner);
}
