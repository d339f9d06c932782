import { prohibitionOf, refusalOf, whyNotNow } from './apply-move';
import type { Control, Field, Move, Option } from './fields';
import { asProblem } from './problem';
import { candidatesOf, drawFor, formsOf, isOpen } from './propose';
import { amendmentsInPlay, isInPlay, type Entry, type Position } from './rulebook';
import type { Table } from './table';
import { senderRefusal, speakerRefusal } from './who';

/** One field, as a form or a quick pick asks for it. */
export interface Question {
  key: string;
  label: string;
  control: Control;
  /** It must be settled before the move is played. */
  asked: boolean;
  required: boolean;
  /** A group with real cards or dice must enter it; otherwise it is drawn for them. */
  drawn: boolean;
  /** What the form starts with. */
  value?: unknown;
  /** For a list of names: the pattern that parts one entry into several. */
  separator?: string;
  options?: Option[];
  /** It may name anyone whom the saga has met. */
  namesSomeone?: true;
  /** If nobody else is to see what is typed: how far that goes. */
  privacy?: string;
  minimum?: number;
  maximum?: number;
}

/** A move that is legal now. Nothing in it gives away a draw. */
export interface Offer {
  verb: string;
  bundle: string;
  group: string;
  label: string;
  /** Playable as it stands. */
  move: Move;
  /** What else can be said about it. */
  questions: Question[];
}

/** Said wherever private words are typed. */
const privacyNote = 'The table keeps this from the others, but anyone who opens the saga file can read it.';

export function questionFor(table: Table, key: string, field: Field, move: Move): Question {
  const { schema, control } = field;
  const { minimum, maximum } = (control === 'shares' ? schema.additionalProperties : schema) as Partial<Question>;
  const options = field.options?.(table, move);
  const label = schema.description ?? key;
  const question: Question = {
    key,
    label,
    control,
    asked: false,
    required: false,
    drawn: false,
    options,
    minimum,
    maximum,
  };
  if ((schema.items ?? schema)['x-may-refer']) question.namesSomeone = true;
  if (field.isPrivate) question.privacy = privacyNote;
  return question;
}

/** The fields of a move, less those of bundles that are still locked. */
export function fieldsInPlay(table: Table, entry: Entry): [string, Field][] {
  const locked = entry.amendments
    .filter(({ bundle }) => !isInPlay(table, bundle))
    .flatMap(({ amendment }) => Object.keys(amendment.fields ?? {}));
  return Object.entries(entry.fields).filter(([key, field]) => field.control !== 'none' && !locked.includes(key));
}

function questionsFor(
  table: Table,
  entry: Entry,
  fields: [string, Field][],
  candidate: Move,
  complete: Move,
): Question[] {
  const questions: Question[] = [];
  for (const [key, field] of fields) {
    const isChance = Boolean(field.schema['x-drawn']);
    const drawn = isChance && isOpen(candidate[key]) && !isOpen(complete[key]);
    const asked = entry.rule.asks?.includes(key) ?? false;
    const settled = isChance ? !drawn : candidate[key] !== undefined && candidate[key] !== '';
    if ((settled && !asked) || field.isHeading || field.relevant?.(table, candidate) === false) continue;
    const question = questionFor(table, key, field, candidate);
    if (question.options?.length === 0 && ['one', 'many', 'shares'].includes(field.control)) continue;
    const required = field.control !== 'words' && (entry.schema.required?.includes(key) ?? false);
    const isOffered = question.options?.some(({ value }) => value === candidate[key]);
    const isExample = field.isExample ?? (field.control === 'line' && required && !isOffered);
    const value = isExample ? undefined : (candidate[key] ?? field.current?.(table, candidate));
    Object.assign(question, { asked, required, drawn, value });
    if (field.separator) question.separator = field.separator;
    questions.push(question);
  }
  return questions;
}

function labelOf(table: Table, entry: Entry, move: Move): string {
  const amended = amendmentsInPlay(table, entry).map((amendment) => amendment.label?.(move, table));
  const label = amended.find(Boolean) ?? entry.rule.label?.(move, table);
  const value =
    entry.fields[entry.verb]?.control === 'one' && !entry.rule.asks?.includes(entry.verb) && move[entry.verb];
  return label ?? (value ? `${entry.rule.title}: ${String(value)}` : entry.rule.title);
}

function offerOf(table: Table, entry: Entry, move: Move, questions: Question[]): Offer {
  const { verb, bundle, rule } = entry;
  return {
    verb,
    bundle: bundle.id,
    group: rule.groupFor?.(move) ?? rule.group,
    label: labelOf(table, entry, move),
    move,
    questions,
  };
}

/** The legal forms of one move. */
export function offersOf(position: Position, entry: Entry): Offer[] {
  const { table } = position;
  let fields: [string, Field][] | undefined;
  return candidatesOf(table, entry).flatMap((move) => {
    const complete = drawFor(table, entry, move);
    if (refusalOf(position, entry, complete) || prohibitionOf(table, entry, complete)) return [];
    if (speakerRefusal(table, entry, complete)) return [];
    fields ??= fieldsInPlay(table, entry);
    return [offerOf(table, entry, move, questionsFor(table, entry, fields, move, complete))];
  });
}

/** Every form of one move, with the reason for each that is not legal now. */
export function everyFormOf(position: Position, entry: Entry): (Offer & { whyNot?: string })[] {
  const { table } = position;
  const legal = new Map(offersOf(position, entry).map((offer) => [JSON.stringify(offer.move), offer]));
  return formsOf(table, entry).flatMap((move) => {
    const offer = legal.get(JSON.stringify(move));
    const complete = drawFor(table, entry, move);
    const why = offer
      ? undefined
      : (whyNotNow(table, entry) ?? refusalOf(position, entry, complete) ?? prohibitionOf(table, entry, complete));
    return offer ?? (why ? { ...offerOf(table, entry, move, []), whyNot: asProblem(why).message } : []);
  });
}

/** Every move that is legal now. */
export function offers(position: Position): Offer[] {
  return [...position.book.moves.values()].flatMap((entry) => offersOf(position, entry));
}

/** Whether a seated player may make an offer. The host, who is no player, may make them all. */
export function mayMake({ book, table }: Position, player: string | undefined, { verb, move }: Offer): boolean {
  const entry = book.moves.get(verb);
  return entry !== undefined && !senderRefusal(table, entry, move, player);
}
