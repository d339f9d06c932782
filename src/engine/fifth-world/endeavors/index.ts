import { suitOf } from '../../kernel/cards';
import { shares, suit } from '../../kernel/fields';
import { mappingOf } from '../../kernel/normalize';
import { refuseAt } from '../../kernel/problem';
import type { Bundle } from '../../kernel/rule-set';
import { byNameShape, choiceShape, nameShape, sheetShape } from '../../kernel/shapes';
import { carriedOver, correcting, tooEarlyKey } from '../core/pursuits';
import { amend, type FifthTable } from '../core/table';
import { events } from './events';
import { invariants } from './invariants';
import { endeavorMoves, endeavorNames, laborReactions } from './moves';
import {
  divisionRefusal,
  doneRefusal,
  endeavorsOf,
  finishIfDone,
  laborFrom,
  laborLeft,
  laborOfScale,
  scales,
  totalOf,
  type Labor,
} from './sheet';
import { entities } from './entities';

const done = shares(suit('The labor already done, by suit'), 11);

const shape = byNameShape(
  'Endeavors under way when this file starts, by name',
  nameShape('An endeavor', { 'x-defines': 'endeavor' }),
  sheetShape('An endeavor', {
    scale: choiceShape('Its scale; by default, the one that fits its labor', scales),
    labor: { ...shares(suit('The labor that it takes, by suit'), 11).schema, 'x-snippet': '{ diamonds: $ }' },
    done: done.schema,
    by: nameShape('Who started it', { 'x-may-refer': 'character' }),
    ...tooEarlyKey,
  }),
);

const familySheet = carriedOver('endeavors', shape, (table, name, sheet) => {
  const [labor, marked] = [laborFrom(sheet.labor), laborFrom(sheet.done)];
  const scale = sheet.scale ?? scales.find((one) => laborOfScale[one] >= totalOf(labor)) ?? 'enormous';
  const why = divisionRefusal(scale, labor) ?? doneRefusal(labor, marked);
  if (why) return why;
  if (totalOf(marked) === totalOf(labor)) return 'All its labor is done. List only endeavors still under way.';
  return void endeavorsOf(table).open.set(name, { name, scale, labor, done: marked, who: sheet.by });
});

const correction = correcting({
  kind: 'an endeavor',
  names: endeavorNames,
  fields: { done },
  current: (table, name) => ({ done: { ...endeavorsOf(table).open.get(name)?.done } }),
  refusal: (table, name, move) =>
    refuseAt(doneRefusal(laborFrom(endeavorsOf(table).open.get(name)?.labor), laborFrom(move.done as Labor)), 'done'),
  apply: (table, name, move) => {
    const found = endeavorsOf(table).open.get(name);
    if (!found) return;
    Object.assign(found.done, move.done);
    finishIfDone(table, found);
  },
});

function lure(table: FifthTable, place: unknown): number {
  return [...endeavorsOf(table).open.values()].some((one) => laborLeft(one, suitOf(String(place)))) ? 3 : 1;
}

/** Long or shared efforts (pp. 48-49). */
export const endeavors: Bundle<FifthTable> = {
  id: 'endeavors',
  title: 'Endeavors',
  headlines: { 'labor-given-up': false },
  lockable: true,
  events,
  invariants,
  moves: endeavorMoves,
  amendments: [
    correction,
    amend({ to: 'begin', eagerness: (table, { at }) => lure(table, at) }),
    amend({ to: 'move', eagerness: (table, { move }) => lure(table, move) }),
  ],
  reactions: laborReactions,
  ...familySheet,
  startGame: (table) => void (endeavorsOf(table).attempt = undefined),
  entities,
  summary: (table) => {
    const { open: underWay, finished } = endeavorsOf(table);
    const sheets = mappingOf([...underWay].map(([name, { scale, labor, done }]) => [name, { scale, labor, done }]));
    return { endeavors: { open: sheets, finished: finished.count } };
  },
};
