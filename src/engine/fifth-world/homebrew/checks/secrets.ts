import { partsOf } from '../context';
import { privateFieldsOf } from '../secrets';
import { sitesOf } from '../sites';
import { error, warning, type BundleProblem, type Vocabulary } from './vocabulary';

/** Private fields that could not be kept private, and reveals that no player makes. */
export function secretProblems({ context }: Vocabulary): BundleProblem[] {
  const moves = partsOf(context, 'moves');
  const reveals = sitesOf(context.file).filter(({ shape }) => shape['x-refers'] === 'secret');
  const misplaced =
    'Only its own player reveals a secret, so "reveal" belongs in a move. To demand it, "call" that move.';
  const ofReveals = reveals.flatMap(({ path }) => (path[0] === 'moves' ? [] : error(path, misplaced, { inKey: true })));
  const ofMoves = moves.flatMap(({ id, part }) =>
    privateFieldsOf(part).flatMap((name) => {
      const [path, field] = [['moves', id, 'fields', name, 'private'], part.fields?.[name]];
      if (field?.kind !== 'text' || field.from !== undefined || name === 'by')
        return error(path, 'Only free words can be private: "kind: text", with no "from", and not called "by".');
      const why = `Nothing reveals this. Add "reveal: ${name}" to the effects of a move.`;
      return reveals.some(({ text }) => text === name) ? [] : warning(path, why);
    }),
  );
  const ofReactions = (context.file.reactions ?? []).flatMap((part, index) =>
    privateFieldsOf({ fields: part.fields }).map((name) =>
      error(['reactions', index, 'fields', name, 'private'], 'Only a field of your own move can be private.'),
    ),
  );
  return [...ofReveals, ...ofMoves, ...ofReactions];
}
