import assert from 'node:assert/strict';
import fc from 'fast-check';
import { mergeSagas } from '../../../src/document/merge/merge';
import { linesOf, outlineOf, textOf } from '../../../src/document/merge/outline';
import { renderSaga } from '../../../src/document/render';
import { SagaFile } from '../../../src/document/saga-file';
import { Source } from '../../../src/document/source';
import { botMove, botSaga } from '../../../src/engine/kernel/bot';
import { chance } from '../../../src/engine/kernel/chance';
import { MemorySaga } from '../../../src/engine/kernel/memory-saga';
import { builtIn } from '../../../src/engine/library';
import { keeping, upTo, withCharacter, withCustom, withGame } from '../../branches';
import { whaleRoad } from '../../play';

const runs = (numRuns) => ({ seed: 5, numRuns: numRuns * Number(process.env.FIFTH_RUNS ?? 1) });
const errorsIn = (text) => SagaFile.read(text).findings.filter(({ severity }) => severity === 'error');

function counts(text) {
  const all = new Map();
  for (const line of linesOf(text)) if (line.trim()) all.set(line, (all.get(line) ?? 0) + 1);
  return all;
}

/** Merges, and asserts what must hold of every merge. */
function soundly(versions) {
  const merged = mergeSagas(versions);
  const [base, ours, theirs, result] = [versions.base, versions.ours, versions.theirs, merged.text].map(counts);
  for (const line of new Set([...ours.keys(), ...theirs.keys()])) {
    const [before, ...sides] = [base, ours, theirs].map((version) => version.get(line) ?? 0);
    const removed = sides.reduce((sum, count) => sum + Math.max(0, before - count), 0);
    assert.ok((result.get(line) ?? 0) >= Math.max(before, ...sides) - removed, `Lost: ${line}`);
  }
  // The merge's own last resort would hide a fault in it from this test.
  assert.doesNotMatch(merged.text, /without losing a line/);
  if (!merged.conflicts.length && ![versions.ours, versions.theirs].some((text) => errorsIn(text).length))
    assert.deepEqual(errorsIn(merged.text), []);
  return merged;
}

const indentOf = (line) => /^ */.exec(line)[0];
const handEdits = {
  comment: (lines, at, tag) => lines.toSpliced(at, 0, `${indentOf(lines[at])}# ${tag}\n`),
  marginComment: (lines, at, tag) => lines.toSpliced(at, 0, `# ${tag}\n`),
  rule: (lines, at) => lines.toSpliced(at, 0, `${indentOf(lines[at])}# ---\n`),
  blank: (lines, at) => lines.toSpliced(at, 0, '\n'),
  reword: (lines, at, tag) => lines.with(at, lines[at].replace(/\n/, ` ${tag}\n`)),
  remark: (lines, at, tag) => lines.with(at, lines[at].replace(/\n/, ` # ${tag}\n`)),
  add: (lines, at, tag) =>
    lines.toSpliced(at, 0, `${indentOf(lines[at])}${/^ *-/.test(lines[at]) ? '- say' : `x-${tag}`}: ${tag}\n`),
  block: (lines, at, tag) =>
    lines.toSpliced(
      at + 1,
      0,
      ...['x-long: |', `  ${tag}`, `  # ${tag}`].map((line) => `${indentOf(lines[at])}${line}\n`),
    ),
  append: (lines, _, tag) => [...lines, `      - say: ${tag}\n`],
  remove: (lines, at) => lines.toSpliced(at, 1),
  exchange: (lines, at) => (at ? lines.toSpliced(at - 1, 2, lines[at], lines[at - 1]) : lines),
};
const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(handEdits)), fc.nat(9)), { minLength: 1, maxLength: 4 });

/** Both sides edit within ten lines of one place, as edits far apart test little. */
function byHand(text, near, list, side) {
  const apply = (lines, [kind, offset], index) =>
    handEdits[kind](lines, (near + offset) % lines.length, `${side}${index}`);
  return list.reduce(apply, linesOf(text)).join('');
}

function botsPlay(memorySaga, steps, seed) {
  const luck = chance(seed);
  for (let step = 0; step < steps; step++) botMove(memorySaga, luck);
  return memorySaga;
}

describe('every merge', () => {
  const midGame = upTo('- ask: What have I overlooked?');

  it('keeps each line that either side typed, however careless the edits', () => {
    const outcomes = { clean: 0, conflict: 0 };
    const property = fc.property(fc.nat(500), edits, edits, (near, one, other) => {
      const [ours, theirs] = [byHand(midGame, near, one, 'ours'), byHand(midGame, near, other, 'theirs')];
      outcomes[soundly({ base: midGame, ours, theirs }).conflicts.length ? 'conflict' : 'clean']++;
    });
    fc.assert(property, runs(150));
    assert.ok(outcomes.clean > 30 && outcomes.conflict > 30, JSON.stringify(outcomes));
  });

  it('keeps each line that bots played on either side, in every game', () => {
    const rules = fc.constantFrom(...builtIn.ruleSets.map(({ id }) => id));
    const property = fc.property(rules, fc.nat(999), fc.nat(90), fc.nat(30), fc.nat(30), (rules, seed, ...steps) => {
      const plan = { seed: `${seed}`, games: 1, players: 2, sheets: { rules } };
      const { saga } = botsPlay(botSaga(plan, builtIn), steps[0], seed);
      const [ours, theirs] = [1, 2].map((side) =>
        renderSaga(botsPlay(new MemorySaga(saga, builtIn), steps[side], side).saga),
      );
      const { text } = soundly({ base: renderSaga(saga), ours, theirs });
      for (const side of ['ours', 'theirs']) assert.deepEqual(Source.of(keeping(side, text)).syntaxErrors, []);
    });
    fc.assert(property, runs(25));
  });

  it('is clean and whole where each side only adds characters, customs and games', () => {
    const adders = [
      (text, name, card) => withCharacter(text, name, card),
      withCustom,
      (text, name) => withGame(text, name),
    ];
    const additions = fc.shuffledSubarray([0, 1, 2], { minLength: 1 });
    const side = (kinds, name, card) =>
      kinds.reduce((text, kind) => adders[kind](text, `${name} ${kind}`, card), whaleRoad);
    const property = fc.property(additions, additions, (one, other) => {
      const [ours, theirs] = [side(one, 'Ash', 'JS'), side(other, 'Elm', 'JD')];
      const { text, conflicts } = soundly({ base: whaleRoad, ours, theirs });
      assert.deepEqual(conflicts, []);
      assert.equal(text.length, ours.length + theirs.length - whaleRoad.length);
    });
    fc.assert(property, runs(12));
  });

  it('starts from an outline that is the file again, at every depth', () => {
    const check = ({ head, parts }, text) => {
      assert.equal(head + textOf(parts), text);
      for (const part of parts) {
        const inner = part.entry?.open();
        if (inner) check(inner, part.text);
      }
    };
    const property = fc.property(fc.nat(500), edits, (near, list) => {
      const source = Source.of(byHand(midGame, near, list, 'ours'));
      fc.pre(!source.syntaxErrors.length);
      check(outlineOf(source), source.text);
    });
    fc.assert(property, runs(60));
  });
});
