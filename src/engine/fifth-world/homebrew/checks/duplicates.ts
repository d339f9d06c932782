import type { Path } from '../../../kernel/problem';
import { foldWord, quoted } from '../../../kernel/spelling';
import { idsOf, isDataBundle, partsOf, singular, type BundleContext, type Section } from '../context';
import { measures } from '../measures';
import { partAt, sitesOf } from '../sites';
import { error, warning, type BundleProblem, type Vocabulary } from './vocabulary';

interface NameUse {
  name: string;
  path: Path;
  inKey?: boolean;
  /** Whose name it is. One thing may spell its id and its title alike. */
  owner: string;
}

function usesIn(context: BundleContext, section: Section, from = ''): NameUse[] {
  return partsOf(context, section).flatMap(({ id, part }) => {
    const owner = `the ${singular[section]} "${id}"${from}`;
    // A saga records milestones and crises by their titles.
    const isTitled = section === 'milestones' || section === 'crises';
    return [
      { name: id, path: [section, id], inKey: true, owner },
      ...(isTitled ? [{ name: part.title ?? id, path: [section, id, 'title'], owner }] : []),
      ...(part.formerly ?? []).map((name, index) => ({ name, path: [section, id, 'formerly', index], owner })),
    ];
  });
}

/** One error for each thing that uses a name which is taken. */
function clashes(own: NameUse[], taken: Pick<NameUse, 'name' | 'owner'>[] = []): BundleProblem[] {
  const owners = new Map(taken.map(({ name, owner }) => [foldWord(name), owner]));
  const blamed = new Set<string>();
  return own.flatMap(({ name, path, inKey, owner }) => {
    const first = owners.get(foldWord(name)) ?? owner;
    owners.set(foldWord(name), first);
    if (first === owner || blamed.has(owner)) return [];
    blamed.add(owner);
    return error(path, `${quoted(name)} is already the name of ${first}. Choose another.`, { inKey });
  });
}

/** The names that a bundle shares with the book, or with another bundle. */
export function sharedNameProblems({ context, contexts, bundles }: Vocabulary): BundleProblem[] {
  const { id, formerly = [] } = context.file;
  const own = [id, ...formerly].map((name, at) => ({
    name,
    path: at ? ['formerly', at - 1] : ['id'],
    owner: 'this bundle',
  }));
  const ids = bundles.flatMap((bundle) => {
    const { file, prefix } = isDataBundle(bundle) ? bundle.context : { file: undefined, prefix: '' };
    const owner = `${prefix ? 'another' : 'the built-in'} bundle, ${bundle.title}`;
    return file === context.file ? [] : idsOf(bundle).map((name) => ({ name, owner }));
  });
  const sameId = clashes(own, ids);
  if (sameId.length) return sameId;
  const others = contexts.filter((other) => other !== context);
  return (['milestones', 'crises'] as const).flatMap((section) =>
    clashes(
      usesIn(context, section),
      others.flatMap((other) => usesIn(other, section, ` of ${other.prefix ? other.file.name : 'the book'}`)),
    ),
  );
}

/** The former name of a field or a task must mean nothing else in its move or crisis. */
function formerNameProblems({ file }: BundleContext, spoken: NameUse[]): BundleProblem[] {
  const former = sitesOf(file).filter(
    ({ key, path }) => key === 'formerly' && /^(fields|tasks)$/.test(String(path.at(-4))),
  );
  const groups = new Map(former.map(({ path }) => [path.slice(0, -3).join('\n'), path.slice(0, -3)]));
  return [...groups.values()].flatMap((group) => {
    const kind = group.at(-1) === 'fields' ? 'field' : 'task';
    const parts = Object.entries(partAt(file, group) as Record<string, { formerly?: string[] }>);
    const ids = parts.map(([name]) => ({ name, owner: `the ${kind} "${name}"` }));
    const uses = parts.flatMap(([id, { formerly = [] }]) =>
      formerly.map((name, index) => ({ name, path: [...group, id, 'formerly', index], owner: `the ${kind} "${id}"` })),
    );
    return clashes(uses, kind === 'field' ? [...ids, ...spoken] : ids);
  });
}

const idPattern = /^[\p{L}][\p{L}\p{M}\p{N}]*(-[\p{L}\p{M}\p{N}]+)*$/u;
const formulaWords = ['and', 'or', 'not', 'is', 'in', 'true', 'false'];

/** Ids that are malformed, kept for the game's own use, or used twice within the bundle. */
export function ownNameProblems({ context, builtInMoves, builtInEvents }: Vocabulary): BundleProblem[] {
  const keep = (names: Iterable<string>, owner: string): NameUse[] =>
    [...names].map((name) => ({ name, owner, path: [] }));
  const spoken = keep(['who', 'by', 'text', 'drew', ...formulaWords], 'a word that formulas already use');
  const tracks = usesIn(context, 'tracks');
  const verbs = keep(['adjust', 'declare'], 'a move that every bundle gets');
  const measured = keep([...measures.keys(), 'awareness', 'scars'], 'something that the game itself keeps');
  const scenarios = (context.file.scenarios ?? []).map(({ name }, index) => ({
    name,
    path: ['scenarios', index, 'name'],
    owner: `scenario ${index + 1}`,
  }));
  const problems = [
    ...clashes([...usesIn(context, 'moves'), ...usesIn(context, 'tables')], verbs),
    ...clashes(tracks, [...spoken, ...measured]),
    ...clashes(scenarios),
    ...formerNameProblems(context, spoken),
  ];
  const isBuiltIn = (type: string): boolean => builtInMoves.has(type) || builtInEvents.has(type);
  for (const { shape, text, path, inKey } of sitesOf(context.file)) {
    const kind = shape['x-defines'] as string | undefined;
    if (!kind || problems.some((problem) => problem.path.join() === path.join())) continue;
    if (!idPattern.test(text)) {
      const words = text.toLowerCase().match(/\p{L}[\p{L}\p{M}\p{N}]*/gu);
      const suggestion = words?.join('-');
      const advice = suggestion ? ` Did you mean "${suggestion}"?` : '';
      const why = `An id is words joined by hyphens, and starts with a letter.${advice}`;
      problems.push(error(path, why, { inKey, suggestion }));
    } else if (kind === 'field' && text in Object.prototype) {
      problems.push(error(path, `A field cannot be called "${text}". Choose another id.`, { inKey }));
    } else if (kind === 'field') {
      problems.push(...clashes([{ name: text, path, inKey, owner: '' }], [...spoken, ...tracks]));
    } else if (context.prefix && ['move', 'table', 'news'].includes(kind) && isBuiltIn(text)) {
      const why = `"${text}" is also built in, so "on: ${text}" in this bundle means yours and never the game's.`;
      problems.push(warning(path, `${why} Choose another id to keep them apart.`, { inKey }));
    }
  }
  return problems;
}
