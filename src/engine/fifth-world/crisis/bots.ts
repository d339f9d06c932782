import { deedOf } from '../homebrew/deeds';
import { holds } from '../homebrew/evaluate';
import { markOf, wouldCount } from '../homebrew/goals';
import { find, type BundleContext } from '../homebrew/context';
import { openTasks, activeCrisis, statusOf } from '../homebrew/tasks';
import { heldOn } from '../homebrew/tracks';
import { botName } from '../../kernel/bot-words';
import type { Move } from '../../kernel/fields';
import type { Amendment } from '../../kernel/move';
import { amend, type FifthTable } from '../core/table';
import { huntOf } from '../hunt/sheet';
import { startOf } from './starts';

/** Has bots take up what the open tasks call for, and go where they can be done. */
export function botAmendments(context: BundleContext): Amendment[] {
  const wanted = (table: FifthTable, verb: string): Move | undefined => {
    const active = activeCrisis(context, table);
    if (!active) return undefined;
    const start = Object.keys(active.part.tasks)
      .map((id) => startOf(active, id))
      .find((move) => move && verb in move);
    const missing = verb === 'hunt' && active.facing.key === 'crisis/monster' && find(context, 'tracks', 'missing');
    const lost = missing && [heldOn(table, missing)].flat().find((name) => !huntOf(table, String(name)));
    return start ?? (lost ? { hunt: lost } : undefined);
  };
  const isUseful = (table: FifthTable, place: unknown): boolean => {
    const active = activeCrisis(context, table);
    if (!active || !place) return false;
    const scope = { ...active, facts: { place } };
    return openTasks(active).some(
      ([id, task]) =>
        task.if !== undefined &&
        deedOf(active.context, task)?.on === 'appeal-succeeded' &&
        holds(scope, task.if) &&
        wouldCount(task, active.facing.progress.get(id), markOf(scope, task)),
    );
  };
  const seeksSupport = (table: FifthTable): boolean => {
    const active = activeCrisis(context, table);
    return active?.facing.key === 'crisis/revolution' && statusOf(active, 'support') === 'open';
  };
  const starting = (verb: string): Amendment =>
    amend({
      to: verb,
      eagerness: (table) => (wanted(table, verb) ? 400 : 1),
      improvise: (table) => wanted(table, verb) ?? {},
    });
  const lure = (verb: string, key = verb): Amendment =>
    amend({ to: verb, eagerness: (table, move) => (isUseful(table, move[key]) ? 15 : 1) });
  const setsOut = (table: FifthTable, move: Move): Move | undefined =>
    move.journey !== 'home' && 'days' in move ? wanted(table, 'journey') : undefined;
  return [
    ...['mystery', 'endeavor', 'hunt'].map(starting),
    ...[lure('move'), lure('call'), lure('name'), lure('begin', 'at')],
    amend({
      to: 'other',
      improvise: (table, { other }, luck) =>
        !other && seeksSupport(table) ? { other: botName(luck), form: 'human' } : {},
    }),
    amend({ to: 'stay', eagerness: (table) => (isUseful(table, table.encounter?.place) ? 30 : 1) }),
    amend({
      to: 'journey',
      eagerness: (table, move) => {
        const active = activeCrisis(context, table);
        const isTooSoon = active && openTasks(active).some(([, task]) => task.if?.includes('days-away'));
        return setsOut(table, move) ? 100 : isTooSoon && move.journey === 'home' ? 0.05 : 1;
      },
      improvise: (table, move) => ({ days: setsOut(table, move)?.days ?? move.days }),
    }),
  ];
}
