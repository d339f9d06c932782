import { cardInWords } from '../../kernel/cards';
import { bare, character, optional } from '../../kernel/fields';
import type { Refusal } from '../../kernel/problem';
import { alternatives, sentence } from '../../kernel/spelling';
import { capacityOf, isAlive } from './awareness';
import { emit } from './events';
import { atPlace, dealPersons, inPlay, needsInRow, place } from './row';
import { mainCharacter } from './speakers';
import { characterOf, during, move, type FifthTable } from './table';
import { settleTurn, whoseTurn } from './turns';

const group = 'The evening';
const betweenTurns = during('between');

/** Why she cannot join these others at the table. */
export function castingRefusal(table: FifthTable, name: string, others: string[]): Refusal {
  const sheet = characterOf(table, name);
  if (!isAlive(sheet)) return `${name} has passed out of the story. Create or choose another character.`;
  if (sheet.withdrawn)
    return `${name} is missing, and cannot be played until found. Create or choose another character.`;
  const twin = others.find((other) => other !== name && sheet.card && characterOf(table, other).card === sheet.card);
  return (
    twin &&
    `${name} and ${twin} both hold the ${cardInWords(sheet.card ?? '')}. Give one another card, or let one sit this game out.`
  );
}

/** A character starts each game full, but does not refill by stepping out. */
export function seat(table: FifthTable, name: string): void {
  if (table.seated.includes(name)) return;
  const sheet = characterOf(table, name);
  table.seated.push(name);
  sheet.awareness = isAlive(sheet) ? capacityOf(sheet) : 0;
  emit(table, 'seated', { who: name, first: !sheet.entered });
  sheet.entered = true;
}

function absent(table: FifthTable): string[] {
  return [...table.characters].filter(([, sheet]) => sheet.at === undefined && isAlive(sheet)).map(([name]) => name);
}

const arrive = move({
  fields: { arrive: character('Who arrives', absent), at: optional(place('Where; by default, home')) },
  title: 'Arrive late',
  rule: 'A player who comes late joins between turns, at any place in the row. She takes the last seat, and has a turn in this round.',
  group,
  eagerness: (table, { arrive }) => {
    const { player } = characterOf(table, arrive);
    return inPlay(table).some((name) => characterOf(table, name).player === player) ? 0 : 2;
  },
  when: betweenTurns,
  label: ({ arrive }) => `${arrive} arrives`,
  draw: () => ({ at: 'home' }),
  refusal: (table, { arrive, at = 'home' }) =>
    (inPlay(table).includes(arrive) ? `${arrive} is already at the table, and moves after an encounter.` : undefined) ??
    castingRefusal(table, arrive, table.cast) ??
    needsInRow(table, at),
  apply: (table, { arrive, at = 'home' }) => {
    const sheet = characterOf(table, arrive);
    if (!table.cast.includes(arrive)) table.cast.push(arrive);
    seat(table, arrive);
    sheet.at = at;
    // Her card is hers, whoever it stood for until now.
    for (const person of table.persons) if (person.card === sheet.card) person.card = undefined;
    table.aside = table.aside.filter((card) => card !== sheet.card);
    dealPersons(table);
  },
  narrate: ({ arrive, at = 'home' }, table) => sentence(`${arrive} arrives ${atPlace(table, at)}`),
});

const leave = move({
  fields: { leave: character('Who leaves', inPlay) },
  title: 'Leave early',
  rule: 'A player who has to go leaves between turns. Her character fades into the family, and may arrive again.',
  group,
  eagerness: 0.05,
  when: betweenTurns,
  label: ({ leave }) => `${leave} leaves`,
  refusal: (table, { leave }) =>
    inPlay(table).includes(leave)
      ? undefined
      : `${leave} is not at the table. Only ${alternatives(inPlay(table))} can leave.`,
  apply: (table, { leave }) => {
    characterOf(table, leave).at = undefined;
    settleTurn(table);
  },
  narrate: ({ leave }) => `${leave} leaves the story for tonight.`,
});

const pass = move({
  fields: { pass: bare('Skips this turn') },
  title: 'Pass the turn',
  who: mainCharacter,
  rule: 'Skip a turn. With no encounter, the places gain no awareness.',
  group,
  eagerness: 0.15,
  when: betweenTurns,
  label: (_, table) => `${whoseTurn(table)} passes`,
  apply: (table) => {
    table.acted.push(whoseTurn(table) ?? '');
    table.covers = [];
    settleTurn(table);
  },
  narrate: (_, table) => `${whoseTurn(table)} passes.`,
});

const extend = move({
  fields: { extend: bare('Adds a round') },
  title: 'Play another round',
  rule: 'Add a round to the game, at any time between turns until the endgame has begun.',
  group,
  eagerness: 0.08,
  when: (table) =>
    table.phase === 'endgame' && !table.ending.begun && inPlay(table).length ? undefined : betweenTurns(table),
  apply: (table) => {
    table.rounds += 1;
    if (table.phase !== 'endgame') return;
    table.phase = 'between';
    if (whoseTurn(table)) return;
    table.round += 1;
    table.acted = [];
  },
  narrate: () => 'The table agrees on another round.',
});

const adjourn = move({
  fields: { adjourn: bare('Goes to the endgame now') },
  title: 'End the game early',
  rule: 'Skip the turns that are left and go to the endgame.',
  group,
  eagerness: 0.05,
  when: betweenTurns,
  apply: (table) => {
    table.rounds = table.round;
    table.phase = 'endgame';
  },
  narrate: () => 'The table goes to the endgame early.',
});

export const eveningMoves = [pass, arrive, leave, extend, adjourn];
