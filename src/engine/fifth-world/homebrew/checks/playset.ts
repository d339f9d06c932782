import { values } from '../../book/questions';
import { bookSetbacks } from '../../core/appeal';
import { openFamily, welcomeCharacter } from '../../core/sheets';
import { lay } from '../../core/table';
import { within, type Path } from '../../../kernel/problem';
import { counted, fold, foldWord, matchName, quoted } from '../../../kernel/spelling';
import { emptyTable } from '../../../kernel/table';
import type { BundleFile } from '../format';
import { offerValues } from '../playset';
import type { StarterPart } from '../playset/shapes';
import { rivalClaims, type Claim } from './claims';
import { error, warning, type BundleProblem, type Vocabulary } from './vocabulary';

function takenByBook(section: string, added: object = {}, book: readonly string[]): BundleProblem[] {
  return Object.keys(added).flatMap((id) =>
    matchName(id, book, foldWord)
      ? error([section, id], `The book has ${quoted(id)} already. Choose another word.`, { inKey: true })
      : [],
  );
}

/** An error for each entry whose word an earlier one has. */
function repeats(
  entries: [owner: string, word: string, path: Path][],
  why: (first: string) => string,
  inKey = false,
): BundleProblem[] {
  return entries.flatMap(([owner, word, path]) => {
    const [first = owner] = entries.find(([, other]) => fold(other) === fold(word)) ?? [];
    return first === owner ? [] : error(path, why(first), { inKey });
  });
}

/** The sheets are checked as a saga's would be. */
function starterProblems({ contexts }: Vocabulary, starter: StarterPart): BundleProblem[] {
  const table = lay(emptyTable('', ''));
  for (const { file } of contexts) offerValues(table, file);
  openFamily(table, { family: starter });
  const characters = Object.entries(starter.characters);
  const names = (section: 'characters' | 'customs'): BundleProblem[] =>
    repeats(
      Object.keys(starter[section]).map((name) => [name, name, [section, name]]),
      (first) => `This name is too like ${quoted(first)}. Choose another.`,
      true,
    );
  const few = `With ${counted(characters.length, 'character')}, Quick start cannot seat a table of six. Add more.`;
  return [
    ...characters.flatMap(([name, sheet]) =>
      welcomeCharacter(table, name, sheet).map(({ provisional, ...problem }) => within(['characters', name], problem)),
    ),
    ...names('characters'),
    ...names('customs'),
    ...repeats(
      characters.map(([name, { card }]) => [name, card, ['characters', name, 'card']]),
      (first) => `${first} has this card already. Give each character her own.`,
    ),
    ...repeats(
      Object.entries(starter.places ?? {}).map(([card, { name }]) => [card, name, ['places', card, 'name']]),
      (first) => `${first} has this name already. Give each place its own.`,
    ),
    ...(characters.length < 6 ? [(characters.length ? warning : error)(['characters'], few, { inKey: true })] : []),
  ].map((problem) => within(['starter'], problem));
}

function claimsOf({ values = {}, setbacks = {}, eras = {}, starter }: BundleFile): Claim[] {
  const claim = (path: Path, deed: string): Claim => ({ key: foldWord(path.join()), path, deed });
  const ofEras = Object.entries(eras).flatMap(([era, parts]) =>
    Object.entries(parts).flatMap(([key, part]) =>
      typeof part === 'string'
        ? claim(['eras', era, key], `replace the ${key} of the ${era} era`)
        : Object.keys(part).map((inner) =>
            claim(['eras', era, key, inner], `replace the ${inner} on the ${key} of the ${era} era`),
          ),
    ),
  );
  return [
    ...Object.keys(values).map((id) => claim(['values', id], `add the value ${quoted(id)}`)),
    ...Object.keys(setbacks).map((id) => claim(['setbacks', id], `add the setback ${quoted(id)}`)),
    ...ofEras,
    ...(starter ? [claim(['starter'], 'replace the family that Quick start gives')] : []),
  ];
}

export function sharedPlaysetProblems(vocabulary: Vocabulary): BundleProblem[] {
  return rivalClaims(vocabulary, claimsOf);
}

export function playsetProblems(vocabulary: Vocabulary): BundleProblem[] {
  const { values: added, setbacks, starter, scenarios = [] } = vocabulary.context.file;
  return [
    ...sharedPlaysetProblems(vocabulary),
    ...takenByBook('values', added, [...values, 'honour']),
    ...takenByBook('setbacks', setbacks, [...bookSetbacks, 'imperilled']),
    ...(starter ? starterProblems(vocabulary, starter) : []),
    ...scenarios.flatMap(({ given }, index) =>
      given?.starter && !starter
        ? error(
            ['scenarios', index, 'given', 'starter'],
            'This bundle has no starter family. Add "starter" to it, or remove this.',
          )
        : [],
    ),
  ];
}
