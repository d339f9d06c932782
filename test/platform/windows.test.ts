import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { editsAfter } from '../../src/document/bundles/follow-moves';
import { isSameBundle, pathsWithinReach, resolveBundle } from '../../src/document/bundles/paths';
import { libraryAt } from '../../src/document/bundles/resolver';
import { applyEdits } from '../../src/document/edits';
import { runner } from '../../src/document/git/scripts';
import { isSamePath, pathFrom, restAfter } from '../../src/document/paths';
import { SagaFile } from '../../src/document/saga-file';
import { whyBadPath } from '../../src/lore/pictures';
import { edited, tea } from '../branches';
import { cli } from '../cli/fifth';
import { Repository } from '../git/repository';
import { whaleRoad } from '../play';

const bundle = 'tea.fifth-bundle.yaml';
const sagaWith = (uses, picture) =>
  edited(whaleRoad, 'family:', `uses: ['${uses}']\nlore:\n  Reed:\n    picture: '${picture}'\nfamily:`);
const cakes = (depends) => `id: cakes\nname: Cakes\nversion: 1.0\ncredit: Us\nlicence: MIT\ndepends: ['${depends}']\n`;

describe('paths of Windows in the editor', () => {
  for (const [saga, found] of [
    ['/C:/Users/Ann/Sagas', '/c:/Users/Ann/Sagas'],
    ['/c:/users/ann/sagas', '/C:/Users/Ann/Sagas'],
    ['/C:', '/c:'],
    ['//server/share/Sagas', '//SERVER/Share/Sagas'],
  ]) {
    const from = `${saga}/a.fifth.yaml`;

    it(`Choose Bundles leads from ${saga} to ${found} by the short way, and to no other drive`, () => {
      const files = [`${found}/${bundle}`, `${found}/More/${bundle}`, `/d:/${bundle}`, `//server/other/${bundle}`];
      assert.deepEqual(pathsWithinReach(from, files), [bundle, `More/${bundle}`]);
      assert.ok(isSameBundle(from, `.\\more\\${bundle}`, `More/${bundle}`));
    });

    it(`a saga in ${saga} follows a rename in ${found}`, () => {
      const text = `fifth: 1\nuses:\n  - ./${bundle}\n  - old\\b.fifth-bundle.yaml\n`;
      const after = (old, to) => applyEdits(text, editsAfter([{ from: `${found}/${old}`, to }], from, text));
      assert.equal(after('old', `${found}/new`), text.replace('old\\', 'new/'));
      assert.equal(after('old', `${found}/Old`), text.replace('old\\', 'Old/'));
      assert.equal(after('old', '/d:/new'), text);
      assert.equal(after('z.fifth.yaml', `${found}/a.fifth.yaml`), text);
    });

    it(`a saga in ${saga} reads a bundle once, though another depends on it too`, () => {
      const asked = [];
      const fetch = (path) => (asked.push(path), { text: path.endsWith(bundle) ? tea : cakes('tea') });
      const text = edited(whaleRoad, 'family:', `uses: [${bundle}, cakes.fifth-bundle.yaml]\nfamily:`);
      assert.deepEqual(SagaFile.read(text, libraryAt(from, fetch)).problems, []);
      assert.equal(asked.length, 2);
    });

    it(`logs and git know ${found} for ${saga}`, () => {
      assert.equal(pathFrom(`${found}/logs/a`, from), '../../a.fifth.yaml');
      assert.equal(restAfter(`${saga}/logs`, `${found}/logs/map.png`.replaceAll('/', '\\')), '/map.png');
      assert.equal(restAfter(`${saga}/logs`, `${found}/logs-old/map.png`), undefined);
      assert.ok(isSamePath(from, `${found}/A.fifth.yaml`));
    });
  }

  it('elsewhere, letter case tells two folders apart', () => {
    assert.equal(pathFrom('/home/ann/Sagas', `/home/ann/sagas/${bundle}`), `../sagas/${bundle}`);
    assert.equal(isSamePath('/home/a', '/home/A'), false);
  });

  it('no saga may name a whole path', () => {
    for (const start of ['C:\\', 'c:/', 'C:', '\\', '\\\\server\\share\\', '\\\\?\\C:\\']) {
      assert.match(resolveBundle('/c:/a.fifth.yaml', start + bundle).refused, /absolute path/);
      assert.match(whyBadPath(`${start}map.png`), /outside the saga's folder/);
    }
    assert.match(whyBadPath('pictures\\..\\..\\map.png'), /outside the saga's folder/);
  });

  it("git's shell is given the runtime with forward slashes", () => {
    assert.ok(runner('c:\\VS Code\\Code.exe').includes("'c:/VS Code/Code.exe'"));
    assert.ok(runner('\\\\server\\apps\\node.exe').includes("'//server/apps/node.exe'"));
  });
});

/** A repository, and `fifth` run in it as if it were this folder of Windows. With no folder, it is run as it is. */
function playingIn(folder, files) {
  const repository = Repository.holding({ [`Bundles/${bundle}`]: tea, 'art/reed.png': 'PNG', ...files });
  const preload = folder && process.platform !== 'win32' ? ['--require', join(__dirname, 'as-on-windows.cjs')] : [];
  const fifth = (...words) => {
    const options = { cwd: repository.folder, env: { ...process.env, WINDOWS_FOLDER: folder }, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, [...preload, cli, ...words], options);
    return { status, output: stdout + stderr };
  };
  const passes = (...words) => {
    const { status, output } = fifth(...words);
    assert.equal(status, 0, output);
    return output;
  };
  return { repository, fifth, passes };
}

describe('the command line on Windows', () => {
  for (const folder of ['c:\\Users\\Ann\\My Sagas', '\\\\server\\share\\Sagas'])
    it(`plays, logs, checks, compares, packs and makes the book in ${folder}`, () => {
      const { repository, passes } = playingIn(folder, {
        'ours/a.fifth.yaml': sagaWith(`..\\Bundles\\${bundle}`, 'art\\reed.png'),
        'ours/art/reed.png': 'PNG',
        'cakes.fifth-bundle.yaml': cakes(`Bundles\\${bundle}`),
      });
      const whole = `${process.platform === 'win32' ? repository.folder : folder}\\ours\\a.fifth.yaml`;
      const saga = whole[0].toUpperCase() + whole.slice(1);
      passes('play', saga, 'game');
      passes('log', 'ours\\a.fifth.yaml');
      const [log] = readdirSync(join(repository.folder, 'ours/logs/a'));
      assert.match(repository.read(`ours/logs/a/${log}`), /\.\.\/\.\.\/a\.fifth\.yaml/);
      assert.match(passes('check', '.'), /no problems/);
      assert.match(passes('diff', 'HEAD:ours\\a.fifth.yaml', saga), /Game 2/i);
      passes('pack', 'cakes.fifth-bundle.yaml', '--out', 'ours\\packed.fifth-bundle.yaml');
      assert.match(repository.read('ours/packed.fifth-bundle.yaml'), /Brew the tea/);
      passes('chronicle', saga);
      assert.ok(repository.read('ours/a.html').includes(`data:image/png;base64,${btoa('PNG')}`));
    });

  it('keeps the prose, once, of a saga and a folder that were renamed only in their capitals', () => {
    const { repository, passes } = playingIn('C:\\Sagas', { 'Whale.fifth.yaml': whaleRoad });
    passes('log', 'Whale.fifth.yaml');
    const log = `logs/Whale/${readdirSync(join(repository.folder, 'logs/Whale'))[0]}`;
    repository.write(log, `${repository.read(log)}\nThe sea was flat.\n`);
    renameSync(join(repository.folder, 'Whale.fifth.yaml'), join(repository.folder, 'whale.fifth.yaml'));
    passes('log', 'WHALE.fifth.yaml');
    assert.match(repository.read(log), /\.\.\/\.\.\/whale\.fifth\.yaml[^]*The sea was flat/);
    assert.equal(readdirSync(join(repository.folder, 'logs/Whale')).length, 1);
    passes('chronicle', 'whale.fifth.yaml');
    assert.equal(repository.read('whale.html').split('The sea was flat').length, 2);
  });
});

describe('a path in the wrong letter case', () => {
  const files = {
    'a.fifth.yaml': sagaWith(`bundles/${bundle}`, 'art\\Reed.PNG'),
    'Bundles/cakes.fifth-bundle.yaml': cakes('Tea'),
  };
  const problemsOf = ({ fifth }) =>
    JSON.parse(fifth('check', '.', '--json').output).problems.map(({ severity, message }) => `${severity}: ${message}`);
  const expected = (severity, outcome) => [
    `${severity}: The bundle bundles/${bundle} differs from its file in capital letters. ${outcome} Write "Bundles/${bundle}".`,
    `warning: The picture "art\\Reed.PNG" differs from its file in capital letters. ${outcome} Write "art/reed.png".`,
    `${severity}: The bundle Tea.fifth-bundle.yaml differs from its file in capital letters. ${outcome} Write "${bundle}".`,
  ];
  const forgiven = expected('warning', 'It is found here, but will not be on Linux or by the check on GitHub.');

  it('works, with a warning that gives its spelling, where the disk overlooks it', () => {
    const playing = playingIn('C:\\Sagas', files);
    assert.deepEqual(problemsOf(playing), forgiven);
    playing.passes('play', 'a.fifth.yaml', 'game');
    assert.match(playing.passes('chronicle', 'a.fifth.yaml'), /Write "art\/reed.png"/);
    assert.ok(playing.repository.read('a.html').includes(`base64,${btoa('PNG')}`));
  });

  it('is named as the cause where the disk does not', () => {
    const playing = playingIn(undefined, files);
    const refused = expected('error', 'Windows and macOS overlook that, but this computer does not.');
    refused[0] += ' The saga keeps its moves from there, but does not play them.';
    assert.deepEqual(problemsOf(playing), playing.repository.has('ART') ? forgiven : refused);
  });

  it('is no matter with backslashes alone', () => {
    const { repository, passes } = playingIn(undefined, {
      'a.fifth.yaml': sagaWith(`Bundles\\${bundle}`, 'art\\reed.png'),
    });
    assert.equal(passes('check', 'a.fifth.yaml'), 'Checked 1 file: no problems.\n');
    passes('chronicle', 'a.fifth.yaml');
    assert.ok(repository.read('a.html').includes(`base64,${btoa('PNG')}`));
  });
});
