import { isMapping, type Mapping } from '../engine/kernel/normalize';
import { keyInWords } from './explanations';

/** A number or a flag of the JSON state that differs, and the keys that lead to it. */
interface Change {
  path: string[];
  was: number | boolean;
  is: number | boolean;
}

function differences(was: unknown, is: unknown, path: string[]): Change[] {
  if (was === is) return [];
  if (isMapping(was) && isMapping(is)) {
    const shared = Object.keys(is).filter((key) => Object.hasOwn(was, key));
    return shared.flatMap((key) => differences(was[key], is[key], [...path, key]));
  }
  const isPlain = typeof was === typeof is && (typeof is === 'number' || typeof is === 'boolean');
  return isPlain ? [{ path, was, is } as Change] : [];
}

/** Whose number it is: a character's, however deep it lies in her sheet, or else that of the nearest thing. */
function ownerOf({ path }: Change): string {
  return (path[0] === 'characters' ? path[1] : path.at(-2)) ?? '';
}

function inWords({ path, was, is }: Change, main: string | undefined): string {
  const keys = path.slice(path[0] === 'characters' ? 2 : -1);
  const words = keys.map(keyInWords).join(' ');
  if (typeof is === 'boolean') return is ? words : `no longer ${words}`;
  return `${keys.join() === main ? '' : `${words} `}${was} → ${is}`;
}

/** What differs between two JSON states, the characters first: "Narluga 2 → 1". */
export function changesBetween(before: Mapping, after: Mapping): string[] {
  // A character's first number is the game's main resource, so it goes without its key.
  const [sheet] = Object.values(isMapping(after.characters) ? after.characters : {});
  const main = Object.entries(isMapping(sheet) ? sheet : {}).find(([, value]) => typeof value === 'number')?.[0];
  const groups = ['characters', ...Object.keys(after).filter((key) => key !== 'characters')];
  return groups.flatMap((group) => {
    const changes = differences(before[group], after[group], [group]);
    const owners = [...new Set(changes.map(ownerOf))];
    // A change to every place at once is routine, and would only be noise.
    if (group !== 'characters' && owners.length > 2) return [];
    return owners.map((owner) => {
      const own = changes.filter((change) => ownerOf(change) === owner).map((change) => inWords(change, main));
      return `${owner} ${own.join(', ')}`.trim();
    });
  });
}
