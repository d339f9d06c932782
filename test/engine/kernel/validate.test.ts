import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { BundleLoader } from '../../../src/document/bundles/loader';
import { problemsWithScenarios } from '../../../src/document/bundles/scenarios';
import { SagaFile } from '../../../src/document/saga-file';
import { Source } from '../../../src/document/source';
import { playStep } from '../../../src/document/steps';
import { whaleRoad } from '../../play';

const misfits = ['{a: [b]}', '[{a: b}]'];

/** The text with a misfit in place of the first value under each of its keys. */
function* garbled(text) {
  const firsts = new Map(
    [...text.matchAll(/^ *(?:- )?([a-z-]+): (?![|>])(.+)$/gm)].reverse().map((match) => [match[1], match]),
  );
  for (const { 0: line, 2: value, index } of firsts.values()) {
    for (const misfit of misfits)
      yield [line, text.slice(0, index + line.length - value.length) + misfit + text.slice(index + line.length)];
  }
}

describe('a mapping where a word belongs', () => {
  it('is an error in any field of any move', () => {
    const file = SagaFile.read(whaleRoad.slice(0, whaleRoad.indexOf('      - dangerous')));
    const end = file.source.length;
    for (const { verb, fields } of file.position.book.moves.values()) {
      for (const misfit of misfits) {
        const move = `{${Object.keys(fields).map((key) => `${key}: ${misfit}`)}}`;
        assert.equal(
          file.edited([{ start: end, end, text: `      - ${move}\n` }]).findings.at(-1).severity,
          'error',
          verb,
        );
        assert.ok(playStep(file, Source.whole(move).sheets).refused, verb);
      }
    }
  });

  it('is a problem under any key of a saga', () => {
    for (const [line, text] of garbled(whaleRoad)) assert.notDeepEqual(SagaFile.read(text).findings, [], line);
  });

  it('is a problem under any key of a bundle', () => {
    const loader = new BundleLoader(() => ({ refused: 'there is no such file' }));
    const [name] = readdirSync('examples').filter((each) => each.endsWith('.fifth-bundle.yaml'));
    for (const [line, text] of garbled(readFileSync(`examples/${name}`, 'utf8'))) {
      assert.notDeepEqual(problemsWithScenarios(loader.read('/a.fifth-bundle.yaml', text)), [], line);
    }
  });
});
