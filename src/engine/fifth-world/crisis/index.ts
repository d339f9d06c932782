import { bundleFrom, extended } from '../../homebrew/bundle';
import { crisisOf } from '../../homebrew/crisis-state';
import type { Kit } from '../../homebrew/kit';
import { statusOf, struggleOf } from '../../homebrew/tasks';
import { suits, type Suit } from '../../kernel/cards';
import type { Problem } from '../../kernel/problem';
import { flagShape, numberShape, sheetShape } from '../../kernel/shapes';
import { mappingOf, type Mapping } from '../../kernel/tidy';
import type { FifthTable } from '../core/table';
import { bookCrises, marksForCrisis } from './book';
import { botAmendments } from './bots';
import { chainAmendments, chainMoves, forgetAppeals, markDeadlyPrey } from './chain';
import { frozenAspirations, relate } from './customs';
import { generationMoves, generationOf, startPassing } from './generation';
import { loom, marksOf, revealing, setMarks } from './marks';

const marks = sheetShape(
  'The suit marks that the saga starts with',
  Object.fromEntries(
    suits.map((suit) => [suit, numberShape(`Needs of ${suit} drawn in this generation`, 0, marksForCrisis)]),
  ),
);

function startGame(kit: Kit, table: FifthTable): Problem[] {
  const state = crisisOf(table);
  state.looming = [];
  const { facing } = state;
  if (facing) facing.claims = [];
  if (!facing || struggleOf(kit, table)) return [];
  state.facing = undefined;
  return [
    {
      severity: 'warning',
      message: `No bundle in use has ${facing.title} any more, so that crisis is dropped.`,
      path: [],
    },
  ];
}

function summary(kit: Kit, table: FifthTable): Mapping {
  const struggle = struggleOf(kit, table);
  const tasks = struggle && mappingOf(Object.keys(struggle.part.tasks).map((id) => [id, statusOf(struggle, id)]));
  return {
    crisis: {
      generation: generationOf(table).number,
      marks: mappingOf(suits.map((suit) => [suit, marksOf(kit, table, suit)])),
      facing: struggle?.part.title,
      tasks,
      resolved: crisisOf(table).resolved,
    },
  };
}

/** Crises and generations (pp. 56-62). It plays the crises of every bundle, the book's among them. */
export const crisis = extended(bundleFrom(bookCrises, ''), (kit) => ({
  moves: [revealing(kit), ...chainMoves(kit), ...generationMoves(kit), relate],
  amendments: [...chainAmendments(kit), frozenAspirations, ...botAmendments(kit)],
  reactions: [
    { on: 'need', apply: (table, { need }) => loom(kit, table, need as Suit) },
    { on: 'encounter', apply: (table) => forgetAppeals(kit, table) },
    ...['hunt-declared', 'resume-hunt'].map((on) => ({ on, apply: (table: FifthTable) => markDeadlyPrey(kit, table) })),
    { on: 'crisis-resolved', apply: (table) => void (generationOf(table).frozen = []) },
    { on: 'game-ended', apply: (table) => startPassing(kit, table) },
    { on: 'encounter', apply: (table) => void (generationOf(table).changing = []) },
  ],
  sheets: {
    family: { marks },
    houseRules: {
      'hearts-freeze-custom': flagShape(
        "Hearts, when a generation passes, fixes a character's custom until the next crisis ends",
      ),
    },
  },
  open: (table, { family }) => setMarks(kit, table, family?.marks ?? {}),
  startGame: (table) => startGame(kit, table),
  summary: (table) => summary(kit, table),
}));
