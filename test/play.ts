import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Source } from '../src/document/source';
import { offers } from '../src/engine/kernel/offers';
import { MemorySaga } from '../src/engine/kernel/memory-saga';
import { builtIn } from '../src/engine/library';

export const sample = (name) => readFileSync(join(__dirname, 'samples', name), 'utf8');
export const whaleRoad = sample('whale-road.fifth.yaml');

/** The Saltmarsh family and its three characters, with no game yet. */
export function saltmarsh(change = (sheets) => sheets) {
  const { games, ...sheets } = Source.of(whaleRoad).value;
  return change(sheets) ?? sheets;
}

const asMove = (move) => (typeof move === 'string' ? parse(move, { schema: 'failsafe' }) : move);
const sittingAt = (start) => new MemorySaga(start.saga ?? start, start.library ?? builtIn);

/** Plays moves, as YAML or as values, after `start`: a saga's values or an earlier sitting, which stays as it is. */
export function play(start, moves = []) {
  const memorySaga = sittingAt(start);
  for (const move of moves) {
    const { refused } = memorySaga.play(asMove(move));
    assert.equal(refused?.message, undefined, `${JSON.stringify(move)} was refused: ${refused?.message}`);
  }
  return Object.assign(memorySaga, {
    table: memorySaga.position.table,
    sheet: (name) => memorySaga.position.table.characters.get(name),
  });
}

/** Asserts that the last of the moves is refused, for the reason given. */
export function refuses(start, moves, reason) {
  const { refused } = play(start, moves.slice(0, -1)).play(asMove(moves.at(-1)));
  assert.ok(refused, `${JSON.stringify(moves.at(-1))} was accepted`);
  assert.match(refused.message, reason);
}

export const verbsOffered = (memorySaga) => [...new Set(offers(memorySaga.position).map(({ verb }) => verb))];

/** The setup of p. 30: Reed and Heron at home, Narluga at the Ancient Mystery. It is Reed's turn. */
export const setup = [
  '{game: The Lean Spring, rounds: 2, cast: [Reed, Narluga, Heron]}',
  'draw: 5C',
  'draw: 3S',
  'draw: 7D',
  '{need: diamonds, text: The herring never came.}',
  '{begin: Reed, at: home}',
  '{begin: Narluga, at: 3S}',
  '{begin: Heron, at: home}',
];
