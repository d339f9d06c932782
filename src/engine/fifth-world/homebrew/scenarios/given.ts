import { personsDeck } from '../../book/persons';
import { placesDeck } from '../../book/places';
import { readCard } from '../../../kernel/cards';
import { asProblem, unknownName, type Problem } from '../../../kernel/problem';
import { formatVersion } from '../../../kernel/rulebook';
import { valueAt } from '../../../kernel/saga';
import { quoted, matchName } from '../../../kernel/spelling';
import { isMapping, mappingOf, type Mapping } from '../../../kernel/normalize';
import { find, partsOf, type Scope } from '../context';
import { loreKindOf, ownerWord } from '../owners';
import { heldOn, kindOf, setTrack } from '../tracks';
import type { BundleFile } from '../format';
import type { Given } from './shape';

const usualPlaces = ['7D', '5C', '3S', '9H', '2D', '8C', ...placesDeck];

const usualFamily = {
  name: 'Example',
  customs: {
    'Shared Bowl': { value: 'compassion', ancestor: 'Ladle' },
    'Even Split': { value: 'fairness', ancestor: 'Tally' },
  },
};

export function castOf({ cast }: Given = {}): string[] {
  return cast?.length ? cast : ['Ash', 'Birch', 'Cedar'];
}

function overlaid(usual: Mapping, own: unknown): unknown {
  return own === undefined || isMapping(own)
    ? mappingOf([...Object.entries(usual), ...Object.entries(own ?? {})])
    : own;
}

/** With `starter`, what is given lies over the bundle's own family. */
export function givenIn({ starter }: BundleFile, given: Given = {}): Given {
  if (!given.starter || !starter) return given;
  const { characters, text, ...family } = starter;
  const sheets = Object.entries(characters).map(
    ([name, sheet]) => [name, overlaid(sheet, valueAt(given.characters, name))] as const,
  );
  const others = overlaid({}, given.characters);
  return {
    ...given,
    cast: given.cast ?? Object.keys(characters).slice(0, 3),
    family: overlaid(family, given.family),
    characters: isMapping(others) ? overlaid(others, mappingOf(sheets)) : others,
  };
}

/** The opening sheets of a scenario's saga. */
export function sheetsFor(given: Given): Mapping {
  const cast = castOf(given).map((name, index) => {
    const usual = { card: personsDeck[index], custom: 'Shared Bowl', stance: 'embody' };
    const hasOwnCustoms = valueAt(given.family, 'customs') !== undefined;
    return [name, overlaid(hasOwnCustoms ? { card: usual.card } : usual, valueAt(given.characters, name))] as const;
  });
  const characters = overlaid({}, given.characters);
  return {
    fifth: formatVersion,
    seed: 'scenario',
    uses: ['this bundle'],
    family: overlaid(usualFamily, given.family),
    characters: isMapping(characters) ? overlaid(characters, mappingOf(cast)) : characters,
  };
}

/** The moves that set a game up, each with the key of `given` that is to blame if it is refused. */
export function setupFor(given: Given): { move: Mapping; from: string }[] {
  const cast = castOf(given);
  const stated = [...(given.places ?? []), ...Object.values(given.at ?? {}).flatMap((at) => readCard(at) ?? [])];
  const places = [...new Set([...stated, ...usualPlaces])].slice(0, Math.max(cast.length, given.places?.length ?? 0));
  return [
    { move: { game: '', rounds: given.rounds ?? 2, cast }, from: 'cast' },
    ...places.map((draw) => ({ move: { draw }, from: 'places' })),
    { move: { need: given.need ?? 'hearts' }, from: 'need' },
    ...cast.map((begin) => ({ move: { begin, at: valueAt(given.at, begin) ?? 'home' }, from: 'at' })),
    { move: { first: cast[0] }, from: 'cast' },
  ];
}

export function strangersIn(given: Given): Problem[] {
  const cast = castOf(given);
  return Object.keys(given.at ?? {})
    .filter((name) => !matchName(name, cast))
    .map((name) => ({
      ...asProblem(unknownName(`${quoted(name)} is not in the cast.`, name, cast), ['given', 'at', name]),
      inKey: true,
    }));
}

/** Puts the given values on their tracks; with `again`, only on those that the start of a game resets. */
export function layTracks({ context, table }: Scope, { tracks = {} }: Given, again: boolean): Problem[] {
  return Object.entries(tracks).flatMap(([key, typed]): Problem[] => {
    const [name = '', whose = ''] = key.split('.').reverse();
    const at = ['given', 'tracks', key];
    const track = find(context, 'tracks', name);
    if (!track) {
      const ids = partsOf(context, 'tracks').map(({ id }) => id);
      return [{ ...asProblem(unknownName(`There is no track called ${quoted(name)}.`, name, ids), at), inKey: true }];
    }
    const { part } = track;
    const sheet = loreKindOf(part) ? 'entity' : ((part.for ?? 'family') as 'family' | 'character' | 'place');
    const owner = {
      entity: whose || undefined,
      family: whose ? undefined : '',
      character: matchName(whose, table.characters.keys()),
      place: whose === 'home' ? whose : readCard(whose),
    }[sheet];
    if (owner === undefined) {
      const example = {
        family: '',
        character: `${table.characters.keys().next().value}.`,
        place: '7D.',
        entity: 'Name.',
      };
      const why = `This is a track of the ${ownerWord(part)}. Write it as "${example[sheet]}${name}".`;
      return [{ ...asProblem(why, at), inKey: true }];
    }
    if (again && !part.resets && !part.crisis) return [];
    const isList = kindOf(part) === 'names';
    setTrack(table, track, owner, isList ? typed.split(/\s*,\s*/) : typed);
    const fits = isList || matchName(typed, [String(heldOn(table, track, owner))]) !== undefined;
    return fits ? [] : [asProblem(`The track "${name}" cannot hold ${quoted(typed)}.`, at)];
  });
}
