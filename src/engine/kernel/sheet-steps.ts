import { chance, shortId } from './chance';
import { character, line, many, optional, recorded, words, type Fields, type Move, type MoveOf } from './fields';
import { movesFor, type MoveRule } from './move';
import type { Mapping } from './normalize';
import { refuse, type Refusal } from './problem';
import { isOwnName } from './shapes';
import { fold, listed, matchName } from './spelling';
import type { Table } from './table';

/*
 * Starting a game and adding a character are steps like any other to the table, the palette, the command line and
 * the bots. They differ in what they write: a game's header or a sheet, and no line in a ledger.
 */

const { move } = movesFor<Table>();

interface GameStep<T extends Table, Declared extends Fields> {
  /** The rule set's own keys of a game's header. */
  fields: Declared;
  rule: string;
  page?: number;
  isOver(table: T): boolean;
  /** Who could be cast. */
  available(table: T): string[];
  /** The header to offer. */
  suggest(table: T): MoveOf<Declared> & { cast: string[] };
  refusal?(table: T, cast: string[]): Refusal;
  improvise?: MoveRule<T>['improvise'];
  eagerness?: MoveRule<T>['eagerness'];
}

export function gameStep<T extends Table, Declared extends Fields>(step: GameStep<T, Declared>): MoveRule {
  return move({
    fields: {
      game: words('A title for this game'),
      id: optional(recorded(line('What draws, logs and merges know this game by'))),
      date: optional(recorded(line('The day it is played', { 'x-spelling': 'date' }))),
      ...(step.fields as Record<never, never>),
      cast: many(character('Who plays tonight, in turn order', step.available)),
    },
    title: 'Start a game',
    rule: step.rule,
    page: step.page,
    group: 'A new game',
    offLedger: true,
    asks: ['game', ...Object.keys(step.fields), 'cast'],
    eagerness: step.eagerness as MoveRule['eagerness'],
    improvise: step.improvise as MoveRule['improvise'],
    when: (table) => (table.game > 0 && !step.isOver(table as T) ? 'This game is not over yet.' : undefined),
    candidates: (table) => [step.suggest(table as T)],
    label: (_, table) => (table.game ? 'Start the next game' : 'Start the first game'),
    draw: (table, given, _, { today, entropy }) => ({
      ...(step.suggest(table as T) as Move),
      game: `Game ${table.game + 1}`,
      id: shortId(chance(table.seed, table.game, given.game ?? '', entropy ?? '')),
      date: today,
    }),
    refusal: (table, { cast }) => {
      if (!cast.length) return refuse('A game needs a cast. Choose or create at least one character.', ['cast']);
      if (new Set(cast).size < cast.length) return refuse('List each character once.', ['cast']);
      return step.refusal?.(table as T, cast);
    },
    writes: ({ game, ...header }) => ({ game: { title: game, ...header } }),
    narrate: ({ cast }) => `A new game begins for ${listed(cast)}.`,
  });
}

type CharacterStep<T extends Table, Declared extends Fields> = { fields: Declared } & Pick<
  MoveRule<T, MoveOf<Declared> & { character: string; player?: string; pronouns?: string }>,
  'rule' | 'page' | 'when' | 'refusal' | 'candidates' | 'draw' | 'eagerness' | 'improvise'
>;

export const characterName = { ...line('Name', { 'x-defines': 'character' }), isExample: true };

export function characterStep<T extends Table, Declared extends Fields>(step: CharacterStep<T, Declared>): MoveRule {
  const own = step as unknown as Pick<MoveRule, 'rule' | 'refusal'>;
  const fields = {
    character: characterName,
    player: optional(line('Who plays this character')),
    pronouns: optional(line('Pronouns, such as she/her')),
    ...step.fields,
  };
  return {
    ...own,
    fields,
    title: 'Create a character',
    group: 'Characters',
    offLedger: true,
    asks: Object.entries(fields).flatMap(([key, field]) => (field.schema['x-drawn'] ? [] : key)),
    refusal: (table, made) => {
      const name = String(made.character);
      const taken = matchName(name, table.characters.keys());
      if (taken) return refuse(`There is already a character called ${taken}. Choose another name.`, ['character']);
      return reservedName(name, 'character') ?? own.refusal?.(table, made);
    },
    writes: ({ character: name, ...sheet }) => ({ sheets: [{ path: ['characters', String(name)], value: sheet }] }),
    narrate: (made) => `${String(made.character)} joins the story.`,
  };
}

export const playerNames = {
  ...many(line('Who is playing')),
  isExample: true,
  separator: /[,;&\r\n]|(?<!\S)and(?!\S)/.source,
};

export const likelyPlayers = (known: string[]): string[] => (known.length ? known : ['North', 'East', 'South']);

/** Fills an empty saga with sheets that can be played at once. */
export function quickStartStep<T extends Table>(
  rule: string,
  sheetsFor: (players: string[], table: T) => Mapping,
  hasSheets: (table: T) => boolean = () => false,
  refusal?: (table: T, players: string[]) => Refusal,
): MoveRule {
  const isEmpty = (table: Table): boolean =>
    table.characters.size === 0 &&
    table.game === 0 &&
    [...table.tally.keys()].every((verb) => verb === 'veto') &&
    !hasSheets(table as T);
  return move({
    fields: { 'quick-start': playerNames },
    title: 'Quick start',
    rule,
    group: 'A first night',
    offLedger: true,
    asks: ['quick-start'],
    when: (table) => (isEmpty(table) ? undefined : 'A quick start is for a saga that is still empty.'),
    candidates: (table) => [{ 'quick-start': likelyPlayers(table.players) }],
    refusal: (table, { 'quick-start': players }) => playersRefusal(players) ?? refusal?.(table as T, players),
    writes: ({ 'quick-start': players }, table) => ({
      sheets: Object.entries(sheetsFor(players, table as T)).flatMap(([sheet, entries]) =>
        Object.entries(entries as Mapping).map(([key, value]) => ({ path: [sheet, key], value })),
      ),
    }),
    narrate: () => 'The sheets are ready.',
  });
}

export function playersRefusal(players: string[]): Refusal {
  if (players.length < 1 || players.length > 6) return 'Name from one to six players.';
  return new Set(players.map(fold)).size < players.length ? 'Two players have one name. Tell them apart.' : undefined;
}

/** A sheet cannot be keyed by a name that the file keeps for the group's own notes. */
export function reservedName(name: string, key: string): Refusal {
  if (!isOwnName(name)) return undefined;
  return refuse(`"${name}" is kept for your own notes in the file. Start the name with a capital letter.`, [key]);
}
