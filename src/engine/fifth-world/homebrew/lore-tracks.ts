import type { FifthTable } from '../core/table';
import { endeavorsOf } from '../endeavors/sheet';
import { openQuestions } from '../mystery/sheet';
import { named, someone, type Entity, type Remark } from '../../kernel/entity';
import type { Bundle } from '../../kernel/rule-set';
import { listed, sentence } from '../../kernel/spelling';
import { partsOf, titleOf, type BundleContext } from './context';
import { isCurrent } from './crisis-state';
import { isPassing, loreKindOf, otherCalled } from './owners';
import { openThreads } from './threads';
import { heldOn, ownersOn, type Track } from './tracks';

/** The kinds that the game's own rules bring into the lore. Any other is a bundle's, and its tracks bring it in. */
const gameKinds = 'character place custom thread wonder task offence need hunt journey mystery endeavor'.split(' ');

/** Those of a kind that the table has before it. */
export function atHand(table: FifthTable, kind: string | undefined): string[] {
  const other = table.encounter?.other?.name;
  switch (kind) {
    case 'person':
      return other ? [otherCalled(table, other)] : [];
    case 'custom':
      return [...table.family.customs.keys()];
    case 'thread':
      return openThreads(table);
    case 'mystery':
      return [...openQuestions(table)];
    case 'endeavor':
      return [...endeavorsOf(table).open.keys()];
    default:
      return [];
  }
}

/** Those of a kind that have a track of this bundle. */
export function tracked(context: BundleContext, table: FifthTable, kind: string): string[] {
  return partsOf(context, 'tracks').flatMap((track) =>
    !track.part.hidden && loreKindOf(track.part) === kind ? ownersOn(table, track) : [],
  );
}

/** Puts each track that is kept on an entity on that entity's page. */
export function loreOfTracks(context: BundleContext): Pick<Bundle<FifthTable>, 'entities' | 'remarks'> {
  const tracks = partsOf(context, 'tracks').filter(({ part }) => !part.hidden && loreKindOf(part));
  if (!tracks.length) return {};
  const kept = (table: FifthTable): { track: Track; owner: string; entity: Entity }[] =>
    tracks.flatMap((track) => {
      const kind = loreKindOf(track.part) ?? '';
      return (isCurrent(table, context, track.part) ? ownersOn(table, track) : [])
        .filter((owner) => !isPassing(owner))
        .map((owner) => ({ track, owner, entity: kind === 'person' ? someone(table, owner) : named(kind, owner) }));
    });
  return {
    entities: (table, played) =>
      played ? [] : kept(table).flatMap(({ entity }) => (gameKinds.includes(entity.kind) ? [] : entity)),
    remarks: (table) =>
      kept(table).map(({ track, owner, entity: { kind, name } }): Remark => {
        const held = listed([heldOn(table, track, owner)].flat().map(String)) || 'none';
        return { kind, name, fact: (whose) => sentence(`${titleOf(track)}${whose ? `, as ${whose}` : ''}: ${held}`) };
      }),
  };
}
