import { named, type Entity } from '../kernel/entity';
import { sentences } from './log-content';
import { firstClause } from '../kernel/spelling';
import type { PartyTable } from './table';

/** A scene's setting may go on to say what is happening there, so a place is known by its first clause. */
export function settingEntities({ phase, setting }: PartyTable): Entity[] {
  const name = firstClause(setting);
  return phase === 'scene' && name ? [named('place', name)] : [];
}

/** The characters in full, given what a game says of each one's sheet. */
export function explainedCharacters({ characters }: PartyTable, factsOf: (name: string) => string[]): Entity[] {
  return [...characters].map(([name, { pronouns, player }]) => ({
    ...named('character', name),
    explain: () => ({
      title: pronouns ? `${name} (${pronouns})` : name,
      facts: [...factsOf(name), ...sentences(player && `Played by ${player}`)],
    }),
  }));
}
