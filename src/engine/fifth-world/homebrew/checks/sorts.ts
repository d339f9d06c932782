import type { TSchema } from '@sinclair/typebox';
import { withArticle } from '../../../kernel/spelling';
import { placeSets } from '../../book/places';
import { stances, values } from '../../book/questions';
import { usualForms } from '../../core/other';
import { fullDeck, rankOf, suits } from '../../../kernel/cards';
import type { Path } from '../../../kernel/problem';
import { appealOutcomes, gamePhases } from '../../core/table';
import { find, partsOf } from '../context';
import { formulaOf, type Formula } from '../formula';
import { limits } from '../limits';
import { measures } from '../measures';
import { milestonesIn } from '../milestones';
import { knowsOthers, ownerWord } from '../owners';
import type { FieldPart } from '../shapes';
import { sitesOf } from '../sites';
import { kindOf, type Track } from '../tracks';
import { namesFor } from './references';
import type { Triggers } from './triggers';
import type { Vocabulary } from './vocabulary';

/** What a part of a formula can be. For a list, it is what each thing on it can be. */
export interface Sort {
  /** `word` is one of `words`, and `text` anything at all. */
  kind: 'number' | 'flag' | 'word' | 'text' | 'card' | 'place' | 'character' | 'custom' | 'entity';
  /** "a suit". */
  noun: string;
  words?: readonly string[];
  range?: readonly [number, number];
  isList?: boolean;
}

const oneOf = (noun: string, words: Iterable<string>): Sort => ({ kind: 'word', noun, words: [...new Set(words)] });
const listOf = (sort: Sort): Sort => ({ ...sort, isList: true });

export const number: Sort = { kind: 'number', noun: 'a number' };
const flag: Sort = { kind: 'flag', noun: 'true or false', words: ['true', 'false'] };
export const character: Sort = { kind: 'character', noun: 'a character' };
export const place: Sort = { kind: 'place', noun: 'a place', words: ['home'] };
export const custom: Sort = { kind: 'custom', noun: 'a custom' };
export const suit = oneOf('a suit', suits);
export const stance = oneOf('a stance', stances);
const value = oneOf('a value', values);
const text: Sort = { kind: 'text', noun: 'a text' };
const other: Sort = { kind: 'entity', noun: 'an Other' };
const card: Sort = { kind: 'card', noun: 'a card', words: fullDeck };
const colour = oneOf('a colour', ['red', 'black']);

function byName(groups: [names: string, sort: Sort][]): Map<string, Sort> {
  return new Map(groups.flatMap(([names, sort]) => names.split(' ').map((name) => [name, sort] as const)));
}

const ofMeasures = byName([
  [`game round players needs encounter.days-away ${suits.map((each) => `needs.${each}`).join(' ')}`, number],
  ['encounter.feat encounter.very-difficult encounter.very-dangerous', flag],
  ['cast cast.alive characters departed present encounter.helpers', listOf(character)],
  ['cast.players encounter.bystanders hunts', listOf({ kind: 'entity', noun: 'a name' })],
  ['main', character],
  ['here', place],
  ['places named-places', listOf(place)],
  ['customs', listOf(custom)],
  ['phase', oneOf('a phase', gamePhases)],
  ['encounter.hunt', oneOf('a stage of a hunt', ['tracks', 'found'])],
  ['encounter.other', other],
  ['encounter.form', { ...text, words: usualForms }],
  ['encounter.card', card],
  ['encounter.appeal', oneOf('an outcome', appealOutcomes)],
]);

const afterDot = byName([
  ['awareness capacity scars age', number],
  ['alive was-cast marked living able met named away', flag],
  ['card', card],
  ['custom', custom],
  ['stance', stance],
  ['value', value],
  ['at', place],
  ['suit', suit],
  ['colour', colour],
  ['rank', oneOf('a rank', fullDeck.map(rankOf))],
  ['set', oneOf('a set of places', placeSets)],
  ['name ancestor', text],
  ['secrets', listOf(text)],
  ['keepers cast-keepers', listOf(character)],
]);

/** The facts of the game's own news. */
const ofFacts = byName([
  ['who whom by', character],
  ['place', place],
  ['suit need', suit],
  ['color', colour],
  ['card', card],
  ['other prey', other],
  ['action scars round game generation gathered days-out', number],
  ['first known-well well holds', flag],
  ['outcome', oneOf('an outcome', ['overcome', 'failed', 'overwhelmed'])],
]);

const ofKinds = new Map(Object.entries({ flag, character, place, custom, value, suit, other, person: card }));

function sortOfField({ kind, options, min = 0, max = limits.number }: FieldPart): Sort {
  if (kind === 'number') return { ...number, range: [min, max] };
  if (kind === 'choice' && options?.length) return oneOf('a choice', options);
  return ofKinds.get(kind) ?? text;
}

function sortOfShape(shape: TSchema): Sort | undefined {
  if (shape.type === 'array') return shape.items && listOf(sortOfShape(shape.items) ?? text);
  if (shape.type === 'integer') return number;
  if (shape.type === 'boolean') return flag;
  if (shape['x-extensible']) return shape['x-extensible'] === 'value' ? value : undefined;
  if (shape['x-spelling'] === 'card') return card;
  return shape.enum?.some(Boolean) ? oneOf('a choice', shape.enum) : ofKinds.get(shape['x-refers']);
}

/** Whose track it is, unless it is the family's. */
export function ownerOf({ part }: Track): Sort | undefined {
  if ((part.for ?? 'family') === 'family') return undefined;
  return ofKinds.get(part.for ?? '') ?? { kind: 'entity', noun: withArticle(ownerWord(part)) };
}

/** Says what the names of the formulas at one path of a bundle can be. Undefined is what cannot be told. */
export class Sorts {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly triggers: Triggers,
    private readonly path: Path,
  ) {}

  /** Whether a name has a value here, and so does not stand for itself. */
  isKnown(name: string): boolean {
    const { context } = this.vocabulary;
    return (
      name.includes('.') ||
      measures.has(name) ||
      find(context, 'tracks', name) !== undefined ||
      (name === 'other' && knowsOthers(context)) ||
      this.triggers.factsAt(this.path).has(name)
    );
  }

  of(formula: Formula): Sort | undefined {
    if (formula.kind === 'name') return this.ofName(formula.name);
    if (formula.kind === 'not') return flag;
    if (formula.kind === 'pair') return ['+', '-', '*'].includes(formula.operator) ? number : flag;
    if (formula.kind === 'invalid' || typeof formula.value === 'string') return undefined;
    return typeof formula.value === 'number' ? number : flag;
  }

  /** The book's, and those that bundles add. */
  get values(): Sort {
    return { ...value, words: namesFor(this.vocabulary, 'value', { path: [] }) };
  }

  ofName(name: string): Sort | undefined {
    const sort = this.declaredFor(name);
    return sort === value ? this.values : sort;
  }

  private declaredFor(name: string): Sort | undefined {
    const last = name.slice(name.lastIndexOf('.') + 1);
    if (last !== name && measures.has(name)) return ofMeasures.get(name) ?? listOf(this.tasks);
    const track = find(this.vocabulary.context, 'tracks', last);
    if (track) return this.ofTrack(track);
    if (last !== name) return afterDot.get(last);
    if (this.triggers.factsAt(this.path).has(name)) return this.ofFact(name);
    return name === 'other' ? other : (ofMeasures.get(name) ?? this.ofTitles(name));
  }

  ofTrack(track: Track): Sort {
    const { steps = [], min = 0, max = limits.number } = track.part;
    const kind = kindOf(track.part);
    if (kind === 'number') return { ...number, range: [min, max] };
    if (kind === 'steps') return oneOf('a step', steps);
    return kind === 'names' ? listOf(text) : { ...text, words: this.wordsSetOn(track) };
  }

  /** A correction can put any other there. */
  private wordsSetOn({ key, part }: Track): string[] {
    const set = this.vocabulary.contexts.flatMap((context) =>
      sitesOf(context.file).flatMap(({ key: at, owner, text: typed }) => {
        if (at !== 'to' || find(context, 'tracks', String(owner.set))?.key !== key) return [];
        const formula = formulaOf(typed);
        return formula.kind === 'literal' ? String(formula.value) : typed;
      }),
    );
    return [...new Set([...(part.start ? [part.start] : []), ...set])];
  }

  private get tasks(): Sort {
    const crises = this.vocabulary.contexts.flatMap((context) => partsOf(context, 'crises'));
    return oneOf(
      'a task',
      crises.flatMap(({ part }) => Object.keys(part.tasks)),
    );
  }

  private ofTitles(name: string): Sort | undefined {
    const { contexts, bundles } = this.vocabulary;
    const titles = (parts: { part: { title: string } }[]): string[] => parts.map(({ part }) => part.title);
    if (name === 'crisis') return oneOf('a crisis', titles(contexts.flatMap((each) => partsOf(each, 'crises'))));
    if (name === 'milestones') return listOf(oneOf('a milestone', titles(milestonesIn(contexts))));
    return name === 'bundles'
      ? listOf(
          oneOf(
            'a bundle',
            bundles.map(({ id }) => id),
          ),
        )
      : undefined;
  }

  private ofFact(name: string): Sort | undefined {
    const { builtInMoves, builtInEvents } = this.vocabulary;
    const sorts = [...this.triggers.typesAt(this.path)].flatMap((type) => {
      const stated = this.triggers
        .listenersOf(type)
        .flatMap(({ part }) => (part.fields as Record<string, FieldPart> | undefined)?.[name] ?? []);
      if (stated.length) return stated.map(sortOfField);
      if (builtInEvents.get(type)?.facts.includes(name)) {
        if (name === 'title') return [type === 'milestone-reached' ? this.ofTitles('milestones') : undefined];
        return [name === 'task' ? this.tasks : (ofFacts.get(name) ?? this.ofTitles(name))];
      }
      const field = builtInMoves.get(type)?.fields[name];
      return field ? [sortOfShape(field.schema)] : [];
    });
    if (name === 'drew') {
      const tables = this.vocabulary.contexts.flatMap((context) => partsOf(context, 'tables'));
      const own = this.path[0] === 'tables' ? find(this.vocabulary.context, 'tables', String(this.path[1])) : undefined;
      if (own?.part.list) return oneOf('an entry of the list', own.part.list);
      return !own && tables.some(({ part }) => part.list) ? undefined : { ...card, words: [...fullDeck, ...suits] };
    }
    if (!sorts.length) return ofFacts.get(name);
    // A table may be drawn from by several moves, each with its own field of this name.
    return new Set(sorts.map((sort) => JSON.stringify(sort))).size === 1 ? sorts[0] : undefined;
  }
}
