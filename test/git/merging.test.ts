import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../scripts/folders';
import { stamped } from '../../src/document/git/scripts';
import { edited, keeping, played, tea, upTo, withCharacter, withGame } from '../branches';
import { refresh } from '../logs/logging';
import { whaleRoad } from '../play';
import { Repository } from './repository';

const saga = "our sagas/the whale's road.fifth.yaml";
const otter = withCharacter(whaleRoad, 'Otter', 'JS');
const wren = withCharacter(whaleRoad, 'Wren', 'JD');
const both = withCharacter(otter, 'Wren', 'JD');

function forked(base, ours, theirs) {
  const repository = Repository.holding({ [saga]: base }).setUp();
  repository.fork({ [saga]: ours }, { [saga]: theirs });
  return repository;
}

describe('real git, with the merge driver', () => {
  it('merges two branches that each add a character and a game', () => {
    const may = withGame(wren, 'May', { date: '2026-05-01' });
    const repository = forked(whaleRoad, withGame(otter, 'April'), may);
    repository.git('merge', 'theirs');
    assert.equal(repository.read(saga), withGame(both, 'April') + may.slice(wren.length));
    assert.equal(repository.git('status', '--porcelain'), '');
  });

  it('rebases a game played over several commits', () => {
    const repository = forked(whaleRoad, otter, withGame(wren, 'April'));
    const whole = withGame(otter, 'May', { date: '2026-05-01' });
    repository.commit('Start May', { [saga]: whole.slice(0, whole.indexOf('      - adjourn')) });
    repository.commit('Finish May', { [saga]: whole });
    repository.git('rebase', 'theirs');
    assert.equal(
      repository.read(saga),
      withGame(withCharacter(wren, 'Otter', 'JS'), 'April') + whole.slice(otter.length),
    );
  });

  it('stops a merge and a rebase where both continued one game, and goes on once that is settled', () => {
    const base = upTo('- encounter: Narluga');
    const [rain, sun] = ['Rain', 'Sun'].map((words) => played(base, ['encounter: Narluga', `say: ${words}.`]));
    const repository = forked(base, rain, sun);
    const { status, output } = repository.attempt('merge', 'theirs');
    assert.equal(status, 1);
    assert.match(output, /road\.fifth\.yaml:\d+:1: error: Both sides continued the game "The Lean Spring"/);
    assert.match(repository.git('status', '--porcelain'), /^UU [^\n]*\n$/);
    assert.deepEqual([keeping('ours', repository.read(saga)), keeping('theirs', repository.read(saga))], [rain, sun]);
    assert.match(repository.attempt('commit', '--all', '--no-edit').output, /has a merge conflict[^]*Fifth stopped/);

    repository.git('merge', '--abort');
    assert.equal(repository.attempt('rebase', 'theirs').status, 1);
    repository.write(saga, keeping('theirs', repository.read(saga)));
    repository.git('add', '--all');
    repository.git('rebase', '--continue');
    assert.equal(repository.read(saga), rain);
  });

  it('stops at an illegal merge that git alone would accept', () => {
    const base = upTo('- encounter: Narluga');
    const repository = forked(base, base.replaceAll('Narluga', 'Beluga'), played(base, ['encounter: Narluga']));
    assert.match(repository.attempt('merge', 'theirs').output, /would make "encounter: Narluga".* illegal/);
    const plain = repository.clone();
    plain.git('merge', 'origin/theirs');
    assert.equal(plain.run(process.execPath, ['.fifth/fifth.cjs', 'check', '.']).status, 1);
  });

  it("replays with the saga's own bundles, although git hands it temporary files", () => {
    const base = edited(upTo('- encounter: Narluga'), 'family:', 'uses: [tea.fifth-bundle.yaml]\nfamily:');
    const early = edited(base, '      - close\n', '      - close\n      - tea/brew\n');
    const repository = Repository.holding({ [saga]: base, 'our sagas/tea.fifth-bundle.yaml': tea }).setUp();
    repository.fork({ [saga]: early }, { [saga]: `${base}      - tea/brew\n` });
    assert.match(repository.attempt('merge', 'theirs').output, /would make "tea\/brew" .* illegal.*leaves/i);
  });

  describe('where a bundle changes too', () => {
    const bundle = 'our sagas/tea.fifth-bundle.yaml';
    const using = (text) => edited(text, 'family:', 'uses: [tea.fifth-bundle.yaml]\nfamily:');
    const plain = upTo('- encounter: Narluga');
    const brewing = `${using(plain)}      - tea/brew\n`;

    for (const command of ['merge', 'rebase']) {
      it(`replays a ${command} with the bundle that it brings`, () => {
        const away = edited(tea, 'leaves > 0', 'here is not home');
        const theirs = `${using(plain)}      - encounter: Narluga\n      - tea/brew\n`;
        for (const [place, status] of [
          ['home', 1],
          ['3S # on the shore', 0],
        ]) {
          const repository = Repository.holding({ [saga]: plain }).setUp();
          const sides = [{ [saga]: edited(plain, 'at: 3S', `at: ${place}`) }, { [saga]: theirs, [bundle]: away }];
          repository.fork(...(command === 'merge' ? sides : sides.toReversed()));
          const outcome = repository.attempt(command, 'theirs');
          assert.equal(outcome.status, status, outcome.output);
          assert.match(
            status ? outcome.output : repository.fifth('check', '.').output,
            status ? /"tea\/brew".* illegal/ : /no problems/,
          );
        }
      });
    }

    it('does not commit a merge of play on one side and a bundle that forbids it on the other', () => {
      const repository = Repository.holding({ [saga]: using(plain), [bundle]: tea }).setUp();
      repository.fork({ [saga]: brewing }, { [bundle]: edited(tea, 'start: 1', 'start: 0') });
      const { status, output } = repository.attempt('merge', 'theirs');
      assert.equal(status, 1);
      assert.match(output, /no leaves left[^]*Fifth stopped this commit/);
    });
  });

  it('merges other markdown as git does, and by the rule that the group has for it', () => {
    const notes = (first, last) => `${first}\n\nBring tea.\n\n${last}\n`;
    const files = (first, last) => ({ 'notes.md': notes(first, last), 'list.md': `${first} ${last}\n` });
    const repository = Repository.holding({ ...files('a', 'z'), '.gitattributes': 'list.md merge=union\n' }).setUp();
    repository.fork(files('b', 'z'), files('a', 'y'));
    repository.git('merge', 'theirs');
    assert.deepEqual([repository.read('notes.md'), repository.read('list.md')], [notes('b', 'y'), 'b z\na y\n']);
    repository.git('branch', '--delete', 'theirs');
    repository.fork({ 'notes.md': notes('c', 'y') }, { 'notes.md': notes('d', 'y') });
    assert.equal(repository.attempt('merge', 'theirs').status, 1);
    assert.equal(repository.read('notes.md'), notes('<<<<<<< ours\nc\n=======\nd\n>>>>>>> theirs', 'y'));
  });

  it('keeps the newer copy of Fifth, and puts no markers in it even without the driver', () => {
    const copy = '.fifth/fifth.cjs';
    const [older, newer] = ['1.9.0', '1.10.0'].map((version) => stamped(`run(${version});\n`, version));
    for (const [ours, theirs] of [
      [older, newer],
      [newer, older],
    ]) {
      const repository = Repository.holding({}).setUp();
      repository.fork({ [copy]: ours }, { [copy]: theirs });
      const clone = repository.clone();
      clone.attempt('merge', 'origin/theirs');
      assert.equal(clone.read(copy), ours);
      repository.git('merge', 'theirs');
      assert.equal(repository.read(copy), newer);
    }
  });

  it('merges prose with play once a repository of the first release is set up again, and loses none before', () => {
    const [log, early] = ['logs/01.md', upTo('- encounter: Narluga')];
    const attributes =
      '*.fifth.yaml merge=fifth\n*.fifth.yml merge=fifth\n.fifth/fifth.cjs -text -diff linguist-generated\n';
    const prose = `${refresh(early)}\nAnn writes about the thrush.\n`;
    const repository = Repository.holding({ '.gitattributes': attributes, [log]: refresh(early) });
    repository.git('config', 'merge.fifth.driver', 'false');
    repository.setUp().fork({ [log]: prose }, { [log]: refresh(whaleRoad) });
    const friend = repository.clone();
    repository.git('merge', 'theirs');
    assert.equal(repository.read(log), refresh(whaleRoad, prose));

    // Her driver knows only sagas, and must not be handed a log.
    friend.git('config', 'merge.fifth.driver', 'true');
    friend.attempt('merge', 'origin/theirs');
    for (const words of ['the thrush', 'The ending']) assert.ok(friend.read(log).includes(words));
  });

  it('merges UTF-16, which git alone takes for binary', () => {
    const repository = forked(...[whaleRoad, otter, wren].map((text) => Buffer.from(`\uFEFF${text}`, 'utf16le')));
    repository.git('merge', 'theirs');
    assert.equal(repository.read(saga, 'utf16le'), `\uFEFF${both}`);
  });

  it('works in a linked worktree, with CRLF in the working tree', () => {
    const repository = forked(whaleRoad, otter, wren);
    const linked = new Repository(join(temporaryFolder(), 'linked'));
    repository.git('config', 'core.autocrlf', 'true');
    repository.git('worktree', 'add', '-b', 'linked', linked.folder);
    linked.git('merge', 'theirs');
    assert.equal(linked.read(saga), both.replaceAll('\n', '\r\n'));
  });

  it('falls back on an ordinary merge in a clone that lacks the driver, which can set itself up', () => {
    const clone = forked(whaleRoad, otter, wren).clone();
    assert.equal(clone.attempt('merge', 'origin/theirs').status, 1);
    assert.match(clone.read(saga), /^<{7} HEAD\n[^]*Otter[^]*Wren/m);
    clone.git('merge', '--abort');
    assert.equal(clone.run(process.execPath, ['.fifth/fifth.cjs', 'init', '--yes']).status, 0);
    assert.equal(clone.git('status', '--porcelain'), '');
    clone.git('merge', 'origin/theirs');
    assert.equal(clone.read(saga), both);
  });

  it('finds another Node when its own has gone, and keeps both sides when Fifth fails or has gone', () => {
    const repository = forked(whaleRoad, otter, wren);
    const runner = '.git/fifth/run';
    repository.write(runner, edited(repository.read(runner), process.execPath, '/an/old/version/node'));
    repository.git('merge', '--no-commit', 'theirs');
    assert.equal(repository.read(saga), both);

    const mishaps = [
      () => repository.write('.git/fifth/fifth.cjs', 'if (process.argv[2] === "merge") throw new Error()'),
      () => rmSync(join(repository.folder, '.git/fifth/fifth.cjs')),
      () => rmSync(join(repository.folder, '.git/fifth'), { recursive: true }),
    ];
    for (const mishap of mishaps) {
      repository.git('merge', '--abort');
      mishap();
      assert.equal(repository.attempt('merge', 'theirs').status, 1);
      assert.match(repository.read(saga), /^<{7} ours\n[^]*Otter[^]*Wren/m);
    }
    repository.write(saga, both);
    repository.git('commit', '--all', '--no-edit');
  });

  it('tells what changed since a revision, and says why where it cannot', () => {
    const repository = Repository.holding({ [saga]: upTo('- encounter: Narluga'), 'broken.fifth.yaml': 'a: b: c\n' });
    repository.write(saga, whaleRoad);
    const { status, output } = repository.fifth('diff', `HEAD:${saga}`, saga);
    assert.equal(status, 0);
    assert.match(output, /^History was only added to\.[^]*Narluga was scarred/);
    assert.equal(JSON.parse(repository.fifth('diff', saga, `HEAD:${saga}`, '--json').output).history, 'rewritten');
    const broken = repository.fifth('diff', saga, 'broken.fifth.yaml');
    assert.equal(broken.status, 1);
    assert.match(broken.output, /^broken\.fifth\.yaml:1:\d+: error/);
    assert.equal(repository.fifth('merge', 'missing', saga, saga).status, 2);
    assert.equal(repository.read(saga), whaleRoad);
  });
});
