import { refuse, type Refusal } from '../../kernel/problem';
import { inPlay } from './row';
import { encounterOf, type FifthTable } from './table';

/** The player behind a name, which may be a character's or her own. */
export function voiceOf(table: FifthTable, name: string): string {
  return table.characters.get(name)?.player ?? name;
}

export function isSameVoice(table: FifthTable, one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && other !== undefined && voiceOf(table, one) === voiceOf(table, other);
}

/** How many people are playing. With one or two, the rules that need more speakers do not ask for them. */
export function voices(table: FifthTable): number {
  return new Set(inPlay(table).map((name) => voiceOf(table, name))).size;
}

/** The character who acts when `by` speaks in an encounter: by default, the main character. */
export function actorOf(table: FifthTable, by: string | undefined): string {
  if (by === undefined) return encounterOf(table).main;
  return table.characters.has(by) ? by : (table.cast.find((name) => voiceOf(table, name) === by) ?? by);
}

export function needsActor(table: FifthTable, by: string | undefined): Refusal {
  if (table.characters.has(actorOf(table, by))) return undefined;
  return refuse(`${by} has no character in this game. Name a character who is here.`, ['by']);
}

export function onlyMainSpeaks(table: FifthTable, by: string | undefined, main = encounterOf(table).main): Refusal {
  if (by === undefined || isSameVoice(table, by, main)) return undefined;
  return refuse(`Only ${main}'s player can say that. Change "by", or leave it out.`, ['by']);
}

export function mainIsSilent(table: FifthTable, by: string | undefined, key = 'by'): Refusal {
  const { main } = encounterOf(table);
  if (!isSameVoice(table, by, main) || voices(table) < 2) return undefined;
  return refuse(`${main} is the main character here, so that falls to any other player.`, [key]);
}

/** Those who may speak against the main character. */
export function otherVoices(table: FifthTable): string[] {
  return inPlay(table).filter((name) => !table.encounter || !mainIsSilent(table, name));
}
