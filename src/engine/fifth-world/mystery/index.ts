import { choice, number } from '../../kernel/fields';
import { mappingOf } from '../../kernel/normalize';
import { refuse, refuseAt } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { byNameShape, choiceShape, flagShape, listShape, nameShape, sheetShape, wordsShape } from '../../kernel/shapes';
import { counted } from '../../kernel/spelling';
import { carriedOver, correcting } from '../core/pursuits';
import type { FifthTable } from '../core/table';
import { clueMoves } from './clues';
import { events } from './events';
import { invariants } from './invariants';
import { meetingTheMystery, mysteryMoves } from './moves';
import { changeClues, isReady, mysteriesOf, mysteryOf, openQuestions } from './sheet';
import { entities } from './entities';

const shape = byNameShape(
  'Mysteries still open when this file starts, by their question',
  nameShape('A question', { 'x-defines': 'mystery' }),
  sheetShape('A mystery', {
    clues: listShape(
      'Its clues, in the order gathered',
      sheetShape('A clue', {
        text: wordsShape('What it states'),
        color: choiceShape('The colour of the card that gave it', ['red', 'black']),
        from: nameShape('Who gave it', { 'x-may-refer': 'character' }),
        holds: flagShape('Whether it proved true; leave it out until it is verified'),
      }),
    ),
  }),
);

const familySheet = carriedOver('mysteries', shape, (table, question, { clues = [] }) => {
  mysteriesOf(table).open.set(question, { question, clues: clues.map((one) => ({ text: '', color: 'red', ...one })) });
  const why = 'This clue has no "color" to verify it by. Give red or black.';
  return clues.map(({ color, holds }, index) => refuseAt(!color && holds === undefined && why, 'clues', index));
});

const correction = correcting({
  kind: 'a mystery',
  names: openQuestions,
  fields: {
    'clue-number': number('The clue to correct, counted from the first', 1, 999),
    verdict: choice('What that clue is', ['sound', 'unsound', 'unverified'], {
      'x-synonyms': { true: 'sound', false: 'unsound' },
    }),
  },
  current: (table, question) => {
    const clues = mysteryOf(table, question)?.clues ?? [];
    const holds = clues.at(-1)?.holds;
    const verdict = holds === undefined ? 'unverified' : holds ? 'sound' : 'unsound';
    return clues.length ? { 'clue-number': clues.length, verdict } : undefined;
  },
  refusal: (table, question, { 'clue-number': nth, verdict }) => {
    const count = mysteryOf(table, question)?.clues.length ?? 0;
    if (nth === undefined || verdict === undefined) return 'Give both a "clue-number" and its "verdict".';
    return Number(nth) > count
      ? refuse(`That mystery has ${counted(count, 'clue')}. Choose one that it has.`, ['clue-number'])
      : undefined;
  },
  apply: (table, question, { 'clue-number': nth, verdict }) => {
    const found = mysteryOf(table, question);
    const holds = verdict === 'unverified' ? undefined : verdict === 'sound';
    if (found) changeClues(table, found, (clues) => Object.assign(clues[Number(nth) - 1] ?? {}, { holds }));
  },
});

/** Questions of the group's own choosing, with true answers (p. 51). */
export const mystery: Bundle<FifthTable> = {
  id: 'mystery',
  title: 'Mystery',
  headlines: { 'mystery-solved': ({ question }) => `The mystery “${String(question)}” was solved.` },
  lockable: true,
  events,
  invariants,
  moves: [...clueMoves, ...mysteryMoves],
  amendments: [meetingTheMystery, correction],
  ...familySheet,
  sheets: {
    ...familySheet.sheets,
    houseRules: { 'false-clues-count': flagShape('Any three verified clues open a mystery, true or false') },
  },
  entities,
  summary: (table) => {
    const { open: unsolved, solved } = mysteriesOf(table);
    const sheets = mappingOf(
      [...unsolved].map(([question, one]) => [question, { clues: one.clues, ready: isReady(table, one) }]),
    );
    return { mysteries: { open: sheets, solved: solved.count } };
  },
};
