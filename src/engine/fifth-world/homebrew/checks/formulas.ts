import { stances } from '../../book/questions';
import { readCard, readSuit, suits } from '../../../kernel/cards';
import type { Path } from '../../../kernel/problem';
import { foldWord, nearest, quoted, matchName } from '../../../kernel/spelling';
import { isMapping } from '../../../kernel/normalize';
import { appealOutcomes, gamePhases } from '../../core/table';
import { braces, formulaOf, type Formula } from '../formula';
import { find, partsOf } from '../context';
import { afterDot, measures } from '../measures';
import { milestonesIn } from '../milestones';
import { knowsOthers, loreKindOf } from '../owners';
import { castOf, givenIn } from '../scenarios/given';
import type { Given } from '../scenarios/shape';
import type { FieldPart } from '../shapes';
import { holderOf, partAt, sitesOf, type Site } from '../sites';
import { whoWords } from '../who';
import { namesFor } from './references';
import { error, unknown, type BundleProblem, type Vocabulary } from './vocabulary';
import type { Triggers } from './triggers';

/** The words that a name can be, by the last part of the name or by the key of an effect. */
const fixedWords = new Map<string, readonly string[]>([
  ['phase', gamePhases],
  ['appeal', appealOutcomes],
  ['colour', ['red', 'black']],
  ['suit', suits],
  ['need', suits],
  ['stance', stances],
]);

function wordsUnder(vocabulary: Vocabulary, key: string): readonly string[] | undefined {
  return key === 'value' ? namesFor(vocabulary, key, { path: [] }) : fixedWords.get(key);
}

const takesCharacters = ['gain', 'lose', 'scar', 'heal', 'burden', 'relieve', 'die', 'relate', 'for'];

/** The names that a formula at a path can start with. */
export function namesAt(vocabulary: Vocabulary, triggers: Triggers, path: Path): string[] {
  const { file } = vocabulary.context;
  const given = givenIn(file, partAt(file, [...path.slice(0, 2), 'given']) as Given);
  const sheets = Object.keys(isMapping(given.characters) ? given.characters : {});
  const cast = path[0] === 'scenarios' ? [...castOf(given), ...sheets, 'home'] : [];
  const other = knowsOthers(vocabulary.context) ? ['other'] : [];
  return [
    ...namesFor(vocabulary, 'track', { path: [] }),
    ...triggers.factsAt(path),
    ...measures.keys(),
    ...other,
    ...cast,
  ];
}

/** Checks one formula, which starts at `offset` in the text of its site. */
class FormulaCheck {
  readonly problems: BundleProblem[] = [];

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly triggers: Triggers,
    private readonly site: Site,
    private readonly offset: number,
  ) {}

  /** After `is`, an unknown name is a word; `words` are the ones that make sense there, if that is known. */
  check(formula: Formula, words?: readonly string[] | 'any'): void {
    if (formula.kind === 'invalid') {
      const at = this.offset + formula.at;
      const text = /^\S+/.exec(this.site.text.slice(at))?.[0];
      this.problems.push(error(this.site.path, formula.why, text ? { word: { text, at } } : {}));
    } else if (formula.kind === 'not') {
      this.check(formula.of);
    } else if (formula.kind === 'pair') {
      const { operator, left, right } = formula;
      this.check(left, operator.endsWith('in') ? this.wordsOf(right) : undefined);
      this.check(right, operator.startsWith('is') ? this.wordsOf(left) : undefined);
    } else if (formula.kind === 'literal') {
      const { value } = formula;
      if (typeof value === 'string' && value) this.checkWord(value, this.site.text.indexOf(value, this.offset), words);
    } else if (words && !formula.name.includes('.') && !this.isKnown(formula.name)) {
      this.checkWord(formula.name, this.offset + formula.at, words);
    } else {
      this.checkName(formula.name, this.offset + formula.at);
    }
  }

  get names(): string[] {
    return namesAt(this.vocabulary, this.triggers, this.site.path);
  }

  isKnown(name: string): boolean {
    const { vocabulary, site } = this;
    if (measures.has(name) || find(vocabulary.context, 'tracks', name)) return true;
    if (name === 'other' && knowsOthers(vocabulary.context)) return true;
    if (site.path[0] === 'scenarios') return readCard(name) === name || this.names.includes(name);
    return matchName(name, this.triggers.factsAt(site.path), foldWord) !== undefined;
  }

  private complain(complaint: string, text: string, at: number, names: readonly string[]): void {
    this.problems.push({ ...unknown(this.site.path, complaint, text, names), word: { text, at } });
  }

  private checkWord(word: string, at: number, words?: readonly string[] | 'any'): void {
    if (words && words !== 'any' && !matchName(word, words))
      this.complain(`This is never ${quoted(word)}.`, word, at, words);
  }

  private checkName(name: string, at: number): void {
    const steps = name.split('.');
    const track = find(this.vocabulary.context, 'tracks', steps[1] ?? '');
    // An entity may go by its own name, which has a capital.
    const isEntity = steps[0] === 'other' || (/^\P{Ll}/u.test(name) && track && loreKindOf(track.part));
    const length =
      steps.findLastIndex((_, index) => this.isKnown(steps.slice(0, index + 1).join('.'))) + 1 || (isEntity ? 1 : 0);
    if (!length) {
      const [first = ''] = steps;
      const typed = [...measures.keys()].some((known) => known.startsWith(`${first}.`)) ? name : first;
      const isDifference =
        typed.includes('-') && typed.split('-').every((part) => /^\d+$/.test(part) || this.isKnown(part));
      const complaint = `Nothing here is called ${quoted(typed)}.`;
      if (!isDifference) return this.complain(complaint, typed, at, this.names);
      const more = { word: { text: typed, at }, suggestion: typed.replaceAll('-', ' - ') };
      return void this.problems.push(
        error(this.site.path, `${complaint} To subtract, put spaces around the "-".`, more),
      );
    }
    const tracks = partsOf(this.vocabulary.context, 'tracks').filter(({ part }) => (part.for ?? 'family') !== 'family');
    const onward = [...afterDot.map(([name]) => name), ...suits, ...tracks.map(({ id }) => id)];
    const stray = steps.findIndex(
      (step, index) =>
        index >= length && !onward.includes(step) && !find(this.vocabulary.context, 'tracks', step)?.part.for,
    );
    if (stray < 0) return;
    const [before, step] = [steps.slice(0, stray).join('.'), steps[stray] ?? ''];
    this.complain(`"${before}" has no ${quoted(step)}.`, step, at + before.length + 1, onward);
  }

  private wordsOf(formula: Formula): readonly string[] | 'any' {
    if (formula.kind !== 'name') return 'any';
    const { context, contexts, bundles } = this.vocabulary;
    const { name } = formula;
    const last = name.split('.').at(-1) ?? '';
    const track = find(context, 'tracks', last);
    if (track) return track.part.steps?.length ? track.part.steps : 'any';
    const field = partAt(context.file, [...holderOf(this.site.path), 'fields', name]) as Partial<FieldPart>;
    if (field.kind) return field.options ?? wordsUnder(this.vocabulary, field.kind) ?? 'any';
    if (name === 'milestones') return milestonesIn(contexts).map(({ part }) => part.title);
    if (name === 'bundles') return bundles.map(({ id }) => id);
    return ((name.includes('.') || name === 'phase') && wordsUnder(this.vocabulary, last)) || 'any';
  }
}

/** What an effect's value may be, where it is a word that stands for itself. */
function wordsFor(
  vocabulary: Vocabulary,
  { key, owner, text }: Site,
  checker: FormulaCheck,
): readonly string[] | 'any' {
  if (key === 'to') return find(vocabulary.context, 'tracks', String(owner.set))?.part.steps ?? 'any';
  if (key === 'who' && /^\p{Ll}/u.test(text)) return [...whoWords, ...checker.names];
  if (key === 'need' && readSuit(text)) return 'any';
  // A name with a capital may be a character's own. One without, that is nearly a name in reach, is a typo.
  const isTypo = takesCharacters.includes(key) && /^\p{Ll}/u.test(text) && text !== 'home';
  return wordsUnder(vocabulary, key) ?? (isTypo && nearest(text, checker.names) ? checker.names : 'any');
}

export function formulaProblems(vocabulary: Vocabulary, triggers: Triggers): BundleProblem[] {
  return sitesOf(vocabulary.context.file).flatMap((site) => {
    const kind = site.shape['x-formula'] as string | undefined;
    const inBraces = (): [string, number][] =>
      [...site.text.matchAll(braces)].map((found) => [found[1] ?? '', found.index + 1]);
    const formulas: [string, number][] = !kind ? [] : kind === 'text' ? inBraces() : [[site.text, 0]];
    return formulas.flatMap(([text, offset]) => {
      const [checker, formula] = [new FormulaCheck(vocabulary, triggers, site, offset), formulaOf(text)];
      if (kind !== 'word') checker.check(formula);
      else if (formula.kind !== 'invalid') checker.check(formula, wordsFor(vocabulary, site, checker));
      return checker.problems;
    });
  });
}
