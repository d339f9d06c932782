import assert from 'node:assert/strict';
import { renderSaga } from '../../src/document/render';
import { botPlay, botSaga } from '../../src/engine/kernel/bot';
import { chance } from '../../src/engine/kernel/chance';
import { offers } from '../../src/engine/kernel/offers';
import { summaryOf } from '../../src/engine/kernel/saga';
import { builtIn } from '../../src/engine/library';
import { Lore } from '../../src/lore/lore';
import { keyOf } from '../../src/lore/passages';
import { wordingOf } from '../../src/lore/wording';
import { storyOf } from '../../src/views/story';
import { play, saltmarsh, setup } from '../play';
import { roomOn } from './seated';

async function tableOn(saga) {
  const { store, sit } = roomOn(renderSaga(saga));
  const seat = await sit();
  const story = (game) =>
    storyOf(store.file, store.file.position.table, game, store.file.retell(game, { tell: true }).steps);
  const lineOf = (game, verb, nth = 0) => story(game).filter(({ ref }) => ref.verb === verb)[nth];
  const amend = ({ ref, words }, key, text) =>
    seat.send({ type: 'amend', ref, key, was: words.find((each) => each.key === key).value, text });
  const lore = () => new Lore(store.file);
  const reword = (entity, to) =>
    seat.send({ type: 'reword', key: keyOf(entity), was: wordingOf(store.file, entity), to });
  const names = (kind) => lore().entities.flatMap((entity) => (entity.kind === kind ? entity.name : []));
  return { ...seat, store, story, lineOf, amend, lore, reword, names, text: () => store.file.source.text };
}

const evening = (need, ...ending) => [...setup.with(4, need), 'adjourn', ...ending];
const after = (moves) => tableOn(play(saltmarsh(), moves).saga);
const unmet = ({ store }) => store.file.position.table.family.needs.map(({ text, game }) => [text, game]);

describe('changing words', () => {
  it('leaves the new need met when it is given words, and when they change', async () => {
    const table = await after([
      ...evening('{need: hearts, text: We quarrel.}', 'end'),
      ...evening('need: hearts', 'met: hearts'),
    ]);
    for (const words of ['Nobody sings.', 'We quarrel.', 'Nobody\ndances.', '']) {
      assert.equal(await table.amend(table.lineOf(1, 'need'), 'text', words), undefined);
      assert.deepEqual(unmet(table), [['We quarrel.', 1]]);
    }
    assert.equal(await table.amend(table.lineOf(0, 'need'), 'text', ''), undefined);
    assert.deepEqual(unmet(table), [['', 1]]);
  });

  it('offers each of two needs that read alike', async () => {
    const table = await after([...evening('need: hearts', 'end'), ...evening('need: hearts')]);
    const moves = offers(table.store.file.position).flatMap(({ verb, move }) => (verb === 'met' ? move : []));
    assert.deepEqual(moves, [{ met: 'hearts' }, { met: 'hearts', began: 2 }]);
    assert.match(await table.play({ met: 'hearts', began: 7 }), /not drawn in game 7/);
    await table.play(moves[1]);
    assert.deepEqual(unmet(table), [['', 1]]);
  });

  it('follows a need that is on the opening sheet', async () => {
    const start = saltmarsh((sheets) => void (sheets.family.needs = [{ suit: 'clubs', text: 'No rain.' }]));
    const table = await tableOn(play(start, evening('need: hearts', 'met: No rain.')).saga);
    const edit = { path: ['family', 'needs', 0, 'text'], was: 'No rain.', value: 'No snow.' };
    assert.equal(await table.send({ type: 'edit', edits: [edit] }), undefined);
    assert.match(table.text(), /met: No snow\./);
  });

  it('keeps a person one, who was brought along before she had a name', async () => {
    const table = await after([...setup, 'encounter: Reed', 'close', 'stay', 'encounter: Narluga']);
    await table.play({ other: '', card: 'JC' });
    const persons = () => table.store.file.position.table.persons;
    await table.play({ close: '' });
    assert.equal(await table.play({ move: 'home', bring: [persons()[0].name] }), undefined);
    await table.play({ encounter: 'Heron' });
    assert.equal(await table.play({ other: persons()[0].name, card: 'JC' }), undefined);
    const known = table.names('person').length;
    for (const [nth, name] of [
      [1, 'Wren'],
      [0, 'Lark, the elder'],
    ] as const) {
      assert.equal(await table.amend(table.lineOf(0, 'other', nth), 'other', name), undefined);
      assert.deepEqual(
        persons().map(({ name, at }) => [name, at]),
        [[name, 'home']],
      );
      assert.equal(table.text().split(name).length - 1, 3);
      assert.equal(table.names('person').length, known);
    }
    const [lark] = table.lore().called('Lark, the elder');
    await table.connection.receive({ type: 'look', focus: { page: 'lore', subject: keyOf(lark) } });
    assert.match(await table.reword(lark, 'Reed'), /already means/);
    assert.equal(await table.reword(lark, 'Pipit'), undefined);
    assert.equal(table.last('view').view.focus.subject, 'Pipit');
    assert.doesNotMatch(table.text(), /Lark/);
  });

  it('corrects a name from the endgame, in the story or in the Atlas', async () => {
    const table = await after(evening('need: hearts', '{name: 5C, as: Ribs-of-Lihgt}'));
    assert.equal(await table.amend(table.lineOf(0, 'name'), 'as', 'Ribs-of-Light'), undefined);
    assert.match(table.lineOf(0, 'name').narration, /Ribs-of-Light/);
    await table.send({ type: 'edit', edits: [{ path: ['family', 'places', '5C', 'name'], value: 'Pear Hall' }] });
    assert.match(table.lineOf(0, 'name').narration, /Pear Hall/);
    assert.deepEqual(table.store.file.problems, []);
  });

  it('tells the history as the sheets have it, whichever is changed', async () => {
    const adopt = (name) => `{adopt: ${name}, value: honor, text: We dig.}`;
    const history = ['{settle: rural, players: [Ana]}', 'push: hold', adopt('Wells'), adopt('Graves')];
    const table = await tableOn(play({ fifth: 1, seed: 'a' }, [...history, 'explore: 5C', 'discover: Old Hall']).saga);
    const home = ['family', 'customs', 'Wells', 'text'];
    assert.equal(await table.amend(table.lineOf(-1, 'adopt'), 'text', 'We dig wells.'), undefined);
    assert.equal(table.store.file.position.table.family.customs.get('Wells').text, 'We dig wells.');
    await table.send({ type: 'edit', edits: [{ path: home, was: 'We dig wells.', value: 'We share water.' }] });
    assert.equal(await table.amend(table.lineOf(-1, 'adopt'), 'adopt', 'Springs'), undefined);
    assert.deepEqual(
      table.lineOf(-1, 'adopt').words.map(({ value }) => value),
      ['Springs', 'We share water.'],
    );
    await table.send({ type: 'edit', edits: [{ path: ['family', 'places', '5C', 'name'], value: 'Pear Hall' }] });
    assert.doesNotMatch(table.text(), /Old Hall|Wells|dig wells/);
  });

  it("renames a wanderer's project wherever it is worked on", async () => {
    const start = { fifth: 1, seed: 'a', rules: 'wanderer' };
    const ready = play(start, ['quick-start: [Ana, Ben]']);
    const [who] = ready.table.characters.keys();
    const moves = [`{game: One, cast: [${who}]}`, 'scene: The ford', { undertake: who, project: 'A raft' }];
    const table = await tableOn(play(ready, [...moves, { adjust: who, project: 'A raft', sections: 3 }]).saga);
    assert.equal(await table.amend(table.lineOf(0, 'undertake'), 'project', 'A boat'), undefined);
    assert.equal(await table.reword(table.lore().threads[0], 'A ship'), undefined);
    assert.equal(table.store.file.position.table.characters.get(who).projects.get('A ship').sections, 3);
  });

  it('keeps notes with a need whose words change, and with a person who is given a name', async () => {
    const table = await after([...setup, 'encounter: Reed', 'close', 'stay', 'encounter: Narluga']);
    await table.play({ other: '', card: 'JC' });
    const { entities } = table.lore();
    const noted = [entities.find(({ kind }) => kind === 'need'), entities.find(({ card }) => card === 'JC')];
    for (const entity of noted) {
      const path = ['lore', table.lore().nameFor(entity), 'notes'];
      assert.equal(await table.send({ type: 'edit', edits: [{ path, value: entity.kind }] }), undefined);
    }
    assert.equal(await table.amend(table.lineOf(0, 'need'), 'text', 'No fish: none.'), undefined);
    assert.equal(await table.amend(table.lineOf(0, 'other'), 'other', 'Wren'), undefined);
    const notes = Object.entries(table.lore().entries.written).map(([name, entry]) => [name, entry.notes]);
    assert.deepEqual(notes, [
      ['No fish: none.', 'need'],
      ['Wren', 'person'],
    ]);
  });

  it('keeps the same thread ticked off', async () => {
    const table = await after([
      ...evening('need: hearts', 'thread: A boat.', 'end'),
      ...evening('need: hearts', 'thread: A net.', 'thread: A rope.', 'tick-off: A rope.'),
    ]);
    const open = () => table.lore().threads.map(keyOf);
    const before = open();
    assert.equal(await table.amend(table.lineOf(1, 'thread', 1), 'thread', 'A boat.'), undefined);
    assert.match(table.text(), /tick-off: A boat\.\s+began: 2/);
    assert.deepEqual(open(), before);
    assert.match(await table.amend(table.lineOf(1, 'thread', 1), 'thread', 'A net.'), /read alike/);
    assert.match(await table.amend(table.lineOf(1, 'thread', 1), 'thread', ''), /cannot be left with none/);
  });
});

describe('changing any name or words in a saga that bots played', () => {
  const family = { bundles: ['knowledge', 'endeavors', 'hunt', 'mystery', 'journey'] };
  const sagas = { 'fifth-world': { family }, wanderer: { rules: 'wanderer' }, drifter: { rules: 'drifter' } };

  /** All that a saga means, but for its prose. Each spelling in `blanks` counts as the same word. */
  function meaningOf(file, blanks) {
    const lore = new Lore(file);
    const entities = lore.entities.map((entity) => [
      entity.kind,
      entity.name,
      entity.open,
      lore.appearances(keyOf(entity)).flatMap(({ game, index, text }) => (text ? `${game} ${index}` : [])),
    ]);
    const problems = file.problems.map(({ path, severity }) => [path, severity]);
    const json = JSON.stringify({ entities, problems, state: summaryOf(file.position) }).toLowerCase();
    return blanks
      .reduce((text, blank) => text.replaceAll(blank.toLowerCase().replace(/\.$/, ''), '#'), json)
      .replaceAll('#.', '#');
  }

  for (const [rules, sheets] of Object.entries(sagas)) {
    it(`changes nothing else in ${rules}`, async () => {
      const seed = `words ${rules}`;
      const luck = chance(seed, 'rewording');
      const played = botSaga({ seed, games: 3, players: 3, sheets }, builtIn);
      Array.from(botPlay(played, 3, seed));
      const table = await tableOn(played.saga);
      for (const { name, isTickable } of table.lore().threads)
        if (isTickable && luck.roll(2) === 1) await table.play({ 'tick-off': name });
      const start = table.store.file;

      const edits = new Map();
      const offer = (sort, was, send) => was && edits.set(sort, [...(edits.get(sort) ?? []), { was, send }]);
      for (const entity of table.lore().entities)
        offer(`${entity.kind} ${entity.open}`, wordingOf(start, entity), (to) => table.reword(entity, to));
      const cast = [...start.position.table.characters.keys()];
      for (const line of [-1, 0, 1, 2].flatMap(table.story)) {
        for (const { key, value, options, control } of line.words) {
          // These say what is so, and who was met.
          if ((options?.length && control !== 'words') || ['form', 'played-by'].includes(key) || cast.includes(value))
            continue;
          offer(key === 'text' && line.ref.verb !== 'need' ? key : `${line.ref.verb} ${key}`, value, (to) =>
            table.amend(line, key, to),
          );
        }
      }
      assert.ok(edits.size > 3);
      for (const [sort, choices] of edits) {
        const { was, send } = choices[luck.roll(choices.length) - 1];
        const to = sort === 'place undefined' ? 'Zed #1' : 'Zed: the #1, at last';
        table.store.replace(start);
        assert.equal(await send(to), undefined, `${sort}: ${was}`);
        assert.ok(table.text().includes('Zed'), sort);
        // A setting's first clause is the name of its place.
        const blanks = [to, was, ...(sort === 'scene scene' ? ['Zed', was.split(',')[0]] : [])];
        assert.equal(meaningOf(table.store.file, blanks), meaningOf(start, blanks), `${sort}: ${was}`);
      }
    });
  }
});
