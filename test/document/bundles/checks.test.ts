import assert from 'node:assert/strict';
import { fifthWorld } from '../../../src/engine/fifth-world';
import { checkBundle } from '../../../src/engine/homebrew';
import { contextsOf } from '../../../src/engine/fifth-world/homebrew/context';
import { problemsWithScenarios } from '../../../src/document/bundles/scenarios';
import { seasons } from '../../engine/fifth-world/homebrew/brewing';
import { flawsOf, loadedBundleOf } from './loading';

const head = 'id: ours\nname: Ours\n';
const tracks = 'tracks: {stores: {max: 6}, season: {steps: [spring, winter]}, kin: {holds: names}}\n';
const effect = (yaml) => `${tracks}moves:\n  go:\n    effects:\n      - ${yaml}`;
const goal = (yaml) => `${tracks}milestones:\n  far:\n    title: Far\n    conditions:\n      - {text: x, ${yaml}}`;
const table = (deck, ...rows) =>
  `tables:\n  luck:\n    deck: ${deck}\n    rows:\n${rows.map((cards) => `      - cards: ${cards}\n`).join('')}`;
const other = {
  'other.fifth-bundle.yaml': 'id: other\nname: Other\ntracks: {wood: {}}\nmilestones: {first: {title: First Snow}}',
};

/** Each sample has one mistake, between « and », and gives one finding there. */
// prettier-ignore
const samples = {
  'the schema': [
    ['a misspelt key', '«trakcs»: {}', /means nothing here/, 'tracks', 'warning'],
    ['a misspelt word', 'tracks: {a: {for: «charcter»}}', /cannot be/, 'character'],
    ['a newer format', 'fifth-bundle: «2»\nwhatever: 1', /format 2.*Update Fifth/],
    ['a format that is no number', 'fifth-bundle: «{}»', /takes a whole number/],
    ['too many parts', `«questions»:\n${'  - text: Why?\n'.repeat(101)}`, /more than 100 entries/],
  ],
  'unknown references': [
    ['a track', effect('add: «stroes»'), /no track called "stroes"/, 'stores'],
    ['a track, after an empty item', effect('\n      - add: «stroes»'), /no track/, 'stores'],
    ['a cost', `${tracks}moves: {go: {costs: {«awarenes»: 1}}}`, /no track/, 'awareness'],
    ['a table', `${table('needs', 'else')}${effect('draw: «luk»')}`, /no table/, 'luck'],
    ['a move', effect('call: «stop»'), /no move called "stop"/],
    ['news', 'reactions: [{on: «round-endd», effects: [{say: Hm}]}]', /no move or news/, 'round-ended'],
    ['a milestone', 'milestones: {a: {title: A, requires: «Wanderlost»}}', /no milestone/, 'wanderlust'],
    ['a bundle to unlock', 'milestones: {a: {title: A, unlocks: [«jorney»]}}', /no bundle/, 'journey'],
    ['a crisis', 'tracks: {a: {crisis: «flood»}}', /no crisis/],
    ['a task', 'crises: {a: {title: A, suit: clubs, tasks: {one: {title: One}, two: {title: Two, after: «oen»}}}}', /no task/, 'one'],
    ['a part of a bundle that is no dependency', effect('add: «other/wood»'), /list it under "depends"/],
    ['a part of a dependency', `depends: other\n${effect('add: «other/wod»')}`, /no track/, 'other/wood'],
    ['a dependency', 'depends: [«knowlege»]', /no bundle called/, 'knowledge'],
    ['the file of a dependency', 'depends: [«elsewhere»]', /elsewhere.fifth-bundle.yaml cannot be read/],
  ],
  formulas: [
    ['a name', goal('if: stores > 1 and «plaers» > 2'), /Nothing here is called "plaers"/, 'players'],
    ['who may make a move', 'moves: {go: {who: «mian»}}', /never "mian"/, 'main'],
    ['a word for who may make a move', 'moves: {go: {who: «everybody»}}', /never "everybody"/],
    ['a name in a text', effect('say: "It\'s \\"cold\\" in {«seson»}."'), /Nothing here/, 'season'],
    ['a name on a later line', effect('add: stores\n        if: >\n          stores > 1 and\n          «stors» < 5'), /Nothing here/, 'stores'],
    ['a name after a dot', goal('if: main.«scras» > 1'), /"main" has no "scras"/, 'scars'],
    ['a measure with a dot', goal('if: «encounter.helper» > 1'), /Nothing here/, 'encounter.helpers'],
    ['a fact of other news', goal('on: scarred, if: «whom»'), /Nothing here/, 'who'],
    ['a step', goal('if: season is «wintr»'), /never "wintr"/, 'winter'],
    ['a step that is set', effect('{set: season, to: «sprng»}'), /never/, 'spring'],
    ['a suit', goal('if: here.suit is «diamond»'), /never/, 'diamonds'],
    ['the title of a milestone', goal(`if: '"«Wanderlost»" in milestones'`), /never/, 'Wanderlust'],
    ['whom an effect is for', effect('gain: «presnt»'), /never/, 'present'],
    ['a difference without spaces', goal('if: «stores-1» > 2'), /To subtract/, 'stores - 1'],
    ['a stray word', goal('if: stores > 1 «nad» players > 2'), /not expected here/],
    ['too many brackets', goal(`if: ${'('.repeat(13)}«stores${')'.repeat(13)}»`), /12 levels deep at most/],
  ],
  'duplicate ids': [
    ['a move and a table', `moves: {luck: {}}\n${table('needs', 'else').replace('luck', '«luck»')}`, /already the name of the move "luck"/],
    ['two spellings of one id', 'moves: {first-snow: {}, «firstsnow»: {}}', /already the name/],
    ['a former name', 'moves: {reap: {}, mow: {formerly: «reap»}}', /already the name of the move "reap"/],
    ['a move that every bundle gets', 'moves: {«adjust»: {}}', /every bundle gets/],
    ['a measure', 'tracks: {«players»: {}}', /the game itself keeps/],
    ['a field and a track', `${tracks}moves: {go: {fields: {«stores»: {kind: flag}}}}`, /the track "stores"/],
    ['a built-in bundle', 'formerly: [«hunt»]', /the built-in bundle/],
    ['a built-in milestone', 'milestones: {far: {title: «wanderlust»}}', /"wanderlust" of the book/],
    ['a built-in crisis', 'crises: {a: {title: «The Monster», suit: clubs, tasks: {a: {title: A}}}}', /of the book/],
    ['a built-in verb', 'moves: {«gather»: {}}', /also built in/, undefined, 'warning'],
    ['a milestone of a dependency', 'depends: other\nmilestones: {snow: {title: «First Snow»}}', /"first" of Other/],
    ['an id that no formula could name', 'tracks: {«Dried Fish»: {}}', /joined by hyphens/, 'dried-fish'],
    ['a field that every object has', 'moves: {go: {fields: {«constructor»: {kind: flag}}}}', /cannot be called/],
    ['__proto__', 'tracks: {«__proto__»: {}}', /joined by hyphens/, 'proto'],
  ],
  milestones: [
    ['a cycle', 'milestones: {a: {title: A, requires: [welcome, «b»]}, b: {title: B, requires: C}, c: {title: C, requires: a}}', /A → B → C → A/],
    ['one that requires itself', 'milestones: {a: {title: A, requires: «a»}}', /A → A/],
    ['a number beyond its track', goal('if: «stores >= 7»'), /"Far" can never be reached.*stores goes from 0 to 6/],
    ['a sum beyond its track', goal('if: «2 * stores + 1 > 13»'), /never holds/],
    ['numbers that exclude each other', goal('if: «stores > 3 and players > 1 and stores < 2»'), /never holds/],
    ['steps that exclude each other', goal('if: «season is spring and season is winter»'), /never holds/],
    ['a sixth scar', goal('on: scarred, if: «who.scars > 5»'), /never holds/],
    ['twice what is checked once', goal('if: stores > 1, times: «2»'), /within: saga/],
    ['twice what comes once', `moves: {go: {once: game}}\n${goal('on: go, times: «2»')}`, /comes once in a game/],
    ['a move that only it unlocks', `locked: true\nmoves: {go: {}}\n${goal('on: «go»')}\n    unlocks: ours`, /stays locked until "Far"/],
    ['a track that only it unlocks', `locked: true\n${goal('if: «stores > 1»')}\n    unlocks: ours`, /nothing changes its tracks/],
    ['a bundle that nothing unlocks', 'locked: «true»', /Nothing unlocks this bundle/, undefined, 'warning'],
    ['unlocking what is not locked', 'milestones: {a: {title: A, unlocks: «ours»}}', /never locked/, undefined, 'warning'],
  ],
  tables: [
    ['a gap', table('needs', 'red', 'clubs').replace('rows', '«rows»'), /gap: no row has spades/],
    ['a gap of the jokers', table('full', '2-A').replace('rows', '«rows»'), /gap: no row has (red|black) joker and/],
    ['an overlap', table('places', '2-6', '[7-10, «5D-6D»]'), /overlaps row 1, which already has 5D and 6D/],
    ['a misspelt suit', table('needs', 'red', 'clubs', '«spaeds»'), /means no card/, 'spades'],
    ['a card that is not in the deck', table('places', '«KH»', 'else'), /no card of the places deck/],
    ['a needless else', table('needs', 'red', 'black', '«else»'), /leave no card/, undefined, 'warning'],
  ],
  loops: [
    ['two reactions', 'reactions: [{on: ping, effects: [{announce: «pong»}]}, {on: pong, effects: [{announce: ping}]}]', /trigger each other forever: ping → pong → ping/],
    ['a reaction to its own words', 'reactions: [{on: told, effects: [{say: «Again»}]}]', /forever: told → told/],
    ['a move that calls for itself', effect('call: «go»'), /forever: go → go/],
    ['one with a condition', `${tracks}reactions: [{on: scarred, if: stores > 0, effects: [{scar: «who»}]}]`, /could trigger/, undefined, 'warning'],
  ],
  parts: [
    ['two effects in one', effect('{add: stores, «say»: Hm}'), /two effects/],
    ['an effect without a verb', effect('«{amount: 2}»'), /does nothing/],
    ['"to" for "amount"', effect('{add: stores, «to»: 2}'), /takes an "amount"/],
    ['no name for a track of names', effect('«add»: kin'), /Say which/],
    ['a start beyond its track', 'tracks: {a: {max: 3, start: «4»}}', /from 0 to 3/],
    ['a choice of nothing', 'moves: {go: {fields: {way: {kind: «choice»}}}}', /needs its "options"/],
    ['a cost that is no number', `${tracks}moves: {go: {costs: {«season»: 1}}}`, /cannot be spent/],
    ['a move that nothing calls for', 'moves: {go: {when: «called»}}', /No effect calls/, undefined, 'warning'],
    ['refusing news', 'reactions: [{on: scarred, «refuse»: No}]', /needs a move/, undefined, 'warning'],
    ['tasks that wait for each other', 'crises: {a: {title: A, suit: clubs, tasks: {b: {title: B, after: «c»}, c: {title: C, after: b}}}}', /b → c → b/],
  ],
  scenarios: [
    ['an expectation that fails', `${tracks}scenarios: [{name: S, expect: [stores is 0, «Ash.awareness < stores»]}]`, /"S": This does not hold: Ash.awareness is 5 and stores is 0/],
    ['a misspelt name in one', `${tracks}scenarios: [{name: S, expect: [not «Asj».scars]}]`, /Nothing here/, 'Ash'],
    ['a move that is refused', 'scenarios: [{name: S, play: [{encounter: «Asj»}, close], expect: [game is 9]}]', /This move is refused/, 'Ash'],
    ['a refusal that does not come', 'scenarios: [{name: S, refuses: [{move: «adjourn»}]}]', /but it is allowed/],
    ['a refusal for another reason', 'scenarios: [{name: S, refuses: [{move: close, because: «winter»}]}]', /does not say "winter"/],
    ['a refusal of a misspelt move', 'scenarios: [{name: S, refuses: [{move: «clsoe»}]}]', /no move called/, 'close'],
    ['a given track that is not there', `${tracks}scenarios: [{name: S, given: {tracks: {«store»: 1}}, play: [adjourn]}]`, /no track/, 'stores'],
    ['a given value that does not fit', `${tracks}scenarios: [{name: S, given: {tracks: {stores: «7»}}, play: [adjourn]}]`, /cannot hold "7"/],
    ['a given place for a stranger', 'scenarios: [{name: S, given: {at: {«Asj»: 7D}}, play: [adjourn]}]', /not in the cast/, 'Ash'],
    ['a given sheet at fault', 'scenarios: [{name: S, given: {characters: {Ash: {scars: «9»}}}, play: [adjourn]}]', /from 0 to 5/],
  ],
};

describe('checking a bundle', () => {
  for (const [group, cases] of Object.entries(samples)) {
    describe(group, () => {
      for (const [name, marked, message, suggestion, severity = 'error'] of cases) {
        it(`finds ${name}`, () => {
          const whole = head + marked;
          const findings = problemsWithScenarios(loadedBundleOf(whole.replace(/[«»]/g, ''), other));
          assert.equal(findings.length, 1, findings.map((finding) => finding.message).join('\n'));
          const [found] = findings;
          assert.match(found.message, message);
          assert.deepEqual([found.start, found.end], [whole.indexOf('«'), whole.indexOf('»') - 1]);
          assert.deepEqual([found.severity, found.problem.suggestion], [severity, suggestion]);
        });
      }
    });
  }

  it('warns of a milestone that requires one which can never be reached', () => {
    const flaws = flawsOf(`${head}${goal('if: stores > 6')}\n  further: {title: Further, requires: far}`);
    assert.deepEqual(
      flaws.map(({ severity, at }) => `${severity} ${at}`),
      ['error stores > 6', 'warning far'],
    );
  });

  it('suggests an id that a bundle may have', () => {
    for (const id of ['TIDES', 'tides.', 'ｔｉｄｅｓ']) {
      assert.deepEqual(
        flawsOf(`id: ${id}\nname: Tides`).map(({ at, suggestion }) => [at, suggestion]),
        [[id, 'tides']],
      );
    }
  });

  it('lists a hundred problems, and counts the rest', () => {
    const moves = [1, 2, 3].map((id) => `  m${id}: { effects: [${'{ add: nothing }, '.repeat(50)}] }\n`);
    const flaws = flawsOf(`${head}moves:\n${moves.join('')}`);
    assert.deepEqual([flaws.length, flaws.at(-1).message], [101, '…and 50 more problems, not shown.']);
  });

  it('finds no fault with what is merely unusual', () => {
    const fine = [
      goal('if: stores > 3 or stores < 2'),
      goal('if: not (season is spring) and stores - 7 < 0'),
      goal('on: hunt-succeeded, if: known-well, times: 3, different: prey'),
      effect('gain: Narluga'),
      'moves: {a: {who: others}, b: {who: anyone}, c: {who: present}, d: {who: Narluga}, e: {who: e, fields: {e: {kind: character}}}}',
      `${table('needs', 'red')}      - {cards: black, effects: [{draw: luck}]}`,
      'moves: {go: {fields: {far: {kind: flag}}, effects: [{announce: gone}]}}\nreactions: [{on: gone, if: far, effects: [{say: Far}]}]',
      'locked: true\nmoves: {go: {}}\nmilestones: {a: {title: A, unlocks: ours}, b: {title: B, conditions: [{text: x, on: go}]}}',
    ];
    for (const text of fine) assert.deepEqual(flawsOf(head + text), [], text);
    assert.deepEqual(flawsOf(seasons), []);
  });

  it("passes the book's own milestones and crises", () => {
    const contexts = contextsOf(fifthWorld.bundles);
    assert.deepEqual(contexts.map(({ file }) => file.id).sort(), ['crisis', 'milestones']);
    for (const { file } of contexts) assert.deepEqual(checkBundle(file, []), []);
  });
});
