import type { Chance } from './chance';
import type { Fields, Move, MoveOf } from './fields';
import type { Mapping } from './normalize';
import type { Path, Refusal } from './problem';
import type { Table, Telling } from './table';

/** What only the world outside the engine knows. */
export interface Environment {
  /** As `2026-03-14`. */
  today?: string;
  /** Makes the ids of two games that were started on two machines differ. */
  entropy?: string;
  /** The seated player who sends the step. Without one it is the host's, who may do everything. */
  player?: string;
}

/** Who may make a move. A character stands for her player. `why` replaces the refusal that lists the names. */
export type Allowed = ({ only: string[] } | { except: string[] }) & { why?: string };

/** What a step adds to the saga. */
export interface Writing {
  /** New entries on the sheets. */
  sheets?: { path: Path; value: unknown }[];
  /** The header of a new game. */
  game?: Mapping;
  /** A move, for the end of the last game, or of `creation` if there is none. */
  move?: Move;
}

/** The fields that every move takes. */
export type CommonFields = { text?: string; by?: string };

/**
 * One move, whole. The schema, the table's buttons and forms, the palette, completion, the log and the bots all
 * derive from it. Only `apply` may change the table, which is a working copy that the kernel owns.
 */
export interface MoveRule<T extends Table = Table, M = Move, Declared extends Fields = Fields> {
  /** The first is the verb. */
  fields: Declared;
  /** Verbs that it once had, which are still read. */
  formerly?: string[];
  /** For the palette and headings: "Spend awareness". */
  title: string;
  /** Its title is a ritual phrase, which a bundle may reword. */
  isPhrase?: boolean;
  /** The rule, in our own words. */
  rule: string;
  /** Where the book has it. */
  page?: number;
  /** The heading that the table lists it under. */
  group: string;
  /** The heading for one form of it, where its forms belong under several. */
  groupFor?(move: M): string;
  /** It starts a scene: it gets an `id`, an optional `title`, and a section of its own in the log. */
  opensScene?: boolean;
  /** The verbs of the plainest such scene, for an editor's snippet. */
  followedBy?: string[];
  /** Why this kind of move is not possible now, whatever its fields. The kernel adds what is possible instead. */
  when?(table: T): string | undefined;
  /** It waits until nothing is owed, whatever each debt allows. */
  waitsForDebts?: boolean;
  /**
   * Who may make it: by default the player of the character that the verb names, or else anyone. It is asked only of
   * a legal move, whose drawn fields may be open. A new step is refused by it, but replay only warns.
   */
  who?(table: T, move: M): Allowed;
  /** Why this very move is not possible, and what is. */
  refusal?(table: T, move: M): Refusal;
  /**
   * Why the book forbids a move that a release accepted. It is asked only of one that `refusal` lets by. Such a move is
   * not offered and a new step is refused, but in a file it plays, with a warning, so `apply` must still handle it.
   */
  forbids?(table: T, move: M): Refusal;
  apply?(table: T, move: M): void;
  /** One plain sentence, given the table before the move. It leaves out `text`, and anything still face down. */
  narrate(move: M, table: T): string;
  /**
   * How the story edition tells it, given the table before: one sentence with no card, number or ritual phrase in it,
   * or several wordings to take in turn. Without one, only the group's words are told.
   */
  tell?(move: M, table: T): Telling;
  /** Our sentence is the outcome, so it follows the group's words. */
  tellsLast?: boolean;
  /** Words of the group's that no `words` field of the move holds. The story prints those that `tell` leaves out. */
  retells?(move: M, table: T): (string | undefined)[];
  /**
   * The forms of it to offer, each playable as it stands once drawn; refused ones are dropped.
   * By default, one for each option of the verb.
   */
  candidates?(table: T): Partial<M>[];
  /** The words on a candidate's button. By default the title, and the verb's value. */
  label?(move: M, table: T): string;
  /**
   * Fields that a player settles before it is played. A candidate's value is a default or, for a line that does not
   * offer it as an option, an example.
   */
  asks?: string[];
  /** Fills in what the player left open: drawn fields and records. What the player gave is never replaced. */
  draw?(table: T, move: Partial<M>, luck: Chance, environment: Environment): Partial<M>;
  /** By default a move is written as it is, in the ledger. */
  writes?(move: M, table: T): Writing;
  /** It is a step that writes only sheets or a game's header, so it never stands in a ledger. */
  offLedger?: boolean;
  /** `veto: last` cannot strike it, because it also wrote to the sheets. */
  unstrikable?: boolean;
  /** Where on the sheets it wrote, given its line and the table before it. "I don't see it" takes those back too. */
  wrote?(move: M, table: T): string[][];
  /**
   * Replay resumes at such a move. When it is refused, this makes up for what must have been left out before it.
   * If it comes `afterError`, it may go further and force the table to fit.
   */
  recover?(table: T, move: M, afterError: boolean): void;
  /** How much a bot wants to play it; 1 unless stated, and 0 for never. */
  eagerness?: number | { of(table: T, move: M): number }['of'];
  /** A bot's variation on a candidate. If it is refused, the candidate is played. */
  improvise?(table: T, move: M, luck: Chance): Partial<M>;
}

/** What a bundle adds to somebody else's move. */
export interface Amendment<T extends Table = Table, M = Move, Declared extends Fields = Fields> {
  /** The verb, or `*` for every move. */
  to: string;
  /** Further fields, all optional. */
  fields?: Declared;
  /** Further things that the verb's value may name. */
  names?(table: T): string[];
  candidates?(table: T, candidates: Partial<M>[]): Partial<M>[];
  label?(move: M, table: T): string | undefined;
  draw?(table: T, move: Partial<M>, luck: Chance): Partial<M>;
  /** A further rule of timing. What play is waiting for is a `Debt` instead. */
  when?(table: T): string | undefined;
  /** Further characters or players who may make the move. */
  who?(table: T, move: M): string[];
  refusal?(table: T, move: M): Refusal;
  forbids?(table: T, move: M): Refusal;
  /** Runs after the move's own, and before any reaction. */
  apply?(table: T, move: M): void;
  narrate?(move: M, table: T): string | undefined;
  tell?(move: M, table: T): Telling;
  retells?(move: M, table: T): (string | undefined)[];
  /** Joins in when replay resumes at the move, by giving up whatever the bundle was waiting for. */
  recover?(table: T): void;
  /** Multiplies a bot's eagerness. */
  eagerness?(table: T, move: M): number;
  improvise?(table: T, move: M, luck: Chance): Partial<M>;
}

export type DeclareMove<T extends Table> = <Declared extends Fields>(
  rule: MoveRule<T, MoveOf<Declared> & CommonFields, Declared>,
) => MoveRule;

export type DeclareAmendment<T extends Table> = <Declared extends Fields = Record<never, never>>(
  amendment: Amendment<T, MoveOf<Declared> & CommonFields & Move, Declared>,
) => Amendment;

/** The way a rule set declares its moves: typed by their fields while written, and alike to the kernel. */
export function movesFor<T extends Table>(): { move: DeclareMove<T>; amend: DeclareAmendment<T> } {
  return { move: (rule) => rule as unknown as MoveRule, amend: (amendment) => amendment as unknown as Amendment };
}

/** The verb of a move, or of the fields that declare one. */
export function verbOf(moveOrFields: object): string {
  for (const key in moveOrFields) return key;
  return '';
}
