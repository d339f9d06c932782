import { fifthWorld } from '../../engine/fifth-world';
import { isStated, type StatedBundle } from '../../engine/homebrew/kit';
import { asProblem, Refused, type Problem } from '../../engine/kernel/problem';
import { asMapping } from '../../engine/kernel/read-move';
import type { Library } from '../../engine/kernel/replay';
import type { Bundle, Shelf } from '../../engine/kernel/rule-set';
import { verbOf } from '../../engine/kernel/move';
import { fold, nearest, quoted, sentence, spelt } from '../../engine/kernel/spelling';
import { builtIn } from '../../engine/library';
import { fileNameOf } from '../file-names';
import { Bookcase, builtInIds, clashAmong, troubleWith, type Fetch, type Volume } from './bookcase';
import { pathBetween } from './paths';

const standIn: Bundle = { id: 'unread', title: 'A bundle that could not be read', moves: [], isMissing: true };

/** A bundle whose problems in a saga name both files, as the mistake may be in either. */
function signed(bundle: StatedBundle, sagaPath: string, path: string): StatedBundle {
  const { id, name, formerly = [] } = bundle.kit.file;
  const [saga, origin] = [fileNameOf(sagaPath), `${name} (${pathBetween(sagaPath, path)})`];
  const isOwn = (key: string): boolean => [id, ...formerly].some((prefix) => fold(key).startsWith(`${prefix}/`));
  const among = (bundles: readonly Bundle[]): StatedBundle => {
    const played = bundle.among?.(bundles) ?? bundle;
    const account: Bundle['account'] = (move, problem, isKnown) => {
      const key = Object.keys(asMapping(move) ?? {}).find(isOwn);
      if (!key) return problem;
      if (isKnown) return { ...problem, message: `${sentence(problem.message)} ${saga} has this rule from ${origin}.` };
      const suggestion = nearest(
        key.slice(key.indexOf('/') + 1),
        played.moves.map(({ fields }) => verbOf(fields).slice(id.length + 1)),
      );
      const advice = `If it was renamed, add "formerly: [${key.slice(key.indexOf('/') + 1, 80)}]" to the move there.`;
      const message = `${saga} plays ${quoted(key)}, but ${origin} has no such move. ${suggestion ? `Did you mean "${id}/${suggestion}"? ` : ''}${advice}`;
      return { ...problem, message, path: [key], inKey: true, suggestion: suggestion && `${id}/${suggestion}` };
    };
    return { ...(isStated(played) ? played : bundle), account };
  };
  return { ...bundle, among };
}

/** The shelf of the saga at a whole path. A bundle that cannot be played gives one error, and a stand-in. */
function shelfFor(sagaPath: string, bookcase: Bookcase): Shelf {
  const signatures = new Map<Volume, StatedBundle>();
  const answers = new Map<string, ReturnType<Shelf>>();

  const take = (typed: string, taken: Set<Volume>): Refused | undefined => {
    if (spelt(typed, builtInIds)) {
      return new Refused(
        `${quoted(typed)} is built in. To start with it unlocked, list it under "bundles" on the family sheet.`,
      );
    }
    const found = bookcase.named(sagaPath, typed);
    const trouble = troubleWith(typed, found);
    if (trouble || found instanceof Refused) return trouble;
    const newcomers = found.needs.filter((volume) => !taken.has(volume));
    const clash = taken.size ? clashAmong([...taken, ...newcomers], newcomers) : undefined;
    if (clash) return new Refused(clash);
    for (const volume of newcomers) taken.add(volume);
    return undefined;
  };

  const answer = (uses: string[]): ReturnType<Shelf> => {
    const taken = new Set<Volume>();
    const problems = uses.flatMap((typed, index): Problem[] => {
      const refused = take(typed, taken);
      if (!refused) return [];
      const problem = asProblem(refused, [index]);
      return [
        { ...problem, message: `${problem.message} The saga keeps its moves from there, but does not play them.` },
      ];
    });
    const bundles = [...taken].flatMap((volume) => {
      if (volume.bundle && !signatures.has(volume))
        signatures.set(volume, signed(volume.bundle, sagaPath, volume.path));
      return signatures.get(volume) ?? [];
    });
    return { bundles: problems.length ? [...bundles, standIn] : bundles, problems };
  };

  return (uses, rules) => {
    if (rules.id !== fifthWorld.id) {
      return {
        bundles: [],
        problems: [
          asProblem(`Bundles are for ${fifthWorld.title}, and this saga is played by ${rules.title}. Remove "uses".`),
        ],
      };
    }
    const key = JSON.stringify(uses);
    const known = answers.get(key) ?? answer(uses);
    answers.set(key, known);
    return known;
  };
}

/** The built-in rules, and the bundles within reach of the saga at a whole path. */
export function libraryAt(sagaPath: string, fetch: Fetch): Library {
  return { ...builtIn, shelf: shelfFor(sagaPath, new Bookcase(fetch)) };
}
