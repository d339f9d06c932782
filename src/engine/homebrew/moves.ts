import type { FifthTable } from '../fifth-world/core/table';
import { botName } from '../kernel/bot-words';
import { cardInWords } from '../kernel/cards';
import { bare, character, optional, type Fields, type Move } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import type { Refusal } from '../kernel/problem';
import { capitalised, listed, sentence } from '../kernel/spelling';
import { slot } from '../kernel/table';
import { mappingOf } from '../kernel/tidy';
import { answerCall, callFor } from './calls';
import { costRefusal, hasPayer, payCosts, payers } from './costs';
import { isCurrent } from './crisis-state';
import { bringAbout } from './effects';
import { filled, holds } from './evaluate';
import type { MovePart, Span } from './format';
import { formulaOf, namesIn } from './formula';
import { find, formerVerbs, titleOf, verbFor, type Found, type Scope } from './kit';
import { fieldFrom, offList } from './move-fields';
import { deckOf, drawField, readRow } from './tables';

/** When each move that has a limit was last played. */
const lastPlayed = slot('last-played', () => new Map<string, string>());

function moment({ game, round, scenes }: FifthTable, span: Span): string {
  return `${game} ${{ game: '', round, encounter: scenes.length }[span]}`;
}

const phasesInWords = {
  setup: 'during setup',
  between: 'between turns',
  encounter: 'during an encounter',
  moving: 'just after an encounter',
  endgame: 'in the endgame',
  called: 'when the rules call for it',
};

function untimely(table: FifthTable, found: Found<MovePart>): string | undefined {
  const { kit, key, part } = found;
  if (callFor(table, verbFor(found))) return undefined;
  if (!isCurrent(table, kit, part)) {
    return `That belongs to ${find(kit, 'crises', part.crisis ?? '')?.part.title ?? 'a crisis'}, which the family does not face.`;
  }
  const { when = [], once } = part;
  if (!when.length && (table.phase === 'creation' || table.phase === 'ended'))
    return 'That can only be done during a game.';
  if (when.length && !when.some((phase) => phase === table.phase)) {
    return `That can only be done ${listed(
      when.map((phase) => phasesInWords[phase]),
      'or',
    )}.`;
  }
  return once && lastPlayed(table).get(key) === moment(table, once)
    ? `That can be done once in each ${once}.`
    : undefined;
}

function unmet(scope: Scope, conditions: NonNullable<MovePart['conditions']>): string | undefined {
  const failed = conditions.find((condition) => !holds(scope, condition.if));
  return failed && sentence(capitalised(filled(scope, failed.else ?? `That needs "${failed.if}" to hold`)));
}

/** How many forms of a move are tried, to find one that is not refused. */
const searchLimit = 300;

/** A move that is stated as data. If `drawsAsVerb`, the card is the value of its verb. */
export function moveFrom(found: Found<MovePart>, drawsAsVerb = false): MoveRule {
  const { kit, id, key, part } = found;
  const [verb, title] = [verbFor(found), titleOf(found)];
  const source = find(kit, 'tables', part.draws ?? '');
  const drewKey = drawsAsVerb ? verb : 'drew';
  const stated = Object.entries(part.fields ?? {}).map(([name, field]) => ({
    name,
    key: name === id ? verb : name,
    field,
  }));
  const fields: Fields = { [verb]: bare(title) };
  for (const { name, key, field } of stated)
    fields[key] = fieldFrom(kit, name, field, key === verb ? false : undefined);
  if (source) fields[drewKey] = drawField(source.part);
  if (hasPayer(kit, part)) fields.by = optional(character('Who pays', payers));

  const scopeOf = (table: FifthTable, move: Move): Scope => {
    const called = callFor(table, verb);
    const own = stated.map(({ name, key }) => [name, move[key]] as const);
    const spoken = ['by', 'text'].map((name) => [name, move[name]] as const);
    return {
      kit,
      table,
      depth: called?.depth,
      facts: mappingOf([...Object.entries(called?.facts ?? {}), ...spoken, ...own]),
    };
  };
  const personal = (name: string): boolean =>
    ['by', 'who', 'text', ...stated.map((field) => field.name)].includes(name) ||
    find(kit, 'tracks', name)?.part.for === 'character';
  const general = (part.conditions ?? []).filter(
    (condition) => !namesIn(formulaOf(condition.if)).some((name) => personal(name.split('.')[0] ?? '')),
  );
  const refusal = (table: FifthTable, move: Move): Refusal => {
    const scope = scopeOf(table, move);
    const stray = stated.map(({ key, field }) => offList(scope, key, field, move[key])).find(Boolean);
    return stray ?? unmet(scope, part.conditions ?? []) ?? costRefusal(scope, part);
  };

  const needed = stated.filter(
    ({ key, field }) => key === verb || !(field.optional || ['flag', 'text'].includes(field.kind)),
  );
  const isListed = fields[verb]?.control === 'one' && !drawsAsVerb;
  const samples = (table: FifthTable, move: Move, { key, field }: (typeof stated)[number]): unknown[] => {
    const { kind, min = Math.min(1, field.max ?? 1) } = field;
    const examples = kind === 'name' ? Array.from({ length: 40 }, (_, index) => `Someone ${index + 1}`) : undefined;
    return (
      fields[key]?.options?.(table, move).map(({ value }) => value) ??
      examples ?? [{ number: min, flag: true }[kind as string] ?? '']
    );
  };
  const completed = (table: FifthTable, start: Move): Move[] => {
    let tries = 0;
    const complete = (move: Move): Move | undefined => {
      const open = needed.find(({ key }) => !(key in move));
      if (!open) return ++tries > searchLimit || refusal(table, move) ? undefined : move;
      for (const value of samples(table, move, open)) {
        const whole = tries > searchLimit ? undefined : complete({ ...move, [open.key]: value });
        if (whole) return whole;
      }
      return undefined;
    };
    return [complete(start) ?? []].flat();
  };

  const rule: MoveRule<FifthTable> = {
    fields,
    formerly: formerVerbs(found),
    title,
    rule: part.text ?? sentence(title),
    page: part.page,
    group: find(kit, 'crises', part.crisis ?? '')?.part.title ?? kit.file.name,
    asks: [...new Set([...needed, ...stated.filter(({ field }) => field.kind === 'text')])]
      .map(({ key }) => key)
      .filter((key) => key !== verb || !isListed),
    eagerness: (table) => (callFor(table, verb) ? 20 : (part.eagerness ?? 2) / 2),
    when: (table) => untimely(table, found) ?? unmet(scopeOf(table, {}), general),
    refusal,
    candidates: (table) => {
      const starts = isListed
        ? (fields[verb]?.options?.(table, {}) ?? []).map(({ value }) => ({ [verb]: value }))
        : [{}];
      const paid = fields.by ? starts.flatMap((start) => payers(table).map((by) => ({ ...start, by }))) : starts;
      return paid.flatMap((start) => completed(table, start));
    },
    label: (move, table) => {
      const chosen = isListed && fields[verb]?.options?.(table, move).find(({ value }) => value === move[verb])?.label;
      return `${title}${chosen ? `: ${chosen}` : ''}${fields.by && move.by ? ` (${String(move.by)})` : ''}`;
    },
    draw: (_, __, luck) => (source ? { [drewKey]: luck.pick(deckOf(source.part)) } : {}),
    improvise: (table, move, luck) => {
      const varied = stated.flatMap(({ key, field: { kind, min = 1, max = min + 3 } }): [string, unknown][] => {
        const options = fields[key]?.options?.(table, move);
        if (options) return key === verb ? [] : [[key, luck.pick(options)?.value]];
        if (kind === 'number') return [[key, min + luck.roll(Math.min(max - min + 1, 4)) - 1]];
        if (kind === 'name') return [[key, luck.roll(4) === 1 ? luck.pick(table.cast) : botName(luck)]];
        return kind === 'flag' ? [[key, luck.roll(2) === 1]] : [];
      });
      return Object.fromEntries(varied);
    },
    apply: (table, move) => {
      const scope = scopeOf(table, move);
      answerCall(table, verb);
      if (part.once) lastPlayed(table).set(key, moment(table, part.once));
      payCosts(scope, part);
      bringAbout(scope, part.effects);
      if (source) readRow({ ...scope, kit: source.kit }, source.part, String(move[drewKey]));
    },
    narrate: (move, table) => {
      const said = stated.flatMap(({ key, field }) => (move[key] && field.kind !== 'flag' ? String(move[key]) : []));
      const drew = source ? cardInWords(String(move[drewKey])) : '';
      if (part.log)
        return sentence(capitalised(filled(scopeOf(table, move), part.log))) + (drew && ` The card is ${drew}.`);
      const details = [...said, drew].filter(Boolean).join(', ');
      return sentence(`${title}${move.by ? ` (${String(move.by)})` : ''}${details && `: ${details}`}`);
    },
  };
  return rule as MoveRule;
}
