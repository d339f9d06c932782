/*
 * What the package exports. Everything here keeps working in later releases; nothing else is public.
 */
export { applyEdits, type Edit } from './document/edits';
export { renderSaga } from './document/render';
export { SagaFile, type PlacedProblem, type PlacedProblem as Finding } from './document/saga-file';
export { newSaga, playStep, type Outcome } from './document/steps';
export type { Move } from './engine/kernel/fields';
export { offers, type Offer } from './engine/kernel/offers';
export { playtest, type PlaytestPlan, type PlaytestReport } from './engine/kernel/playtest';
export type { Problem } from './engine/kernel/problem';
export type { Library } from './engine/kernel/replay';
export type { Position } from './engine/kernel/rulebook';
export { replaySaga } from './engine/kernel/replay-saga';
export { summaryOf } from './engine/kernel/saga';
export { MemorySaga, MemorySaga as Sitting } from './engine/kernel/memory-saga';
export type { Table } from './engine/kernel/table';
export { builtIn } from './engine/library';
