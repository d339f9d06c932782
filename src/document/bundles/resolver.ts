import { basename } from 'pathe';
import { builtInIds, homebrewRules, type DataBundle } from '../../engine/homebrew';
import { schemasOf } from '../../engine/kernel/fields';
import { keyAmong, type Mapping } from '../../engine/kernel/normalize';
import { isOwnKey } from '../../engine/kernel/shapes';
import { asProblem, isError, isRefused, refuse, type Refused, type Problem } from '../../engine/kernel/problem';
import { asMapping } from '../../engine/kernel/read-move';
import type { Library } from '../../engine/kernel/replay';
import type { Bundle, BundleResolver } from '../../engine/kernel/rule-set';
import { verbOf } from '../../engine/kernel/move';
import { fold, nearest, quoted, sentence, matchName } from '../../engine/kernel/spelling';
import { builtIn } from '../../engine/library';
import { withoutCopies } from './copies';
import { BundleLoader, clashAmong, whyUnplayable, type Fetch, type LoadedBundle } from './loader';
import { pathBetween } from './paths';

const standIn: Bundle = { id: 'unread', title: 'A bundle that could not be read', moves: [], isMissing: true };

/** The key of a move that its bundle has no field for, if the problem may come of that. */
function strayField({ moves }: Bundle, move: Mapping, verb: string, { path, inKey }: Problem): string | undefined {
  const rule = moves.find(({ fields, formerly = [] }) => [verbOf(fields), ...formerly].includes(verb));
  const shapes = schemasOf(rule?.fields ?? {});
  const isStray = (key: string): boolean =>
    rule ? ![verb, 'by', 'text'].includes(key) && !isOwnKey(key) && !keyAmong(shapes, key) : key === verb;
  const suspects = inKey ? path.slice(0, 1).map(String) : rule && !path.length ? Object.keys(move) : [];
  return suspects.find(isStray)?.replace(/^.*\//, '').slice(0, 80);
}

/** A bundle whose problems in a saga name both files, as the mistake may be in either. */
function withOrigin(bundle: DataBundle, sagaPath: string, path: string): Bundle {
  const { id, name, formerly = [] } = bundle.context.file;
  const [saga, origin] = [basename(sagaPath), `${name} (${pathBetween(sagaPath, path)})`];
  const isOwn = (key: string): boolean => [id, ...formerly].some((prefix) => fold(key).startsWith(`${prefix}/`));
  const among = (bundles: readonly Bundle[]): Bundle => {
    const played = bundle.among?.(bundles) ?? bundle;
    const account: Bundle['account'] = (move, problem, isKnown) => {
      const key = Object.keys(asMapping(move) ?? {}).find(isOwn);
      if (!key) return problem;
      if (isKnown) {
        const stray = strayField(played, asMapping(move) ?? {}, key, problem);
        const advice = stray ? ` If a field was renamed, add "formerly: [${stray}]" to it there.` : '';
        return { ...problem, message: `${sentence(problem.message)} ${saga} has this rule from ${origin}.${advice}` };
      }
      const own = played.moves.map(({ fields }) => verbOf(fields).slice(id.length + 1));
      const suggestion = nearest(key.slice(key.indexOf('/') + 1), own);
      const advice = `If it was renamed, add "formerly: [${key.slice(key.indexOf('/') + 1, 80)}]" to the move there.`;
      const message = `${saga} plays ${quoted(key)}, but ${origin} has no such move. ${suggestion ? `Did you mean "${id}/${suggestion}"? ` : ''}${advice}`;
      return { ...problem, message, path: [key], inKey: true, suggestion: suggestion && `${id}/${suggestion}` };
    };
    return { ...played, account };
  };
  return { ...bundle, among };
}

/** Finds the bundles of the saga at a whole path. One that cannot be played gives one error, and a stand-in. */
function resolverFor(sagaPath: string, loader: BundleLoader): BundleResolver {
  const withOrigins = new Map<LoadedBundle, Bundle>();
  const answers = new Map<string, ReturnType<BundleResolver>>();

  const take = (typed: string, taken: Set<LoadedBundle>): Refused | undefined => {
    const advice = 'To start with it unlocked, list it under "bundles" on the family sheet.';
    if (matchName(typed, builtInIds)) return refuse(`${quoted(typed)} is built in. ${advice}`);
    const found = loader.named(sagaPath, typed);
    const refused = whyUnplayable(typed, found);
    if (refused || isRefused(found)) return refused;
    const newcomers = withoutCopies([...taken, ...found.needs]).slice(taken.size);
    const clash = taken.size ? clashAmong([...taken, ...newcomers], newcomers) : undefined;
    if (!clash) for (const loadedBundle of newcomers) taken.add(loadedBundle);
    return clash;
  };

  const answer = (uses: string[]): ReturnType<BundleResolver> => {
    const taken = new Set<LoadedBundle>();
    const problems = uses.flatMap((typed, index): Problem[] => {
      const refused = take(typed, taken);
      const outcome = 'The saga keeps its moves from there, but does not play them.';
      return refused
        ? [asProblem({ ...refused, refused: `${refused.refused} ${outcome}` }, [index])]
        : loader.caseWarning(sagaPath, typed, index);
    });
    const bundles = [...taken].flatMap((loadedBundle) => {
      if (loadedBundle.bundle && !withOrigins.has(loadedBundle))
        withOrigins.set(loadedBundle, withOrigin(loadedBundle.bundle, sagaPath, loadedBundle.path));
      return withOrigins.get(loadedBundle) ?? [];
    });
    return { bundles: problems.some(isError) ? [...bundles, standIn] : bundles, problems };
  };

  return (uses, rules) => {
    if (rules.id !== homebrewRules.id) {
      const why = `Bundles are for ${homebrewRules.title}, and this saga is played by ${rules.title}. Remove "uses".`;
      return { bundles: [], problems: [asProblem(why)] };
    }
    const key = JSON.stringify(uses);
    const known = answers.get(key) ?? answer(uses);
    answers.set(key, known);
    return known;
  };
}

/** The built-in rules, and the bundles within reach of the saga at a whole path. */
export function libraryAt(sagaPath: string, fetch: Fetch): Library {
  return { ...builtIn, shelf: resolverFor(sagaPath, new BundleLoader(fetch)) };
}
