import { bundleFrom, extended } from '../homebrew/bundle';
import { events, on } from '../homebrew/crisis-events';
import { crisisOf } from '../homebrew/crisis-state';
import type { BundleContext } from '../homebrew/context';
import { statusOf, activeCrisis } from '../homebrew/tasks';
import { suits, type Suit } from '../../kernel/cards';
import type { Problem } from '../../kernel/problem';
import { flagShape } from '../../kernel/shapes';
import { mappingOf, type Mapping } from '../../kernel/normalize';
import type { FifthTable } from '../core/table';
import { bookCrises } from './book';
import { botAmendments } from './bots';
import { chainMoves, deadlyPreyNotice, forgetAppeals, markDeadlyPrey } from './chain';
import { frozenAspirations, relate } from './customs';
import { endChanges, forgettingFirst, generationDebts } from './debts';
import { generationMoves, generationOf, startPassing } from './generation';
import { callForCrisis, marksOf, revealing } from './marks';
import { characterSheet, familySheet, openCrisis, welcomeToCrisis } from './opening';
import { orderAmendments, orderReactions } from './order';
import { tasksInWords } from './task-words';
import { agingTheUncast } from './uncast';

function startGame(context: BundleContext, table: FifthTable): Problem[] {
  const state = crisisOf(table);
  state.looming = [];
  const { facing } = state;
  if (facing) facing.claims = [];
  if (!facing || activeCrisis(context, table)) return [];
  state.facing = undefined;
  const message = `No bundle in use has ${facing.title} any more, so that crisis is dropped.`;
  return [{ severity: 'warning', message, path: [] }];
}

function summary(context: BundleContext, table: FifthTable): Mapping {
  const active = activeCrisis(context, table);
  const tasks = active && mappingOf(Object.keys(active.part.tasks).map((id) => [id, statusOf(active, id)]));
  return {
    crisis: {
      generation: generationOf(table).number,
      marks: mappingOf(suits.map((suit) => [suit, marksOf(context, table, suit)])),
      facing: active?.part.title,
      tasks,
      resolved: crisisOf(table).resolved,
    },
    crisisTasks:
      active && mappingOf(tasksInWords(active).map(({ id, path, ...task }) => [id, { ...task, path: path?.title }])),
  };
}

/** Crises and generations (pp. 56-62). It plays the crises of every bundle, the book's among them. */
export const crisis = extended(bundleFrom(bookCrises, ''), (context) => ({
  moves: [revealing(context), ...chainMoves(context), ...generationMoves(context), relate],
  amendments: [
    ...orderAmendments(context),
    deadlyPreyNotice(context),
    forgettingFirst,
    frozenAspirations,
    agingTheUncast,
    ...botAmendments(context),
  ],
  events,
  debts: generationDebts,
  reactions: [
    ...orderReactions(context),
    { on: 'need', apply: (table, { need }) => callForCrisis(context, table, need as Suit) },
    { on: 'encounter', apply: (table) => forgetAppeals(context, table) },
    { on: 'hunt-declared', apply: (table) => markDeadlyPrey(context, table) },
    { on: 'resume-hunt', apply: (table) => markDeadlyPrey(context, table) },
    on('crisis-resolved', (table) => void (generationOf(table).frozen = [])),
    { on: 'game-ended', apply: (table) => startPassing(context, table) },
    { on: 'encounter', apply: endChanges },
  ],
  sheets: {
    family: familySheet.properties,
    character: characterSheet.properties,
    houseRules: {
      'hearts-freeze-custom': flagShape(
        "Hearts, when a generation passes, fixes a character's custom until the next crisis ends",
      ),
    },
  },
  open: (table, sheets) => openCrisis(context, table, sheets),
  welcome: (table, who, sheet) => welcomeToCrisis(context, table, who, sheet),
  startGame: (table) => startGame(context, table),
  summary: (table) => summary(context, table),
}));
