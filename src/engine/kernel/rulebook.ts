import { Type, type TObject, type TProperties, type TSchema } from '@sinclair/typebox';
import { fieldWithAddedChoices, withAddedChoices } from './added-choices';
import { line, optional, plainOptions, recorded, schemasOf, speaker, words, type Field, type Fields } from './fields';
import { loreSheets } from './lore-sheets';
import { verbOf, type Amendment, type MoveRule } from './move';
import { isRefused, unknownName } from './problem';
import type { Bundle, Reaction, RuleSet, SheetKeys } from './rule-set';
import { byNameShape, listShape, nameShape, numberShape, sheetShape, wordsShape } from './shapes';
import { soundMoveReader, type SoundMoveReader } from './sound-move';
import { foldWord, matchName, nearest, quoted } from './spelling';
import type { Table } from './table';

export const formatVersion = 1;

type Stage = 'when' | 'forbids' | 'apply';

/** Rules and amendments come in many shapes, which are slow to read. Replay reads these, which all have one. */
export interface Hook<Run> {
  /** The id of the bundle that must be unlocked for it. */
  lock: string | undefined;
  run: Run;
}

type HookAt<Name extends Stage> = Hook<NonNullable<Amendment[Name]>>;

/** A move as one saga knows it: with the common fields, and what other bundles add. */
export interface Entry {
  verb: string;
  rule: MoveRule;
  bundle: Bundle;
  fields: Fields;
  schema: TObject;
  amendments: { bundle: Bundle; amendment: Amendment }[];
  /** For each stage of playing it, what its rule and then its amendments do there. */
  hooks: { [Name in Stage]: HookAt<Name>[] };
  /** The amendments that may refuse it: by a rule of theirs, or by having a field while they are locked. */
  objectors: Entry['amendments'];
  /** The bundles whose debts may hold it up. */
  creditors: Hook<NonNullable<Bundle['debts']>>[];
  readSound: SoundMoveReader;
  /** Its verb takes free text, which may be the name of a character. */
  mayNameCast: boolean;
  /** By `foldWord`, its keys that the first release kept without reading. */
  addedKeys: string[];
  /** The keys of its private fields. */
  privateKeys: string[];
}

/** A rule set together with the homebrew in use, indexed for replay. */
export interface Rulebook {
  rules: RuleSet;
  bundles: Bundle[];
  moves: Map<string, Entry>;
  /** By `foldWord` of the verb. */
  spellings: Map<string, Entry>;
  reactions: Map<string, Hook<Reaction['apply']>[]>;
  /** The top of the file, without `creation` and `games`. */
  sheets: TObject;
  /** A game, without `play`. */
  header: TObject;
}

/** The rules in force and the table: all that the next move depends on. */
export interface Position<T extends Table = Table> {
  book: Rulebook;
  table: T;
}

const spoken: Fields = { by: optional(speaker('Who spoke')), text: optional(words('What happens, in your words')) };
const ofScenes: Fields = {
  id: optional(recorded(line('What draws, log prose and merges know this by'))),
  title: optional({ ...words('A title for the scene'), control: 'line', afterwards: true, isHeading: true }),
};

function widened(field: Field, names: (table: Table) => string[]): Field {
  return {
    ...field,
    options: (table, move) => [...(field.options?.(table, move) ?? []), ...plainOptions(names(table))],
    resolve: (table, typed) => {
      const own = field.resolve?.(table, typed) ?? typed;
      if (!isRefused(own)) return own;
      const [name, further] = [String(typed), names(table)];
      const isNear = !own.suggestion && nearest(name, further);
      return (
        matchName(name, further) ?? (isNear ? unknownName(`Nothing is called ${quoted(name)}.`, name, further) : own)
      );
    },
  };
}

function lockOf({ lockable, id }: Bundle): string | undefined {
  return lockable ? id : undefined;
}

/** The `debts` of those bundles that have any. */
export function creditorsAmong(bundles: readonly Bundle[]): Entry['creditors'] {
  return bundles.flatMap((bundle) => (bundle.debts ? { lock: lockOf(bundle), run: bundle.debts } : []));
}

function hooksOf(rule: MoveRule, amendments: Entry['amendments']): Entry['hooks'] {
  const parts = [
    { lock: undefined, part: rule as Pick<Amendment, Stage> },
    ...amendments.map(({ bundle, amendment }) => ({
      lock: lockOf(bundle),
      part: amendment,
    })),
  ];
  const at = <Name extends Stage>(stage: Name): HookAt<Name>[] =>
    parts.flatMap(({ lock, part }) => (part[stage] ? { lock, run: part[stage] as HookAt<Name>['run'] } : []));
  return { when: at('when'), forbids: at('forbids'), apply: at('apply') };
}

/** By `foldWord`, the keys that the first release kept without reading, beside a verb or beside `*`. */
export function addedKeysOf({ addedKeys }: RuleSet, verb: string): string[] {
  return addedKeys?.moves?.filter(([to]) => to === verb).map(([, key]) => foldWord(key)) ?? [];
}

function entryOf(rule: MoveRule, bundle: Bundle, bundles: Bundle[], rules: RuleSet): Entry {
  const verb = verbOf(rule.fields);
  const amendments = bundles.flatMap((other) =>
    (other.amendments ?? [])
      .filter((amendment) => amendment.to === verb || amendment.to === '*')
      .map((amendment) => ({ bundle: other, amendment })),
  );
  const fields = { ...rule.fields };
  const further = [
    ...amendments.map(({ amendment }) => amendment.fields ?? {}),
    rule.opensScene ? ofScenes : {},
    rule.offLedger ? {} : spoken,
  ];
  for (const [key, field] of further.flatMap((more) => Object.entries(more))) fields[key] ??= field;
  for (const { bundle: other, amendment } of amendments) {
    const [field, { names }] = [fields[verb], amendment];
    if (field && names) fields[verb] = widened(field, (table) => (isInPlay(table, other) ? names(table) : []));
  }
  for (const [key, field] of Object.entries(fields)) fields[key] = fieldWithAddedChoices(field, bundles, isInPlay);
  const schema = Type.Object(schemasOf(fields), { title: rule.title, description: rule.rule });
  const privateKeys = Object.keys(fields).filter((key) => fields[key]?.isPrivate);
  return {
    verb,
    rule,
    bundle,
    fields,
    schema,
    amendments,
    privateKeys,
    hooks: hooksOf(rule, amendments),
    objectors: amendments.filter(({ amendment }) => amendment.refusal ?? amendment.fields),
    creditors: creditorsAmong(bundles),
    readSound: soundMoveReader(fields, schema),
    mayNameCast: fields[verb]?.control === 'words' && fields[verb].schema['x-may-refer'] === 'character',
    addedKeys: [...addedKeysOf(rules, verb), ...(rule.opensScene ? ['title'] : [])],
  };
}

function sheetKeys(bundles: Bundle[], sheet: keyof SheetKeys): TProperties {
  return Object.assign({}, ...bundles.map((bundle) => bundle.sheets?.[sheet])) as TProperties;
}

function changeableKeys(bundles: Bundle[]): Record<string, TSchema> {
  return {
    uses: listShape('Homebrew bundles, as paths from this file', nameShape('The path of a bundle')),
    'house-rules': sheetShape('Options that change a ruling', sheetKeys(bundles, 'houseRules')),
  };
}

function sheetsShape({ sharedSheet = 'shared sheet' }: RuleSet, bundles: Bundle[]): TObject {
  const family = sheetKeys(bundles, 'family');
  const character = sheetShape('A character, as of the first game that casts her', {
    player: nameShape('Who plays this character'),
    pronouns: nameShape('Pronouns, such as she/her'),
    ...sheetKeys(bundles, 'character'),
  });
  return sheetShape('A saga: its opening sheets, then every move in order', {
    fifth: numberShape('The version of the file format', 1),
    title: wordsShape('The title of the saga'),
    seed: nameShape('What every draw derives from'),
    rules: nameShape('The game that this saga is played by'),
    ...changeableKeys(bundles),
    players: listShape('Who sits at the table, in sunwise order', nameShape('A player')),
    'leave-out': listShape('What never happens in this story', wordsShape('A subject')),
    'off-screen': listShape('What may happen, but is never described', wordsShape('A subject')),
    ...(Object.keys(family).length ? { family: sheetShape(`The ${sharedSheet}`, family) } : {}),
    characters: byNameShape('The characters, by name', nameShape('A name', { 'x-defines': 'character' }), character),
    ...loreSheets,
  });
}

function headerShape(bundles: Bundle[]): TObject {
  return sheetShape('One evening of play', {
    title: wordsShape('The title of the game'),
    id: nameShape('What draws, logs and merges know this game by'),
    date: nameShape('The day it was played', { 'x-spelling': 'date' }),
    ...sheetKeys(bundles, 'game'),
    cast: listShape('Who plays, in sunwise order', nameShape('A character', { 'x-refers': 'character' })),
    ...changeableKeys(bundles),
  });
}

function compile(rules: RuleSet, used: Bundle[]): Rulebook {
  const bundles = used.map((bundle) => bundle.among?.(used) ?? bundle);
  const entries = bundles.flatMap((bundle) => bundle.moves.map((rule) => entryOf(rule, bundle, bundles, rules)));
  const reactions: Rulebook['reactions'] = new Map();
  for (const bundle of bundles) {
    for (const reaction of bundle.reactions ?? []) {
      reactions.set(reaction.on, [
        ...(reactions.get(reaction.on) ?? []),
        { lock: lockOf(bundle), run: reaction.apply },
      ]);
    }
  }
  return {
    rules,
    bundles,
    moves: new Map(entries.map((entry) => [entry.verb, entry])),
    spellings: new Map([
      ...entries.flatMap((entry) => (entry.rule.formerly ?? []).map((verb) => [foldWord(verb), entry] as const)),
      ...entries.map((entry) => [foldWord(entry.verb), entry] as const),
    ]),
    reactions,
    sheets: withAddedChoices(sheetsShape(rules, bundles), bundles),
    header: headerShape(bundles),
  };
}

interface Compiled {
  book?: Rulebook;
  with: WeakMap<object, Compiled>;
}
const compiled: Compiled = { with: new WeakMap() };

/** The same rule set and bundles always give the same object, so its validators are compiled once. */
export function rulebookOf(rules: RuleSet, homebrew: Bundle[] = []): Rulebook {
  let node = compiled;
  for (const part of [rules, ...homebrew]) {
    const next = node.with.get(part) ?? { with: new WeakMap() };
    node.with.set(part, next);
    node = next;
  }
  return (node.book ??= compile(rules, [...rules.bundles, ...homebrew]));
}

/** A move's title. That of a ritual phrase is the phrase, in this game's wording. */
export function titleAt({ wording }: Table, { verb, rule }: Entry): string {
  const phrase = rule.isPhrase && wording?.get(`phrases/${verb}`);
  return phrase ? phrase.replace(/\.$/, '') : rule.title;
}

export function isInPlay(table: Table, bundle: Bundle): boolean {
  return !bundle.lockable || table.unlocked.includes(bundle.id);
}

export function isUnlocked(table: Table, { lock }: Hook<unknown>): boolean {
  return lock === undefined || table.unlocked.includes(lock);
}

export function amendmentsInPlay(table: Table, entry: Entry): Amendment[] {
  const inPlay: Amendment[] = [];
  for (const { bundle, amendment } of entry.amendments) if (isInPlay(table, bundle)) inPlay.push(amendment);
  return inPlay;
}
