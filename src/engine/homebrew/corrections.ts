import { findPlace } from '../fifth-world/core/row';
import type { FifthTable } from '../fifth-world/core/table';
import { choice, line, optional, words, type Move } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import { Refused, unknownName, type Refusal } from '../kernel/problem';
import { quoted, sentence, spelt } from '../kernel/spelling';

import { isCurrent } from './crisis-state';
import { partsOf, titleOf, type Kit } from './kit';
import { limits } from './limits';
import { heldOn, kindOf, setTrack, type Track } from './tracks';

function ownerCalled(table: FifthTable, { part }: Track, typed: string): string | Refused {
  if (!part.for || part.for === 'family') return '';
  if (!typed) return new Refused(`Each ${part.for} has this track. Say whose it is, with "for".`);
  if (part.for === 'place') return findPlace(table, typed);
  const names = [...table.characters.keys()];
  return spelt(typed, names) ?? unknownName(`There is no character called ${quoted(typed)}.`, typed, names, ['for']);
}

function valueRefusal({ part }: Track, to: string): Refusal {
  const { steps = [], min = 0, max = limits.number } = part;
  if (kindOf(part) === 'steps' && !spelt(to, steps))
    return unknownName(`${quoted(to)} is not one of its steps.`, to, steps, ['to']);
  const fits = kindOf(part) !== 'number' || (/^-?\d+$/.test(to) && Number(to) >= min && Number(to) <= max);
  return fits ? undefined : new Refused(`"to" takes a whole number from ${min} to ${max}, not ${quoted(to)}.`, ['to']);
}

/** The table has the last word on a bundle's tracks too. */
export function correctionsOf(kit: Kit): MoveRule[] {
  const tracks = partsOf(kit, 'tracks');
  if (!tracks.some(({ part }) => !part.hidden)) return [];
  const verb = `${kit.file.id}/adjust`;
  const synonyms = Object.fromEntries(tracks.flatMap(({ id, part }) => (part.formerly ?? []).map((old) => [old, id])));
  const shown = (table: FifthTable): Track[] =>
    tracks.filter(({ part }) => !part.hidden && isCurrent(table, kit, part));
  const read = (table: FifthTable, move: Move): { track: Track; owner: string | Refused; to: string } => {
    const track = tracks.find(({ id }) => id === move[verb]) as Track;
    return { track, owner: ownerCalled(table, track, String(move.for ?? '')), to: String(move.to ?? '').trim() };
  };
  const rule: MoveRule<FifthTable> = {
    fields: {
      [verb]: {
        ...choice(
          'The track',
          tracks.map(({ id }) => id),
          { 'x-synonyms': synonyms, 'x-refers': 'track' },
        ),
        options: (table: FifthTable) => shown(table).map((track) => ({ value: track.id, label: titleOf(track) })),
      },
      to: words('Its right value; for a track of names, all of them with commas between'),
      for: optional(line('The character or place whose track it is', { 'x-may-refer': 'character' })),
    },
    formerly: kit.file.formerly?.map((id) => `${id}/adjust`),
    title: `Correct a track of ${kit.file.name}`,
    rule: 'Set a track by hand. Nothing reacts to a correction, and it shows in the log.',
    group: 'Corrections',
    asks: [verb, 'to'],
    eagerness: 0.01,
    when: (table) => (table.game ? undefined : 'That can only be done once a game has started.'),
    candidates: (table) =>
      shown(table)
        .slice(0, 1)
        .map((track) => {
          const owner = { character: table.cast[0], place: 'home', family: undefined }[track.part.for ?? 'family'];
          return {
            [verb]: track.id,
            to: [heldOn(table, track, owner)].flat().join(', ') || 'nobody',
            ...(owner && { for: owner }),
          };
        }),
    refusal: (table, move) => {
      const { track, owner, to } = read(table, move);
      return owner instanceof Refused ? owner : valueRefusal(track, to);
    },
    apply: (table, move) => {
      const { track, owner, to } = read(table, move);
      const names = to === 'nobody' ? [] : to.split(/\s*,\s*/);
      setTrack(table, track, String(owner), kindOf(track.part) === 'names' ? names : to);
    },
    narrate: (move, table) => {
      const { track, to } = read(table, move);
      return sentence(
        `The table sets ${titleOf(track)}${move.for ? ` for ${String(move.for)}` : ''} to ${to || 'nothing'}`,
      );
    },
  };
  return [rule as MoveRule];
}
