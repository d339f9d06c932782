import { bare, character, words } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import { sentence } from '../kernel/spelling';
import { wordings } from '../kernel/wording';
import { emit } from './events';
import {
  gameMovesFor,
  living,
  member,
  needsLiving,
  needsPresent,
  present,
  refereeOr,
  sheetOf,
  theReferee,
  type PartyTable,
} from './table';

const move = gameMovesFor<PartyTable>();
const group = 'The evening';

function recover(table: PartyTable): void {
  emit(table, 'recovering', {});
}

/** How long the scene has run, which tells a bot when to move on. */
function sceneLength({ tally }: PartyTable): number {
  return [...tally.values()].reduce((sum, count) => sum + count, 0);
}

export const scene = move({
  fields: { scene: words('Where the party is, and what is going on') },
  title: 'Set a scene',
  rule: 'Say where the story goes next. A scene lasts until the next one is set, and has its own section in the log.',
  group: 'The scene',
  opensScene: true,
  followedBy: ['say'],
  asks: ['scene'],
  eagerness: (table) => (table.scenes.length ? Math.max(0, sceneLength(table) - 20) / 4 : 100),
  who: theReferee,
  label: (_, table) => (table.scenes.length ? 'Set the next scene' : 'Set the first scene'),
  recover,
  apply: (table, { scene }) => void Object.assign(table, { phase: 'scene', setting: scene, throws: [] }),
  narrate: ({ scene }) => (scene ? sentence(scene) : 'A new scene begins.'),
});

function absent(table: PartyTable): string[] {
  const here = present(table);
  return living(table).filter((name) => !here.includes(name));
}

const arrive = move({
  fields: { arrive: character('Who arrives', absent) },
  title: 'Arrive late',
  rule: 'A player who comes late, comes back or has made a new character joins the scene as it stands.',
  group,
  eagerness: (table, { arrive }) =>
    present(table).some((name) => sheetOf(table, name).player === sheetOf(table, arrive).player) ? 0 : 2,
  who: refereeOr('arrive'),
  label: ({ arrive }) => `${arrive} arrives`,
  refusal: (table, { arrive }) =>
    present(table).includes(arrive) ? `${arrive} is already at the table, and can play.` : needsLiving(table, arrive),
  apply: (table, { arrive }) => {
    table.away = table.away.filter((name) => name !== arrive);
    if (table.cast.includes(arrive)) return;
    table.cast.push(arrive);
    emit(table, 'seated', { who: arrive });
  },
  narrate: ({ arrive }) => `${arrive} arrives.`,
  tell: ({ arrive }) => wordings(`${arrive} arrives`, `${arrive} joins the others`),
});

const leave = move({
  fields: { leave: member('Who leaves') },
  title: 'Leave early',
  rule: 'A player who has to go takes a character out of the scene. Nobody waits for that character, who may arrive again.',
  group,
  eagerness: 0.04,
  who: refereeOr('leave'),
  label: ({ leave }) => `${leave} leaves`,
  refusal: (table, { leave }) => needsPresent(table, leave),
  apply: (table, { leave }) => void table.away.push(leave),
  narrate: ({ leave }) => `${leave} leaves the story for tonight.`,
});

/** `rule` says what the game does when an evening ends. */
export function eveningMoves(rule: string): MoveRule[] {
  const end = move({
    fields: { end: bare('Ends the game') },
    title: 'End the game',
    rule,
    group,
    eagerness: (table) => (table.scenes.length < 3 ? 0 : Math.max(0, sceneLength(table) - 15)),
    recover,
    apply: (table) => {
      table.phase = 'ended';
      emit(table, 'game-ended', {});
    },
    narrate: () => 'The game ends.',
  });
  return [arrive, leave, end];
}
