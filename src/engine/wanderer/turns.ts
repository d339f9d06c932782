import { choice, flag, many, optional, words } from '../kernel/fields';
import { listed, sentence } from '../kernel/spelling';
import { member, needsAllPresent, present, sheetOf, theReferee } from '../party/table';
import { wordings } from '../kernel/wording';
import { emit } from './events';
import { needsTurn, spendTurn } from './actions';
import { newSceneState, move, waiting, type WandererTable } from './table';
import { positions, type Position } from './terms';

export const worldGroup = 'The world';

const position = optional(choice('How much danger they are in; by default, as it stands', positions));

function threaten(table: WandererTable, text: string, against: string[], position?: Position): void {
  for (const name of against) {
    const { now } = sheetOf(table, name);
    now.threat = { text, position: position ?? now.position };
    now.lastAction = undefined;
  }
}

function threatInWords(against: string[], position?: Position): string {
  const danger = position ? `, in a ${position} position` : '';
  return `${listed(against)} ${against.length > 1 ? 'are' : 'is'} under threat${danger}.`;
}

/** Only for a threat that the group has put no words to. */
function dangerTo(against: string[]): string[] {
  return wordings(`Danger closes in on ${listed(against)}`, `Something threatens ${listed(against)}`);
}

const pass = move({
  fields: { pass: member('Who lets the turn go by') },
  title: 'Pass the turn',
  rule: 'Do nothing that needs a roll this turn, so that the world need not wait.',
  group: 'Your turn',
  eagerness: 0.4,
  label: ({ pass }) => `${pass} passes`,
  refusal: (table, { pass }) => needsTurn(table, pass),
  apply: (table, { pass }) => spendTurn(sheetOf(table, pass)),
  narrate: ({ pass }) => `${pass} lets the turn go by.`,
});

const threat = move({
  fields: { threat: words('What is about to happen'), against: many(member('Whom it threatens')), position },
  title: 'Make a threat',
  rule: 'The world player says what will happen unless it is stopped, to open a scene or to answer a miss. Each wanderer under threat can react with the next turn that they have.',
  group: worldGroup,
  asks: ['threat', 'against', 'position'],
  eagerness: 0.6,
  who: theReferee,
  candidates: (table) => [{ against: present(table) }],
  improvise: (table, _, luck) => ({
    against: luck.shuffled(present(table)).slice(0, 2),
    position: luck.pick(positions),
  }),
  refusal: (table, { against }) =>
    against.length ? needsAllPresent(table, against, 'against') : 'Choose whom it threatens.',
  apply: (table, { threat, against, position }) => threaten(table, threat, against, position),
  narrate: ({ threat, against, position }) =>
    `${threat && sentence(threat)} ${threatInWords(against, position)}`.trim(),
  tell: ({ threat, against }) => (threat ? undefined : dangerTo(against)),
});

const world = move({
  fields: {
    world: words('What comes of it all, and what the world does next'),
    against: optional(many(member('Whom that threatens'))),
    position,
    changed: optional(flag('Things have changed, so anyone may try the same action again')),
  },
  title: "Take the world's turn",
  rule: 'Once every wanderer has acted, reacted or passed, the world player tells what comes of it all at once, then moves for the world. A threat that nobody reacted to may now land. A new turn begins.',
  group: worldGroup,
  asks: ['world', 'against'],
  eagerness: 6,
  who: theReferee,
  improvise: (table, _, luck) =>
    luck.roll(2) === 1 ? {} : { against: luck.shuffled(present(table)).slice(0, 2), position: luck.pick(positions) },
  refusal: (table, { against = [] }) =>
    waiting(table).length
      ? `The world answers once everyone has had the turn. ${listed(waiting(table))} can still act, react or pass.`
      : needsAllPresent(table, against, 'against'),
  recover: (table) => {
    for (const name of waiting(table)) sheetOf(table, name).now.turn = 'done';
  },
  apply: (table, { world, against = [], position, changed }) => {
    for (const who of table.cast) {
      const { now, gone } = sheetOf(table, who);
      if (now.threat?.ignored && !gone) {
        Object.assign(now, { struck: now.threat.position, threat: undefined });
        emit(table, 'threat-unanswered', { who }, `${who} did not react, so the threat may land.`);
      }
      Object.assign(now, { turn: 'waiting', worked: undefined });
      if (changed) now.lastAction = undefined;
    }
    table.turn += 1;
    threaten(table, world, against, position);
  },
  narrate: ({ world, against, position }) =>
    `${world ? sentence(world) : 'The world takes its turn.'} ${against?.length ? threatInWords(against, position) : ''}`.trim(),
  tell: ({ world, against = [] }) => (world || !against.length ? undefined : dangerTo(against)),
});

export function openScene(table: WandererTable): void {
  table.turn = 1;
  for (const name of table.cast) sheetOf(table, name).now = newSceneState();
}

export const turnMoves = [pass, world, threat];
