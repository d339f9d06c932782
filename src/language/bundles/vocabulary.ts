import type { Vocabulary } from '../../engine/fifth-world/homebrew/checks/vocabulary';
import { afterDot, measures } from '../../engine/fifth-world/homebrew/measures';
import { milestonesIn } from '../../engine/fifth-world/homebrew/milestones';
import { builtInEvents, bundleFrom, homebrewRules, readBundle, vocabularyOf } from '../../engine/homebrew';
import type { Bundle } from '../../engine/kernel/rule-set';
import type { Option } from '../../engine/kernel/fields';
import { rulebookOf } from '../../engine/kernel/rulebook';
import { contextsOf } from '../../engine/fifth-world/homebrew/context';
import { pairOf } from '../../document/nodes';
import type { Path } from '../../engine/kernel/problem';
import type { IdUse, Ids } from './ids';

/** What a definition's own part says of it under a key. */
export function saidOf({ source }: Ids, { path }: IdUse, key: string): string | undefined {
  const value = pairOf(source.locate(path.join() === 'id' ? [] : path)?.node, key)?.value;
  return value?.kind === 'scalar' && value.text ? value.text : undefined;
}

export function ownIds(ids: Ids, kinds: string[], path: Path): Option[] {
  return kinds.flatMap((kind) =>
    (kind === 'bundle' ? [] : ids.visible(kind, path)).map((each) => ({
      value: each.text,
      label: saidOf(ids, each, 'title') ?? `A ${kind} of this bundle`,
    })),
  );
}

/** What the game that homebrew is written for has of a kind. */
export function builtInNames(kind: string): Option[] {
  const { bundles, moves } = rulebookOf(homebrewRules);
  if (kind === 'bundle')
    return bundles.filter(({ lockable }) => lockable).map(({ id, title }) => ({ value: id, label: title }));
  if (kind === 'milestone')
    return milestonesIn(contextsOf(bundles)).map(({ part }) => ({
      value: part.title,
      label: 'A milestone of the book',
    }));
  if (kind !== 'news') return [];
  const verbs = [...moves.values()]
    .filter(({ rule }) => !rule.offLedger)
    .map(({ verb, rule }) => ({ value: verb, label: rule.title }));
  return [...verbs, ...[...builtInEvents].map(([value, { means }]) => ({ value, label: means }))];
}

/** The bundle among those that it depends on, if enough of it can be read. */
export function vocabularyFor({ source }: Ids, needs: readonly Bundle[]): Vocabulary | undefined {
  const { file } = readBundle(source.value);
  return file && vocabularyOf(file, [...needs, bundleFrom(file)]);
}

/** What a formula can read of the game: on its own, or after a dot. */
export function measuresFor(isAfterDot: boolean): Option[] {
  return (isAfterDot ? afterDot : [...measures]).map(([value, { means }]) => ({ value, label: means }));
}

export function distinct(options: Option[]): Option[] {
  return options.filter(({ value }, index) => options.findIndex((other) => other.value === value) === index);
}
