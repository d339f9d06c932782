import type { Refusal } from '../../kernel/problem';
import { pronounsOf } from '../../kernel/pronouns';
import { counted } from '../../kernel/spelling';
import { emit } from './events';
import { characterOf, type Character, type FifthTable } from './table';
import { helping } from './telling';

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

/** The offers to pay for her that can still be kept, oldest first (p. 9). */
export function coversFor(table: FifthTable, name: string): FifthTable['covers'] {
  const offered = table.covers.filter(({ whom }) => whom === name);
  return offered.filter(({ by }, index) => {
    const { awareness, at } = characterOf(table, by);
    const earlier = offered.slice(0, index).filter((cover) => cover.by === by);
    return at === characterOf(table, name).at && awareness > earlier.length;
  });
}

/** Whether she can `spend` it, with whatever others have offered to pay. */
export function needsAwareness(table: FifthTable, name: string, cost = 1, instead?: string): Refusal {
  const awareness = characterOf(table, name).awareness + coversFor(table, name).length;
  if (awareness >= cost) return undefined;
  const has = awareness ? `has only ${moments(awareness)}, and this takes ${cost}` : 'has no awareness to spend';
  return `${name} ${has}. ${instead ?? 'Gather some first, or have someone here offer to pay.'}`;
}

/** Takes her own awareness out of play, whatever anyone has offered. */
export function lose(table: FifthTable, name: string, amount = 1): void {
  const character = characterOf(table, name);
  character.awareness = Math.max(0, character.awareness - amount);
}

/** One character pays a moment for another. */
export function help(table: FifthTable, who: string, whom: string, says?: string): void {
  const { encounter } = table;
  lose(table, who);
  if (encounter?.main === whom && !encounter.helpers.includes(who)) encounter.helpers.push(who);
  emit(table, 'helped', { who, whom }, says, says && helping(who, whom));
}

/** Pays a cost: first from what others have offered, and the rest from her own. */
export function spend(table: FifthTable, name: string, cost = 1): void {
  const kept = coversFor(table, name).slice(0, cost);
  table.covers = table.covers.filter((cover) => !kept.includes(cover));
  for (const { by } of kept) help(table, by, name, `${by} pays a moment of awareness for ${name}.`);
  lose(table, name, cost - kept.length);
}

/** What she cannot hold is lost. */
export function gain(table: FifthTable, name: string, amount: number): void {
  const character = characterOf(table, name);
  character.awareness = Math.min(capacityOf(character), character.awareness + amount);
}

/** Takes her out of the story for good. */
export function die(table: FifthTable, name: string, says = `${name} dies.`, tells = says): void {
  const character = characterOf(table, name);
  character.dead = character.scars < fullCapacity;
  character.awareness = 0;
  const { encounter } = table;
  if (encounter?.main === name) {
    encounter.challenges = [];
    encounter.lingering = undefined;
    encounter.said = {};
    encounter.lost = false;
    if (encounter.appeal && encounter.appeal.outcome !== 'succeeded') encounter.appeal.outcome = 'failed';
  }
  emit(table, 'died', { who: name }, says, tells);
}

export function setScars(table: FifthTable, name: string, scars: number): void {
  const character = characterOf(table, name);
  const [wasAlive, before] = [isAlive(character), character.scars];
  character.scars = Math.max(0, Math.min(fullCapacity, scars));
  gain(table, name, 0);
  if (character.scars > before) emit(table, 'scarred', { who: name, scars: character.scars });
  if (wasAlive && !isAlive(character)) {
    die(
      table,
      name,
      `With ${pronounsOf(table, name).their} fifth scar, ${name} passes out of the story.`,
      `It is one scar too many, and ${name} passes out of the story.`,
    );
  }
}

export function takeScar(table: FifthTable, name: string): void {
  setScars(table, name, characterOf(table, name).scars + 1);
}
