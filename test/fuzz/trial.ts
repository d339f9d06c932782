import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { BundleLoader } from '../../src/document/bundles/loader';
import { libraryAt } from '../../src/document/bundles/resolver';
import { problemsWithScenarios } from '../../src/document/bundles/scenarios';
import { applyEdits } from '../../src/document/edits';
import { decode } from '../../src/document/encoding';
import { SagaFile } from '../../src/document/saga-file';
import { Source } from '../../src/document/source';
import { playStep } from '../../src/document/steps';
import { chance } from '../../src/engine/kernel/chance';
import { offers } from '../../src/engine/kernel/offers';
import { summaryOf } from '../../src/engine/kernel/saga';
import * as language from '../../src/language';
import { typedForms } from '../document/forms';
import { seasons } from '../engine/fifth-world/homebrew/brewing';
import { whaleRoad } from '../play';
import { mutation } from './mutations';

const examples = (ending) =>
  readdirSync('examples', { recursive: true })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => readFileSync(`examples/${name}`, 'utf8'));
const midGame = whaleRoad.slice(0, whaleRoad.indexOf('      - difficult'));
const twoGames = `${whaleRoad}\n${midGame.slice(midGame.indexOf('  - title'))}x-after: the games\n`;
const sagas = [midGame, twoGames, ...examples('.fifth.yaml')];
const bundles = [seasons, ...examples('.fifth-bundle.yaml')];
const forms = ['CRLF', 'anchors', 'flow style', 'unindented lists', 'no final newline', '--- and ...'];

function within(text, spans) {
  for (const { start, end } of spans)
    assert.ok(0 <= start && start <= end && end <= text.length, `${start}-${end} is outside the text`);
}

function nested(sections, { start, end }) {
  for (const section of sections) {
    assert.ok(
      start <= section.start && section.end <= end && section.name.trim(),
      `"${section.name}" is outside its parent`,
    );
    nested(section.children, section);
  }
}

/** Plays a few legal moves. A broken file takes none, and a sound one is left sound. */
function playOn(start, luck, count) {
  let file = start;
  for (let left = count; left > 0; left--) {
    const move = (!file.unplayable && luck.pick(offers(file.position))?.move) || { say: 'Hello' };
    const outcome = playStep(file, move);
    if (file.source.syntaxErrors.length) assert.ok(outcome.refused, 'a broken file was written to');
    if (outcome.refused) return;
    const written = Source.whole(applyEdits(file.source.text, outcome.edits));
    assert.deepEqual(written.syntaxErrors, [], 'a step broke the file');
    assert.equal(written.text, outcome.file.source.text);
    file = outcome.file;
  }
}

function trySaga(luck, report) {
  let file = SagaFile.read(luck.roll(4) === 1 ? typedForms[luck.pick(forms)](midGame) : luck.pick(sagas));
  let offset = 0;
  for (let left = luck.roll(3); left > 0; left--) {
    const edit = mutation(file.source.text, luck);
    if (luck.roll(2) === 1) void file.findings;
    [file, offset] = [file.edited([edit]), edit.start + edit.text.length];
    report.text = file.source.text;
  }
  const { text } = file.source;
  const whole = new SagaFile(Source.whole(text));
  const outcome = (each) =>
    each.source.syntaxErrors.length
      ? 'broken'
      : JSON.stringify([summaryOf(each.position), each.findings.map(({ message, start }) => [message, start])]);
  assert.equal(outcome(file), outcome(whole), 'reading by chunks differs from reading whole');
  report.isBroken = file.source.syntaxErrors.length > 0;
  within(text, file.findings);
  decode(Buffer.from(text, luck.pick(['utf8', 'latin1', 'utf16le'])).subarray(luck.roll(2) - 1));

  const span = { start: 0, end: text.length };
  for (const at of [offset, luck.roll(text.length + 1) - 1]) {
    within(text, [...language.completionsAt(file, at), ...[language.hoverAt(file, at) ?? []].flat()]);
    const named = language.renameableAt(file, at);
    const { edits } = named.refused
      ? named
      : language.renameEdits(file, named, luck.pick(['Egret', 'a: b, c', 'constructor']));
    if (edits) assert.deepEqual(file.edited(edits).source.syntaxErrors, [], 'a rename broke the file');
  }
  within(
    text,
    language.fixesAt(file, file.findings[0] ?? span).flatMap(({ edits }) => edits),
  );
  language.hintsIn(file, span);
  language.homebrewIn(file);
  nested(language.outlineOf(file), span);
  playOn(file, luck, 2);
}

function tryBundle(luck, report) {
  let [text, offset] = [luck.pick(bundles), 0];
  for (let left = luck.roll(3); left > 0; left--) {
    const edit = mutation(text, luck);
    [text, offset] = [applyEdits(text, [edit]), edit.start + edit.text.length];
  }
  report.text = text;
  const source = Source.whole(text);
  report.isBroken = source.syntaxErrors.length > 0;
  within(text, [
    ...language.bundleCompletionsAt(source, offset),
    ...[language.bundleHoverAt(source, offset) ?? []].flat(),
  ]);
  nested(language.bundleOutlineOf(source), { start: 0, end: text.length });
  const ids = new language.Ids(source);
  const definition = luck.pick(ids.definitions);
  const { edits } = definition ? language.idRenameEdits(ids, definition, 'fresh-id', true) : {};
  if (edits) assert.deepEqual(Source.whole(applyEdits(text, edits)).syntaxErrors, [], 'a rename broke the file');

  const loadedBundle = new BundleLoader(() => ({ refused: 'there is no such file' })).read(
    '/a.fifth-bundle.yaml',
    text,
  );
  within(text, problemsWithScenarios(loadedBundle));
  within(
    text,
    language.bundleFixesAt(loadedBundle.text, { start: 0, end: text.length }).flatMap(({ edits }) => edits),
  );
  const library = libraryAt('/a.fifth.yaml', () => ({ text }));
  playOn(SagaFile.read(midGame.replace('seed:', 'uses: [a.fifth-bundle.yaml]\nseed:'), library), luck, 4);
}

/** Only a loop without end takes this long, however slow the machine. */
const hang = 100_000;

/** Mutates one saga or bundle and puts it through everything that reads or writes. It says what went wrong, if anything. */
export function trial(seed, index) {
  const luck = chance('fuzz', seed, index);
  const report = { kind: index % 3 === 2 ? 'bundle' : 'saga', text: '', isBroken: false };
  try {
    runInNewContext(
      'run()',
      { run: () => (report.kind === 'saga' ? trySaga : tryBundle)(luck, report) },
      { timeout: hang },
    );
    return report;
  } catch (error) {
    return { ...report, failure: `Seed ${seed}, trial ${index}: ${error.stack}` };
  }
}
