import type { Static } from '@sinclair/typebox';
import type { Mapping } from '../../kernel/normalize';
import { asProblem, asWarning, unknownName, within, type Problem } from '../../kernel/problem';
import type { Sheets } from '../../kernel/rule-set';
import { byNameShape, choiceShape, listShape, nameShape, sheetShape } from '../../kernel/shapes';
import { matchName, quoted } from '../../kernel/spelling';
import { placesDeck } from '../book/places';
import type { FifthTable } from '../core/table';
import { find, partsOf, verbFor, type BundleContext } from '../homebrew/context';
import { kindOf, misfit, setTrack, type Track } from '../homebrew/tracks';

const tracks = byNameShape(
  'Where the tracks of a crisis or a homebrew bundle stand when this file starts',
  nameShape('A track, as "power" or "seasons/stores"'),
  listShape('Its number, its word or its names', nameShape('A number, a word or a name')),
);

export const familyTracksSheet = sheetShape('', {
  tracks,
  'place-tracks': byNameShape(
    'The tracks that a homebrew bundle keeps for each place',
    choiceShape('A place', ['home', ...placesDeck], { 'x-spelling': 'card' }),
    tracks,
  ),
});

export const characterTracksSheet = sheetShape('', { tracks });

type Whose = 'family' | 'character' | 'place';

/** The tracks that outlast a game. */
export function lastingTracks(contexts: readonly BundleContext[], whose: Whose): Track[] {
  return contexts
    .flatMap((context) => partsOf(context, 'tracks'))
    .filter(({ part }) => !part.resets && (part.for ?? 'family') === whose);
}

function setTracks(table: FifthTable, all: Track[], owner: string, given: Static<typeof tracks> = {}): Problem[] {
  return Object.entries(given).flatMap(([typed, values]): Problem[] => {
    const track =
      all.find((one) => matchName(typed, [verbFor(one), one.key])) ??
      all.find(({ context, key }) => typed.includes('/') && find(context, 'tracks', typed)?.key === key);
    if (!track) {
      const why = unknownName(`No track called ${quoted(typed)} is kept here.`, typed, all.map(verbFor));
      return [asWarning(why, [typed])];
    }
    const isList = kindOf(track.part) === 'names';
    const [first] = values;
    if (!isList && values.length > 1) return [asProblem(`"${typed}" holds one value. Keep one of these.`, [typed])];
    const why = first === undefined ? undefined : misfit(track.part, typed, first);
    if (why) return [asProblem(why)];
    setTrack(table, track, owner, isList ? values : first);
    return [];
  });
}

export function openTracks(table: FifthTable, { family = {} }: Sheets, contexts: readonly BundleContext[]): Problem[] {
  const sheet = family as Static<typeof familyTracksSheet>;
  return [
    ...setTracks(table, lastingTracks(contexts, 'family'), '', sheet.tracks).map((problem) =>
      within(['family', 'tracks'], problem),
    ),
    ...Object.entries(sheet['place-tracks'] ?? {}).flatMap(([place, given]) =>
      setTracks(table, lastingTracks(contexts, 'place'), place, given).map((problem) =>
        within(['family', 'place-tracks', place], problem),
      ),
    ),
  ];
}

export function welcomeTracks(
  table: FifthTable,
  who: string,
  sheet: Mapping,
  contexts: readonly BundleContext[],
): Problem[] {
  const given = (sheet as Static<typeof characterTracksSheet>).tracks;
  if (!given) return [];
  return setTracks(table, lastingTracks(contexts, 'character'), who, given).map((problem) =>
    within(['tracks'], problem),
  );
}
