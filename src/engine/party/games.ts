import { botName } from '../kernel/bot-words';
import type { Chance } from '../kernel/chance';
import { allBut } from '../kernel/debts';
import { line, optional } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import { asProblem, refuse, type Problem } from '../kernel/problem';
import type { Debt, Whereabouts } from '../kernel/rule-set';
import { gameStep, quickStartStep } from '../kernel/sheet-steps';
import type { Mapping } from '../kernel/normalize';
import { emit } from './events';
import { living, needsLiving, playersWithoutCharacter, sheetOf, type PartyTable } from './table';

/** One character for each player, last game's first. */
function usualCast(table: PartyTable): string[] {
  const byPlayer = new Map<string, string>();
  for (const name of [...table.cast, ...living(table)]) {
    const { player = name, gone } = sheetOf(table, name);
    if (!gone && !byPlayer.has(player)) byPlayer.set(player, name);
  }
  return [...byPlayer.values()];
}

/** `key` is the game's own word, in a header, for who runs the world. */
export function partyGame(key: string, help: string, rule: string): MoveRule {
  return gameStep({
    fields: { [key]: optional(line(help)) } as Record<never, never>,
    rule,
    isOver: (table: PartyTable) => table.phase === 'ended',
    available: living,
    suggest: (table) => ({ ...(table.referee && { [key]: table.referee }), cast: usualCast(table) }),
    eagerness: (table) => (playersWithoutCharacter(table).length ? 0 : 3),
    improvise: () => ({ [key]: 'Host' }),
    refusal: (table, cast) => {
      const why = cast.map((name) => needsLiving(table, name)).find(Boolean);
      return why && refuse(why, ['cast']);
    },
  });
}

export function partyQuickStart(character: string, referee: string, readyMade: Record<string, Mapping>): MoveRule {
  return quickStartStep(
    `Take one invented ${character} for each player you name. Leave out ${referee}, who needs none. Everything on the sheets can be changed.`,
    (players) => ({
      characters: Object.fromEntries(
        Object.entries(readyMade)
          .slice(0, players.length)
          .map(([name, sheet], seat) => [name, { player: players[seat], ...sheet }]),
      ),
    }),
  );
}

export function seatParty(table: PartyTable, referee: unknown): Problem[] {
  Object.assign(table, { phase: 'setup', setting: '', away: [], throws: [] });
  if (typeof referee === 'string') {
    table.referee = referee;
    // Having no character, this player could not otherwise be named under `by`.
    if (!table.players.includes(referee)) table.players.push(referee);
  }
  const problems = table.cast.flatMap((name, index) => {
    const why = needsLiving(table, name);
    return why ? [asProblem(why, ['cast', index])] : [];
  });
  table.cast = table.cast.filter((name) => !sheetOf(table, name).gone);
  for (const who of table.cast) emit(table, 'seated', { who });
  return problems;
}

/** What the referee owes, holding up nothing. `title` stands in while no game has named one. */
export function refereeDebt({ referee }: PartyTable, title: string, what: string, verb: string): Debt {
  return { who: referee ? [referee] : [], what: `${referee ?? title} ${what}.`, settledBy: [verb], allows: allBut() };
}

/** What comes next outside a scene, or undefined within one. */
export function betweenScenes(table: PartyTable, character: string, referee: string): Whereabouts | undefined {
  const { phase } = table;
  if (phase === 'scene') return undefined;
  if (phase === 'setup') return { phase, next: `${referee} sets the first scene.` };
  if (!living(table).length) {
    const quickly = table.characters.size ? '' : ', or take the quick start';
    return { phase, next: `Create a ${character} for each player${quickly}.` };
  }
  return { phase, next: `Start the ${table.game ? 'next' : 'first'} game, or create another ${character}.` };
}

export function blankCharacter(table: PartyTable): { character: string; player?: string } {
  const [player] = playersWithoutCharacter(table);
  return { character: `Character ${table.characters.size + 1}`, ...(player && { player }) };
}

export function wantsCharacter(table: PartyTable): number {
  return playersWithoutCharacter(table).length ? 3 : 0;
}

export function botCharacter(luck: Chance): { character: string; pronouns?: string } {
  return { character: botName(luck), pronouns: luck.pick(['she/her', 'he/him', 'they/them']) };
}
