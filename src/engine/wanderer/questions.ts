import { character, line, offering, optional, plainOptions, words } from '../kernel/fields';
import type { MoveRule } from '../kernel/move';
import { capitalised, matchName } from '../kernel/spelling';
import { only } from '../kernel/who';
import { warnOfTypo } from '../party/sheet-names';
import { duringGame, member, needsPresent, present, sheetOf } from '../party/table';
import { asObject, asSpeech } from '../kernel/wording';
import { withCircumstances } from './attempts';
import { emit } from './events';
import { actionRefusal, actionInWords, actors, resultOf, changed, takeAction, type Action } from './actions';
import { approachField, botRoll, drawRoll, isBig, rollFields } from './rolls';
import { move, type WandererTable } from './table';
import { approachesOf, attributes, questionsOf, type Attribute } from './terms';

const group = 'Questions';

export const inquiries: Record<Attribute, { verb: string; title: string; doing: string; studying: string }> = {
  strength: { verb: 'draw-out', title: 'Draw someone out', doing: 'draws someone out', studying: 'sounds out' },
  poise: { verb: 'read-the-room', title: 'Read the room', doing: 'reads the room', studying: 'takes the measure of' },
  insight: {
    verb: 'devote-attention',
    title: 'Devote your attention',
    doing: 'looks closely',
    studying: 'looks closely at',
  },
};

function inquiry(attribute: Attribute): MoveRule {
  const { verb, title, doing, studying } = inquiries[attribute];
  const among = approachesOf[attribute];
  const who = (action: object): string => String((action as Record<string, unknown>)[verb]);
  const aim = ({ about = '' }: { about?: string }): string => `${verb} ${about}`;
  return move({
    fields: {
      ...({ [verb]: member('Who wants to know') } as Record<never, never>),
      about: optional(line('Whom or what it is about', { 'x-may-refer': 'character' })),
      approach: approachField(among),
      changed,
      ...rollFields,
    },
    title,
    rule: `An action with an approach of ${capitalised(attribute)}: ${among.join(', ')}. A hit earns one question with an honest answer. With limited impact the answer leaves something out; with decisive or better there is a second question.`,
    group,
    asks: ['about', 'approach', 'skill'],
    eagerness: 0.7,
    candidates: (table) => actors(table, among, aim({})).map(([name, approach]) => ({ [verb]: name, approach })),
    label: (action) => `${who(action)} ${doing}`,
    draw: drawRoll,
    improvise: (table, action, luck) => botRoll(sheetOf(table, who(action)), luck, among) as Partial<Action>,
    refusal: (table, action) => actionRefusal(table, who(action), action, aim(action)),
    apply: (table, action) => {
      const name = who(action);
      warnOfTypo(table, 'about', action.about, table.characters.keys());
      const impact = takeAction(table, name, action, aim(action));
      if (!impact || impact === 'futile') return;
      const left = isBig(impact) ? 2 : 1;
      sheetOf(table, name).now.questions = { left, attribute, incomplete: impact === 'limited', about: action.about };
      emit(table, 'questions-earned', { who: name }, `${name} may ask ${left > 1 ? 'two questions' : 'a question'}.`);
    },
    narrate: (action, table) =>
      actionInWords(
        table,
        who(action),
        action.about ? `${doing} to learn about ${asObject(action.about)}` : doing,
        action,
      ),
    tell: (action, table) => {
      const impact = resultOf(sheetOf(table, who(action)), action);
      const tries = `${who(action)} ${action.about ? `${studying} ${asObject(action.about)}` : doing}`;
      const ends = !impact || impact === 'futile' ? [', but learns nothing', ', and is none the wiser'] : [''];
      return withCircumstances(
        action,
        ends.map((end) => tries + end),
      );
    },
  });
}

export function askers(table: WandererTable): string[] {
  return present(table).filter((name) => sheetOf(table, name).now.questions);
}

function questionsFor(table: WandererTable, by: unknown): string[] {
  const earned = table.characters.get(String(by ?? askers(table)[0]))?.now.questions;
  return earned ? questionsOf[earned.attribute] : Object.values(questionsOf).flat();
}

/** A question about a wanderer is for that wanderer's player. */
function answerer(table: WandererTable, about = ''): string {
  const name = matchName(about, table.characters.keys());
  return name ? (sheetOf(table, name).player ?? `${name}'s player`) : (table.referee ?? 'the world player');
}

const ask = move({
  fields: {
    ask: offering(line('The question, from the list or your own'), (table: WandererTable, { by }) =>
      plainOptions(questionsFor(table, by)),
    ),
    by: optional(character('Who asks', askers)),
    answer: optional(words('The honest answer')),
  },
  title: 'Ask a question',
  rule: "Ask a question that a hit has earned. The world player answers truthfully, or a wanderer's own player if it is about them. Without a hit, ask a free question, which may go unanswered.",
  group,
  asks: ['ask', 'answer'],
  eagerness: 20,
  when: (table) =>
    duringGame(table) ??
    (askers(table).length
      ? undefined
      : 'Nobody has earned a question by drawing someone out, reading the room or devoting attention. Ask a free question instead.'),
  candidates: (table) => askers(table).map((by) => ({ ask: questionsFor(table, by)[0], by })),
  who: (table, { by }) => only(by ?? askers(table)[0]),
  label: ({ by }) => `${by} asks a question`,
  draw: (table) => ({ by: askers(table)[0] }),
  improvise: (table, { by }, luck) => ({ ask: luck.pick(questionsFor(table, by)) }),
  refusal: (table, { by }) =>
    by === undefined || askers(table).includes(by)
      ? undefined
      : (needsPresent(table, by) ??
        `${by} has no question left, but ${askers(table)[0]} has. Ask a free question instead.`),
  apply: (table, { by = askers(table)[0] ?? '' }) => {
    const { now } = sheetOf(table, by);
    if (now.questions && --now.questions.left === 0) now.questions = undefined;
  },
  narrate: ({ ask, by }, table) => {
    const name = by ?? askers(table)[0] ?? '';
    const { about, incomplete } = sheetOf(table, name).now.questions ?? {};
    const partly = incomplete ? ' The answer leaves something out.' : '';
    return `${name} asks ${answerer(table, about)}: ${asSpeech(ask)}${partly}`;
  },
  tell: ({ ask, by }, table) => {
    const name = by ?? askers(table)[0] ?? '';
    return [`${name} wants to know: ${asSpeech(ask)}`, `${name} wonders: ${asSpeech(ask)}`];
  },
});

export const questionMoves = [ask, ...attributes.map(inquiry)];
