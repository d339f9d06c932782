import type { Refusal } from '../../kernel/problem';
import { pronounsOf } from '../../kernel/pronouns';
import { counted } from '../../kernel/spelling';
import { emit } from './events';
import { characterOf, type Character, type FifthTable } from './table';

export const fullCapacity = 5;

export function capacityOf({ scars, burdens }: Character): number {
  return Math.max(0, fullCapacity - scars - burdens);
}

/** Whether she can still affect the world (p. 39). */
export function isAlive(character: Character): boolean {
  return !character.dead && character.scars < fullCapacity;
}

/** How much more awareness she can hold. */
export function roomOf(table: FifthTable, name: string): number {
  const character = characterOf(table, name);
  return capacityOf(character) - character.awareness;
}

export function moments(count: number): string {
  return `${counted(count, 'moment')} of awareness`;
}

export function needsAwareness(table: FifthTable, name: string, cost = 1, instead?: string): Refusal {
  const { awareness } = characterOf(table, name);
  if (awareness >= cost) return undefined;
  const has = awareness ? `has only ${moments(awareness)}, and this takes ${cost}` : 'has no awareness to spend';
  return `${name} ${has}. ${instead ?? 'Gather some first, or leave it to someone else here.'}`;
}

/** Spent awareness leaves play. */
export function spend(table: FifthTable, name: string, cost = 1): void {
  const character = characterOf(table, name);
  character.awareness = Math.max(0, character.awareness - cost);
}

/** What she cannot hold is lost. */
export function gain(table: FifthTable, name: string, amount: number): void {
  const character = characterOf(table, name);
  character.awareness = Math.min(capacityOf(character), character.awareness + amount);
}

/** Takes her out of the story for good. */
export function die(table: FifthTable, name: string, says = `${name} dies.`): void {
  const character = characterOf(table, name);
  character.dead = character.scars < fullCapacity;
  character.awareness = 0;
  const { encounter } = table;
  if (encounter?.main === name) {
    encounter.challenges = [];
    encounter.said = {};
    encounter.lost = false;
    if (encounter.appeal && encounter.appeal.outcome !== 'succeeded') encounter.appeal.outcome = 'failed';
  }
  emit(table, 'died', { who: name }, says);
}

export function setScars(table: FifthTable, name: string, scars: number): void {
  const character = characterOf(table, name);
  const [wasAlive, before] = [isAlive(character), character.scars];
  character.scars = Math.max(0, Math.min(fullCapacity, scars));
  gain(table, name, 0);
  if (character.scars > before) emit(table, 'scarred', { who: name, scars: character.scars });
  if (wasAlive && !isAlive(character)) {
    die(table, name, `With ${pronounsOf(table, name).their} fifth scar, ${name} passes out of the story.`);
  }
}

export function takeScar(table: FifthTable, name: string): void {
  setScars(table, name, characterOf(table, name).scars + 1);
}
