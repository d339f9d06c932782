import { number, playersOf } from '../../kernel/fields';
import { asProblem, refuseAt, type Problem } from '../../kernel/problem';
import type { GameHeader } from '../../kernel/rule-set';
import { gameStep } from '../../kernel/sheet-steps';
import { playerOf } from '../../kernel/who';
import { isAlive } from './awareness';
import { castingRefusal, seat } from './evening';
import { layPlace } from './row';
import { characterOf, clearedTable, type Character, type FifthTable } from './table';
import { withdrawValues } from './playset';

const canBePlayed = (sheet: Character): boolean => isAlive(sheet) && !sheet.withdrawn;

/** Those who can be played. */
export function living(table: FifthTable): string[] {
  return [...table.characters].filter(([, sheet]) => canBePlayed(sheet)).map(([name]) => name);
}

/** The players who have no living character. */
export function playersWithoutCharacter(table: FifthTable): string[] {
  const playing = living(table).map((name) => playerOf(table, name));
  return playersOf(table).filter((player) => !playing.includes(player));
}

/** One character for each player, the earliest in `names` that can sit with the rest. */
function castFrom(table: FifthTable, names: string[]): string[] {
  const cast: string[] = [];
  for (const name of names) {
    const isSeated = cast.some((other) => playerOf(table, other) === playerOf(table, name));
    if (!isSeated && !castingRefusal(table, name, cast)) cast.push(name);
  }
  return cast;
}

export const game = gameStep({
  fields: { rounds: number('How many rounds: 2 is short, 3 average, 4 long and 5 epic', 1, 99) },
  rule: 'Choose who plays tonight, one character each, and how many rounds. In a round everyone sets one encounter, which takes about an hour in all.',
  page: 29,
  isOver: (table: FifthTable) => table.phase === 'ended',
  available: living,
  suggest: (table) => ({ rounds: table.rounds, cast: castFrom(table, [...table.cast, ...living(table)]) }),
  eagerness: (table) =>
    playersWithoutCharacter(table).length || (table.creation.era > 0 && table.creation.era < 5) ? 0 : 4,
  improvise: (table, _, luck) => ({ rounds: 1 + luck.roll(2), cast: castFrom(table, luck.shuffled(living(table))) }),
  refusal: (table, cast) => refuseAt(cast.map((name) => castingRefusal(table, name, cast)).find(Boolean), 'cast'),
});

/** Steps 1 to 6 of the setup (p. 29). */
export function startGame(table: FifthTable, header: GameHeader): Problem[] {
  Object.assign(table, clearedTable(), { phase: 'setup' }, header.rounds ? { rounds: header.rounds } : {});
  for (const sheet of table.characters.values()) sheet.at = undefined;
  withdrawValues(table);
  layPlace(table, 'home', 1);

  const problems = table.cast.flatMap((name, index): Problem[] => {
    const earlier = table.cast.slice(0, index);
    const why = castingRefusal(table, name, earlier);
    if (why) return [asProblem(why, ['cast', index])];
    const double = earlier.find((other) => playerOf(table, other) === playerOf(table, name));
    const message = `${playerOf(table, name)} plays both ${double} and ${name}. The book gives each player one character in a game.`;
    return double ? [{ severity: 'warning', message, path: ['cast', index] }] : [];
  });
  table.cast = table.cast.filter((name) => canBePlayed(characterOf(table, name)));
  // A file's first game may take up a saga played on paper, so its whole cast counts as reprised.
  table.setup.reprised = table.cast.filter((name) => table.game === 1 || characterOf(table, name).entered);
  for (const name of table.cast) seat(table, name);
  // With nobody to begin, the setup could never end.
  if (!table.cast.length) table.phase = 'endgame';
  return problems;
}
