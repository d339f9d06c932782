import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { eveningRecap } from '../../src/book/evening-recap';
import { diffSagas } from '../../src/document/diff/diff';
import { changesAsMarkdown, commitMessage } from '../../src/document/diff/format';
import { applyEdits } from '../../src/document/edits';
import { playStep } from '../../src/document/steps';
import { Source } from '../../src/document/source';
import { bundleCompletionsAt, idRenameEdits, Ids } from '../../src/language';
import { gamesOf } from '../../src/logs/game-log';
import { page } from '../../src/views/bundles/html';
import { rulesPage } from '../../src/views/bundles/rules-page';
import { conflictView } from '../../src/views/conflict';
import { upTo } from '../branches';
import { example, flawsOf, loadedBundleOf, sagaOf } from '../document/bundles/loading';
import { roomOn } from '../room/seated';
import { folderWith } from './fifth';

const bundle = `id: ours
name: Ours
tracks:
  password: { holds: word, hidden: true }
  echo: { holds: word }
moves:
  keep:
    fields:
      secret: { kind: text, private: true }
    effects:
      - say: '{who} thinks of {secret}'
      - { set: echo, to: secret }
  whisper:
    fields:
      word: { kind: text }
    effects:
      - { set: password, to: word }
  tell:
    effects:
      - reveal: secret
reactions:
  - on: keep
    effects:
      - say: The wind carries {secret}
`;
const files = { 'ours.fifth-bundle.yaml': bundle };
const marker = /quillwort/i;
const base = upTo('- say: Narluga dives').replace('\nfamily:', '\nuses: [ours.fifth-bundle.yaml]\n\nfamily:');
const after = (text, ...moves) =>
  moves.reduce(
    (file, move) => {
      const outcome = playStep(file, parse(move, { schema: 'failsafe' }), {});
      assert.equal(outcome.refused, undefined, move);
      return outcome.file;
    },
    sagaOf(text, files),
  ).source.text;
const keep = '{ours/keep: , by: Narluga, secret: I burned the Quillwort.}';
const tell = '{ours/tell: , by: Narluga}';
const watcher = { role: 'watcher' };
const player = (name) => ({ role: 'player', player: name });

/** All that a seat is sent, on each page and for each thing that it asks. */
async function sentTo(text, seat) {
  const { connection, heard } = await roomOn(sagaOf(text, files)).sit(seat);
  for (const focus of [{ page: 'lore' }, { page: 'sheets', subject: 'Narluga' }, { page: 'lore', subject: 'Narluga' }])
    await connection.receive({ type: 'look', focus });
  if (seat) await connection.receive({ type: 'peek', of: 'ours/secret Narluga' });
  return JSON.stringify(heard);
}

async function madeFrom(text) {
  const [old, file] = [base, text].map((each) => sagaOf(each, files));
  const added = text.slice(base.length);
  const conflict = conflictView(sagaOf(`${base}<<<<<<< a\n${added}=======\n      - say: Rain.\n>>>>>>> b\n`, files));
  return {
    table: await sentTo(text, undefined),
    'another seat': await sentTo(text, player('North')),
    watcher: await sentTo(text, watcher),
    'what changed': changesAsMarkdown(diffSagas(old, file), 'Changes'),
    'what was removed': changesAsMarkdown(diffSagas(file, old), 'Changes'),
    'commit message': commitMessage(diffSagas(old, file), file),
    'recap of the evening': eveningRecap(file, gamesOf(file)[0]),
    conflict: JSON.stringify(conflict.tellings),
  };
}

function printedFrom(text) {
  const { fifth, read, folder } = folderWith({ ...files, 'a.fifth.yaml': text, 'old.fifth.yaml': base });
  const run = (command, ...words) => {
    const { status, stdout, stderr } = fifth(command, 'a.fifth.yaml', ...words);
    assert.equal(status, 0, stderr);
    return stdout + stderr;
  };
  const written = (command, ...words) => (run(command, ...words, '--out', `${command}.html`), read(`${command}.html`));
  run('log', '--out', 'logs');
  return {
    log: readdirSync(join(folder, 'logs'))
      .map((name) => read(`logs/${name}`))
      .join(),
    search: run('lore', '--search', 'burned', '--json'),
    state: run('state', '--json'),
    recap: run('recap'),
    diff: run('diff', 'old.fifth.yaml', '--moves', '--json'),
    'full edition': written('chronicle'),
    'story edition': written('chronicle', '--edition', 'story'),
    handouts: written('print'),
  };
}

const telling = (outputs) => Object.keys(outputs).filter((name) => marker.test(outputs[name]));

describe('a private field', () => {
  const kept = after(base, keep, '{ours/whisper: , word: Quillwort}');

  it('is in the file and on her own seat, and nowhere else until it is revealed', async () => {
    assert.match(kept, /secret: I burned the Quillwort/);
    assert.match(await sentTo(kept, player('East')), /I burned the Quillwort/);
    assert.deepEqual(telling({ ...(await madeFrom(kept)), ...printedFrom(kept) }), []);

    const told = after(kept, tell);
    const shown = telling({ ...(await madeFrom(told)), ...printedFrom(told) });
    const wanted = [
      'table',
      'another seat',
      'watcher',
      'what changed',
      'log',
      'search',
      'full edition',
      'story edition',
    ];
    assert.deepEqual(
      wanted.filter((name) => !shown.includes(name)),
      [],
    );
  });

  it('stays private in a move that is vetoed, refused or misspelt, and when its reveal is vetoed', async () => {
    for (const text of [
      after(base, keep, 'veto: last'),
      after(base, keep, tell, 'veto: last'),
      `${kept}      - ${keep}\n`,
      `${base}      - ${keep.replace('Narluga', 'Nobody')}\n`,
      `${base}      - ${keep.replace('secret', 'secrte')}\n`,
      `${base}      - ${keep.replace('keep', 'kepe')}\n`,
    ])
      assert.deepEqual(telling(await madeFrom(text)), [], text.slice(base.length));
  });

  it('is shown to the host who peeks, and revealed by nobody but its player', async () => {
    const { sit } = roomOn(sagaOf(kept, files));
    const [host, north, east] = [await sit(), await sit(player('North')), await sit(player('East'))];
    await host.connection.receive({ type: 'peek', of: 'ours/secret Narluga' });
    assert.equal(host.last('secret').text, 'I burned the Quillwort.');
    assert.match(await north.play({ 'ours/tell': '', by: 'Narluga' }), /Narluga|East/);
    assert.match(await north.play({ 'ours/tell': '', by: 'Reed' }), /Reed keeps no such secret/);
    assert.doesNotMatch(JSON.stringify(north.heard), marker);
    assert.equal(await east.play({ 'ours/tell': '', by: 'Narluga' }), undefined);
    assert.match(JSON.stringify(north.last('view')), marker);
  });

  it('is completed and renamed where it is revealed', () => {
    const [source, offset] = [Source.whole(bundle), bundle.indexOf('reveal: secret') + 'reveal: s'.length];
    assert.deepEqual(
      bundleCompletionsAt(source, offset).map(({ label }) => label),
      ['secret'],
    );
    const ids = new Ids(source);
    const { edits } = idRenameEdits(ids, ids.definitionOf(ids.at(offset)), 'shame', false);
    assert.equal(applyEdits(bundle, edits), bundle.replaceAll('secret', 'shame'));
  });

  it('is checked in the bundle', () => {
    const said = (old, text) =>
      flawsOf(bundle.replace(old, text))
        .map(({ message }) => message)
        .join('\n');
    assert.deepEqual(flawsOf(bundle), []);
    assert.match(
      page('Rules', rulesPage(loadedBundleOf(bundle)), { href: 'a.css', source: 'none' }),
      /private until a move reveals it, but readable in the saga file/,
    );
    assert.match(said('reveal: secret', 'reveal: secrte'), /no secret called "secrte".*"secret"/);
    assert.match(said('reveal: secret', 'say: Hush'), /Nothing reveals this/);
    assert.match(said('text, private', 'number, private'), /Only free words can be private/);
    assert.match(said('say: The wind carries {secret}', 'reveal: secret'), /belongs in a move/);
  });
});

describe('Debts and Secrets', () => {
  const name = 'debts-and-secrets.fifth-bundle.yaml';

  it('checks clean, and passes its scenarios', () => assert.deepEqual(flawsOf(example(name)), []));

  it('is played to the end by bots', () => {
    const { fifth } = folderWith({ [name]: example(name) });
    const { stdout } = fifth('playtest', '--uses', name, '--sagas', '2', '--games', '2');
    assert.match(stdout, /finished 4 of 4[^]*debts\/borrow[^]*debts\/hide[^]*debts\/come-clean/);
  });
});
