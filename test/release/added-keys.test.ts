import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { SagaFile } from '../../src/document/saga-file';
import { editSheets } from '../../src/document/sheet-edits';
import { summaryOf } from '../../src/engine/kernel/saga';

const under = (path, keys) => keys.split(' ').map((key) => [...path, key]);
const reed = ['characters', 'Reed'];
const sheets = {
  'fifth-world': {
    family: {
      endeavors: { Bridge: { scale: 'small', labor: { diamonds: 3 } } },
      hunts: { Deer: { card: 'JC', trail: '7D' } },
      mysteries: { Why: { clues: [{ text: 'Ash', color: 'red' }] } },
      journeys: { Coast: { days: 3, party: ['Reed'] } },
    },
    characters: { Reed: { age: 3, card: 'QS' } },
  },
  wanderer: { characters: { Reed: { player: 'Ana' } } },
  drifter: { characters: { Reed: { player: 'Ana' } } },
};
const added = {
  'fifth-world': [
    ...under(['family'], 'the-dead the-missing deeds deeds-begun tracks place-tracks generation crisis'),
    ...under(['family', 'endeavors', 'Bridge'], 'by too-early-for'),
    ...under(['family', 'hunts', 'Deer'], 'known-well too-early-for'),
    ...under(['family', 'mysteries', 'Why', 'clues', 0], 'from'),
    ...under(['family', 'journeys', 'Coast'], 'companions traveled discards days-out turned-back too-early-for'),
    ...under(reed, 'wonders burdens played withdrawn dead tracks to-forget custom-is'),
  ],
  wanderer: [['family'], ...under(reed, 'worn broken extra-skills discipline-slots projects gone')],
  drifter: under(reed, 'hp-left exhausted gone'),
};

function sagaWith(rules, path?, note?) {
  const saga = { fifth: 1, rules, ...structuredClone(sheets[rules]) };
  if (path) path.slice(0, -1).reduce((part, step) => part[step], saga)[path.at(-1)] = note;
  return SagaFile.read(stringify(saga));
}
const errors = (file) => file.problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);

describe('a note under a word that has become a key', () => {
  for (const [rules, paths] of Object.entries(added)) {
    for (const path of paths) {
      it(`is no error at ${path.join(': ')} in ${rules}`, () => {
        const nested = [{ ask: ['Ana'] }];
        for (const note of ['no, only sleeping', 9000, ['a bad knee', 'the flood'], { ask: 'Ana' }, nested])
          assert.deepEqual(errors(sagaWith(rules, path, note)), []);
        const file = sagaWith(rules, path, nested);
        assert.ok(file.problems.some(({ message }) => /takes .*kept but not read/.test(message)));
        assert.deepEqual(summaryOf(file.position), summaryOf(sagaWith(rules).position));
      });
    }
  }

  it('is no error on a move', () => {
    const saga = stringify({ fifth: 1, ...sheets['fifth-world'], creation: [{ say: 'Rain.', cover: 'a tarp' }] });
    const file = SagaFile.read(saga);
    assert.deepEqual(errors(file), []);
    assert.ok(file.problems.some(({ message }) => /"cover" is kept but not read/.test(message)));
  });

  it('is refused as a new value on the sheet, and holds up no other edit', () => {
    const path = ['family', 'generation'];
    const file = sagaWith('fifth-world', path, 'third');
    assert.deepEqual(editSheets(file, [{ path, value: 'fourth' }]), {
      refused: '"generation" takes a whole number, not "fourth".',
    });
    assert.ok(!('refused' in editSheets(file, [{ path, value: 3 }])));
    assert.ok(!('refused' in editSheets(file, [{ path: ['title'], value: 'Rain' }])));
  });
});
