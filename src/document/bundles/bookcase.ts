import { fifthWorld } from '../../engine/fifth-world';
import { bundleFrom } from '../../engine/homebrew/bundle';
import { checkBundle, checkTogether, type Flaw } from '../../engine/homebrew/checks';
import { inWords } from '../../engine/homebrew/checks/cycles';
import type { StatedBundle } from '../../engine/homebrew/kit';
import { asProblem, Refused } from '../../engine/kernel/problem';
import { nearest, quoted, spelt } from '../../engine/kernel/spelling';
import { fileNameOf } from '../file-names';
import type { Finding } from '../saga-file';
import { BundleText, firstOf } from './bundle-text';
import { bundleLimits } from './limits';
import { bundleEnding, resolveBundle } from './paths';

/** A file's text, or why it cannot be had, as in "there is no such file". */
export type Fetched = { text: string } | { refused: string };

/** Reads the file at a whole path, with "/". */
export type Fetch = (path: string) => Fetched;

/** A bundle's file, checked together with those that it depends on. */
export interface Volume {
  path: string;
  text: BundleText;
  /** In the order of the file. Its scenarios are checked, but not run. */
  findings: Finding[];
  /** Undefined if its rules could not be read whole. It may still have errors. */
  bundle?: StatedBundle;
  /** What it depends on, each after its own dependencies, and last itself. */
  needs: Volume[];
  /** The first error that keeps it from being played. One in a scenario does not. */
  fault?: Finding;
}

export const builtInIds = fifthWorld.bundles.map(({ id }) => id);

export function bundlesOf(volumes: readonly Volume[]): StatedBundle[] {
  return volumes.flatMap(({ bundle }) => bundle ?? []);
}

/** Why the file that was typed cannot be played, if that is so. */
export function troubleWith(typed: string, found: Volume | Refused): Refused | undefined {
  if (found instanceof Refused) return found;
  const { fault } = found;
  // Where a dependency is at fault, its own line is the one to mend.
  if (fault?.problem?.path[0] === 'depends' && fault.message.startsWith('The bundle '))
    return new Refused(fault.message);
  return fault && new Refused(`The bundle ${typed} has an error at its line ${fault.from.line + 1}: ${fault.message}`);
}

/** Reads and checks bundles, each once. It is for one state of the files: after a change, make another. */
export class Bookcase {
  private readonly volumes = new Map<string, Volume | string>();
  /** The files being read, each waiting for the next. */
  private readonly reading: string[] = [];
  private fetches = 0;

  constructor(private readonly fetch: Fetch) {}

  /** The bundle that a path typed in the file at `from` means. */
  named(from: string, typed: string): Volume | Refused {
    const path = resolveBundle(from, typed);
    if (path instanceof Refused) return path;
    if (this.reading.includes(path)) {
      const cycle = [...this.reading.slice(this.reading.indexOf(path)), path].map(fileNameOf);
      return new Refused(`These bundles depend on each other: ${inWords(cycle)}. Remove one dependency, or join them.`);
    }
    if (this.reading.length >= bundleLimits.bundles) return new Refused(tooMany);
    let found = this.volumes.get(path);
    if (!found) {
      // A folder that links to itself gives one file any number of paths.
      if (++this.fetches > bundleLimits.files) return new Refused(tooMany);
      const fetched = this.fetch(path);
      this.volumes.set(path, (found = 'text' in fetched ? this.read(path, fetched.text) : fetched.refused));
    }
    return typeof found === 'string' ? new Refused(`The bundle ${typed} cannot be read: ${found}.`) : found;
  }

  /** Checks a text as the bundle at a path, whatever is saved there. */
  read(path: string, content: string): Volume {
    const text = new BundleText(content);
    const volume: Volume = { path, text, findings: [...text.findings], needs: [] };
    if (text.file && text.isWhole) {
      this.reading.push(path);
      const found = (text.file.depends ?? [])
        .slice(0, bundleLimits.bundles + builtInIds.length)
        .map((typed) => this.dependency(path, typed));
      this.reading.pop();
      const needed = found.flatMap((one) => (typeof one === 'string' || one instanceof Refused ? [] : one.needs));
      const depends = found.flatMap((one) =>
        typeof one === 'string' ? one : one instanceof Refused ? [] : (one.bundle?.id ?? []),
      );
      volume.bundle = bundleFrom({ ...text.file, depends });
      volume.needs = [...new Set(needed), volume];
      const unmet = found.flatMap((one, index) => (one instanceof Refused ? asProblem(one, ['depends', index]) : []));
      // Without a dependency, every name that comes from it would be an error too.
      const flaws = unmet.length ? unmet : flawsOf(volume, volume.bundle);
      volume.findings.push(...firstOf(flaws).map((flaw) => text.place(flaw)));
    }
    volume.findings.sort((one, other) => one.start - other.start);
    volume.fault = volume.findings.find(
      ({ severity, problem }) => severity === 'error' && problem?.path[0] !== 'scenarios',
    );
    return volume;
  }

  /** A dependency is the id of a built-in bundle, a path, or the id of a bundle whose file is beside this one. */
  private dependency(from: string, typed: string): string | Volume | Refused {
    const builtIn = spelt(typed, builtInIds);
    if (builtIn) return builtIn;
    const isId = /^[\w-]+$/.test(typed);
    const name = isId ? typed + bundleEnding : typed;
    const found = this.named(from, name);
    const meant = isId && found instanceof Refused && nearest(typed, builtInIds);
    if (meant) return new Refused(`There is no bundle called ${quoted(typed)}. Did you mean "${meant}"?`, [], meant);
    return troubleWith(name, found) ?? found;
  }
}

const tooMany = `This makes more than ${bundleLimits.bundles} bundles together, which is the limit. Use fewer.`;

/** The first reason why bundles that are each sound cannot be played together. */
export function clashAmong(volumes: readonly Volume[], newcomers: readonly Volume[]): string | undefined {
  if (volumes.length > bundleLimits.bundles) return tooMany;
  for (const { path, bundle, text } of volumes.length > 1 ? newcomers : []) {
    const [flaw] = bundle ? checkTogether(bundle.kit.file, bundlesOf(volumes)) : [];
    if (flaw)
      return `The bundle ${fileNameOf(path)} clashes with another at its line ${text.place(flaw).from.line + 1}: ${flaw.message}`;
  }
  return undefined;
}

function flawsOf({ needs }: Volume, bundle: StatedBundle): Flaw[] {
  const others = needs.slice(0, -1);
  const clash = needs.length > bundleLimits.bundles ? tooMany : clashAmong(others, others);
  return clash ? [asProblem(clash, ['depends'])] : checkBundle(bundle.kit.file, bundlesOf(needs));
}
