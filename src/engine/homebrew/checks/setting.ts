import { fifthWorld } from '../../fifth-world';
import { asProblem, unknownName, type Path, type Problem } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { rulebookOf, type Entry } from '../../kernel/rulebook';
import type { BundleFile } from '../format';
import { kitsOf, partsOf, verbFor, type Kit } from '../kit';
import { builtInNews } from '../news';
import { sitesOf } from '../sites';

/** A bundle among all those that it is played with, the book's included. */
export interface Setting {
  kit: Kit;
  kits: Kit[];
  bundles: Bundle[];
  builtInMoves: ReadonlyMap<string, Entry>;
}

export interface Flaw extends Problem {
  /** The part of a formula that is at fault, and its offset there. A suggestion replaces just this. */
  word?: { text: string; at: number };
}

export function settingOf(file: BundleFile, homebrew: readonly Bundle[]): Setting {
  const bundles = [...fifthWorld.bundles, ...homebrew];
  const kits = kitsOf(bundles);
  const kit = kits.find((each) => each.file === file);
  if (!kit) throw new Error(`The bundle "${file.id}" is not among those that it is checked with.`);
  return { kit, kits, bundles, builtInMoves: rulebookOf(fifthWorld).moves };
}

export function error(path: Path, message: string, more?: Partial<Flaw>): Flaw {
  return { severity: 'error', message, path, ...more };
}

export function warning(path: Path, message: string, more?: Partial<Flaw>): Flaw {
  return { severity: 'warning', message, path, ...more };
}

export function unknown(path: Path, complaint: string, typed: string, names: Iterable<string>): Flaw {
  return asProblem(unknownName(complaint, typed, new Set(names)), path);
}

/** What a bundle's moves, tables and effects announce, without its prefix. */
export function ownNews(kit: Kit): string[] {
  const announced = sitesOf(kit.file).filter(({ shape }) => shape['x-defines'] === 'news');
  return [
    ...[...partsOf(kit, 'moves'), ...partsOf(kit, 'tables')].map(({ id }) => id),
    ...announced.map(({ text }) => text),
  ];
}

/** Every verb of a move that a reaction could forbid or add to. */
export function verbsIn({ kits, builtInMoves }: Setting): string[] {
  const stated = kits.flatMap((kit) => [...partsOf(kit, 'moves'), ...partsOf(kit, 'tables')].map(verbFor));
  return [...builtInMoves.keys(), ...stated];
}

/** Every type of news that can come. */
export function newsIn(setting: Setting): string[] {
  const stated = setting.kits.flatMap((kit) => ownNews(kit).map((type) => kit.prefix + type));
  return [...setting.builtInMoves.keys(), ...builtInNews.keys(), ...stated];
}
