import { placeCards } from '../../book/places';
import { readCard, readSuit } from '../../../kernel/cards';
import { numberWords } from '../../../kernel/normalize';
import { alternatives, fold, isOneTypoFrom, matchName, nearest, quoted } from '../../../kernel/spelling';
import { find } from '../context';
import { braces, formulaOf, type Formula } from '../formula';
import { measures, ofCard, ofCharacter, ofCustom, ofPerson } from '../measures';
import { sitesOf, type Site } from '../sites';
import { whoWords } from '../who';
import { namesAt } from './formulas';
import { character, custom, number, ownerOf, place, Sorts, stance, suit, type Sort } from './sorts';
import type { Triggers } from './triggers';
import { warning, type BundleProblem, type Vocabulary } from './vocabulary';

/* A bundle with any of these mistakes still plays, and old sagas may use it. So each is a warning. */

type Pair = Extract<Formula, { kind: 'pair' }>;

/** What can follow each sort of thing and a dot, besides its tracks. */
const onward: Partial<Record<Sort['kind'], string[]>> = {
  character: [...ofCharacter.keys(), ...ofPerson.keys()],
  entity: [...ofCharacter.keys(), ...ofPerson.keys()],
  place: [...ofCard.keys()],
  card: [...ofCard.keys()],
  custom: [...ofCustom.keys()],
  number: [],
  flag: [],
};

const isNumeric = (word: string): boolean => /^-?\d+$/.test(word);
const isCounted = ({ kind, isList, words }: Sort): boolean =>
  Boolean(isList) || ['number', 'flag', 'text'].includes(kind) || Boolean(words?.some(isNumeric));

function canBeSame(one: Sort, other: Sort): boolean {
  const kinds = [one.kind, other.kind];
  const areAmong = (...some: string[]): boolean => kinds.every((kind) => some.includes(kind));
  if (kinds.includes('text') || kinds.includes('flag')) return true;
  if (kinds.includes('number')) return isCounted(one) && isCounted(other);
  if (areAmong('word', 'card')) return Boolean(one.words?.some((word) => matchName(word, other.words ?? [])));
  // A choice may list names, and the Other may be anyone or anything.
  if (kinds.includes('word')) return [one, other].some(({ noun }) => noun === 'a choice' || noun === 'a step');
  return one.kind === other.kind || kinds.includes('entity') || areAmong('place', 'card');
}

/** Checks the words of one formula, which starts at `offset` in the text of its site. */
class WordCheck {
  readonly problems: BundleProblem[] = [];
  private readonly sorts: Sorts;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly triggers: Triggers,
    private readonly site: Site,
    private readonly offset = 0,
  ) {
    this.sorts = new Sorts(vocabulary, triggers, site.path);
  }

  check(formula: Formula): void {
    if (formula.kind === 'name') this.checkDots(formula.name, formula.at);
    if (formula.kind === 'not') this.checkTest(formula.of);
    if (formula.kind !== 'pair') return;
    const { operator, left, right } = formula;
    if (operator === 'and' || operator === 'or') return [left, right].forEach((side) => this.checkTest(side));
    if (!/^is|in$/.test(operator)) return [left, right].forEach((side) => this.checkNumber(side));
    this.check(left);
    this.check(right);
    this.checkComparison(formula);
  }

  checkTest(formula: Formula): void {
    this.check(formula);
    if (formula.kind === 'literal' && typeof formula.value === 'string' && formula.value)
      this.warn(formula, `${quoted(formula.value)} is only a word, so it always holds. Compare something with it.`);
  }

  checkNumber(formula: Formula): void {
    this.check(formula);
    const sort = this.sorts.of(formula);
    if (formula.kind === 'literal' && typeof formula.value === 'string')
      this.checkWord(formula, number, 'A number is wanted here');
    else if (formula.kind === 'name' && sort && !isCounted(sort))
      this.warn(formula, `${quoted(formula.name)} is ${sort.noun}, which counts as 0 here. Ask what it is with "is".`);
  }

  /** What an effect is given, where a name that means nothing else stands for itself. */
  checkValue(formula: Formula): void {
    const { key, text, path } = this.site;
    this.check(formula);
    const isWord = formula.kind === 'invalid' || this.wordIn(formula) !== undefined;
    const whole: Formula = formula.kind === 'invalid' ? { kind: 'literal', value: text } : formula;
    if (key === 'from' || key === 'different') {
      const meant = nearest(text, this.names);
      const why = `Nothing here is called ${quoted(text)}, so it is always just that word.`;
      if (isWord) this.warn(whole, `${why} ${meant ? `Did you mean "${meant}"?` : 'Name a track or a field.'}`, meant);
      return;
    }
    if ((key === 'who' && whoWords.includes(text)) || (key === 'need' && readSuit(text))) return;
    const wanted = this.wantedSorts();
    const [first] = wanted;
    const given = isWord ? undefined : this.sorts.of(formula);
    const subject = `"${key}" takes ${wanted.map(({ noun }) => noun).join(' or ')} here`;
    if (!first || (wanted.includes(place) && isWord && !this.objection(this.wordIn(whole) ?? '', place))) return;
    if (isWord) this.checkWord(whole, first, subject);
    else if (given && !wanted.some((sort) => canBeSame(given, sort)))
      this.problems.push(warning(path, `${subject}, and ${quoted(text)} is ${given.noun}.`));
  }

  wantedSorts(): Sort[] {
    const { key, owner } = this.site;
    const track = find(this.vocabulary.context, 'tracks', String(owner.set ?? owner.add ?? owner.take));
    if (key === 'to' && owner.move !== undefined) return [place];
    if (key === 'to') return track ? [this.sorts.ofTrack(track)] : [];
    if (key === 'for') return [(track && ownerOf(track)) ?? []].flat();
    if (key === 'name') return [{ kind: 'text', noun: 'a name' }];
    if (key === 'gain' || key === 'lose') return [character, place];
    if (/^(who|scar|heal|burden|relieve|die|withdraw|restore|relate|move|call-off)$/.test(key)) return [character];
    if (/^(mark|renew|abandon|hollow|custom)$/.test(key)) return [custom];
    return [{ need: suit, stance, value: this.sorts.values }[key] ?? []].flat();
  }

  private get names(): string[] {
    return namesAt(this.vocabulary, this.triggers, this.site.path);
  }

  private wordIn(formula: Formula): string | undefined {
    if (formula.kind === 'literal') return typeof formula.value === 'boolean' ? undefined : String(formula.value);
    return formula.kind === 'name' && !this.sorts.isKnown(formula.name) ? formula.name : undefined;
  }

  private warn(formula: Formula, message: string, suggestion?: string): void {
    const text = formula.kind === 'name' ? formula.name : formula.kind === 'literal' ? String(formula.value) : '';
    const at = formula.kind === 'name' ? this.offset + formula.at : this.site.text.indexOf(text, this.offset);
    // A bare word that is put right with several needs its quotes.
    const isQuoted = formula.kind === 'name' && this.site.text !== text && suggestion?.includes(' ');
    const more = text ? { word: { text, at }, suggestion: isQuoted ? `"${suggestion}"` : suggestion } : {};
    this.problems.push(warning(this.site.path, message, more));
  }

  private checkComparison({ operator, left, right }: Pair): void {
    const [one, other] = [this.sorts.of(left), this.sorts.of(right)];
    const isIn = operator.endsWith('in');
    const subject = (side: Formula, { noun, isList }: Sort): string =>
      `${side.kind === 'name' ? quoted(side.name) : 'This'} is ${isList ? `a list, each ${noun}` : noun}`;
    if (isIn && other && !other.isList && ['number', 'flag'].includes(other.kind))
      return this.warn(right, `${subject(right, other)}, so nothing is in it. Compare it with "is".`);
    const isWord = (side: Formula): boolean => this.wordIn(side) !== undefined;
    const [word, side, sort] = isWord(right) ? [right, left, one] : [left, right, other];
    if (isWord(word)) {
      // Only after "is" and before "in" does a bare name stand for itself.
      const standsForItself = word.kind === 'literal' || word === (isIn ? left : right);
      const isLength = sort?.isList && !isIn && isNumeric(this.wordIn(word) ?? '');
      if (sort && standsForItself && !isLength && !isWord(side)) this.checkWord(word, sort, subject(side, sort));
    } else if (one && other && !canBeSame(one, isIn ? { ...other, isList: false } : other)) {
      const advice =
        right.kind === 'name' && matchName(right.name, one.words ?? []) ? ' For the word, use quotes.' : '';
      this.warn(right, `${subject(left, one)} and ${subject(right, other)}, so they never match.${advice}`);
    }
  }

  private checkWord(formula: Formula, sort: Sort, subject: string): void {
    const word = this.wordIn(formula) ?? '';
    const objection = word ? this.objection(word, sort, formula.kind === 'literal') : undefined;
    if (!objection) return;
    const { meant, advice } = objection;
    const complaint =
      sort.kind === 'text' ? `Nothing here is called ${quoted(word)}.` : `${subject}, never ${quoted(word)}.`;
    this.warn(formula, `${complaint} ${meant ? `Did you mean "${meant}"?` : advice}`, meant);
  }

  /** Why a word cannot be of a sort: what was meant, or else what to write. */
  private objection(word: string, sort: Sort, isQuoted = false): { meant?: string; advice?: string } | undefined {
    const { kind, words = [], range: [min, max] = [-Infinity, Infinity] } = sort;
    if (kind !== 'flag' && matchName(word, words)) return undefined;
    const alike = (): string[] =>
      this.names.filter((name) => {
        const own = this.sorts.ofName(name);
        return own ? own.kind === kind || (kind === 'text' && !measures.has(name)) : !measures.has(name);
      });
    const near = (): string | undefined => nearest(word, [...words, ...(isQuoted ? [] : alike())]);
    const isName = isQuoted || !/^\p{Ll}/u.test(word);
    switch (kind) {
      case 'number': {
        if (isNumeric(word))
          return Number(word) < min || Number(word) > max ? { advice: `It goes from ${min} to ${max}.` } : undefined;
        const count = numberWords.indexOf(fold(word));
        const advice = `Write a number${sort.range && max < 999 ? ` from ${min} to ${max}` : ''}, or name a track that holds one.`;
        return { meant: count >= 0 ? String(count) : near(), advice };
      }
      case 'flag': {
        const meant = { yes: 'true', on: 'true', no: 'false', off: 'false' }[fold(word)] ?? near();
        return isNumeric(word) ? undefined : { meant, advice: 'Write true or false.' };
      }
      case 'word':
        return { meant: (sort === suit && readSuit(word)) || near(), advice: `Choose ${alternatives(words)}.` };
      case 'card':
        return { meant: readCard(word) ?? nearest(word, alike()), advice: 'Write a card, such as 7D.' };
      case 'place': {
        if (matchName(word, placeCards.keys())) return undefined;
        const [described] = [...placeCards].find(([, { descriptor }]) => matchName(word, [descriptor])) ?? [];
        const card = described ?? matchName(readCard(word) ?? '', placeCards.keys());
        return {
          meant: card ?? near(),
          advice: 'Write home or the card of a place, such as 7D. Its true name is "here.name".',
        };
      }
      case 'text': {
        const meant = [...words, ...(isName ? [] : alike())].find((one) => one.length > 3 && isOneTypoFrom(word, one));
        const isSetHere = this.site.key === 'to' && words.includes(meant ?? '');
        return meant && !isSetHere ? { meant } : undefined;
      }
      default:
        if (isNumeric(word)) return { advice: 'Write a name.' };
        return isName ? undefined : { meant: near(), advice: 'If it is a name from the story, give it a capital.' };
    }
  }

  /** `here.scars`: each step must be something that what comes before it has. */
  private checkDots(name: string, at: number): void {
    const steps = name.split('.');
    for (let index = 1; index < steps.length; index++) {
      const [before, step] = [steps.slice(0, index).join('.'), steps[index] ?? ''];
      const sort = measures.has(`${before}.${step}`) ? undefined : this.sorts.ofName(before);
      const track = find(this.vocabulary.context, 'tracks', step);
      const owner = track && ownerOf(track);
      const allowed = sort && (sort.isList ? [] : sort === suit ? ['suit', 'colour'] : onward[sort.kind]);
      if (!sort || !allowed || (owner ? !sort.isList && canBeSame(sort, owner) : allowed.includes(step))) continue;
      const advice = allowed.length ? `Choose ${alternatives(allowed)}.` : 'Leave out the dot and what follows.';
      const why = `${quoted(before)} is ${sort.isList ? 'a list' : sort.noun}, which has no ${quoted(step)}. ${advice}`;
      return this.warn({ kind: 'name', name: step, at: at + before.length + 1 }, why);
    }
  }
}

/** The words that make sense in a formula after `name is`, or without a name as the whole of an effect's value. */
export function wordsAt(vocabulary: Vocabulary, triggers: Triggers, site: Site, name?: string): string[] {
  const sorts = name
    ? [new Sorts(vocabulary, triggers, site.path).ofName(name)]
    : new WordCheck(vocabulary, triggers, site).wantedSorts();
  return sorts.flatMap((sort) => (sort?.kind === 'card' ? [] : (sort?.words ?? [])));
}

/** Braces that will be printed as they are. */
function braceProblems(vocabulary: Vocabulary, triggers: Triggers, { shape, text, path }: Site): BundleProblem[] {
  if (shape['x-formula'] === 'text') {
    const stray = /[{}]/.exec(text.replace(braces, (found) => ' '.repeat(found.length)));
    const why = 'This brace has no partner, so it is printed as it is. Write a name between two, as in {who}.';
    return stray ? [warning(path, why, { word: { text: stray[0], at: stray.index } })] : [];
  }
  if (!/^(moves|tracks|tables|questions|milestones|crises)$/.test(String(path[0]))) return [];
  return [...text.matchAll(braces)].flatMap(({ 0: found, 1: name = '', index: at }) =>
    new Sorts(vocabulary, triggers, path).isKnown(name)
      ? warning(path, `Nothing is filled in here, so ${found} is printed as it is. Write it out in words.`, {
          word: { text: found, at },
        })
      : [],
  );
}

/** Words that can never be what their place in a formula asks for. A text that has an error already is passed over. */
export function wordProblems(vocabulary: Vocabulary, triggers: Triggers, errors: BundleProblem[]): BundleProblem[] {
  const faulty = new Set(errors.map(({ path }) => path.join('\n')));
  return sitesOf(vocabulary.context.file).flatMap((site) => {
    const kind = site.shape['x-formula'] as string | undefined;
    if (faulty.has(site.path.join('\n'))) return [];
    if (!kind) return braceProblems(vocabulary, triggers, site);
    if (kind === 'text') {
      const inBraces = [...site.text.matchAll(braces)].flatMap(({ 1: text = '', index }) => {
        const checker = new WordCheck(vocabulary, triggers, site, index + 1);
        checker.check(formulaOf(text));
        return checker.problems;
      });
      return [...inBraces, ...braceProblems(vocabulary, triggers, site)];
    }
    const [checker, formula] = [new WordCheck(vocabulary, triggers, site), formulaOf(site.text)];
    if (kind === 'word') checker.checkValue(formula);
    else if (kind === 'number') checker.checkNumber(formula);
    else checker.checkTest(formula);
    return checker.problems;
  });
}
