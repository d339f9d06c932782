import { placeName, placesInRow } from '../../engine/fifth-world/core/row';
import type { FifthTable } from '../../engine/fifth-world/core/table';
import { callsOf } from '../../engine/fifth-world/homebrew/calls';
import { isDataBundle, partsOf, titleOf } from '../../engine/fifth-world/homebrew/context';
import { atHand } from '../../engine/fifth-world/homebrew/lore-tracks';
import { loreKindOf } from '../../engine/fifth-world/homebrew/owners';
import { heldOn, ownerOn, ownersOn, type Held, type Track } from '../../engine/fifth-world/homebrew/tracks';
import { isInPlay, type Position } from '../../engine/kernel/rulebook';
import type { BasePanel } from '../panel';
import { secretViews, type SecretView } from './secrets';

export interface TrackView {
  title: string;
  text?: string;
  steps?: string[];
  whose: 'family' | 'character' | 'place' | 'entity';
  /** How many slots it has, if it is short enough to be drawn as slots. */
  slots?: number;
  /** One for the family, or one for each character, place or entity. */
  rows: { owner?: string; held: Held }[];
}

export interface TracksPanel extends BasePanel {
  kind: 'fifth-world-tracks';
  /** The bundle whose moves it shows. */
  id: string;
  text?: string;
  tracks: TrackView[];
  secrets: SecretView[];
}

export function trackView(table: FifthTable, track: Track): TrackView {
  const { text, steps, min = 0, max } = track.part;
  const kind = loreKindOf(track.part);
  const whose = (kind ? 'entity' : (track.part.for ?? 'family')) as TrackView['whose'];
  const before = atHand(table, kind).map((name) => ownerOn(table, track, name));
  const owners = {
    family: [''],
    entity: [...new Set([...before, ...ownersOn(table, track)])],
    character: table.game ? table.cast : [...table.characters.keys()],
    place: [...new Set([...placesInRow(table), ...ownersOn(table, track)])],
  };
  const rows = owners[whose].map((owner) => ({
    owner: whose === 'place' ? placeName(table, owner) : owner || undefined,
    held: heldOn(table, track, owner),
  }));
  return {
    title: titleOf(track),
    text,
    steps,
    whose,
    slots: min === 0 && max !== undefined && max <= 20 ? max : undefined,
    rows,
  };
}

/** One for each homebrew bundle in play that has tracks or moves of its own. */
export function tracksPanels({ book, table }: Position<FifthTable>): TracksPanel[] {
  return book.bundles.filter(isDataBundle).flatMap((bundle): TracksPanel[] => {
    const { id, title, context } = bundle;
    const tracks = partsOf(context, 'tracks').filter(({ part }) => !part.hidden && !part.crisis);
    const hasMoves = [...partsOf(context, 'moves'), ...partsOf(context, 'tables')].some(({ part }) => !part.crisis);
    if (!context.prefix || !isInPlay(table, bundle) || !(tracks.length || (hasMoves && table.game))) return [];
    // While play waits for one of its moves, that move must also stand where the table is looking.
    const isAwaited = callsOf(table).some(({ verb }) => verb.startsWith(context.prefix));
    const views = tracks.map((track) => trackView(table, track));
    const own = isAwaited ? undefined : id;
    return [
      {
        kind: 'fifth-world-tracks',
        title,
        id,
        bundle: own,
        text: context.file.text,
        tracks: views,
        secrets: secretViews(table, id),
      },
    ];
  });
}
