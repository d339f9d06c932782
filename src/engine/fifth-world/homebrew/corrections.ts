import { findPlace } from '../core/row';
import type { FifthTable } from '../core/table';
import { choice, line, optional, words, type Move } from '../../kernel/fields';
import type { MoveRule } from '../../kernel/move';
import { isRefused, refuse, type Refused, unknownName } from '../../kernel/problem';
import { quoted, sentence, matchName } from '../../kernel/spelling';
import { isCurrent } from './crisis-state';
import { partsOf, titleOf, type BundleContext } from './context';
import { atHand } from './lore-tracks';
import { loreKindOf, ownerWord } from './owners';
import { heldOn, kindOf, misfit, ownersOn, setTrack, type Track } from './tracks';

/** Those on whom a track can be corrected without typing a new name. */
function ownersAtHand(table: FifthTable, track: Track): string[] {
  const { for: whose = 'family' } = track.part;
  if (whose === 'character') return table.cast;
  if (whose === 'place') return ['home'];
  return whose === 'family' ? [''] : [...atHand(table, loreKindOf(track.part)), ...ownersOn(table, track)];
}

function ownerCalled(table: FifthTable, track: Track, typed: string): string | Refused {
  const { part } = track;
  if (!part.for || part.for === 'family') return '';
  if (!typed) return refuse(`Each ${ownerWord(part)} has this track. Say whose it is, with "for".`);
  if (part.for === 'place') return findPlace(table, typed);
  if (part.for !== 'character' && part.for !== 'custom') return typed;
  const names = part.for === 'custom' ? ownersAtHand(table, track) : [...table.characters.keys()];
  return (
    matchName(typed, names) ?? unknownName(`There is no ${part.for} called ${quoted(typed)}.`, typed, names, ['for'])
  );
}

/** The table has the last word on a bundle's tracks too. */
export function correctionsOf(context: BundleContext): MoveRule[] {
  const tracks = partsOf(context, 'tracks');
  if (!tracks.some(({ part }) => !part.hidden)) return [];
  const verb = `${context.file.id}/adjust`;
  const ids = tracks.map(({ id }) => id);
  const synonyms = Object.fromEntries(tracks.flatMap(({ id, part }) => (part.formerly ?? []).map((old) => [old, id])));
  const shown = (table: FifthTable): Track[] =>
    tracks.filter(({ part }) => !part.hidden && isCurrent(table, context, part));
  const read = (table: FifthTable, move: Move): { track: Track; owner: string | Refused; to: string } => {
    const track = tracks.find(({ id }) => id === move[verb]) as Track;
    return { track, owner: ownerCalled(table, track, String(move.for ?? '')), to: String(move.to ?? '').trim() };
  };
  const rule: MoveRule<FifthTable> = {
    fields: {
      [verb]: {
        ...choice('The track', ids, { 'x-synonyms': synonyms, 'x-refers': 'track' }),
        options: (table: FifthTable) => shown(table).map((track) => ({ value: track.id, label: titleOf(track) })),
      },
      to: { ...words('Its right value; for a track of names, all of them with commas between'), isValue: true },
      for: optional(line('Whose track it is', { 'x-may-refer': 'character place custom thread' })),
    },
    formerly: context.file.formerly?.map((id) => `${id}/adjust`),
    title: `Correct a track of ${context.file.name}`,
    rule: 'Set a track by hand. Nothing reacts to a correction, and it shows in the log.',
    group: 'Corrections',
    asks: [verb, 'to'],
    eagerness: 0.01,
    when: (table) => (table.game ? undefined : 'That can only be done once a game has started.'),
    candidates: (table) => {
      const [track] = shown(table);
      if (!track) return [];
      const [owner = 'Someone'] = ownersAtHand(table, track);
      const to = [heldOn(table, track, owner)].flat().join(', ') || 'nobody';
      return [{ [verb]: track.id, to, ...(owner && { for: owner }) }];
    },
    refusal: (table, move) => {
      const { track, owner, to } = read(table, move);
      return isRefused(owner) ? owner : misfit(track.part, 'to', to);
    },
    apply: (table, move) => {
      const { track, owner, to } = read(table, move);
      const names = to === 'nobody' ? [] : to.split(/\s*,\s*/);
      setTrack(table, track, String(owner), kindOf(track.part) === 'names' ? names : to);
    },
    narrate: (move, table) => {
      const { track, to } = read(table, move);
      const whose = move.for ? ` for ${String(move.for)}` : '';
      return sentence(`The table sets ${titleOf(track)}${whose} to ${to || 'nothing'}`);
    },
  };
  return [rule as MoveRule];
}
