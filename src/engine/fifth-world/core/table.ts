import type { Card, Suit } from '../../kernel/cards';
import { movesFor } from '../../kernel/move';
import type { BaseCharacter, Table } from '../../kernel/table';
import type { Stance } from '../book/questions';

export const gamePhases = ['setup', 'between', 'encounter', 'moving', 'endgame', 'ended'] as const;
export type Phase = 'creation' | (typeof gamePhases)[number];

export const appealOutcomes = ['near', 'missed', 'succeeded', 'failed'] as const;

/** A card of the places deck, `home`, or the name of somewhere beyond the row that a bundle has taken her. */
export type Place = string;

export interface Character extends BaseCharacter {
  card?: Card;
  /** Dots on the ageing track, of about twelve years each. */
  age: number;
  custom?: string;
  stance?: Stance;
  value?: string;
  look?: string;
  parents: string[];
  partners: string[];
  scars: number;
  /** Slots of awareness that something other than a scar has closed for now. */
  burdens: number;
  awareness: number;
  /** Undefined while she is not at the table. */
  at?: Place;
  /** Whether any game has cast her. Until then the story does not touch her sheet. */
  entered: boolean;
  dead: boolean;
  /** She is alive, but cannot be played until the story brings her back. */
  withdrawn?: boolean;
  /** What the others wondered about her, at the end of her last game. */
  wonders: { text: string; by?: string; game: number }[];
}

export interface Custom {
  value?: string;
  ancestor?: string;
  era?: number;
  text?: string;
  marked: boolean;
}

export interface Need {
  suit: Suit;
  text: string;
  /** The game that drew it; 0 for one on the opening sheet. */
  game: number;
  /** Its place among that game's needs, or on the sheet. The first has none. */
  order?: number;
}

export interface Family {
  name: string;
  customs: Map<string, Custom>;
  places: Map<Card, { name?: string; ancestor?: string }>;
  /** Those still unmet. */
  needs: Need[];
}

/** A place in the row. */
export interface Spot {
  place: Place;
  awareness: number;
  /** A person lies face down above it. Which one is drawn only when she is turned up. */
  faceDown: boolean;
  /** This game has had an encounter here. */
  visited: boolean;
}

/** A secondary character who is out on the table. */
export interface Person {
  name: string;
  card?: Card;
  form?: string;
  pronouns?: string;
  at: Place;
}

export interface Other {
  name: string;
  card?: Card;
  form?: string;
  /** A stranger's. A member of the cast has hers on her sheet. */
  pronouns?: string;
  playedBy?: string;
  /** She is a member of the cast. */
  isCast: boolean;
}

export type Phrase = 'difficult' | 'dangerous';

export interface Challenge {
  kind: Phrase;
  /** `gamble` is the extra risk that a lost gamble brings. */
  degree: 'plain' | 'very' | 'gamble';
  /** Which saying of a phrase it belongs to. */
  action: number;
}

/** One saying of "That sounds difficult" or "That sounds dangerous". */
export interface Saying {
  kind: Phrase;
  /** The saying of the other phrase about the same action. */
  partner?: number;
  /** It came once its partner was settled, so a phrase that comes while it is open has the better claim to it. */
  isAfterthought?: boolean;
  isVeryMet?: boolean;
  isGivenUp?: boolean;
}

/** A question that may be asked with awareness. */
export interface Askable {
  text: string;
  /** What puts it on her list, in a few words. */
  source: string;
  cost: number;
  /** The custom that it marks. */
  custom?: string;
  /** Only this character may ask it. */
  who?: string;
}

export interface Encounter {
  main: string;
  place: Place;
  /** The place's opening question is still to be answered. */
  undescribed: boolean;
  other?: Other;
  /** Open ones, oldest first. */
  challenges: Challenge[];
  /**
   * The open ones as a file has them that goes on to pay for the danger of an action that was given up. Play goes by
   * `challenges` until a move fits only these.
   */
  lingering?: Challenge[];
  actions: number;
  /** By their `action`. */
  sayings: Map<number, Saying>;
  /** Nothing but phrases and their answers has come since the last phrase. */
  isAnswering?: boolean;
  /** The phrases that "very" could still answer, and who said them. */
  said: Partial<Record<Phrase, { by?: string; action: number }>>;
  /** Which kinds of "very" challenge she has come through. */
  overcame: Phrase[];
  /** Who paid for the main character. */
  helpers: string[];
  /** `near` waits for a payment or a setback, and `missed` for a setback. */
  appeal?: { need: Suit; outcome: (typeof appealOutcomes)[number] };
  lost: boolean;
  /** Where an effect has sent the main character, and the Other. They go once the encounter is over. */
  mustGo?: Place;
  otherMustGo?: Place;
  /** Questions that bundles add to the lists. */
  questions: Askable[];
  /** Need cards that lie face up, so the Other's need is none of them. */
  ruledOut: Suit[];
  /** The card that sets the scene, where the place has none. */
  card?: Card;
  /** The place that awareness is gathered from, if it is not this one. */
  source?: Place;
}

/** How far the family's history has been told (pp. 18-25). */
export interface Creation {
  /** From 1 to 4; 0 before it starts, and 5 when it is told. */
  era: number;
  /** From -3 to 3. */
  marker: number;
  pushes: { by: string; reason: string }[];
  customs: string[];
  /** The place that waits for its name. */
  place?: Card;
  /** Every place drawn so far, named or not. */
  drawn: Card[];
  named: Card[];
  /** Places whose native names were written down before the history named them. */
  native?: Card[];
}

/** The part of the table that is cleared for each game. */
interface GameTable {
  row: Spot[];
  persons: Person[];
  /** Person cards that a bundle holds out of the deck. */
  aside: Card[];
  /** `reprised` holds those of the cast who had played before. */
  setup: { draws: number; need: boolean; reprised: string[]; healers: string[] };
  rounds: number;
  round: number;
  /** Who starts each round. */
  first?: string;
  /** Who has had her turn in this round. */
  acted: string[];
  /** Who has been at the table in this game. */
  seated: string[];
  /** Offers to pay, each of one moment, that stand until this turn ends. */
  covers: { by: string; whom: string }[];
  /** Open, or closed and waiting for its move. */
  encounter?: Encounter;
  /** Whether the endgame's ceremonies have begun, and whether one of them named a place. */
  ending: { begun: boolean; named: boolean };
}

export interface FifthTable extends Table, GameTable {
  phase: Phase;
  family: Family;
  characters: Map<string, Character>;
  creation: Creation;
}

export const { move, amend } = movesFor<FifthTable>();

export function clearedTable(): GameTable {
  return {
    row: [],
    persons: [],
    aside: [],
    setup: { draws: 0, need: false, reprised: [], healers: [] },
    rounds: 2,
    round: 1,
    first: undefined,
    acted: [],
    seated: [],
    covers: [],
    encounter: undefined,
    ending: { begun: false, named: false },
  };
}

export function lay(table: Table): FifthTable {
  return {
    ...table,
    ...clearedTable(),
    phase: 'creation',
    family: { name: '', customs: new Map(), places: new Map(), needs: [] },
    characters: new Map(),
    creation: { era: 0, marker: 0, pushes: [], customs: [], drawn: [], named: [] },
  };
}

/** For a name that has been resolved. */
export function characterOf(table: FifthTable, name: string): Character {
  const character = table.characters.get(name);
  if (!character) throw new Error(`No character is called ${name}.`);
  return character;
}

/** Whether a name is a player's character's yet. Until a game casts her, it is free to mean someone or something else. */
export function hasEntered(table: FifthTable, name: string): boolean {
  return table.characters.get(name)?.entered === true;
}

/** For a move whose `when` has seen to it that there is one. */
export function encounterOf(table: FifthTable): Encounter {
  if (!table.encounter) throw new Error('No encounter is open.');
  return table.encounter;
}

const phaseComplaints: Partial<Record<Phase, string>> = {
  setup: 'That belongs to the setup of a game.',
  between: 'That can only be done between turns.',
  encounter: 'That can only be done during an encounter.',
  moving: 'That can only be done just after an encounter has closed.',
  endgame: 'That belongs to the endgame.',
};

/** Refuses outside these phases, naming the first of them. */
export function during(...phases: [Phase, ...Phase[]]): (table: FifthTable) => string | undefined {
  const complaint = phaseComplaints[phases[0]] ?? 'That cannot be done during a game.';
  return (table) => (phases.includes(table.phase) ? undefined : complaint);
}

export const duringEncounter = during('encounter');

export function duringGame({ phase }: FifthTable): string | undefined {
  return phase === 'creation' || phase === 'ended' ? 'That can only be done during a game.' : undefined;
}
