import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { diffSagas } from '../../../src/document/diff/diff';
import { changesAsLines } from '../../../src/document/diff/format';
import { applyEdits } from '../../../src/document/edits';
import { mergeSagas } from '../../../src/document/merge/merge';
import { SagaFile } from '../../../src/document/saga-file';
import { completionsAt, hoverAt, renameEdits } from '../../../src/language';
import { edited, played } from '../../branches';
import { folderWith } from '../../cli/fifth';
import { at } from '../../language/marked';
import { sample } from '../../play';

const games = {
  wanderer: {
    saga: sample('lamp-road.fifth.yaml'),
    who: 'Oren',
    offered: [
      ['- |', 'react', 'check'],
      ['- react: Oren\n        skill: |', 'Knots', 'Glass cutting'],
      ['- react: Oren\n        approach: |', 'scramble', 'might'],
    ],
    hovers: [
      ['- consequence: Or|en', /Focus 0 of 2/],
      ['- bre|athe: Oren', /back to its base/],
    ],
    textWarnings: [
      ['rolled: [6, 2]', 'rolled: [6, 5]', /A d4 cannot show 5/],
      ['about: the far bank', 'about: Orren', /Did you mean "Oren"/],
      ['- breathe: Oren', '- gambit: Oren', /is a move of Drifter/],
    ],
    logged: /Oren reacts \(battle\), rolling 1 on a d6: focus breaks/,
    next: [
      '{react: Oren, approach: battle, rolled: 1}',
      '{consequence: Oren, as: fatal setback}',
      '{scar: Oren, rolled: 2}',
    ],
    told: /Oren was scarred: haunted/,
    sheet: ['      Ash pole: 1\n', '      Ash pole: 1\n      Flask: 0\n'],
  },
  drifter: {
    saga: sample('salt-debt.fifth.yaml'),
    who: 'Korrin',
    offered: [
      ['- |', 'commune', 'react'],
      ['- use: Korrin\n        item: |', 'Torches', 'Bandages'],
      ['- morale: |', 'the Creditor', 'the brine-men'],
    ],
    hovers: [
      ['- regain: Kor|rin', /7 of 12 HP/],
      ['drew: [Q|H', /counts 12/],
    ],
    textWarnings: [
      ['drew: [QH, 7C]', 'drew: [QH, 3S]', /three of spades is already drawn/],
      ['- reaction: the brine-men', '- reaction: the brine-man', /Did you mean "the brine-men"/],
      ['rolled: [14]', 'rolled: [14, 3]', /takes 1 die/],
      ['- gambit: Sister', '- breathe: Sister', /is a move of Wanderer/],
    ],
    logged: /19 against 15, so morale breaks, and they surrender/,
    next: ['{commune: Korrin, drew: [KH, KS]}'],
    told: /Korrin was granted a miracle/,
    sheet: ['      Torches: ud6\n', '      Torches: ud6\n      Chalk: ud4\n'],
  },
};

for (const [rules, { saga, who, offered, hovers, textWarnings, logged, next, told, sheet }] of Object.entries(games)) {
  describe(`the tools, on a saga of ${rules}`, () => {
    it('complete its own verbs, and what is on the sheet of whoever moves', () => {
      for (const [typed, wanted, unwanted] of offered) {
        const labels = completionsAt(...at(`${saga}      ${typed}\n`)).map(({ label }) => label);
        assert.ok(labels.includes(wanted) && !labels.includes(unwanted), `${typed}: ${labels}`);
      }
    });

    it('explain a move, a card and a character as of that line', () => {
      for (const [marked, fact] of hovers) {
        assert.match(JSON.stringify(hoverAt(...at(edited(saga, marked.replace('|', ''), marked)))), fact);
      }
    });

    it('put an impossible roll, a foreign move or a slip in a name at its line', () => {
      for (const [old, slip, reason] of textWarnings) {
        const text = edited(saga, old, slip);
        const [finding] = SagaFile.read(text).findings;
        assert.match(finding.message, reason);
        assert.equal(finding.from.line, text.slice(0, text.indexOf(slip)).split('\n').length - 1);
      }
    });

    it('report each of two impossible rolls in one scene', () => {
      const twice = saga.replace(/rolled: \[(\d+)\]/g, 'rolled: [$1, 1, 1]');
      const inFirstScene = SagaFile.read(twice).findings.filter(({ message }) => /This roll takes/.test(message));
      assert.ok(inFirstScene.length >= 3 && inFirstScene.every(({ severity }) => severity === 'error'));
    });

    it('rename a character in every move', () => {
      const { edits } = renameEdits(SagaFile.read(saga), { kind: 'character', name: who }, 'Zed');
      const renamed = applyEdits(saga, edits);
      assert.deepEqual(SagaFile.read(renamed).findings, []);
      assert.doesNotMatch(renamed, new RegExp(`: \\[?${who}\\b[,\\]\n]`));
    });

    it('write its logs and its chronicle', () => {
      const { fifth, read } = folderWith({ 'a.fifth.yaml': saga });
      const [, log] = /Wrote (.*)/.exec(fifth('log', 'a.fifth.yaml', '--out', 'logs').stdout);
      assert.match(read(log).replaceAll('\\', ''), logged);
      assert.equal(fifth('chronicle', 'a.fifth.yaml').status, 0);
      assert.match(read('a.html'), logged);
      assert.match(read('a.html'), new RegExp(`The ${rules}s`));
    }).timeout(60_000);

    it('tell what changed in its own words', () => {
      const changes = diffSagas(SagaFile.read(saga), SagaFile.read(played(saga, next)));
      assert.match(changesAsLines(changes).join('\n'), told);
    });

    it('merge a change of a sheet with further play, and stop at two different rolls', () => {
      const [ours, theirs] = [played(saga, next), edited(saga, ...sheet)];
      assert.equal(mergeSagas({ base: saga, ours, theirs }).text, edited(ours, ...sheet));
      const other = played(saga, [next[0].replace(/, (rolled|drew): .*\}/, ', text: Another way.}')]);
      assert.equal(mergeSagas({ base: saga, ours, theirs: other }).conflicts.length, 1);
    });

    it('have every move in the manual', () => {
      const manual = readFileSync(`docs/playing/${rules}.md`, 'utf8');
      const verbs = [...SagaFile.read(saga).position.book.moves.keys()];
      assert.deepEqual(
        verbs.filter((verb) => !manual.includes(`\`${verb}\``)),
        [],
      );
    });
  });
}
