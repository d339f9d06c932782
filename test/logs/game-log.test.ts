import assert from 'node:assert/strict';
import { SagaFile } from '../../src/document/saga-file';
import { othersNeed } from '../../src/engine/fifth-world/core/other';
import { character, optional, words } from '../../src/engine/kernel/fields';
import { movesFor } from '../../src/engine/kernel/move';
import { emit } from '../../src/engine/kernel/table';
import { builtIn } from '../../src/engine/library';
import { logsOf } from '../../src/logs/folder';
import { readLog } from '../../src/logs/log-format';
import { whaleRoad } from '../play';
import { fileOf, folderOf, refresh, sceneStarts, whaleRoadWith } from './logging';

function assertInOrder(text, phrases) {
  phrases.reduce((from, phrase) => {
    assert.ok(
      text.includes(phrase, from),
      `"${phrase}" does not follow ${JSON.stringify(text.slice(0, from).slice(-60))}`,
    );
    return text.indexOf(phrase, from) + phrase.length;
  }, 0);
}

/** The saga up to Narluga's meeting with the whale, and then these moves. */
const atTheWhale = (...moves) => whaleRoadWith((play) => [...play.slice(0, sceneStarts(play)[1] + 3), ...moves]);

describe('the log of a game', () => {
  it('tells the cast, the need and each encounter in order', () => {
    assertInOrder(refresh(whaleRoad), [
      '# The Lean Spring',
      '**Reed** (he/him, played by North): The Adventurer, aspiring to Knotted Names. His highest value is loyalty.',
      'The herring never came.',
      '## Encounter 1: Reed at home',
      'Reed asks: “What do you wish I would do?”\n\n> Go and ask the garden, since the sea will not answer.',
      '“I appeal to his heart.”',
      'He sees that the old man is hungry, and gives up his share. The appeal succeeds.',
      '## Encounter 2: Narluga at the Ancient Mystery',
      'a bowhead whale (the Storyteller, queen of spades)',
      '“That sounds dangerous.”',
      'Hen takes a scar. The fluke breaks three ribs.',
      '`red joker` Narluga: awareness `○○○○×`',
      '## Encounter 6: Heron at home',
      '## The ending',
      'true name of the Ancient Mystery: The Whale Road.',
    ]);
  });

  it('tells each line of the group once', () => {
    const log = refresh(whaleRoad);
    const lines = [...whaleRoad.split('games:')[1].matchAll(/(?:text|answer|say|describe|wonder): (.*)/g)];
    assert.equal(lines.length, 13);
    for (const [, line] of lines) assert.equal(log.split(line).length, 2, line);
  });

  it('keeps a short answer that its question happens to hold', () => {
    assert.match(refresh(atTheWhale({ prompt: 'Yes or no?', answer: 'no' })), /“Yes or no\?”\n\n> no\n/);
  });

  it('keeps the name where "they" would need another verb', () => {
    assert.match(refresh(whaleRoad.replace('hen/hens', 'they/them')), /Narluga takes a scar/);
  });

  it('links each encounter to its line in the saga', () => {
    const lines = whaleRoad.split('\n');
    const scenes = readLog(refresh(whaleRoad)).parts.filter(({ role }) => role === 'scene');
    const linked = scenes.map(({ body }) => lines[/\(\.\.\/a\.fifth\.yaml#L(\d+)\)/.exec(body)[1] - 1].trim());
    assert.deepEqual(linked, [...whaleRoad.matchAll(/- encounter: .*/g)].flat());
  });

  it("is the same whatever the Other's hidden need is", () => {
    const sagas = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => ({ ...atTheWhale(), seed }));
    assert.ok(new Set(sagas.map((saga) => othersNeed(fileOf(saga).position.table))).size > 1);
    assert.equal(new Set(sagas.map((saga) => refresh(saga).replace(/ of=\w+/, ''))).size, 1);
  });

  it('takes vetoed words out, and with them a need that was turned up', () => {
    const moves = [{ say: 'A spider.' }, { appeal: 'mind', drew: 'clubs', text: 'Eight legs.' }];
    const before = refresh(atTheWhale(...moves));
    assertInOrder(before, ['A spider.', 'spiritual', 'Eight legs.']);
    const after = refresh(
      atTheWhale(...moves, { veto: 'last' }, { veto: 'last', text: 'No spiders.', by: 'South' }),
      before,
    );
    assert.doesNotMatch(after, /spider|legs|spiritual|clubs/);
    assert.match(after, /“I don't see it.” “I don't see it.”\n/);
  });

  it('says where the rules refuse a move, and goes on', () => {
    assertInOrder(refresh(atTheWhale({ pay: 'Reed' }, { say: 'She sounds.' })), [
      'She sounds.',
      'The rules refuse 1 move',
    ]);
  });

  it('tells a game that it has never heard of', () => {
    const { move } = movesFor();
    const common = { title: '', rule: '', group: '' };
    const moves = [
      move({
        ...common,
        fields: { watch: character('Who') },
        opensScene: true,
        apply() {},
        narrate: ({ watch }) => `${watch} wakes.`,
      }),
      move({
        ...common,
        fields: { row: character('Who'), song: optional(words('What is sung')) },
        apply: (table) => emit(table, 'landfall', {}, 'Land!'),
        narrate: ({ row }) => `${row} rows.`,
      }),
    ];
    const rules = { id: 'sea', title: 'Sea', credit: 'Ours.', scene: 'watch', lay: (table) => table };
    const bundles = [
      { id: 'core', title: 'Core', moves, welcome: (table, name, sheet) => void table.characters.set(name, sheet) },
    ];
    const library = {
      ...builtIn,
      ruleSets: [{ ...rules, bundles, whereabouts: () => ({ phase: 'afloat', next: '' }) }],
    };
    const text =
      'characters: {Ona: {pronouns: xe/xem/xyr}}\ngames:\n- cast: [Ona]\n  play: [{watch: Ona}, {row: Ona, song: Heave ho.}]';
    const [log] = logsOf(SagaFile.read(text, library), folderOf());
    assertInOrder(log.refreshed(), [
      '# Game 1',
      '**Ona** (xe/xem/xyr)',
      '## Watch 1: Ona',
      'Ona rows. Heave ho. Land!',
    ]);
  });
});
