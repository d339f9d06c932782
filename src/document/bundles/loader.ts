import { fifthWorld } from '../../engine/fifth-world';
import { bundleFrom } from '../../engine/fifth-world/homebrew/bundle';
import { checkBundle, checkTogether, type BundleProblem } from '../../engine/fifth-world/homebrew/checks';
import { inWords } from '../../engine/fifth-world/homebrew/checks/cycles';
import type { DataBundle } from '../../engine/fifth-world/homebrew/context';
import { asProblem, isRefused, refuse, type Refused } from '../../engine/kernel/problem';
import { nearest, quoted, matchName } from '../../engine/kernel/spelling';
import { fileNameOf } from '../file-names';
import type { PlacedProblem } from '../saga-file';
import { BundleText, firstOf } from './bundle-text';
import { bundleLimits } from './limits';
import { bundleEnding, resolveBundle } from './paths';

/** A file's text, or why it cannot be had, as in "there is no such file". */
export type Fetched = { text: string } | { refused: string };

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
  /** The first error that keeps it from being played. One in a scenario does not. */
  fault?: PlacedProblem;
}

export const builtInIds = fifthWorld.bundles.map(({ id }) => id);

export function bundlesOf(loadedBundles: readonly LoadedBundle[]): DataBundle[] {
  return loadedBundles.flatMap(({ bundle }) => bundle ?? []);
}

/** Why the file that was typed cannot be played, if that is so. */
export function whyUnplayable(typed: string, found: LoadedBundle | Refused): Refused | undefined {
  if (isRefused(found)) return found;
  const { fault } = found;
  // Where a dependency is at fault, its own line is the one to mend.
  if (fault?.problem?.path[0] === 'depends' && fault.message.startsWith('The bundle ')) return refuse(fault.message);
  return fault && refuse(`The bundle ${typed} has an error at its line ${fault.from.line + 1}: ${fault.message}`);
}

/** Reads and checks bundles, each once. It is for one state of the files: after a change, make another. */
export class BundleLoader {
  private readonly loadedBundles = new Map<string, LoadedBundle | string>();
  /** The files being read, each waiting for the next. */
  private readonly reading: string[] = [];
  private fetches = 0;

  constructor(private readonly fetch: Fetch) {}

  /** The bundle that a path typed in the file at `from` means. */
  named(from: string, typed: string): LoadedBundle | Refused {
    const path = resolveBundle(from, typed);
    if (isRefused(path)) return path;
    if (this.reading.includes(path)) {
      const cycle = [...this.reading.slice(this.reading.indexOf(path)), path].map(fileNameOf);
      return refuse(`These bundles depend on each other: ${inWords(cycle)}. Remove one dependency, or join them.`);
    }
    if (this.reading.length >= bundleLimits.bundles) return refuse(tooMany);
    let found = this.loadedBundles.get(path);
    if (!found) {
      // A folder that links to itself gives one file any number of paths.
      if (++this.fetches > bundleLimits.files) return refuse(tooMany);
      const fetched = this.fetch(path);
      this.loadedBundles.set(path, (found = 'text' in fetched ? this.read(path, fetched.text) : fetched.refused));
    }
    return typeof found === 'string' ? refuse(`The bundle ${typed} cannot be read: ${found}.`) : found;
  }

  /** Checks a text as the bundle at a path, whatever is saved there. */
  read(path: string, content: string): LoadedBundle {
    const text = new BundleText(content);
    const loadedBundle: LoadedBundle = { path, text, placedProblems: [...text.placedProblems], needs: [] };
    if (text.file && text.isWhole) {
      this.reading.push(path);
      const found = (text.file.depends ?? [])
        .slice(0, bundleLimits.bundles + builtInIds.length)
        .map((typed) => this.dependency(path, typed));
      this.reading.pop();
      const needed = found.flatMap((one) => (typeof one === 'string' || isRefused(one) ? [] : one.needs));
      const depends = found.flatMap((one) =>
        typeof one === 'string' ? one : isRefused(one) ? [] : (one.bundle?.id ?? []),
      );
      loadedBundle.bundle = bundleFrom({ ...text.file, depends });
      loadedBundle.needs = [...new Set(needed), loadedBundle];
      const unmet = found.flatMap((one, index) => (isRefused(one) ? asProblem(one, ['depends', index]) : []));
      // Without a dependency, every name that comes from it would be an error too.
      const flaws = unmet.length ? unmet : flawsOf(loadedBundle, loadedBundle.bundle);
      loadedBundle.placedProblems.push(...firstOf(flaws).map((flaw) => text.place(flaw)));
    }
    loadedBundle.placedProblems.sort((one, other) => one.start - other.start);
    loadedBundle.fault = loadedBundle.placedProblems.find(
      ({ severity, problem }) => severity === 'error' && problem?.path[0] !== 'scenarios',
    );
    return loadedBundle;
  }

  /** A dependency is the id of a built-in bundle, a path, or the id of a bundle whose file is beside this one. */
  private dependency(from: string, typed: string): string | LoadedBundle | Refused {
    const builtIn = matchName(typed, builtInIds);
    if (builtIn) return builtIn;
    const isId = /^[\w-]+$/.test(typed);
    const name = isId ? typed + bundleEnding : typed;
    const found = this.named(from, name);
    const meant = isId && isRefused(found) && nearest(typed, builtInIds);
    if (meant) return refuse(`There is no bundle called ${quoted(typed)}. Did you mean "${meant}"?`, [], meant);
    return whyUnplayable(name, found) ?? found;
  }
}

const tooMany = `This makes more than ${bundleLimits.bundles} bundles together, which is the limit. Use fewer.`;

/** The first reason why bundles that are each sound cannot be played together. */
export function clashAmong(
  loadedBundles: readonly LoadedBundle[],
  newcomers: readonly LoadedBundle[],
): string | undefined {
  if (loadedBundles.length > bundleLimits.bundles) return tooMany;
  for (const { path, bundle, text } of loadedBundles.length > 1 ? newcomers : []) {
    const [flaw] = bundle ? checkTogether(bundle.context.file, bundlesOf(loadedBundles)) : [];
    if (flaw)
      return `The bundle ${fileNameOf(path)} clashes with another at its line ${text.place(flaw).from.line + 1}: ${flaw.message}`;
  }
  return undefined;
}

function flawsOf({ needs }: LoadedBundle, bundle: DataBundle): BundleProblem[] {
  const others = needs.slice(0, -1);
  const clash = needs.length > bundleLimits.bundles ? tooMany : clashAmong(others, others);
  return clash ? [asProblem(clash, ['depends'])] : checkBundle(bundle.context.file, bundlesOf(needs));
}
