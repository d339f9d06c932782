import type { Path } from '../../engine/kernel/problem';
import { valueAt } from '../../engine/kernel/saga';
import { isMapping } from '../../engine/kernel/normalize';
import type { SagaFile } from '../saga-file';
import type { Source } from '../source';
import type { Change } from '../splice';
import { change, type Outcome } from '../steps';
import { usesIn } from './uses';

/** The paths in force in a game, counted from 0, or in the sheets for -1. */
export function usesAt(source: Source, game: number): string[] {
  return [source.sheets, ...source.games.slice(0, game + 1)].map(usesIn).findLast(Boolean) ?? [];
}

/** A list that is there is changed item by item, so that its comments stay. */
function changesAt(path: Path, raw: unknown, wanted: string[]): Change[] {
  const [list, had] = [valueAt(raw, 'uses'), usesIn(raw) ?? []];
  if (!wanted.length && path.length === 1) return [{ path, set: undefined }];
  if (!Array.isArray(list) || list.length !== had.length || !wanted.length) return [{ path, set: wanted }];
  return [
    ...wanted.filter((typed) => !had.includes(typed)).map((append) => ({ path, append })),
    ...had
      .flatMap((typed, index) => (wanted.includes(typed) ? [] : { path: [...path, index], set: undefined }))
      .reverse(),
  ];
}

/** Adopts and drops bundles from a game on, or from the start for -1. Later games with a list of their own follow. */
export function changeUses(
  file: SagaFile,
  from: number,
  { adopt = [], drop = [] }: { adopt?: string[]; drop?: string[] },
): Outcome {
  const { source } = file;
  const changes = [source.sheets, ...source.games].flatMap((raw, index) => {
    const game = index - 1;
    if (game < from || !isMapping(raw) || (game > from && !usesIn(raw))) return [];
    const had = usesAt(source, game);
    const wanted = [...new Set([...had, ...adopt])].filter((typed) => !drop.includes(typed));
    const isSame = wanted.length === had.length && wanted.every((typed) => had.includes(typed));
    return isSame ? [] : changesAt(game < 0 ? ['uses'] : ['games', game, 'uses'], raw, wanted);
  });
  return change(file, changes);
}
