import type { Path } from '../../../kernel/problem';
import type { BundleFile } from '../format';
import { error, type BundleProblem, type Vocabulary } from './vocabulary';

/** Something that only one of a saga's bundles can decide. */
export interface Claim {
  key: string;
  path: Path;
  /** What the bundle does: "replace the name of 7D". */
  deed: string;
}

/** What a bundle claims that another does too. Claims that stand on one line get one error. */
export function rivalClaims(
  { context, contexts }: Vocabulary,
  claimsOf: (file: BundleFile) => Claim[],
): BundleProblem[] {
  const own = claimsOf(context.file);
  if (!own.length) return [];
  const others = contexts.filter((other) => other !== context);
  const rivals = new Map(others.flatMap(({ file }) => claimsOf(file).map(({ key }) => [key, file.name])));
  const clashes = own.filter(({ key }) => rivals.has(key));
  return [...new Map(clashes.map((clash) => [clash.path.join(), clash])).values()].map(({ key, path, deed }) => {
    const why = `${context.file.name} and ${rivals.get(key)} both ${deed}.`;
    return error(path, `${why} Take it out of one of them, or use only one.`, { inKey: true });
  });
}
