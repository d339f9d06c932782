import { basename } from 'pathe';
import { builtInIds, bundleFrom, checkBundle, checkTogether, type DataBundle } from '../../engine/homebrew';
import {
  asProblem,
  isError,
  isRefused,
  refuse,
  within,
  type Problem,
  type Refused,
  type Result,
} from '../../engine/kernel/problem';
import { nearest, quoted, matchName } from '../../engine/kernel/spelling';
import { plainPath, wrongCase } from '../paths';
import type { PlacedProblem } from '../saga-file';
import { BundleText, firstOf } from './bundle-text';
import { copyAmong, withoutCopies } from './copies';
import { packKey } from './packed-texts';
import { bundleLimits } from './limits';
import { fileOfDependency, pathBetween, resolveBundle, respelled } from './paths';

/** A file's text, or why it cannot be had, as in "there is no such file". `spelled` is its whole path on the disk, if that is in another letter case. */
export type Fetched = ({ text: string } | Unread) & { spelled?: string };

/** `likely` is the whole path of a bundle that the missing one may have become. */
type Unread = Refused & { likely?: string };

/** Reads the file at a whole path, with "/". */
export type Fetch = (path: string) => Fetched;

/** A bundle's file, checked together with those that it depends on. */
export interface LoadedBundle {
  path: string;
  text: BundleText;
  /** In the order of the file. Its scenarios are checked, but not run. */
  placedProblems: PlacedProblem[];
  /** Undefined if its rules could not be read whole. It may still have errors. */
  bundle?: DataBundle;
  /** What it depends on, each after its own dependencies, and last itself. */
  needs: LoadedBundle[];
  /** The bundles that are packed in its file. Their problems are among its own. */
  packed: LoadedBundle[];
  /** The first error that keeps it from being played. One in a scenario does not. */
  firstError?: PlacedProblem;
  /** That error, if it is a dependency's: then the dependency's own line is the one to mend. */
  inherited?: Refused;
}

/** It names the bundle that is to be mended, so it reads the same from any file that draws on that one. */
type Unplayable = Refused & { namesBundle?: boolean };

function unplayable(name: string, why: string): Unplayable {
  return { refused: `The bundle ${name} ${why}`, namesBundle: true };
}

const tooMany = refuse(`This makes more than ${bundleLimits.bundles} bundles together, which is the limit. Use fewer.`);

/** So that a problem in a packed bundle's scenario is not taken for one in the file's own. */
function asPacked({ problem, ...placed }: PlacedProblem): PlacedProblem {
  return { ...placed, problem: problem && { ...problem, path: [packKey, ...problem.path] } };
}

export function bundlesOf(loadedBundles: readonly LoadedBundle[]): DataBundle[] {
  return loadedBundles.flatMap(({ bundle }) => bundle ?? []);
}

/** Why the file that was typed cannot be played, if that is so. */
export function whyUnplayable(typed: string, found: LoadedBundle | Refused): Refused | undefined {
  if (isRefused(found)) return found;
  const { firstError: error, inherited } = found;
  return inherited ?? (error && unplayable(typed, `has an error at its line ${error.from.line + 1}: ${error.message}`));
}

/** Reads and checks bundles, each once. It is for one state of the files: after a change, make another. */
export class BundleLoader {
  private readonly loadedBundles = new Map<string, LoadedBundle | Unread>();
  /** The files being read, each waiting for the next. */
  private readonly reading: string[] = [];
  private readonly spellings = new Map<string, string>();
  private fetches = 0;

  constructor(private readonly fetch: Fetch) {}

  /** The bundle that a path typed in the file at `from` means. */
  named(from: string, typed: string): LoadedBundle | Refused {
    const path = resolveBundle(from, typed);
    if (isRefused(path)) return path;
    if (this.reading.includes(path)) {
      const cycle = [...this.reading.slice(this.reading.indexOf(path)), path].map((each) => basename(each));
      return refuse(`These bundles depend on each other: ${cycle.join(' → ')}. Remove one dependency, or join them.`);
    }
    if (this.reading.length >= bundleLimits.bundles) return tooMany;
    let found = this.loadedBundles.get(path);
    if (!found) {
      // A folder that links to itself gives one file any number of paths.
      if (++this.fetches > bundleLimits.files) return tooMany;
      const fetched = this.fetch(path);
      if (fetched.spelled) this.spellings.set(path, fetched.spelled);
      this.loadedBundles.set(path, (found = 'text' in fetched ? this.read(path, fetched.text) : fetched));
    }
    if (!('refused' in found)) return found;
    const spelled = this.spellingOf(from, typed);
    if (spelled) return { ...unplayable(typed, wrongCase(spelled, false)), suggestion: spelled };
    const isElsewhere = found.likely !== undefined && !this.reading.includes(plainPath(found.likely));
    const hint = isElsewhere ? ` If it was renamed or moved, it may be ${pathBetween(from, found.likely ?? '')}.` : '';
    return unplayable(typed, `cannot be read: ${found.refused}.${hint}`);
  }

  /** The warning for the item of a list that `named` has found only because the disk overlooks letter case. */
  caseWarning(from: string, typed: string, index: number): Problem[] {
    const suggestion = this.spellingOf(from, typed);
    if (!suggestion) return [];
    return [
      { severity: 'warning', message: `The bundle ${typed} ${wrongCase(suggestion, true)}`, path: [index], suggestion },
    ];
  }

  private spellingOf(from: string, typed: string): string | undefined {
    const path = resolveBundle(from, typed);
    const spelled = isRefused(path) ? undefined : this.spellings.get(path);
    return spelled && respelled(typed, spelled);
  }

  /** Checks a text as the bundle at a path, whatever is saved there. */
  read(whole: string, content: string): LoadedBundle {
    const [path, text] = [plainPath(whole), new BundleText(content)];
    const packed: LoadedBundle[] = [];
    // Each can depend only on those before it, so they form no cycle. After an error, the rest would only repeat it.
    for (const inner of text.isWhole ? text.packed : [])
      if (!packed.at(-1)?.firstError) packed.push(this.check(path, inner, packed));
    const loaded = this.check(path, text, packed);
    const inner = packed.flatMap(({ placedProblems }) => placedProblems).map(asPacked);
    loaded.placedProblems = [...loaded.placedProblems, ...inner].sort((one, other) => one.start - other.start);
    loaded.firstError ??= packed.at(-1)?.firstError;
    return Object.assign(loaded, { packed });
  }

  private check(path: string, text: BundleText, packed: readonly LoadedBundle[]): LoadedBundle {
    const loaded: LoadedBundle = { path, text, placedProblems: [...text.placedProblems], needs: [], packed: [] };
    if (text.file && text.isWhole && !packed.at(-1)?.firstError) {
      this.reading.push(path);
      const typed = (text.file.depends ?? []).slice(0, bundleLimits.bundles + builtInIds.length);
      const found = typed.map(
        (name) => packed.find(({ bundle }) => bundle?.id === name) ?? this.dependency(path, name),
      );
      this.reading.pop();
      const met = found.flatMap((one) => (isRefused(one) ? [] : one));
      const others = withoutCopies(met.flatMap(({ needs }) => needs));
      const file = { ...text.file, depends: met.flatMap(({ bundle }) => bundle?.id ?? []) };
      Object.assign(loaded, { bundle: bundleFrom(file), needs: [...others, loaded] });
      const unmet: Unplayable[] = found.flatMap((one, index) => (isRefused(one) ? { ...one, path: [index] } : []));
      const isTooMany = loaded.needs.length > bundleLimits.bundles;
      const refusal: Unplayable | undefined = unmet[0] ?? (isTooMany ? tooMany : clashAmong(others, others));
      // Without a dependency, every name that comes from it would be an error too.
      const problems = refusal
        ? [refusal, ...unmet.slice(1)].map((one) => asProblem(one, ['depends']))
        : checkBundle(file, bundlesOf(loaded.needs));
      const warnings = typed
        .flatMap((name, index) =>
          isRefused(found[index]) ? [] : this.caseWarning(path, fileOfDependency(name), index),
        )
        .map((warning) => within(['depends'], warning));
      loaded.placedProblems.push(...[...firstOf(problems), ...warnings].map((problem) => text.place(problem)));
      if (refusal?.namesBundle) loaded.inherited = { ...refusal, path: [], suggestion: undefined };
    }
    loaded.placedProblems.sort((one, other) => one.start - other.start);
    loaded.firstError = loaded.placedProblems.find((one) => isError(one) && one.problem?.path[0] !== 'scenarios');
    return loaded;
  }

  /** A dependency is the id of a built-in bundle, a path, or the id of a bundle whose file is beside this one. */
  private dependency(from: string, typed: string): Result<{ bundle?: { id: string }; needs: LoadedBundle[] }> {
    const builtIn = matchName(typed, builtInIds);
    if (builtIn) return { bundle: { id: builtIn }, needs: [] };
    const name = fileOfDependency(typed);
    const found = this.named(from, name);
    const meant = name !== typed && isRefused(found) && !this.spellingOf(from, name) && nearest(typed, builtInIds);
    if (meant) return refuse(`There is no bundle called ${quoted(typed)}. Did you mean "${meant}"?`, [], meant);
    return whyUnplayable(name, found) ?? found;
  }
}

/** The first reason why bundles that are each sound cannot be played together. */
export function clashAmong(all: readonly LoadedBundle[], newcomers: readonly LoadedBundle[]): Unplayable | undefined {
  if (all.length > bundleLimits.bundles) return tooMany;
  for (const newcomer of newcomers) {
    const copy = copyAmong(all, newcomer);
    if (!copy) continue;
    const [one, other] = [copy, newcomer].map(
      ({ path, text }) => `${text.holder ? 'packed in' : 'in'} ${basename(path)}`,
    );
    const advice = 'Use only one of the two files, or pack again so that they agree.';
    return unplayable(quoted(copy.bundle?.title ?? ''), `is ${one} and ${other}, and the two differ. ${advice}`);
  }
  for (const { path, bundle, text } of all.length > 1 ? newcomers : []) {
    const [problem] = bundle ? checkTogether(bundle.context.file, bundlesOf(all)) : [];
    if (!problem) continue;
    const line = text.place(problem).from.line + 1;
    return unplayable(basename(path), `clashes with another at its line ${line}: ${problem.message}`);
  }
  return undefined;
}
