import { placeProblems, type PlacedProblem } from '../document/place-problems';
import type { SagaFile } from '../document/saga-file';
import type { Entity } from '../engine/kernel/entity';
import { entitiesOn } from '../engine/kernel/find-entities';
import type { Path, Problem } from '../engine/kernel/problem';
import { quoted } from '../engine/kernel/spelling';
import { loreOf, type Lore } from './lore';
import { keyOf } from './passages';
import { pictureProblems, type Found } from './pictures';

function warning(message: string, path: Path, inKey = false): Problem {
  return { severity: 'warning', message, path, inKey };
}

function entryProblems(lore: Lore): Problem[] {
  const unknown = (name: string, path: Path, inKey: boolean, kind?: string): Problem | [] => {
    if (lore.keyCalled(name, kind)) return [];
    const complaint = `${kind ? `No ${kind}` : 'Nobody and nothing'} in the story is called ${quoted(name)}`;
    return warning(`${complaint}, so this is kept but not used. Write the name as the Lore page has it.`, path, inKey);
  };
  const { written, circular } = lore.entries;
  return [
    ...Object.entries(written).flatMap(([name, { 'same-as': sameAs, ...rest }]) => [
      sameAs || Object.keys(rest).length ? unknown(name, ['lore', name], true) : [],
      sameAs ? unknown(sameAs, ['lore', name, 'same-as'], false) : [],
    ]),
    ...circular.map((name) =>
      warning(`This "same-as" leads back to ${name}, so it is not used. Remove it.`, ['lore', name, 'same-as']),
    ),
    ...Object.keys(lore.file.opening.sheets.map?.pins ?? {}).map((name) =>
      unknown(name, ['map', 'pins', name], true, 'place'),
    ),
  ].flat();
}

/** One warning for each circle of parents. */
function ownAncestors(entities: Iterable<Entity>, mainOf: (key: string) => string): Problem[] {
  const children = new Map<string, { child: Entity; parent: string }[]>();
  for (const child of entities) {
    for (const relation of child.relations ?? []) {
      if (relation.as !== 'parent') continue;
      const key = mainOf(keyOf(child));
      children.set(key, [...(children.get(key) ?? []), { child, parent: mainOf(keyOf(relation)) }]);
    }
  }
  const problems: Problem[] = [];
  const [seen, line] = [new Set<string>(), new Set<string>()];
  const climb = (key: string): void => {
    if (seen.has(key)) return;
    seen.add(key);
    line.add(key);
    for (const { child, parent } of children.get(key) ?? []) {
      const message = `These parents make ${child.name} an ancestor of ${child.name}. Correct one of the parents in that line.`;
      if (line.has(parent)) problems.push(warning(message, [...(child.path ?? []), 'parents']));
      else climb(parent);
    }
    line.delete(key);
  };
  for (const key of children.keys()) climb(key);
  return problems;
}

interface Known {
  /** The saga's lore, if it has been read already. */
  lore?: Lore;
  findPicture?(path: string): Found | undefined;
}

/** The saga's own problems, with the warnings that take its lore or its folder to find, in the order of the file. */
export function problemsWithLore(file: SagaFile, known: Known = {}): PlacedProblem[] {
  if (file.unplayable) return file.placedProblems;
  const { sheets } = file.opening;
  const lore = known.lore ?? (sheets.lore || sheets.map?.pins ? loreOf(file) : undefined);
  const warnings = [
    ...(lore ? entryProblems(lore) : []),
    ...ownAncestors(lore?.standing.values() ?? entitiesOn(file.position), (key) => lore?.entries.mainOf(key) ?? key),
    ...pictureProblems(file, known.findPicture),
  ];
  if (!warnings.length) return file.placedProblems;
  return [...placeProblems(file.source, warnings), ...file.placedProblems].sort(
    (one, other) => one.start - other.start,
  );
}
