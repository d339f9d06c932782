import { offering, optional, speaker } from '../../kernel/fields';
import type { Allowed } from '../../kernel/move';
import { refuse, type Refusal } from '../../kernel/problem';
import { anyone, only, playerOf } from '../../kernel/who';
import { inPlay, needsPresent, present } from './row';
import { encounterOf, hasEntered, type FifthTable } from './table';
import { whoseTurn } from './turns';

export function isSamePlayer(table: FifthTable, one: string, other: string): boolean {
  return playerOf(table, one) === playerOf(table, other);
}

/** How many people are playing. With one or two, the rules that need more speakers do not ask for them. */
export function playerCount(table: FifthTable): number {
  return new Set(inPlay(table).map((name) => playerOf(table, name))).size;
}

/** The `by` of a move that a character present pays for. */
export const actor = optional(
  offering(speaker('Who does it; by default, the main character'), (table: FifthTable) => present(table)),
);

/** The character who acts when `by` speaks in an encounter: by default, the main character. */
export function actorOf(table: FifthTable, by: string | undefined): string {
  if (by === undefined) return encounterOf(table).main;
  return hasEntered(table, by) ? by : (table.cast.find((name) => playerOf(table, name) === by) ?? by);
}

export function needsActor(table: FifthTable, by: string | undefined): Refusal {
  if (table.characters.has(actorOf(table, by))) return undefined;
  return refuse(`${by} has no character in this game. Name a character who is here.`, ['by']);
}

export function needsActorHere(table: FifthTable, by: string | undefined): Refusal {
  return needsActor(table, by) ?? needsPresent(table, actorOf(table, by));
}

/** Those who may speak against the main character. */
export function opponents(table: FifthTable): string[] {
  const main = playerCount(table) > 1 ? table.encounter?.main : undefined;
  return inPlay(table).filter((name) => main === undefined || !isSamePlayer(table, name, main));
}

/* Who may make a move. */

/** Whoever has the turn, who in an encounter is the main character. */
export function mainCharacter(table: FifthTable): Allowed {
  return only(whoseTurn(table));
}

export function theActor(table: FifthTable, { by }: { by?: string }): Allowed {
  return only(actorOf(table, by));
}

export function otherPlayers(table: FifthTable): Allowed {
  const { main } = encounterOf(table);
  const why = `${main} is the main character here, so that falls to any other player.`;
  return playerCount(table) > 1 ? { except: [main], why } : anyone();
}

/** Until the table says who plays the Other, any player who could. */
export function othersPlayer(table: FifthTable): Allowed {
  const playedBy = encounterOf(table).other?.playedBy;
  return playedBy ? only(playedBy, `${playedBy} plays the Other, and so decides that.`) : otherPlayers(table);
}
