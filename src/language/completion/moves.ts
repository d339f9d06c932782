import { valueOf, type Node } from '../../document/nodes';
import { renderFlow } from '../../document/render';
import { plainOptions, type Field, type Move, type Option } from '../../engine/kernel/fields';
import { fieldsInPlay, offersOf } from '../../engine/kernel/offers';
import { candidatesOf, propose } from '../../engine/kernel/propose';
import { asMapping } from '../../engine/kernel/read-move';
import { titleAt, type Entry, type Position } from '../../engine/kernel/rulebook';
import { isBlank, isMapping, mappingOf, normalize } from '../../engine/kernel/normalize';
import { isRefused } from '../../engine/kernel/problem';
import { fold } from '../../engine/kernel/spelling';
import { ruleOf } from '../hover';
import { marker } from './cursor';
import { isBare, moveLines, sceneSnippet, tabStops } from './snippets';
import {
  keySuggestions,
  literal,
  optionsOfShape,
  valueSuggestion,
  type CursorContext,
  type Suggestion,
} from './suggestion';

/** The verbs that have a legal form at this table. */
export function verbSuggestions(position: Position, { term, cursor, style }: CursorContext): Suggestion[] {
  return [...position.book.moves.values()].flatMap((entry): Suggestion[] => {
    const { verb, rule } = entry;
    const offers = rule.offLedger ? [] : offersOf(position, entry);
    if (!offers.length) return [];
    const lines = moveLines(entry, tabStops());
    const isAlone = term.within.node.kind === 'scalar';
    const inFlow = isAlone && !isBare(entry) ? `{${lines.join(', ')}\\}` : lines.join(', ');
    const own = cursor.hasColon ? [literal(verb)] : term.inFlow ? [inFlow] : isAlone ? lines : [`${literal(verb)}: `];
    const continues = !isBare(entry) && !cursor.hasColon;
    const about = ruleOf(entry);
    const move: Suggestion = {
      label: verb,
      kind: 'move',
      detail: titleAt(position.table, entry),
      about,
      lines: own,
      continues,
    };
    if (!rule.followedBy || !isAlone || term.inFlow) return [move];
    const openers = offers.flatMap(({ move }) => (rule.asks?.includes(verb) || !move[verb] ? [] : String(move[verb])));
    return [move, sceneSnippet(position.book, entry, style, [...new Set(openers)])];
  });
}

/** A move that is being written, at the table that it would be played at. */
export class PartialMove {
  /** Its fields so far, blank ones too. */
  private readonly written: Move;
  private readonly given: Move;
  private readonly candidates: Move[];

  constructor(
    private readonly position: Position,
    private readonly entry: Entry,
    node: Node,
  ) {
    const raw = asMapping(valueOf(node)) ?? {};
    const keys = Object.keys(raw).filter((key) => key !== marker);
    const marked = mappingOf(keys.map((key) => [key, isBlank(raw[key]) ? marker : raw[key]]));
    this.written = normalize(entry.schema, marked, [], { problems: [] }) as Move;
    const filled = Object.entries(this.written).filter(([, value]) => !JSON.stringify(value).includes(marker));
    this.given = Object.fromEntries(filled);
    this.candidates = candidatesOf(position.table, entry);
  }

  private isLegal(move: Move): boolean {
    return !('refused' in propose(this.position, { [this.entry.verb]: '', ...move }, []));
  }

  /** The fewest further fields with which a move is legal. Undefined if no form of it is. */
  private legalWith(move: Move, key = ''): Move | undefined {
    if (this.isLegal(move)) return {};
    const own = this.candidates.filter((each) => key in each && each[key] === move[key]);
    const candidate = (own.length ? own : this.candidates).find((each) => this.isLegal({ ...each, ...move }));
    if (!candidate) return undefined;
    const further = Object.entries(candidate).filter(([other]) => !(other in move));
    const without = (left: string): Move => Object.fromEntries(further.filter(([other]) => other !== left));
    return Object.fromEntries(further.filter(([other]) => !this.isLegal({ ...without(other), ...move })));
  }

  private optionsOf(key: string, field: Field): Option[] | undefined {
    // A candidate's text for a field that is asked for is only an example.
    const isExample = this.entry.rule.asks?.includes(key) && field.control !== 'one';
    const seen = this.candidates.flatMap((each) =>
      typeof each[key] === 'string' && each[key] && !isExample ? each[key] : [],
    );
    const { schema } = field;
    const own = field.options?.(this.position.table, this.given) ?? optionsOfShape(schema.items ?? schema);
    const others = plainOptions(new Set(seen)).filter(({ value }) => !own?.some((option) => option.value === value));
    return own || others.length ? [...(own ?? []), ...others] : undefined;
  }

  /** The field's value with one more option in it. */
  private valueWith(key: string, { schema }: Field, value: string): unknown {
    const held = this.written[key];
    if (schema.type === 'array') return [...(Array.isArray(held) ? held : []).filter((item) => item !== marker), value];
    if (schema.type !== 'object') return value;
    const others = Object.entries(isMapping(held) ? held : {}).filter(([name]) => name !== marker);
    return others.some(([name]) => name === value) ? 'twice' : mappingOf([...others, [value, 1]]);
  }

  private legalOptions(key: string, field: Field, given: Move): { option: Option; further: Move }[] | undefined {
    return this.optionsOf(key, field)?.flatMap((option) => {
      const further = this.legalWith({ ...given, [key]: this.valueWith(key, field, option.value) }, key);
      return further ? { option, further } : [];
    });
  }

  /** The fields that it could still take. */
  keys(context: CursorContext): Suggestion[] {
    const canBeLegal = this.legalWith(this.given) !== undefined;
    const open = fieldsInPlay(this.position.table, this.entry).filter(([key, field]) => {
      const legal = canBeLegal && field.control !== 'line' ? this.legalOptions(key, field, this.given) : undefined;
      return !legal || legal.some(({ option }) => option.value !== 'false');
    });
    const shapes = open.map(([key, { schema }]): [string, typeof schema] => [key, schema]);
    return keySuggestions(shapes, context);
  }

  /** Those of everyone met whom a field takes, and does not offer itself. Trying each in the move would cost too much. */
  private strangers(field: Field, met: () => string[], offered: Option[]): Option[] {
    const shape = field.schema.items ?? field.schema;
    const takesAnyone =
      !shape['x-refers'] &&
      (shape['x-someone'] || (shape['x-may-refer']?.includes('character') && this.entry.verb !== 'adjust'));
    if (!takesAnyone) return [];
    const seen = new Set(offered.map(({ value }) => fold(value)));
    const isNew = (name: string): boolean => !seen.has(fold(name)) && Boolean(seen.add(fold(name)));
    return plainOptions(met().filter((name) => isNew(name) && !isRefused(field.resolve?.(this.position.table, name))));
  }

  /** The values of a field with which it is legal, each with whatever else the move then needs. */
  values(key: string, context: CursorContext, met: () => string[]): Suggestion[] {
    const field = this.entry.fields[key];
    if (!field) return [];
    const fitting = this.legalOptions(key, field, this.given) ?? [];
    // The other fields may be left over from the value that is being replaced.
    const legal = fitting.length || key !== this.entry.verb ? fitting : (this.legalOptions(key, field, {}) ?? []);
    const strangers = this.strangers(
      field,
      met,
      legal.map(({ option }) => option),
    );
    return [...legal, ...strangers.map((option) => ({ option, further: {} }))].map(({ option, further }) => {
      const suggestion = valueSuggestion(option, context);
      if (!context.cursor.isValue || context.term.role !== 'value' || key !== this.entry.verb) return suggestion;
      const needed = Object.entries(further).filter(
        ([other, value]) => !(other in this.written) && value !== '' && !this.entry.rule.asks?.includes(other),
      );
      const lines = needed.map(([other, value]) => literal(`${other}: ${renderFlow(value)}`));
      const detail = [suggestion.detail, ...needed.map(([other, value]) => `${other}: ${String(value)}`)]
        .filter(Boolean)
        .join(', ');
      const outdent = '\0'.repeat(context.cursor.column - context.cursor.keyColumn);
      const all = context.term.inFlow
        ? [[...suggestion.lines, ...lines].join(', ')]
        : [...suggestion.lines, ...lines.map((line) => outdent + line)];
      return { ...suggestion, detail: detail || undefined, lines: all };
    });
  }
}
