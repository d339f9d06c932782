import assert from 'node:assert/strict';
import { mergeLogs } from '../../src/logs/merge/merge-logs';
import { edited, keeping, keepingBoth, played, upTo, withGame } from '../branches';
import { whaleRoad } from '../play';
import { below, codesOf, refresh, refreshAll } from './logging';

const early = upTo('- encounter: Narluga');
const [title, first] = ['# The Lean Spring', '## Encounter 1'];
const base = below(refresh(early), first, 'The tide was out.\n\nNobody spoke.');

function cleanly(versions) {
  const { text, conflicts } = mergeLogs({ base, ...versions });
  assert.deepEqual(conflicts, []);
  return text;
}

describe('merging a log', () => {
  it("joins one side's prose with the other's play, in either order and with either line ending", () => {
    const prose = `${below(base, title, 'A cold year.')}\nAnn writes about the thrush.\n`;
    for (const form of [(text) => text, (text) => text.replaceAll('\n', '\r\n')]) {
      const sides = [prose, refresh(whaleRoad, base)].map(form);
      for (const [ours, theirs] of [sides, sides.toReversed()])
        assert.equal(cleanly({ base: form(base), ours, theirs }), form(refresh(whaleRoad, prose)));
    }
  });

  it('leaves text that both sides told anew for the next refresh, which sees no edit', () => {
    const rename = (text) => text.replaceAll('Reed', 'Rush');
    const text = cleanly({ ours: refresh(rename(early), base), theirs: refresh(whaleRoad, base) });
    assert.deepEqual(codesOf(rename(whaleRoad), text), ['behind']);
    assert.equal(refresh(rename(whaleRoad), text), refresh(rename(whaleRoad), base));
  });

  it('keeps what both add at one place, and an edit beside an addition', () => {
    const adding = (words) => edited(base, 'Nobody spoke.', `Nobody spoke.\n\n${words}`);
    assert.equal(cleanly({ ours: adding('Ann.'), theirs: adding('Bo.') }), adding('Ann.\n\nBo.'));
    const reword = (text) => edited(text, 'Nobody', 'Somebody');
    assert.equal(cleanly({ ours: adding('Ann.'), theirs: reword(base) }), reword(adding('Ann.')));
    assert.equal(cleanly({ ours: edited(base, 'Nobody spoke', 'Nobody\nspoke'), theirs: reword(base) }), reword(base));
  });

  it('puts markers round two edits of one paragraph, and nothing else', () => {
    const ours = edited(base, 'was out', 'was high');
    const theirs = refresh(whaleRoad, edited(base, 'was out', 'was turning'));
    const { text, conflicts } = mergeLogs({ base, ours, theirs });
    assert.match(text.split('\n')[conflicts[0].line], /^<{7} ours: Both sides changed this prose/);
    assert.deepEqual(codesOf(whaleRoad, text), ['conflict']);
    assert.equal(keeping('theirs', text), theirs);
    assert.equal(
      keepingBoth(text),
      edited(theirs, 'The tide was turning', 'The tide was high.\n\nThe tide was turning'),
    );
  });

  it('keeps prose below an encounter that the other side undid', () => {
    const further = refresh(played(early, ['encounter: Narluga']), base);
    const text = cleanly({ base: further, ours: refresh(early, further), theirs: `${further}\nIt was a dream.\n` });
    assert.match(refresh(early, text), /Kept for you[^]*It was a dream/);
  });

  it('keeps edits to generated text, from one side or both', () => {
    const ours = edited(base, title, `${title}, retold`);
    assert.match(cleanly({ ours, theirs: refresh(early.replaceAll('Reed', 'Rush'), base) }), /Spring, retold/);
    assert.match(cleanly({ ours, theirs: edited(base, '**Reed**', '**Old Reed**') }), /retold[^]*Old Reed/);
    const { text } = mergeLogs({ base, ours, theirs: edited(base, title, `${title}, again`) });
    assert.match(text, /^<{7}.*by hand.*\n# .*retold\n\n={7}\n# .*again\n\n>{7}/m);
  });

  it('joins two logs that were begun apart for one game', () => {
    const [ours, theirs] = ['Ann.', 'Bo.'].map((words) => below(refresh(early), first, words));
    assert.equal(cleanly({ base: '', ours, theirs }), below(refresh(early), first, 'Ann.\n\nBo.'));
  });

  it('loses nothing of two games under one name', () => {
    const [april, may] = ['April', 'May'].map((name) => Object.values(refreshAll(withGame(whaleRoad, name)))[1]);
    const [ours, theirs] = [`${april}\nAnn.\n`, `${may}\nBo.\n`];
    assert.equal(cleanly({ base: '', ours: april, theirs }), theirs);
    assert.equal(cleanly({ base: '', ours, theirs: may }), ours);
    const { text, conflicts } = mergeLogs({ base: '', ours, theirs });
    assert.match(conflicts[0].why, /two different games/);
    const logs = refreshAll(withGame(withGame(whaleRoad, 'April'), 'May'), { '02-game.md': keepingBoth(text) });
    for (const words of ['Ann.', 'Bo.']) assert.ok(Object.values(logs).join().includes(`\n${words}\n`));
  });
});
