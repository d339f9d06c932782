import { flag, line, many, number, offering, optional, plainOptions } from '../kernel/fields';
import { unknownName } from '../kernel/problem';
import { capitalised, counted, listed, matchName, quoted } from '../kernel/spelling';
import { member, needsAllPresent, present, refereeOr, sheetOf, theReferee } from '../party/table';
import { wordings } from '../kernel/wording';
import { allDo, spelledOut } from '../party/wording';
import { emit } from './events';
import { harmGroup as group, setbacksOf } from './setbacks';
import { baseFocus, newSceneState, move, type WandererTable } from './table';
import { month, week } from './terms';

function passNights(table: WandererTable, nights: number, sleepers: string[], first: string[] = []): void {
  table.day += nights;
  for (const name of table.cast) sheetOf(table, name).now = newSceneState();
  for (const who of sleepers) {
    const sheet = sheetOf(table, who);
    const minor = setbacksOf(sheet, 'minor');
    const eased = [...new Set([...first.flatMap((typed) => matchName(typed, minor) ?? []), ...minor])].slice(0, nights);
    for (const setback of eased) sheet.setbacks.delete(setback);
    if (eased.length) emit(table, 'recovered', { who }, `${who} sleeps off a setback: ${listed(eased)}.`);
    sheet.focus = baseFocus(sheet);
    if (table.houseRules['sleep-clears-fatigue']) sheet.fatigue = 0;
  }
}

function minorSetbacks(table: WandererTable, names: string[]): string[] {
  return [...new Set(names.flatMap((name) => setbacksOf(sheetOf(table, name), 'minor')))];
}

const sleep = move({
  fields: {
    sleep: many(member('Who gets a night of sleep')),
    easing: optional(
      many(
        offering(line("The minor setbacks to be rid of; by default, each sleeper's oldest"), (table: WandererTable) =>
          plainOptions(minorSetbacks(table, present(table))),
        ),
      ),
    ),
  },
  title: 'Sleep for the night',
  rule: 'A day passes. Each who sleeps is rid of one minor setback, and wakes with full focus.',
  group,
  asks: ['sleep', 'easing'],
  eagerness: 0.4,
  who: refereeOr('sleep'),
  candidates: (table) => [{ sleep: present(table) }],
  refusal: (table, { sleep, easing = [] }) => {
    if (!sleep.length) return 'Name who sleeps. For a night without sleep, let a day pass and mark it sleepless.';
    const minor = minorSetbacks(table, sleep);
    const stray = easing.find((typed) => !matchName(typed, minor));
    const complaint = `No sleeper has a minor setback called ${quoted(stray ?? '')}; worse ones heal as projects.`;
    return needsAllPresent(table, sleep, 'sleep') ?? (stray && unknownName(complaint, stray, minor, ['easing']));
  },
  apply: (table, { sleep, easing }) => passNights(table, 1, sleep, easing),
  narrate: ({ sleep }, table) => `${allDo(sleep, 'sleep')}. Day ${table.day + 1} dawns.`,
  tell: ({ sleep }) =>
    wordings(`${allDo(sleep, 'sleep')}, and morning comes`, `${allDo(sleep, 'sleep')} the night through`),
});

const elapse = move({
  fields: {
    elapse: number('How many days pass', 1, 3650),
    sleepless: optional(flag('Nobody gets a proper night of sleep')),
  },
  title: 'Let days pass',
  rule: 'Skip ahead, with a night of sleep for each day. A week is 7 days and a month 30, which is what recovery and practice are counted in.',
  group,
  asks: ['elapse'],
  eagerness: 0.3,
  who: theReferee,
  candidates: () => [{ elapse: week }],
  improvise: (_, __, luck) => ({ elapse: luck.pick([2, week, month, 2 * month]) }),
  apply: (table, { elapse, sleepless }) => passNights(table, elapse, sleepless ? [] : present(table)),
  narrate: ({ elapse, sleepless }, table) =>
    `After ${counted(elapse, 'day')}${sleepless ? ' without sleep' : ''}, it is day ${table.day + elapse}.`,
  tell: ({ elapse, sleepless }) => {
    const [days, how] = [
      elapse === 1 ? 'A day' : capitalised(spelledOut(elapse, 'day')),
      sleepless ? ' without sleep' : '',
    ];
    return elapse === 1
      ? wordings(`${days} passes${how}`, `${days} goes by${how}`)
      : wordings(`${days} pass${how}`, `${days} go by${how}`);
  },
});

export const restMoves = [sleep, elapse];
