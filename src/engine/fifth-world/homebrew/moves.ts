import { needsAble } from '../core/presence';
import { duringGame, type FifthTable } from '../core/table';
import { cardInWords } from '../../kernel/cards';
import { bare, character, optional, type Fields, type Move } from '../../kernel/fields';
import type { MoveRule } from '../../kernel/move';
import type { Refusal } from '../../kernel/problem';
import { capitalised, listed, sentence } from '../../kernel/spelling';
import { slot } from '../../kernel/table';
import { only } from '../../kernel/who';
import { mappingOf } from '../../kernel/normalize';
import { answerCall, callFor } from './calls';
import { completed } from './candidates';
import { costRefusal, hasPayer, payCosts, payers } from './costs';
import { isCurrent } from './crisis-state';
import { applyEffects, storyFrom } from './effects';
import { actorIn, filled, holds } from './evaluate';
import type { MovePart, Span } from './format';
import { formulaOf, namesIn } from './formula';
import { find, formerVerbs, titleOf, verbFor, type Found, type Scope } from './context';
import { fieldFrom, formerlyCalled, mayBeLeftOut, offList, typedNames } from './move-fields';
import { hasKeeper, hiddenFieldsOf, keepSecret, privateFieldsOf, secretRefusal, standIn } from './secrets';
import { deckOf, drawField, readRow } from './tables';
import { namedBy, whoWords } from './who';

/** When each move that has a limit was last played. */
const lastPlayed = slot('last-played', () => new Map<string, string>());

function moment({ game, round, scenes }: FifthTable, span: Span): string {
  return `${game} ${{ game: '', round, encounter: scenes.length }[span]}`;
}

export const phasesInWords = {
  setup: 'during setup',
  between: 'between turns',
  encounter: 'during an encounter',
  moving: 'just after an encounter',
  endgame: 'in the endgame',
  called: 'when the rules call for it',
};

function whyNotNow(table: FifthTable, found: Found<MovePart>): string | undefined {
  const { context, key, part } = found;
  if (callFor(table, verbFor(found))) return undefined;
  if (!isCurrent(table, context, part)) {
    return `That belongs to ${find(context, 'crises', part.crisis ?? '')?.part.title ?? 'a crisis'}, which the family does not face.`;
  }
  const { when = [], once } = part;
  if (!when.length && duringGame(table)) return duringGame(table);
  if (when.length && !when.some((phase) => phase === table.phase)) {
    const phases = when.map((phase) => phasesInWords[phase]);
    return `That can only be done ${listed(phases, 'or')}.`;
  }
  return once && lastPlayed(table).get(key) === moment(table, once)
    ? `That can be done once in each ${once}.`
    : undefined;
}

function unmet(scope: Scope, conditions: NonNullable<MovePart['conditions']>): string | undefined {
  const failed = conditions.find((condition) => !holds(scope, condition.if));
  return failed && sentence(capitalised(filled(scope, failed.else ?? `That needs "${failed.if}" to hold`)));
}

/** Whoever pays for a move, or is the one character whose move it is, must be able to act. */
function doerRefusal(scope: Scope, part: MovePart): string | undefined {
  const named = whoWords.includes(part.who ?? 'anyone') ? [] : namedBy(scope, part.who);
  const doers = [hasPayer(scope.context, part) ? actorIn(scope) : undefined, named.length === 1 ? named[0] : undefined];
  return doers.map((name) => name && needsAble(scope.table, name)).find(Boolean);
}

/** A move that is stated as data. If `drawsAsVerb`, the card is the value of its verb. */
export function moveFrom(found: Found<MovePart>, drawsAsVerb = false): MoveRule {
  const { context, id, key, part } = found;
  const [verb, title] = [verbFor(found), titleOf(found)];
  const source = find(context, 'tables', part.draws ?? '');
  const drewKey = drawsAsVerb ? verb : 'drew';
  const stated = Object.entries(part.fields ?? {}).map(([name, field]) => ({
    name,
    key: name === id ? verb : name,
    field,
  }));
  const fields: Fields = { [verb]: bare(title) };
  for (const { name, key, field } of stated)
    fields[key] = formerlyCalled(
      fieldFrom(context, name, field, key !== verb && mayBeLeftOut(field)),
      key === verb ? [] : field.formerly,
    );
  const [secrets, hidden, isKept] = [privateFieldsOf(part), hiddenFieldsOf(context, part), hasKeeper(part)];
  for (const { name, key } of stated) {
    const [field, isSecret] = [fields[key], secrets.includes(name)];
    if (field && (isSecret || hidden.includes(name)))
      fields[key] = { ...field, isPrivate: true, ...(isSecret && { standIn }) };
  }
  const untold = hidden.length ? mappingOf(hidden.map((name) => [name, standIn])) : undefined;
  if (source) fields[drewKey] = drawField(source.part);
  if (hasPayer(context, part)) fields.by = optional(character('Who pays', payers));
  else if (isKept) fields.by = optional(character('Whose secret it is', payers));

  const scopeOf = (table: FifthTable, move: Move): Scope => {
    const called = callFor(table, verb);
    const facts = Object.assign(mappingOf<unknown>(), called?.facts);
    [facts.by, facts.text] = [move.by, move.text];
    for (const { name, key } of stated) facts[name] = fields[key]?.standIn ?? move[key];
    return { context, table, depth: called?.depth, untold, facts };
  };
  const personal = (name: string): boolean =>
    ['by', 'who', 'text', ...stated.map((field) => field.name)].includes(name) ||
    ['character', 'custom'].includes(find(context, 'tracks', name)?.part.for ?? '');
  const strict = (part.conditions ?? []).filter(({ lenient }) => !lenient);
  const lenient = (part.conditions ?? []).filter(({ lenient }) => lenient);
  const general = strict.filter(
    (condition) => !namesIn(formulaOf(condition.if)).some((name) => personal(name.split('.')[0] ?? '')),
  );
  const refusal = (table: FifthTable, move: Move): Refusal => {
    const scope = scopeOf(table, move);
    const stray = stated.map(({ key, field }) => offList(scope, key, field, move[key])).find(Boolean);
    return (
      stray ?? (isKept ? secretRefusal(scope, part) : undefined) ?? unmet(scope, strict) ?? costRefusal(scope, part)
    );
  };
  const forbids = (table: FifthTable, move: Move): Refusal => {
    const scope = scopeOf(table, move);
    // What the rules call for befalls her, able or not.
    return unmet(scope, lenient) ?? (callFor(table, verb) ? undefined : doerRefusal(scope, part));
  };

  const needed = stated.filter(({ key, field }) => key === verb || !mayBeLeftOut(field));
  const isListed = fields[verb]?.control === 'one' && !drawsAsVerb;
  const search = {
    fields,
    needed,
    refusal: (table: FifthTable, move: Move) => refusal(table, move) ?? forbids(table, move),
  };

  const rule: MoveRule<FifthTable> = {
    fields,
    formerly: formerVerbs(found),
    title,
    rule: part.text ?? sentence(title),
    page: part.page,
    group: find(context, 'crises', part.crisis ?? '')?.part.title ?? context.file.name,
    asks: [...new Set([...needed, ...stated.filter(({ field }) => field.kind === 'text')])]
      .map(({ key }) => key)
      .filter((key) => key !== verb || !isListed),
    eagerness: (table) => (callFor(table, verb) ? 20 : (part.eagerness ?? 2) / 2),
    when: (table) =>
      whyNotNow(table, found) ?? unmet({ context, table, facts: callFor(table, verb)?.facts ?? {} }, general),
    refusal,
    forbids,
    who: (table, move) => {
      const scope = scopeOf(table, move);
      return only(
        part.who === undefined && (isKept || hasPayer(context, part)) ? actorIn(scope) : namedBy(scope, part.who),
      );
    },
    candidates: (table) => {
      const starts: Move[] = isListed
        ? (fields[verb]?.options?.(table, {}) ?? []).map(({ value }) => ({ [verb]: value }))
        : [{}];
      const paid: Move[] = fields.by
        ? starts.flatMap((start) => payers(table).map((by) => ({ ...start, by })))
        : starts;
      return paid.flatMap<Move>((start) => completed(search, table, start) ?? []);
    },
    label: (move, table) => {
      const chosen = isListed && fields[verb]?.options?.(table, move).find(({ value }) => value === move[verb])?.label;
      return `${title}${chosen ? `: ${chosen}` : ''}${fields.by && move.by ? ` (${String(move.by)})` : ''}`;
    },
    draw: (_, __, luck) => (source ? { [drewKey]: luck.pick(deckOf(source.part)) } : {}),
    improvise: (table, move, luck) => {
      const kept = Object.entries(move).filter(([name]) => name === 'by' || (name === verb && isListed));
      const ticked = stated.flatMap(({ key, field }) =>
        field.kind === 'flag' && luck.roll(4) === 1 ? [[key, true] as const] : [],
      );
      return completed(search, table, Object.fromEntries([...kept, ...ticked]), luck) ?? {};
    },
    apply: (table, move) => {
      const scope = scopeOf(table, move);
      answerCall(table, verb);
      if (part.once) lastPlayed(table).set(key, moment(table, part.once));
      payCosts(scope, part);
      for (const { name, key } of stated) if (secrets.includes(name)) keepSecret(scope, name, title, move[key]);
      applyEffects(scope, part.effects);
      if (source) readRow({ ...scope, context: source.context }, source.part, String(move[drewKey]));
    },
    tell: (move, table) => storyFrom(scopeOf(table, move), part.story),
    retells: (move, table) => typedNames(table, stated, move),
    narrate: (move, table) => {
      const said = stated.flatMap(({ key, field }) =>
        move[key] && field.kind !== 'flag' && !fields[key]?.isPrivate ? String(move[key]) : [],
      );
      const isEntry = source?.part.list !== undefined;
      const drew = !source ? '' : isEntry ? String(move[drewKey]) : cardInWords(String(move[drewKey]));
      const outcome = isEntry ? ` ${sentence(capitalised(drew))}` : drew && ` The card is ${drew}.`;
      if (part.log) return sentence(capitalised(filled(scopeOf(table, move), part.log))) + outcome;
      const details = [...said, drew].filter(Boolean).join(', ');
      const joint = /[?!.]$/.test(title) ? ` ${capitalised(details)}` : `: ${details}`;
      return sentence(`${title}${details && joint}${move.by ? ` (${String(move.by)})` : ''}`);
    },
  };
  return rule as MoveRule;
}
